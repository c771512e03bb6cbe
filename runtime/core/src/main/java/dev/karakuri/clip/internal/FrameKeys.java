package dev.karakuri.clip.internal;

import dev.karakuri.clip.Track;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Sequence;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * A track that steps through a sequence. The frame is worked out from the time, so it costs the same however fast the
 * frames run, and can go on past the last key. Immutable.
 */
final class FrameKeys {
    private static final int FRAME = 0, MODE = 1, SECONDS = 2;
    private static final List<Sequence.Mode> MODES = Stream.of(Sequence.Mode.values())
            .sorted(Comparator.comparingInt(Sequence.Mode::number))
            .toList();

    /** A frame's length is a float, which may be a little more than was meant. */
    private static final double ROUNDING = 1 + 0x1p-22;

    private static final double MOST_STEPS = 0x1p52;

    final int channel;
    private final Track track;
    private final int length;

    FrameKeys(Track track, int channel, int length) {
        this.track = track;
        this.channel = channel;
        this.length = length;
    }

    /** The frame at a time, or {@link Rig#NONE} for the one at rest. */
    int at(double time) {
        int key = keyAt(time), last = length - 1;
        int frame = (int) track.value(key, FRAME);
        if (frame == Rig.NONE) return Rig.NONE;
        double seconds = track.value(key, SECONDS), since = Math.max(0, time - track.time(key));
        long steps = frame + (seconds == 0 ? 0 : (long) Math.min(MOST_STEPS, since / seconds * ROUNDING));
        return (int)
                switch (MODES.get((int) track.value(key, MODE))) {
                    case HOLD -> Math.min(frame, last);
                    case ONCE -> Math.min(steps, last);
                    case LOOP -> steps % length;
                    case PING_PONG -> thereAndBack(steps);
                    case ONCE_REVERSE -> Math.max(last - steps, 0);
                    case LOOP_REVERSE -> last - (steps % length);
                    case PING_PONG_REVERSE -> thereAndBack(steps + last);
                };
    }

    private long thereAndBack(long steps) {
        long cycle = Math.max(1, 2 * length - 2), place = steps % cycle;
        return place < length ? place : cycle - place;
    }

    private int keyAt(double time) {
        int low = 0;
        for (int high = track.keyCount() - 1; low < high; ) {
            int middle = (low + high + 1) >>> 1;
            if (track.time(middle) <= time) low = middle;
            else high = middle - 1;
        }
        return low;
    }
}
