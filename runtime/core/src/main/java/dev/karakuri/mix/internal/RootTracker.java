package dev.karakuri.mix.internal;

import dev.karakuri.clip.internal.CompiledClip;
import dev.karakuri.math.internal.Matrix3D;
import dev.karakuri.math.internal.Quaternions;
import dev.karakuri.math.internal.Trig;
import dev.karakuri.rig.internal.CompiledRig;
import org.joml.Vector3f;

/** Measures root motion in clips and takes it out of their poses. Its fields are one character's scratch. */
final class RootTracker {
    /** What one voice, one fade, one stretch of a layer's step, that whole step, and all the layers moved. */
    final Movement voice = new Movement(),
            fade = new Movement(),
            stretch = new Movement(),
            layer = new Movement(),
            total = new Movement();
    /** What one sweep of a voice moved, over all its clips. */
    final Movement sweep = new Movement();

    /** Each voice's share of a chord's root motion. */
    final float[] shares = new float[ClipGroup.MOST_VOICES];

    CompiledRootMotion motion;

    private final Movement from = new Movement(), to = new Movement();
    private final Vector3f start = new Vector3f(), point = new Vector3f();
    private final float[] startRotation = new float[4], turned = new float[4];
    private final float[] rest;
    private final float[] sampled;

    RootTracker(CompiledRig rig, CompiledRootMotion motion) {
        this.motion = motion;
        rest = rig.rest();
        sampled = new float[rest.length];
    }

    /** Adds a share of what a clip moves between two times to the sweep. */
    void addToSweep(CompiledClip clip, double fromTime, double toTime, float share) {
        noteStart(clip);
        clip.sample(fromTime, rest, sampled);
        measure(sampled, from);
        clip.sample(toTime, rest, sampled);
        measure(sampled, to);
        from.invert();
        from.append(to);
        // A quaternion's angle comes round after two turns.
        if (motion.rotation.length > 1) from.degrees = 2 * Trig.wrap(from.degrees / 2);
        sweep.mix(1, from, share);
    }

    /** Takes the movement since a clip's start out of a pose that was sampled from it. */
    void takeOut(CompiledClip clip, float[] pose) {
        if (motion.claimOf(clip) < CompiledClip.MOVES) return;
        noteStart(clip);
        clip.copyKeyed(pose, sampled, motion.position);
        clip.copyKeyed(pose, sampled, motion.rotation);
        measure(sampled, from);
        from.invert();
        to.set(point.x, point.y, point.z, 0);
        double degrees = from.degrees;
        from.append(to);
        Matrix3D.untransform(motion.toGround, 0, (float) from.first, (float) from.second, (float) from.up, point);
        for (int i = 0; i < motion.position.length; i++) {
            if (clip.keyed.get(motion.position[i])) pose[motion.position[i]] = point.get(i);
        }
        int[] q = motion.rotation;
        if (degrees == 0) return;
        if (q.length == 1) {
            pose[q[0]] += (float) degrees * motion.up.z;
        } else {
            double sin = Trig.sin(degrees / 2);
            Quaternions.setProduct(
                    pose,
                    q[0],
                    q[1] - q[0],
                    motion.up.x * sin,
                    motion.up.y * sin,
                    motion.up.z * sin,
                    Trig.cos(degrees / 2),
                    pose[q[0]],
                    pose[q[1]],
                    pose[q[2]],
                    pose[q[3]]);
        }
    }

    private void noteStart(CompiledClip clip) {
        clip.sample(0, rest, sampled);
        onGround(sampled, start);
        for (int i = 0; i < motion.rotation.length; i++) startRotation[i] = sampled[motion.rotation[i]];
    }

    /** Finds the movement that takes the clip's start to a pose, and leaves the joint's position in {@link #point}. */
    private void measure(float[] pose, Movement dest) {
        onGround(pose, point);
        double degrees = motion.takesHeading ? heading(pose) : 0;
        double cos = degrees == 0 ? 1 : Trig.cos(degrees), sin = Trig.sin(degrees);
        // The turn is about the joint's own start, not about the rig's origin.
        dest.set(
                (motion.takesFirst ? point.x : start.x) - (cos * start.x - sin * start.y),
                (motion.takesSecond ? point.y : start.y) - (sin * start.x + cos * start.y),
                motion.takesUp ? (double) point.z - start.z : 0,
                degrees);
    }

    private void onGround(float[] pose, Vector3f dest) {
        int[] p = motion.position;
        Matrix3D.transform(motion.toGround, 0, pose[p[0]], pose[p[1]], p.length > 2 ? pose[p[2]] : 0, dest);
    }

    /** The twist about the rig's up of the rotation since the start. */
    private double heading(float[] pose) {
        int[] q = motion.rotation;
        float[] s = startRotation;
        if (q.length == 1) return ((double) pose[q[0]] - s[0]) * motion.up.z;
        Quaternions.setProduct(turned, 0, 1, pose[q[0]], pose[q[1]], pose[q[2]], pose[q[3]], -s[0], -s[1], -s[2], s[3]);
        return 2 * Trig.atan2(turned[0] * motion.up.x + turned[1] * motion.up.y + turned[2] * motion.up.z, turned[3]);
    }
}
