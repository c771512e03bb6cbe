package dev.karakuri.kernels.internal;

/**
 * The rows of a 3D pose. Each holds one number of every joint, and is padded to a stride of whole vectors. Rotation
 * comes first because most clips move little else, so a clip's rows can stop early.
 */
public final class Rows3D {
    public static final int LANES = 8;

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

    private Rows3D() {}

    public static int stride(int joints) {
        return (joints + LANES - 1) & -LANES;
    }
}
