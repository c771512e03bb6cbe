package dev.karakuri.retarget.internal;

import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig3D;
import java.util.List;
import java.util.function.IntFunction;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** The world matrix of every joint of a rig in one pose. Immutable. */
public final class Stance {
    private final Matrix4f[] worlds;

    private Stance(Matrix4f[] worlds) {
        this.worlds = worlds;
    }

    /** Returns the rest pose. */
    public static Stance atRest(Rig3D rig) {
        return of(rig, rig::restJoint, joint -> null);
    }

    /** Lists the poses in which a rig may be standing, the likelier first: its bind pose if that differs, and its rest pose. */
    public static List<Stance> candidates(Rig3D rig) {
        Stance rest = atRest(rig);
        return new BindPose(rig, rest)
                .stance()
                .map(bound -> List.of(bound, rest))
                .orElse(List.of(rest));
    }

    /** Builds a pose from local transforms, except for the joints that are placed in the world. */
    static Stance of(Rig3D rig, IntFunction<Joint3D> locals, IntFunction<@Nullable Matrix4f> placed) {
        Matrix4f[] worlds = new Matrix4f[rig.jointCount()];
        for (int joint = 0; joint < worlds.length; joint++) {
            Matrix4f world = placed.apply(joint);
            if (world == null) {
                Joint3D local = locals.apply(joint);
                world = new Matrix4f().translationRotateScale(local.position(), local.rotation(), local.scale());
                if (rig.parent(joint) != Rig.NONE) worlds[rig.parent(joint)].mul(world, world);
            }
            worlds[joint] = world;
        }
        return new Stance(worlds);
    }

    public Matrix4fc world(int joint) {
        return worlds[joint];
    }

    public Vector3f position(int joint) {
        return worlds[joint].getTranslation(new Vector3f());
    }
}
