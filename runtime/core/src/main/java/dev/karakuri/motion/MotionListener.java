package dev.karakuri.motion;

import dev.karakuri.event.EventListener;

/**
 * A listener that also hears of motions, in order of time with the character's other events. Pass it to {@link
 * dev.karakuri.event.Events#drain}.
 *
 * <p>It is called on the thread that drains, and hearing allocates nothing.
 *
 * <p>An update keeps as many of these notices as of all other events. The rest count as missed only once such a listener
 * has drained it.
 */
@FunctionalInterface
public interface MotionListener extends EventListener {
    /** A motion ran its first tick. */
    default void onMotionStart(BoundMotion motion) {}

    /** A looping motion finished a pass. */
    default void onMotionLoop(BoundMotion motion) {}

    /** A motion that plays once reached its end. One that is stopped or cancelled does not. */
    default void onMotionEnd(BoundMotion motion) {}
}
