package dev.karakuri.internal;

/** Argument checks. Each returns its argument, and allocates only when it throws. */
public final class Require {
    private Require() {}

    public static double finite(String name, double value) {
        if (!Double.isFinite(value)) throw refusal(name, "a finite number", value);
        return value;
    }

    public static float finite(String name, float value) {
        if (!Float.isFinite(value)) throw refusal(name, "a finite number", value);
        return value;
    }

    public static double notNegative(String name, double value) {
        if (!(value >= 0 && value <= Double.MAX_VALUE)) throw refusal(name, "finite and not negative", value);
        return value;
    }

    public static int notNegative(String name, int value) {
        if (value < 0) throw refusal(name, "0 or more", value);
        return value;
    }

    public static double positive(String name, double value) {
        if (!(value > 0 && value <= Double.MAX_VALUE)) throw refusal(name, "finite and above 0", value);
        return value;
    }

    public static float fraction(String name, float value) {
        if (!(value >= 0 && value <= 1)) throw refusal(name, "from 0 to 1", value);
        return value;
    }

    public static int between(String name, int value, int least, int most) {
        if (value < least || value > most) throw refusal(name, "from " + least + " to " + most, value);
        return value;
    }

    public static int index(String kind, int index, int count) {
        if (index < 0 || index >= count) {
            throw new IndexOutOfBoundsException("there is no " + kind + " " + index + ": the count is " + count);
        }
        return index;
    }

    /** Checks that {@code count} floats fit at {@code offset} in a destination of {@code length}. */
    public static void room(int length, int offset, long count) {
        if (offset < 0 || offset + count > length) {
            throw new IndexOutOfBoundsException(
                    count + " floats do not fit at offset " + offset + " of a destination of " + length);
        }
    }

    public static String name(String kind, String name) {
        if (name.isEmpty()) throw new IllegalArgumentException("a " + kind + "'s name must not be empty");
        return name;
    }

    private static IllegalArgumentException refusal(String name, String rule, Object value) {
        return new IllegalArgumentException(name + " must be " + rule + ", but is " + value);
    }
}
