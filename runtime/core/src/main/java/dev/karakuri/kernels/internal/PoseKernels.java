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

    /** Turns each rotation of a pose further, in its parent's space, by a quaternion that is given with 1 taken off its w. */
    void turnRotations(float[] pose, float[] turns, int stride);

    /**
     * Writes each joint's world matrix: its parent's times its local transform, parents first. A rotation need not be of unit
     * length. The placement's position is added last, so that rounding does not grow along a limb that is far from the origin.
     *
     * @param parents for each joint, where its parent's matrix starts after {@code offset}. The roots come first and name
     *     their own places, where the placement's axes are put for them.
     * @param placement a matrix, at the start of its array
     */
    void chain(int[] parents, float[] pose, LocalAxes axes, float[] placement, float[] dest, int offset);

    /**
     * Writes the matrices of some joints alone, from the last in the list to the first.
     *
     * @param parents for each joint of the rig, where its parent's matrix starts after the first joint's
     * @param matrices what the roots hang from, and then a place for each joint
     */
    void chainSome(int[] joints, int count, int[] parents, float[] pose, LocalAxes axes, float[] matrices);

    /**
     * Writes world times inverse bind for a skin's entries {@code from} up to {@code to}.
     *
     * @param joints for each entry, where its joint's matrix starts in {@code world}
     */
    void palette(float[] world, int[] joints, float[] inverseBinds, int from, int to, float[] dest, int offset);
}
