package dev.karakuri.motion.internal;

import dev.karakuri.event.EventListener;
import dev.karakuri.event.internal.Notice;
import dev.karakuri.motion.BoundMotion;
import dev.karakuri.motion.MotionListener;
import java.util.function.BiConsumer;

/** One piece of news of one motion. It is made when the motion is bound, so that telling it allocates nothing. */
record MotionNotice(BoundMotion motion, BiConsumer<MotionListener, BoundMotion> news) implements Notice {
    @Override
    public boolean tell(EventListener listener) {
        if (!(listener instanceof MotionListener hearer)) return false;
        news.accept(hearer, motion);
        return true;
    }
}
