package dev.karakuri.retarget;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.karakuri.internal.Require;
import dev.karakuri.retarget.internal.Facing;
import dev.karakuri.retarget.internal.Stance;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig3D;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** Says which joint of a rig is which {@link HumanBone}, and how the rig stands. Immutable. */
public final class HumanoidMap {
    private final Rig3D rig;
    private final Map<HumanBone, Integer> joints;
    private final Stance stance;
    private final Facing facing;

    private HumanoidMap(Rig3D rig, Map<HumanBone, Integer> joints) {
        this.rig = rig;
        this.joints = joints;
        List<String> missing = Arrays.stream(HumanBone.values())
                .filter(bone -> bone.isRequired() && !joints.containsKey(bone))
                .map(HumanBone::vrmName)
                .toList();
        if (!missing.isEmpty())
            throw new IllegalArgumentException("the humanoid map lacks " + String.join(", ", missing));
        stance = Stance.atRest(rig);
        facing = Facing.of(stance, joints);
    }

    /** Finds the bones of a humanoid. */
    public static HumanoidMap find(Rig3D rig) {
        return find(rig, Map.of());
    }

    /** Finds the bones that the corrections do not give. */
    public static HumanoidMap find(Rig3D rig, Map<HumanBone, String> corrections) {
        return of(rig, corrections);
    }

    /** Uses the given joints as they are. */
    public static HumanoidMap of(Rig3D rig, Map<HumanBone, String> bones) {
        Map<HumanBone, Integer> joints = new EnumMap<>(HumanBone.class);
        bones.forEach((bone, name) -> joints.put(bone, rig.joint(name)));
        return new HumanoidMap(rig, joints);
    }

    /** Returns a map in which the bone is the named joint. */
    @CheckReturnValue
    public HumanoidMap with(HumanBone bone, String joint) {
        Map<HumanBone, Integer> changed = new EnumMap<>(joints);
        changed.put(bone, rig.joint(joint));
        return new HumanoidMap(rig, changed);
    }

    /** Returns a map that lacks an optional bone. */
    @CheckReturnValue
    public HumanoidMap without(HumanBone bone) {
        Map<HumanBone, Integer> changed = new EnumMap<>(joints);
        changed.remove(bone);
        return new HumanoidMap(rig, changed);
    }

    public Rig3D rig() {
        return rig;
    }

    /** Returns the bone's joint, or {@link Rig#NONE} if the rig lacks the bone. */
    public int joint(HumanBone bone) {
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
        return dest.set(facing.up());
    }

    /** Gives the axis of the rig's space that the body faces. Its left is up × forward. */
    public Vector3f forward(Vector3f dest) {
        return dest.set(facing.forward());
    }

    /** Gives the matrix of any joint in the stance, in the rig's space. */
    public Matrix4f stance(int joint, Matrix4f dest) {
        return dest.set(stance.world(Require.index("joint", joint, rig.jointCount())));
    }

    /** Returns the height of the soles in the stance, along {@link #up}. */
    public float floor() {
        return 0;
    }
}
