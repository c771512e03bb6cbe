package dev.karakuri.mix.internal;

import dev.karakuri.clip.internal.CompiledClip;
import dev.karakuri.math.internal.Trig;

/**
 * Finds how far a clip has turned its root since its start. Its fields are one thread's scratch.
 *
 * <p>In 3D that is the rotation's twist about the rig's up. A body that is upside down has no twist to speak of: the least lean
 * swings it through a whole turn. So while it tumbles, the heading goes evenly from what it was before to what it is after.
 */
final class Heading {
    /** The squared cosine of half of 110°, the tilt at which a tumble begins. A body that lies or crawls is short of it. */
    private static final double UPRIGHT = 0.329;

    /** The ends of a tumble are sought in steps this short, or in so many for the whole of a long clip, and then by halving. */
    private static final double SEARCH_SECONDS = 1.0 / 30;

    private static final int SEARCH_STEPS = 256, HALVINGS = 10;

    /** A root turns less than half a turn in this time, and in this share of its clip. */
    private static final double QUICKEST_SECONDS = 1.0 / 16, QUICKEST_SHARE = 1.0 / 8;

    private static final int MOST_PIECES = 1024;

    private float[] pose = {};

    /** The parts of the last rotation that was sampled: about up, and about no axis. */
    private double sine, cosine;

    /** Whether that was no tumble. */
    private boolean upright;

    /** Returns the degrees at a time, which in 3D are right but for whole turns. */
    double at(CompiledRootMotion motion, CompiledClip clip, Ground ground, double time) {
        sample(motion, clip, ground, time);
        if (!motion.solid) return ((double) pose[motion.rotation[0]] - clip.first(motion.rotation[0])) * ground.up.z;
        if (upright) return twist();
        double begins = edge(motion, clip, ground, time, 0), before = twist();
        double ends = edge(motion, clip, ground, time, clip.duration());
        return upright ? before + Trig.wrap(twist() - before) * (time - begins) / (ends - begins) : before;
    }

    /** Returns the degrees from one time to another, whole turns included, given what {@link #at} says of both. */
    double between(
            CompiledRootMotion motion,
            CompiledClip clip,
            Ground ground,
            double from,
            double start,
            double to,
            double end) {
        if (!motion.solid) return end - start;
        double longest = Math.min(QUICKEST_SECONDS, QUICKEST_SHARE * clip.duration());
        int pieces = (int) Math.min(MOST_PIECES, Math.ceil(Math.abs(to - from) / longest));
        double sum = 0, last = start;
        for (int piece = 1; piece < pieces; piece++) {
            double next = at(motion, clip, ground, from + (to - from) * piece / pieces);
            sum += Trig.wrap(next - last);
            last = next;
        }
        return sum + Trig.wrap(end - last);
    }

    /** Finds the nearest time toward one of the clip's ends at which it is upright, or else that end, and samples it. */
    private double edge(CompiledRootMotion motion, CompiledClip clip, Ground ground, double time, double end) {
        double step = Math.max(SEARCH_SECONDS, clip.duration() / SEARCH_STEPS), inside = time, outside = time;
        // The steps lie on a grid, so that every moment of a tumble finds the same ends.
        double index = end < time ? Math.floor(time / step) : Math.ceil(time / step);
        for (upright = false; !upright; index += end < time ? -1 : 1) {
            if (outside == end) return end;
            inside = outside;
            outside = end < time ? Math.max(end, index * step) : Math.min(end, index * step);
            sample(motion, clip, ground, outside);
        }
        for (int i = 0; i < HALVINGS; i++) {
            double middle = (inside + outside) / 2;
            sample(motion, clip, ground, middle);
            if (upright) outside = middle;
            else inside = middle;
        }
        sample(motion, clip, ground, outside);
        return outside;
    }

    private double twist() {
        return 2 * Trig.atan2(sine, cosine);
    }

    private void sample(CompiledRootMotion motion, CompiledClip clip, Ground ground, double time) {
        if (pose.length < motion.extent) pose = new float[motion.extent];
        int[] q = motion.rotation;
        clip.sample(time, q, pose);
        if (!motion.solid) return;
        double ax = pose[q[0]], ay = pose[q[1]], az = pose[q[2]], aw = pose[q[3]];
        double bx = clip.first(q[0]), by = clip.first(q[1]), bz = clip.first(q[2]), bw = clip.first(q[3]);
        double x = ax * bw - aw * bx + az * by - ay * bz;
        double y = ay * bw - aw * by + ax * bz - az * bx;
        double z = az * bw - aw * bz + ay * bx - ax * by;
        sine = x * ground.up.x + y * ground.up.y + z * ground.up.z;
        cosine = aw * bw + ax * bx + ay * by + az * bz;
        upright = sine * sine + cosine * cosine >= UPRIGHT * (x * x + y * y + z * z + cosine * cosine);
    }
}
