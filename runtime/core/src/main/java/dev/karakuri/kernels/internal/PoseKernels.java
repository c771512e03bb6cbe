package dev.karakuri.kernels.internal;

/**
 * The loops that are worth writing twice. {@link ScalarKernels} is the reference: another implementation does the same
 * operations in the same order, with no fused multiply-add, and so gives the same bits.
 *
 * <p>Implementations hold no state. Poses are laid out as {@link Rows3D} says, and matrices as {@code Matrix3D} does.
 */
public interface PoseKernels {
    String name();

    /**
     * Moves each rotation of a pose the short way toward another pose's, by the weight of its joint times one for all. The
     * other quaternion is first given the same length, so neither needs to be normalised.
     */
    void mixRotations(float[] pose, float[] to, float[] weights, float weight, int stride);

    /**
     * Turns every joint's rotation, which need not be of unit length, its scale and its translation into its local axes
     * and origin, where {@link Rows3D#axesOf} says.
     */
    void localAxes(float[] pose, int stride, float[] world);

    /**
     * Multiplies each joint's local transform by its parent's world matrix, parents first.
     *
     * @param parents for each joint, where its parent's matrix starts in {@code world}
     * @param world the placement's matrix, followed by the local axes, which each joint's matrix replaces */
    void chain(int[] parents, float[] world);

    /**
     * Writes world times inverse bind for a skin's entries {@code from} up to {@code to}.
     *
     * @param joints for each entry, where its joint's matrix starts in {@code world}
     */
    void palette(float[] world, int[] joints, float[] inverseBinds, int from, int to, float[] dest, int offset);
}
