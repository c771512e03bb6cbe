package dev.karakuri.math.internal;

/** Exponential decay from multiplications and divisions alone, since {@code Math.exp} differs between JVMs. */
public final class Decay {
    private static final int SQUARINGS = 8;
    private static final double GONE = 40;

    private Decay() {}

    /** What is left of 1 after so many time constants, which is e to their negative, right to a millionth. */
    public static double after(double constants) {
        if (constants >= GONE) return 0;
        double x = constants / (1 << SQUARINGS), left = 1 / (1 + x * (1 + x * (0.5 + x * (1.0 / 6 + x / 24))));
        for (int i = 0; i < SQUARINGS; i++) left *= left;
        return left;
    }
}
