package dev.karakuri.rig.internal;

import static dev.karakuri.rig.internal.SpringClock.TICK;
import static dev.karakuri.rig.internal.SpringScratch.PAIR;
import static dev.karakuri.rig.internal.SpringScratch.SECOND;

import dev.karakuri.math.internal.Matrix3D;
import dev.karakuri.math.internal.Rotation3;
import dev.karakuri.math.internal.Vector3;
import dev.karakuri.rig.Collider;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Spring3D;
import dev.karakuri.rig.SpringBone;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3f;

/**
 * Steps a {@link Spring3D} by Verlet integration, as VRM describes it. The animated pose is read once, as points, and each tick sees those
 * points as far from the last solve's as its moment is. So a tick chains no matrices, and the joints are turned only at the end.
 */
public final class SpringSolver3D implements SpringSolver<ModelPose3D> {
    /** After the clock's and the space's slots, each bone has its tail at the last two ticks. The last solve's points follow. */
    private static final int SPACE = SpringClock.SLOTS, TAILS = SPACE + SwingSpace.SLOTS;

    /** A bone that is shorter than this, in the character's units, has no direction to speak of. */
    private static final double SHORTEST = 1e-4;

    /**
     * One joint's settings.
     *
     * @param above the nearest bone above it, or {@link Rig#NONE}
     * @param tailJoint the joint in whose space the tip is its tail
     */
    private record Bone(
            int joint,
            int above,
            int tailJoint,
            Vector3 tip,
            Vector3 gravity,
            double stiffness,
            double drag,
            double radius) {}

    private final Bone[] bones;
    private final BoundCollider[] colliders;
    private final SwingSpace space;

    /** Counts the floats in the points of all the bones and colliders. */
    private final int floats;

    public SpringSolver3D(Spring3D spring, CompiledRig3D rig, int index) {
        int[] joints = rig.constraints.joints[index], anchors = rig.constraints.anchors[index];
        int[] above = Ancestry.nearestAbove(rig, joints);
        List<SpringBone> given = spring.bones();
        List<Collider> shapes = spring.colliders();
        bones = new Bone[joints.length];
        Arrays.setAll(bones, i -> {
            SpringBone bone = given.get(i);
            Vector3 tip = vector(bone.tip(new Vector3f()));
            boolean endsAtNext = tip.squared() == 0 && i + 1 < joints.length && above[i + 1] == i;
            return new Bone(
                    joints[i],
                    above[i],
                    joints[endsAtNext ? i + 1 : i],
                    tip,
                    vector(bone.gravity(new Vector3f())),
                    bone.stiffness(),
                    bone.drag(),
                    bone.radius());
        });
        if (Stream.of(bones).allMatch(bone -> bone.tailJoint == bone.joint && bone.tip.squared() == 0))
            throw new IllegalArgumentException("constraint \"" + spring
                    + "\" has nothing to swing; list a joint below another, or give one a tip");
        colliders = new BoundCollider[shapes.size()];
        Arrays.setAll(colliders, i -> new BoundCollider(shapes.get(i), anchors[i]));
        space = new SwingSpace(spring, anchors);
        floats = (bones.length + colliders.length) * PAIR;
    }

    private static Vector3 vector(Vector3f from) {
        return new Vector3().set(from.x, from.y, from.z);
    }

    @Override
    public int slots() {
        return TAILS + bones.length * PAIR + floats;
    }

    @Override
    public void apply(ModelPose3D pose, float weight) {
        SpringScratch work = pose.scratch(SpringScratch.class, SpringScratch::new);
        SpringClock clock = work.clock;
        float[] slots = pose.inputs;
        int tails = pose.slot(TAILS), last = tails + bones.length * PAIR;
        readPose(pose, work);
        clock.advance(pose);
        space.carry(pose, work, pose.slot(SPACE), last + floats);
        if (clock.isFresh) start(slots, tails, last, work.now);
        if (clock.skipped > 0) skip(slots, tails, last, work);

        for (int tick = 1; tick <= clock.ticks; tick++) {
            interpolate(slots, last, clock.share(tick), work);
            swing(pose, tails, 1, work);
        }
        if (clock.ticks == 0 || clock.fraction > 0) {
            // What shows goes part of the way to the next tick, and is not remembered.
            interpolate(slots, last, 1, work);
            swing(pose, tails, clock.fraction, work);
        }
        System.arraycopy(work.now, 0, slots, last, floats);

        // From the tip up, each turn finds its joint's matrix as it was read.
        for (int i = bones.length - 1; i >= 0; i--) {
            if (work.turns[i].w == 1) continue;
            work.turns[i].weigh(weight);
            pose.turn(bones[i].joint, work.turns[i]);
        }
    }

