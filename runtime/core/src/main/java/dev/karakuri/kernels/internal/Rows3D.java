package dev.karakuri.kernels.internal;

/**
 * The rows of a 3D pose. Each holds one number of every joint, and is padded to a stride of whole vectors. Rotation
 * comes first because most clips move little else, so a clip's rows can stop early.
 */
public final class Rows3D {
    public static final int LANES = 4;

    public static final int QX = 0;
    public static final int QY = 1;
    public static final int QZ = 2;
    public static final int QW = 3;
    public static final int TX = 4;
    public static final int TY = 5;
    public static final int TZ = 6;
    public static final int SX = 7;
    public static final int SY = 8;
    public static final int SZ = 9;
    public static final int COUNT = 10;

    /**
     * A joint's local axes and origin are twelve numbers. They are stored a vector of joints at a time, a row for each
     * number.
     */
    public static final int AXIS_ELEMENTS = 12;

    public static final int XX = 0;
    public static final int XY = LANES;
    public static final int XZ = 2 * LANES;
    public static final int YX = 3 * LANES;
    public static final int YY = 4 * LANES;
    public static final int YZ = 5 * LANES;
    public static final int ZX = 6 * LANES;
    public static final int ZY = 7 * LANES;
    public static final int ZZ = 8 * LANES;
    public static final int OX = 9 * LANES;
    public static final int OY = 10 * LANES;
    public static final int OZ = 11 * LANES;

    private Rows3D() {}

    public static int stride(int joints) {
        return (joints + LANES - 1) & -LANES;
    }

    /** The length of an array for the local axes of so many joints, and after them a vector of scratch for each. */
    public static int axesLength(int joints) {
        return scratchAfter(joints) + LANES * joints;
    }

    /** Where that scratch starts. */
    public static int scratchAfter(int joints) {
        return AXIS_ELEMENTS * stride(joints);
    }

    /** Where a joint's local axes start. */
    public static int axesOf(int joint) {
        return (joint & -LANES) * AXIS_ELEMENTS + (joint & (LANES - 1));
    }
}
