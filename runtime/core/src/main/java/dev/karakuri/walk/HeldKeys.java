package dev.karakuri.walk;

/** The direction keys that are held, oldest first, as the digits of one int. The lowest digit is the oldest. */
final class HeldKeys {
    static final int NONE = 0;

    private static final int DIGIT_BITS = 4;
    private static final int DIGIT = (1 << DIGIT_BITS) - 1;

    private HeldKeys() {}

    /** Presses or releases a key. One that is already held keeps its age. */
    static int with(int keys, Direction key, boolean held) {
        if (key.index() >= Direction.KEYS) {
            throw new IllegalArgumentException("there is no key for " + key + "; use the two keys that make it");
        }
        int shift = 0;
        while (keys >>> shift != NONE && oldest(keys >>> shift) != key) shift += DIGIT_BITS;
        if (held) return keys | (key.index() + 1) << shift;
        return (keys & ((1 << shift) - 1)) | (keys >>> (shift + DIGIT_BITS)) << shift;
    }

    /** -1, 0 or 1. */
    static double right(int keys) {
        double sum = 0;
        for (int left = keys; left != NONE; left >>>= DIGIT_BITS) sum += oldest(left).right;
        return sum;
    }

    /** -1, 0 or 1. */
    static double up(int keys) {
        double sum = 0;
        for (int left = keys; left != NONE; left >>>= DIGIT_BITS) sum += oldest(left).up;
        return sum;
    }

    /** The oldest key that its opposite does not cancel. There must be one. */
    static Direction leader(int keys) {
        int left = keys;
        while (oldest(left).along(right(keys), up(keys)) == 0) left >>>= DIGIT_BITS;
        return oldest(left);
    }

    static boolean isValid(int keys) {
        int rebuilt = NONE;
        for (int left = keys; left != NONE; left >>>= DIGIT_BITS) {
            if ((left & DIGIT) == 0 || (left & DIGIT) > Direction.KEYS) return false;
            rebuilt = with(rebuilt, oldest(left), true);
        }
        return rebuilt == keys;
    }

    private static Direction oldest(int keys) {
        return Direction.ALL[(keys & DIGIT) - 1];
    }
}
