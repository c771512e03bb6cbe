package dev.karakuri.formats.internal;

import com.fasterxml.jackson.core.io.NumberOutput;

/** Writes numbers briefly, alike on every JVM, so that reading them as doubles gives back their bits. */
public final class Decimals {
    private Decimals() {}

    public static String of(float number) {
        JacksonVersion.require();
        String shortest = NumberOutput.toString(number, true);
        // For a very few floats, rounding the shortest digits first to a double lands on the neighbour.
        return (float) Double.parseDouble(shortest) == number ? trimmed(shortest) : of((double) number);
    }

    public static String of(double number) {
        JacksonVersion.require();
        return trimmed(NumberOutput.toString(number, true));
    }

    private static String trimmed(String digits) {
        // JSON readers take "-0" for the integer 0.
        return digits.endsWith(".0") && !digits.equals("-0.0") ? digits.substring(0, digits.length() - 2) : digits;
    }
}