    private void readPose(ModelPose3D pose, SpringScratch work) {
        work.makeRoom(bones.length, floats);
        // From the tip up, a whole strand is chained in one call.
        for (int i = bones.length - 1; i >= 0; i--) {
            Bone bone = bones[i];
            work.near
                    .set(bone.tip)
                    .placedBy(pose.model, pose.matrix(bone.tailJoint))
                    .copyTo(work.now, i * PAIR + SECOND);
            work.near.set(pose.model, pose.matrix(bone.joint) + Matrix3D.ORIGIN).copyTo(work.now, i * PAIR);
        }
        for (int i = 0; i < colliders.length; i++) colliders[i].place(pose, work, (bones.length + i) * PAIR);
        work.wind.set(pose.inputs, pose.input(WIND));
    }

    /** Puts every tail at rest in the animated pose. */
    private void start(float[] slots, int tails, int last, float[] now) {
        System.arraycopy(now, 0, slots, last, floats);
        for (int at = 0; at < bones.length * PAIR; at += PAIR) {
            System.arraycopy(now, at + SECOND, slots, tails + at, SECOND);
            System.arraycopy(now, at + SECOND, slots, tails + at + SECOND, SECOND);
        }
    }

    /** Takes the tails along with the pose over the time that gets no ticks, so that a hitch is no jerk. */
    private void skip(float[] slots, int tails, int last, SpringScratch work) {
        for (int at = 0; at < bones.length * PAIR; at += PAIR) {
            Vector3 moved = work.along.set(work.now, at + SECOND).subtract(work.near.set(slots, last + at + SECOND));
            for (int tail = tails + at; tail < tails + at + PAIR; tail += SECOND)
                work.near.set(slots, tail).add(moved, work.clock.skipped).copyTo(slots, tail);
        }
    }

    private void interpolate(float[] slots, int last, double share, SpringScratch work) {
        float[] now = work.now, points = work.points;
        float back = (float) (1 - share);
        if (back == 0) System.arraycopy(now, 0, points, 0, floats);
        else for (int i = 0; i < floats; i++) points[i] = now[i] + (slots[last + i] - now[i]) * back;
    }

    /** Finds each bone's turn a share of a tick on. Only a whole tick moves the tails that are remembered. */
    private void swing(ModelPose3D pose, int tails, double share, SpringScratch work) {
        float[] slots = pose.inputs;
        double unit = pose.unit();
        for (int i = 0; i < bones.length; i++) {
            Bone bone = bones[i];
            int at = i * PAIR, kept = tails + at;
            Vector3 origin = work.origins[i].set(work.points, at), tail = work.tail.set(slots, kept);
            Rotation3 turn = work.turns[i].identity(), above = work.swings[i].identity();
            if (bone.above != Rig.NONE) {
                above.set(work.swings[bone.above]);
                above.turn(origin.subtract(work.near.set(work.points, bone.above * PAIR)))
                        .add(work.origins[bone.above], 1);
            }
            double length = work.bone
                    .set(work.now, at + SECOND)
                    .subtract(work.near.set(work.now, at))
                    .length();
            Vector3 animated = work.bone.set(work.points, at + SECOND).subtract(work.near.set(work.points, at));
            boolean swings = length > SHORTEST * unit && animated.squared() > 0;

            if (share > 0) {
                Vector3 next = above.turn(work.next.set(animated));
                if (!swings || !step(bone, origin, length, unit, work.along.set(slots, kept + SECOND), work)) {
                    above.turn(next.set(animated)).add(origin, 1);
                    tail.set(next);
                }
                if (share == 1) {
                    tail.copyTo(slots, kept + SECOND);
                    next.copyTo(slots, kept);
                    tail.set(slots, kept);
                } else {
                    tail.add(next.subtract(tail), share);
                }
            }

            double squared = above.unturn(tail.subtract(origin)).squared();
            if (swings && squared > 0 && Double.isFinite(squared)) pose.swing(bone.joint, animated, tail, turn);
            above.after(turn);
        }
    }

    /**
     * Takes {@code work.next} from the bone's animated direction to where {@code work.tail} is a tick later.
     *
     * @return false if there is no such place, as when the tail lands on the origin
     */
    private boolean step(Bone bone, Vector3 origin, double length, double unit, Vector3 previous, SpringScratch work) {
        Vector3 next = work.next;
        next.scale(bone.stiffness / next.length())
                .add(bone.gravity, 1)
                .add(work.wind, 1)
                .scale(TICK * unit);
        next.add(work.tail, 1).add(previous.subtract(work.tail), bone.drag - 1);
        keepLength(next, origin, length);
        for (int i = 0; i < colliders.length; i++) {
            if (colliders[i].push(next, bone.radius, unit, work, (bones.length + i) * PAIR))
                keepLength(next, origin, length);
        }
        return Double.isFinite(next.squared());
    }

    private static void keepLength(Vector3 tail, Vector3 origin, double length) {
        tail.subtract(origin).scale(length / tail.length()).add(origin, 1);
    }
}
