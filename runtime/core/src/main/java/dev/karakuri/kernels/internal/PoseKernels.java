package dev.karakuri.kernels.internal;

/**
 * The loops that are worth writing twice. {@link ScalarKernels} is the reference: another implementation does the same
 * operations in the same order, with no fused multiply-add, and so gives the same bits.
 *
 * <p>Implementations hold no state. Poses are laid out as {@link Rows3D} says, and matrices as {@code Matrix3D} does.
 */
public interface PoseKernels {
    String name();

    /** Turns every joint's rotation, which need not be of unit length, and its scale into its local axes. */
    void localAxes(float[] pose, int stride, float[] axes);

    /**
     * Multiplies each joint's local transform by its parent's world matrix, parents first.
     *
     * @param parents for each joint, where its parent's matrix starts in {@code world}
     * @param world the placement's matrix, followed by room for each joint's
     */
    void chain(float[] pose, int stride, float[] axes, int[] parents, float[] world);

    /**
     * Writes world times inverse bind for a skin's entries {@code from} up to {@code to}.
     *
     * @param joints for each entry, where its joint's matrix starts in {@code world}
     */
    void palette(float[] world, int[] joints, float[] inverseBinds, int from, int to, float[] dest, int offset);
}
