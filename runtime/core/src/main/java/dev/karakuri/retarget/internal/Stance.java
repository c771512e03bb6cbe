package dev.karakuri.retarget.internal;

import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig3D;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;

/** The world matrix of every joint of a rig in one pose. Immutable. */
public final class Stance {
    private final Matrix4f[] worlds;

    private Stance(Matrix4f[] worlds) {
        this.worlds = worlds;
    }

    /** Returns the rest pose. */
    public static Stance atRest(Rig3D rig) {
        Matrix4f[] worlds = new Matrix4f[rig.jointCount()];
        for (int joint = 0; joint < worlds.length; joint++) {
            Joint3D rest = rig.restJoint(joint);
            worlds[joint] = new Matrix4f().translationRotateScale(rest.position(), rest.rotation(), rest.scale());
            if (rig.parent(joint) != Rig.NONE) worlds[rig.parent(joint)].mul(worlds[joint], worlds[joint]);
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
