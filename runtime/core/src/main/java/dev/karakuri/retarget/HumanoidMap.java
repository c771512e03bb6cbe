package dev.karakuri.retarget;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.karakuri.clip.Animation;
import dev.karakuri.internal.Require;
import dev.karakuri.retarget.internal.BoneFinder;
import dev.karakuri.retarget.internal.ClipStance;
import dev.karakuri.retarget.internal.PosedBones;
import dev.karakuri.retarget.internal.Stance;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig3D;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Says which joint of a rig is which {@link HumanBone}, and how the rig stands.
 *
 * <p>The <em>stance</em> is a pose in which the body stands upright, with its arms in a T, an A or hanging. It is the bind
 * pose of the rig's skins if that differs from the rest pose, and otherwise the rest pose. Some captures have neither: then
 * {@link #hasStance} is false, and {@link #withStance(Animation)} takes one from a clip.
 *
 * <p>Immutable: make it at load time, which takes time about linear in the joints, and share it between threads.
 */
public final class HumanoidMap {
    private final Rig3D rig;
    private final Map<HumanBone, Integer> joints;
    private final PosedBones figure;
    private final List<String> doubts;
    private final Vector3fc up;
    private final Vector3fc forward;
    private final float floor;

    private HumanoidMap(PosedBones figure, List<String> doubts) {
        this.figure = figure;
        this.doubts = List.copyOf(doubts);
        rig = figure.rig();
        joints = figure.joints();
        up = figure.up();
        forward = figure.forward();
        floor = figure.floor();
    }

    /**
     * Finds the bones of a humanoid, from its hierarchy and shape first and its names second.
     *
     * @throws IllegalArgumentException if the rig is no humanoid; the message says what it lacks
     */
    public static HumanoidMap detect(Rig3D rig) {
        return detect(rig, Map.of());
    }

    /**
     * Finds the bones that the corrections do not give. A correction also guides the search for the bones around it.
     *
     * @throws IllegalArgumentException if a joint is unknown or given twice, or a required bone is neither given nor found
     */
    public static HumanoidMap detect(Rig3D rig, Map<HumanBone, String> corrections) {
        Map<HumanBone, Integer> given = resolved(rig, corrections);
        String lack = "";
        for (Stance stance : Stance.candidates(rig)) {
            BoneFinder finder = new BoneFinder(rig, stance, given);
            if (!finder.joints().isEmpty())
                return new HumanoidMap(
                        PosedBones.of(rig, checked(rig, overlaid(finder.joints(), given))), finder.warnings());
            lack = finder.lack();
        }
        if (missing(given).isEmpty()) return of(rig, corrections);
        throw new IllegalArgumentException("the rig is not a humanoid: " + lack
                + ". If it is one, give its bones to HumanoidMap.of or in the file beside the model;"
                + " otherwise retarget it with a map from joint to joint");
    }

    /**
     * Uses the given joints as they are, and finds no others.
     *
     * @throws IllegalArgumentException if a joint is unknown or given twice, or a required bone is missing
     */
    public static HumanoidMap of(Rig3D rig, Map<HumanBone, String> bones) {
        return new HumanoidMap(PosedBones.of(rig, checked(rig, resolved(rig, bones))), List.of());
    }

    private static Map<HumanBone, Integer> resolved(Rig3D rig, Map<HumanBone, String> bones) {
        Map<HumanBone, Integer> joints = new EnumMap<>(HumanBone.class);
        bones.forEach((bone, name) -> joints.put(bone, rig.joint(name)));
        return joints;
    }

    private static Map<HumanBone, Integer> overlaid(Map<HumanBone, Integer> joints, Map<HumanBone, Integer> changes) {
        Map<HumanBone, Integer> changed = new EnumMap<>(joints);
        changed.values().removeAll(changes.values());
        changed.putAll(changes);
        return changed;
    }

    private static List<String> missing(Map<HumanBone, Integer> joints) {
        return Arrays.stream(HumanBone.values())
                .filter(bone -> bone.isRequired() && !joints.containsKey(bone))
                .map(HumanBone::vrmName)
                .toList();
    }

    private static Map<HumanBone, Integer> checked(Rig3D rig, Map<HumanBone, Integer> joints) {
        List<String> missing = missing(joints);
        if (!missing.isEmpty())
            throw new IllegalArgumentException("the humanoid map lacks " + String.join(", ", missing));
        Map<Integer, HumanBone> bones = new HashMap<>();
        joints.forEach((bone, joint) -> {
            HumanBone other = bones.put(joint, bone);
            if (other != null)
                throw new IllegalArgumentException(
                        "the joint \"" + rig.jointNames().get(joint) + "\" cannot be both " + other.vrmName() + " and "
                                + bone.vrmName());
        });
        return joints;
    }

    /**
     * Returns a map in which the bone is the named joint. An optional bone that had the joint is dropped.
     *
     * @throws IllegalArgumentException if the joint is unknown, or another required bone has it
     */
    @CheckReturnValue
    public HumanoidMap with(HumanBone bone, String joint) {
        return withJoints(overlaid(joints, Map.of(bone, rig.joint(joint))));
    }

    /**
     * Returns a map that lacks a bone.
     *
     * @throws IllegalArgumentException if the bone is required
     */
    @CheckReturnValue
    public HumanoidMap without(HumanBone bone) {
        Map<HumanBone, Integer> changed = new EnumMap<>(joints);
        changed.remove(bone);
        return withJoints(changed);
    }

    private HumanoidMap withJoints(Map<HumanBone, Integer> changed) {
        return new HumanoidMap(new PosedBones(rig, checked(rig, changed), figure.stance()), doubts);
    }

    /**
     * Returns a map whose stance is the frame of a clip in which the body stands straightest, or this map if it stands in none.
     * An asset does this with its own clips where {@link #hasStance} is false.
     */
    @CheckReturnValue
    public HumanoidMap withStance(Animation clip) {
        return ClipStance.best(figure, clip)
                .map(
                        posed -> new HumanoidMap(
                                posed,
                                hasStance()
                                        ? doubts
                                        : List.of(
                                                "the rest pose is not a stance, so a frame of the clip \"" + clip.name()
                                                        + "\" stands in for it; any tilt of the head, hands or feet in that frame is taken as straight")))
                .orElse(this);
    }

    /**
     * Returns a map whose stance is a clip's keys at or before a time, turned to face the nearest axis.
     * Choose a time at which the feet are flat on the floor and the head looks ahead.
     *
     * @throws IllegalArgumentException if the body does not stand upright then
     */
    @CheckReturnValue
    public HumanoidMap withStance(Animation clip, double seconds) {
        return new HumanoidMap(
                ClipStance.at(figure, clip, Require.notNegative("seconds", seconds))
                        .orElseThrow(() -> new IllegalArgumentException("the body does not stand upright at " + seconds
                                + " s of the clip \"" + clip.name() + "\"")),
                doubts);
    }

    /** Tells whether the body stands upright in the stance. If not, the facing and the floor mean nothing. */
    public boolean hasStance() {
        return figure.stands();
    }

    /** Lists what the user should know before trusting the map, as sentences to print. */
    public List<String> warnings() {
        if (hasStance()) return doubts;
        return Stream.concat(
                        doubts.stream(),
                        Stream.of(
                                "the body does not stand upright in its rest pose or its bind pose; take a stance from a clip with HumanoidMap.withStance"))
                .toList();
    }

    /** Returns the rig whose joints these are. */
    public Rig3D rig() {
        return rig;
    }

    /** Returns the bone's joint, or {@link Rig#NONE} if the rig lacks the bone. */
    public int findJoint(HumanBone bone) {
        return joints.getOrDefault(bone, Rig.NONE);
    }

    /** Returns the joint's name for each bone that the rig has, parents first. */
    public Map<HumanBone, String> bones() {
        Map<HumanBone, String> names = new EnumMap<>(HumanBone.class);
        joints.forEach((bone, joint) -> names.put(bone, rig.jointNames().get(joint)));
        return Collections.unmodifiableMap(names);
    }

    /** Gives the axis of the rig's space that points from the feet to the head. */
    public Vector3f up(Vector3f dest) {
        return dest.set(up);
    }

    /** Gives the axis of the rig's space that the body faces. Its left is up × forward. */
    public Vector3f forward(Vector3f dest) {
        return dest.set(forward);
    }

    /** Gives the matrix of any joint in the stance, in the rig's space. */
    public Matrix4f stance(int joint, Matrix4f dest) {
        return dest.set(figure.stance().world(Require.index("joint", joint, rig.jointCount())));
    }

    /** Returns the height of the soles in the stance, along {@link #up}. It is 0 for a rig that stands on 0. */
    public float floor() {
        return floor;
    }
}
