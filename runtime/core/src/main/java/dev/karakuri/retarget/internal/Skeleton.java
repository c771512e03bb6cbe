package dev.karakuri.retarget.internal;

import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig3D;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix3d;
import org.joml.Matrix4x3d;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** A pose of a 3D rig in doubles, for work at load time. It starts at rest, and knows nothing of constraints. */
final class Skeleton {
    final Rig3D rig;
    final Vector3d[] positions, scales, restScales;
    final Quaterniond[] rotations;
    final Matrix4x3d[] worlds;

    /** Each joint's axes in the world from the rotations alone, so that no scale skews them. They reflect where the rest pose does. */
    final Matrix3d[] axes;

    Skeleton(Rig3D rig) {
        this.rig = rig;
        List<Joint3D> rest =
                IntStream.range(0, rig.jointCount()).mapToObj(rig::restJoint).toList();
        positions = rest.stream().map(joint -> new Vector3d(joint.position())).toArray(Vector3d[]::new);
        rotations = rest.stream()
                .map(joint -> new Quaterniond(joint.rotation()).normalize())
                .toArray(Quaterniond[]::new);
        restScales = rest.stream().map(joint -> new Vector3d(joint.scale())).toArray(Vector3d[]::new);
        scales = Stream.of(restScales).map(Vector3d::new).toArray(Vector3d[]::new);
        worlds = Stream.generate(Matrix4x3d::new).limit(rest.size()).toArray(Matrix4x3d[]::new);
        axes = Stream.generate(Matrix3d::new).limit(rest.size()).toArray(Matrix3d[]::new);
        chainAll();
    }

    void chainAll() {
        for (int joint = 0; joint < worlds.length; joint++) chain(joint);
    }

    void chain(int joint) {
        worlds[joint].translationRotateScale(positions[joint], rotations[joint], scales[joint]);
        reflect(joint, axes[joint].set(rotations[joint]));
        int parent = rig.parent(joint);
        if (parent == Rig.NONE) return;
        worlds[parent].mul(worlds[joint], worlds[joint]);
        axes[parent].mul(axes[joint], axes[joint]);
    }

    private Matrix3d reflect(int joint, Matrix3d turned) {
        Vector3d scale = restScales[joint];
        return turned.scale(Math.copySign(1, scale.x), Math.copySign(1, scale.y), Math.copySign(1, scale.z));
    }

    /** Finds the local rotation that gives a joint axes in the world, which it uses up. The parent must be chained. */
    void turnTo(int joint, Matrix3d wanted) {
        int parent = rig.parent(joint);
        if (parent != Rig.NONE) axes[parent].transpose(new Matrix3d()).mul(wanted, wanted);
        rotations[joint].setFromNormalized(reflect(joint, wanted)).normalize();
    }

    /** Does the same for its position. Below a parent that is scaled flat there is none, and the joint stays. */
    void moveTo(int joint, Vector3d wanted) {
        int parent = rig.parent(joint);
        Vector3d local = new Vector3d(wanted);
        if (parent != Rig.NONE) worlds[parent].invert(new Matrix4x3d()).transformPosition(local);
        if (local.isFinite()) positions[joint].set(local);
    }

    Vector3d at(int joint) {
        return worlds[joint].getTranslation(new Vector3d());
    }
}
