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
    void localAxes(float[] pose, int stride, float[] axes);

    /**
     * Writes each joint's world matrix: its parent's times its local axes, parents first. The placement's position is added
     * last, so that rounding does not grow along a limb that is far from the origin.
     *
     * @param parents for each joint, where its parent's matrix starts after {@code offset}. A root names the last joint's
     *     place, which holds the placement's axes until that joint's turn comes.
     * @param placement a matrix, at the start of its array
     */
    void chain(int[] parents, float[] axes, float[] placement, float[] dest, int offset);

    /**
     * Writes world times inverse bind for a skin's entries {@code from} up to {@code to}.
     *
     * @param joints for each entry, where its joint's matrix starts in {@code world}
     */
    void palette(float[] world, int[] joints, float[] inverseBinds, int from, int to, float[] dest, int offset);
}
