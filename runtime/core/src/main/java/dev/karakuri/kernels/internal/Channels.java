package dev.karakuri.kernels.internal;

/**
 * Loops over whole poses. Each uses one index for all its arrays, which is the shape that C2 vectorises by itself at the
 * processor's full width; so they serve the scalar and the vector path alike.
 */
public final class Channels {
    private Channels() {}

    /** Writes the first {@code count} channels of a mix of two poses. The destination may be either of them. */
    public static void lerp(float[] from, float[] to, float fraction, float[] dest, int count) {
        for (int i = 0; i < count; i++) dest[i] = from[i] + (to[i] - from[i]) * fraction;
    }
}
