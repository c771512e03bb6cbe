package dev.karakuri.formats.bvh;

import java.util.Arrays;
import java.util.List;

/** One column of a capture: what it does to its joint, and its number in each frame so far. */
final class Channel {
    private static final List<String> AXES = List.of("X", "Y", "Z");

    /** Whether it turns its joint about the axis, in degrees. Otherwise it places the joint along it. */
    final boolean turns;

    /** 0, 1 or 2, for x, y or z. */
    final int axis;

    /** Holds one number for as long as all are the same, as most positions are. */
    private float[] values = new float[1];

    private Channel(boolean turns, int axis) {
        this.turns = turns;
        this.axis = axis;
    }

    /** Reads the next word as a channel's name. */
    static Channel read(Words words) {
        words.advance();
        for (int axis = 0; axis < AXES.size(); axis++) {
            if (words.is(AXES.get(axis) + "rotation")) return new Channel(true, axis);
            if (words.is(AXES.get(axis) + "position")) return new Channel(false, axis);
        }
        throw words.expected("a channel, from Xposition to Zposition or from Xrotation to Zrotation");
    }

    /** Adds the number of the next frame, of which there will be at most so many. */
    void add(int frame, float value, int mostFrames) {
        if (frame > 0 && isConstant() && value == values[0]) return;
        if (frame >= values.length) {
            int known = values.length;
            values = Arrays.copyOf(values, Math.min(2 * frame, mostFrames));
            Arrays.fill(values, known, frame, values[0]);
        }
        values[frame] = value;
    }

    boolean isConstant() {
        return values.length == 1;
    }

    float at(int frame) {
        return values[isConstant() ? 0 : frame];
    }
}
