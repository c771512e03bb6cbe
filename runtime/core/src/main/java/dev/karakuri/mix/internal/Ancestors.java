package dev.karakuri.mix.internal;

import dev.karakuri.clip.internal.CompiledClip;
import dev.karakuri.kernels.internal.Rows3D;
import dev.karakuri.math.internal.Matrix2D;
import dev.karakuri.math.internal.Matrix3D;
import dev.karakuri.math.internal.Rotation3;
import dev.karakuri.math.internal.SineTable;
import dev.karakuri.math.internal.Vector3;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.internal.Chain2D;
import dev.karakuri.rig.internal.CompiledRig2D;
import dev.karakuri.rig.internal.CompiledRig3D;
import org.jspecify.annotations.Nullable;

/**
 * Finds the ground from the joints above a root, where a clip or the base pose takes them from rest. A model that was made in
 * centimetres often has its armature scaled and turned that way. Its fields are one thread's scratch.
 */
final class Ancestors {
    private final Ground ground = new Ground();
    private final float[] matrix = Matrix3D.identities(1),
            flat = new float[Matrix2D.SIZE],
            local = new float[Matrix2D.SIZE];
    private final Rotation3 rotation = new Rotation3();
    private final Vector3 column = new Vector3();
    private float[] pose = {};

    /**
     * Returns the ground for a clip, or null where a joint above is scaled flat. Their places are those at the clip's start,
     * so that a sway does not steer the character, and their scales are those at a time.
     *
     * @param beneath gives what the clip does not key
     * @param scales gives the scales that it does not take from rest; may be null to leave that to {@code beneath}
     */
    @Nullable
    Ground find(CompiledRootMotion motion, CompiledClip clip, double time, float[] beneath, float @Nullable [] scales) {
        if (pose.length < beneath.length) pose = new float[beneath.length];
        clip.sample(time, motion.scalesAbove, pose);
        for (int channel : motion.scalesAbove) {
            if (scales != null && clip.claims[channel] < CompiledClip.HOLDS) pose[channel] = scales[channel];
            else if (clip.claims[channel] == 0) pose[channel] = beneath[channel];
        }
        for (int channel : motion.placesAbove)
            pose[channel] = clip.claims[channel] == 0 ? beneath[channel] : clip.first(channel);
        if (motion.rig instanceof CompiledRig2D figure) chain(figure, motion.joint(), beneath);
        else chain((CompiledRig3D) motion.rig, motion.joint());
        return ground.set(matrix, 0, motion.solid) ? ground : null;
    }

    private void chain(CompiledRig3D rig, int root) {
        for (int i = 0; i < Matrix3D.SIZE; i++) matrix[i] = i / Matrix3D.Y_AXIS == i % Matrix3D.Y_AXIS ? 1 : 0;
        for (int joint = rig.parents[root]; joint != Rig.NONE; joint = rig.parents[joint]) {
            rotation.set(
                    row(rig, Rows3D.QX, joint),
                    row(rig, Rows3D.QY, joint),
                    row(rig, Rows3D.QZ, joint),
                    row(rig, Rows3D.QW, joint));
            for (int at = 0; at < Matrix3D.SIZE; at += Matrix3D.Y_AXIS) {
                rotation.turn(column.set(
                        matrix[at] * row(rig, Rows3D.SX, joint),
                        matrix[at + 1] * row(rig, Rows3D.SY, joint),
                        matrix[at + 2] * row(rig, Rows3D.SZ, joint)));
                float w = at == Matrix3D.ORIGIN ? 1 : 0;
                Matrix3D.setFour(
                        matrix,
                        at,
                        (float) column.x + w * row(rig, Rows3D.TX, joint),
                        (float) column.y + w * row(rig, Rows3D.TY, joint),
                        (float) column.z + w * row(rig, Rows3D.TZ, joint),
                        w);
            }
        }
    }

    private float row(CompiledRig3D rig, int row, int joint) {
        return pose[row * rig.stride + joint];
    }

    private void chain(CompiledRig2D rig, int root, float[] beneath) {
        Matrix2D.set(flat, 0, 1, 0, 0, 1, 0, 0);
        for (int joint = rig.parents[root]; joint != Rig.NONE; joint = rig.parents[joint]) {
            float angle = pose[rig.angle + joint];
            float[] placed = rig.pins[joint] == Rig.NONE ? pose : beneath;
            hangFrom(
                    rig.shearing() ? angle + pose[rig.shearX + joint] : angle,
                    rig.shearing() ? angle + pose[rig.shearY + joint] : angle,
                    pose[rig.scaleX + joint],
                    pose[rig.scaleY + joint],
                    Chain2D.x(rig, placed, joint),
                    Chain2D.y(rig, placed, joint));
        }
        hangFrom(rig.hitboxAngle(), rig.hitboxAngle(), 1, 1, 0, 0);
        Matrix3D.setFlat(matrix, flat, 0);
    }

    private void hangFrom(float angleX, float angleY, float scaleX, float scaleY, float x, float y) {
        Matrix2D.set(
                local,
                0,
                SineTable.cos(angleX) * scaleX,
                SineTable.sin(angleX) * scaleX,
                -SineTable.sin(angleY) * scaleY,
                SineTable.cos(angleY) * scaleY,
                x,
                y);
        Matrix2D.multiply(
                local,
                0,
                flat[Matrix2D.XX],
                flat[Matrix2D.XY],
                flat[Matrix2D.YX],
                flat[Matrix2D.YY],
                flat[Matrix2D.OX],
                flat[Matrix2D.OY],
                flat,
                0);
    }
}
