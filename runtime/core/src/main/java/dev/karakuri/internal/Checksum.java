package dev.karakuri.internal;

/** A 64-bit hash that is the same on every JVM. It shows accidents, and is no defence against forgery. */
public final class Checksum {
    public static final long START = 0x243F6A8885A308D3L;

    private static final long ODD = 0x9E3779B97F4A7C15L;

    private Checksum() {}

    public static long of(long sum, long word) {
        long mixed = (sum ^ word) * ODD;
        return mixed ^ (mixed >>> Integer.SIZE);
    }

    public static long ofNumber(long sum, double number) {
        return of(sum, Double.doubleToLongBits(number));
    }

    public static long of(long sum, float[] floats) {
        long next = sum;
        for (float number : floats) next = of(next, Float.floatToIntBits(number));
        return next;
    }

    public static long of(long sum, String text) {
        long next = of(sum, text.length());
        for (int i = 0; i < text.length(); i++) next = of(next, text.charAt(i));
        return next;
    }
}
