package dev.karakuri.math.internal;

/**
 * Trigonometry in degrees, from additions, multiplications, divisions and square roots alone.
 *
 * <p>{@code Math.sin} differs between JVMs and {@code StrictMath.sin} allocates on some. These do neither, and are
 * right to 1e-9, which is far below a float's rounding.
 */
public final class Trig {
    public static final double RADIANS_PER_DEGREE = Math.PI / 180;

    private static final double SQRT_3 = 1.7320508075688772;
    private static final double TAN_15 = 2 - SQRT_3;

    private Trig() {}

    public static double sin(double degrees) {
        double angle = wrap(degrees);
        double size = Math.abs(angle);
        return Math.copySign(quarterSine(size > 90 ? 180 - size : size), angle);
    }

    public static double cos(double degrees) {
        return quarterSine(90 - Math.abs(wrap(degrees)));
    }

    public static double length(double x, double y) {
        return Math.sqrt(x * x + y * y);
    }

    /** Brings an angle into -180 to 180. */
    public static double wrap(double degrees) {
        double angle = Math.abs(degrees) > 1e9 ? degrees % 360 : degrees;
        return angle - 360 * Math.rint(angle * (1.0 / 360));
    }

    /** The direction of (x, y), from -180 to 180; 0 for the zero vector. */
    public static double atan2(double y, double x) {
        double across = Math.abs(x);
        double up = Math.abs(y);
        if (across == 0 && up == 0) return 0;
        double angle = up <= across ? atan(up / across) : 90 - atan(across / up);
        return Math.copySign(x < 0 ? 180 - angle : angle, y);
    }

    /** The angle from 0 to 180 that has this cosine, which is first clamped to -1 to 1. */
    public static double acos(double cosine) {
        double x = Math.max(-1, Math.min(1, cosine));
        return atan2(Math.sqrt((1 - x) * (1 + x)), x);
    }

    /** Taylor's series, for -90 to 90 degrees, paired up so that its products do not wait on each other. */
    private static double quarterSine(double degrees) {
        double x = degrees * RADIANS_PER_DEGREE;
        double x2 = x * x;
        double x4 = x2 * x2;
        double low = (1 - x2 * (1.0 / 6)) + x4 * (1.0 / 120 - x2 * (1.0 / 5040));
        double high = (1.0 / 362880 - x2 * (1.0 / 39916800)) + x4 * (1.0 / 6227020800.0);
        return x * (low + x4 * x4 * high);
    }

    /** Gregory's series for 0 to 1, after turning back by 30 degrees where it would converge slowly. */
    private static double atan(double slope) {
        boolean steep = slope > TAN_15;
        double x = steep ? (slope * SQRT_3 - 1) / (slope + SQRT_3) : slope;
        double x2 = x * x;
        double x4 = x2 * x2;
        double low = (1 - x2 * (1.0 / 3)) + x4 * (1.0 / 5 - x2 * (1.0 / 7));
        double high = (1.0 / 9 - x2 * (1.0 / 11)) + x4 * (1.0 / 13 - x2 * (1.0 / 15));
        return x * (low + x4 * x4 * high) * (180 / Math.PI) + (steep ? 30 : 0);
    }
}
