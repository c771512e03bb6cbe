package dev.karakuri.retarget.internal;

import static dev.karakuri.retarget.HumanBone.HEAD;
import static dev.karakuri.retarget.HumanBone.LEFT_FOOT;
import static dev.karakuri.retarget.HumanBone.LEFT_LOWER_LEG;
import static dev.karakuri.retarget.HumanBone.LEFT_TOES;
import static dev.karakuri.retarget.HumanBone.LEFT_UPPER_ARM;
import static dev.karakuri.retarget.HumanBone.LEFT_UPPER_LEG;

import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Track;
import dev.karakuri.retarget.HumanBone;
import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig3D;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Takes a humanoid's stance from a frame of a clip. */
public final class ClipStance {
    private static final int FRAMES_TRIED = 200;

    private ClipStance() {}

    /** Returns the frame in which the body stands straightest, of some spread evenly over the clip. */
    public static Optional<PosedBones> best(PosedBones figure, Animation clip) {
        Map<Vector3f, List<PosedBones>> byUp = IntStream.rangeClosed(0, FRAMES_TRIED)
                .mapToObj(frame -> posed(figure, clip, clip.duration() * frame / FRAMES_TRIED))
                .filter(PosedBones::stands)
                .collect(Collectors.groupingBy(PosedBones::up, LinkedHashMap::new, Collectors.toList()));
        // A body that lies down or stands on its hands is straight too, so the commonest up is taken for the world's.
        return byUp.values().stream()
                .max(Comparator.comparingInt(List::size))
                .flatMap(frames ->
                        frames.stream().min(Comparator.comparingDouble(frame -> slouch(frame) + 3 * lift(frame))))
                .map(ClipStance::squared);
    }

    /** Adds up the ankles' heights, which are least when both feet are flat on the floor. */
    private static double lift(PosedBones figure) {
        return figure.at(LEFT_FOOT).add(figure.at(LEFT_FOOT.opposite())).dot(figure.up());
    }

    /** Returns the frame that is keyed at or before a time, if the body stands in it. */
    public static Optional<PosedBones> at(PosedBones figure, Animation clip, double seconds) {
        return Optional.of(posed(figure, clip, seconds))
                .filter(PosedBones::stands)
                .map(ClipStance::squared);
    }

    /** Reads keys, since compiling a long capture for a few frames would cost far more. */
    private static PosedBones posed(PosedBones figure, Animation clip, double seconds) {
        Rig3D rig = figure.rig();
        Joint3D[] locals =
                IntStream.range(0, rig.jointCount()).mapToObj(rig::restJoint).toArray(Joint3D[]::new);
        for (Track track : clip.tracks()) {
            int joint = rig.findJoint(track.target()), key = keyAt(track, seconds);
            if (joint == Rig.NONE) continue;
            float[] v = new float[track.width()];
            for (int i = 0; i < v.length; i++) v[i] = track.value(key, i);
            locals[joint] = switch (track.property()) {
                case TRANSLATION -> locals[joint].at(v[0], v[1], v[2]);
                case ROTATION -> locals[joint].rotation(new Quaternionf(v[0], v[1], v[2], v[3]));
                case SCALE -> locals[joint].scale(v[0], v[1], v[2]);
                default -> locals[joint];
            };
        }
        return new PosedBones(rig, figure.joints(), Stance.of(rig, joint -> locals[joint], joint -> null));
    }

    private static int keyAt(Track track, double seconds) {
        int low = 0, high = track.keyCount() - 1;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (track.time(middle) <= seconds) low = middle;
            else high = middle - 1;
        }
        return low;
    }

    /** Adds up how far the trunk and legs are from upright and from symmetric. Arms do not count: retargeting aligns them. */
    private static double slouch(PosedBones figure) {
        Vector3f up = figure.up(), left = figure.left().normalize(), pelvis = figure.middle(LEFT_UPPER_LEG);
        double sum = 0;
        for (HumanBone bone : List.of(LEFT_FOOT, LEFT_LOWER_LEG, LEFT_UPPER_ARM, HEAD))
            sum += figure.middle(bone).sub(pelvis).cross(up).length();
        for (HumanBone bone : List.of(LEFT_TOES, LEFT_FOOT, LEFT_UPPER_LEG, LEFT_UPPER_ARM)) {
            if (figure.joints().containsKey(bone) && figure.joints().containsKey(bone.opposite()))
                sum += figure.at(bone)
                        .sub(figure.at(bone.opposite()))
                        .cross(left)
                        .length();
        }
        return sum + Math.abs(left.dot(up)) * figure.leg();
    }

    /** Turns the body to face its forward axis exactly, over the origin, or the frame's heading would end up in every pose. */
    private static PosedBones squared(PosedBones figure) {
        Rig3D rig = figure.rig();
        Vector3f up = figure.up(), facing = figure.left().cross(up).normalize(), pelvis = figure.middle(LEFT_UPPER_LEG);
        Matrix4f move = new Matrix4f()
                .translation(new Vector3f(up).mul(pelvis.dot(up)))
                .rotate(new Quaternionf().rotationTo(facing, figure.forward()))
                .translate(pelvis.negate());
        BitSet moved = new BitSet();
        figure.joints().values().forEach(moved::set);
        for (int joint = 0; joint < rig.jointCount(); joint++) {
            if (rig.parent(joint) != Rig.NONE && moved.get(rig.parent(joint))) moved.set(joint);
        }
        return new PosedBones(
                rig,
                figure.joints(),
                Stance.of(
                        rig,
                        rig::restJoint,
                        joint -> (moved.get(joint) ? new Matrix4f(move) : new Matrix4f())
                                .mul(figure.stance().world(joint))));
    }
}
