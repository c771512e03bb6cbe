package dev.karakuri.mix.internal;

import dev.karakuri.clip.internal.CompiledClip;
import dev.karakuri.math.internal.Quaternions;
import dev.karakuri.math.internal.Trig;
import dev.karakuri.math.internal.Vector3;
import org.jspecify.annotations.Nullable;

/** Reads one clip's root motion, or takes it out of a pose. It samples the root alone. Its fields are one thread's scratch. */
final class RootSampler {
    private final Ancestors ancestors = new Ancestors();
    private final Heading heading = new Heading();
    private final Movement end = new Movement(), part = new Movement();
    private final Vector3 shift = new Vector3();
    private float[] pose = {};

    /**
     * Finds the movement of a clip that {@linkplain CompiledRootMotion#travels travels}, from one time to another.
     *
     * @param scales the scales that show above the root, or null if all that is above it is at rest
     */
    void measure(
            CompiledRootMotion motion,
            CompiledClip clip,
            double from,
            double to,
            float[] base,
            float @Nullable [] scales,
            Movement dest) {
        Ground ground =
                scales == null ? motion.restGround : ancestors.find(motion, clip, (from + to) / 2, base, scales);
        dest.clear();
        if (ground == null) return;
        sinceStart(motion, clip, ground, from, dest);
        sinceStart(motion, clip, ground, to, end);
        double degrees =
                motion.turns(clip) ? heading.between(motion, clip, ground, from, dest.degrees, to, end.degrees) : 0;
        dest.invert();
        dest.append(end);
        dest.degrees = degrees;
    }

    /** Does the same between times that go on past the clip's end with each cycle. */
    void measureCycles(
            CompiledRootMotion motion,
            CompiledClip clip,
            double from,
            double to,
            float[] base,
            float @Nullable [] scales,
            Movement dest) {
        double duration = clip.duration(), first = Math.min(from, to), last = Math.max(from, to);
        dest.clear();
        for (int cycle = (int) (first / duration); cycle * duration < last; cycle++) {
            measure(
                    motion,
                    clip,
                    Math.max(0, first - cycle * duration),
                    Math.min(duration, last - cycle * duration),
                    base,
                    scales,
                    part);
            dest.append(part);
        }
        if (to < from) dest.invert();
    }

    /** Finds the movement that takes a clip's start to its pose at a time. */
    private void sinceStart(CompiledRootMotion motion, CompiledClip clip, Ground ground, double time, Movement dest) {
        if (pose.length < motion.extent) pose = new float[motion.extent];
        clip.sample(time, motion.position, pose);
        findShift(motion.position, clip, pose);
        dest.set(
                motion.takes(Movement.FIRST) ? ground.along(Movement.FIRST, shift) : 0,
                motion.takes(Movement.SECOND) ? ground.along(Movement.SECOND, shift) : 0,
                motion.takes(Movement.UP) ? ground.along(Movement.UP, shift) : 0,
                motion.turns(clip) ? heading.at(motion, clip, ground, time) : 0);
        if (dest.degrees == 0) return;
        // The turn is about the joint's own start, not about the rig's origin.
        int[] position = motion.position;
        shift.set(clip.first(position[0]), clip.first(position[1]), motion.solid ? clip.first(position[2]) : 0);
        double first = ground.place(Movement.FIRST, shift), second = ground.place(Movement.SECOND, shift);
        double cos = Trig.cos(dest.degrees), sin = Trig.sin(dest.degrees);
        dest.first += first - (cos * first - sin * second);
        dest.second += second - (sin * first + cos * second);
    }

    /** Takes the movement since a clip's start out of a pose that was sampled from it at a time. */
    void takeOut(CompiledRootMotion motion, CompiledClip clip, double time, float[] base, float[] sample) {
        if (!motion.travels(clip)) return;
        boolean rests = clip.claimAbove(motion.joint()) < CompiledClip.HOLDS && motion.restsAbove(base);
        Ground ground = rests ? null : ancestors.find(motion, clip, time, base, null);
        if (ground == null) ground = motion.restGround;
        int[] position = motion.position;
        findShift(position, clip, sample);
        double first = motion.takes(Movement.FIRST) ? 0 : ground.along(Movement.FIRST, shift);
        double second = motion.takes(Movement.SECOND) ? 0 : ground.along(Movement.SECOND, shift);
        double height = motion.takes(Movement.UP) ? 0 : ground.along(Movement.UP, shift);
        double degrees = motion.turns(clip) ? heading.at(motion, clip, ground, time) : 0;
        if (degrees != 0) {
            double cos = Trig.cos(degrees), sin = Trig.sin(degrees), turned = cos * first + sin * second;
            second = cos * second - sin * first;
            first = turned;
            turn(motion.rotation, ground.up, -degrees, sample);
        }
        for (int i = 0; i < position.length; i++) {
            // Under a turned parent, what stays of the movement may lie along an axis that the clip does not key.
            float start = clip.claims[position[i]] == 0 ? sample[position[i]] : clip.first(position[i]);
            sample[position[i]] = (float) (start + ground.inParent(i, first, second, height));
        }
    }

    /** Finds how far a pose's root lies from the clip's start, in its parent's space. */
    private void findShift(int[] position, CompiledClip clip, float[] sample) {
        shift.set(
                moved(position[0], clip, sample),
                moved(position[1], clip, sample),
                position.length > 2 ? moved(position[2], clip, sample) : 0);
    }

    private static double moved(int channel, CompiledClip clip, float[] sample) {
        return clip.claims[channel] == 0 ? 0 : (double) sample[channel] - clip.first(channel);
    }

    private static void turn(int[] q, Vector3 up, double degrees, float[] sample) {
        if (q.length == 1) {
            sample[q[0]] += (float) (degrees * up.z);
            return;
        }
        double sin = Trig.sin(degrees / 2);
        Quaternions.setProduct(
                sample,
                q[0],
                q[1] - q[0],
                up.x * sin,
                up.y * sin,
                up.z * sin,
                Trig.cos(degrees / 2),
                sample[q[0]],
                sample[q[1]],
                sample[q[2]],
                sample[q[3]]);
    }
}
