package dev.karakuri.draw;

import java.util.Arrays;

/** A stable radix sort of floats. The JDK's sorts either allocate or cannot carry an index along. */
final class KeySorter {
    private static final int DIGIT_BITS = 8;
    private static final int DIGITS = 1 << DIGIT_BITS;

    private final int[] places = new int[DIGITS];
    private int[] bits = new int[0];
    private int[] order = new int[0];
    private int[] spare = new int[0];

    /** Returns the indices of some keys, counted from the first and smallest key first, in an array that it reuses. */
    int[] sort(float[] keys, int from, int count) {
        if (bits.length < count) {
            bits = new int[keys.length - from];
            order = new int[bits.length];
            spare = new int[bits.length];
        }
        int differing = 0;
        for (int i = 0; i < count; i++) {
            // Adding 0 makes -0 equal to it; the flips make unsigned order the floats' order.
            int raw = Float.floatToRawIntBits(keys[from + i] + 0f);
            bits[i] = raw < 0 ? -raw : raw | Integer.MIN_VALUE;
            differing |= bits[i] ^ bits[0];
            order[i] = i;
        }
        for (int shift = 0; shift < Integer.SIZE; shift += DIGIT_BITS) {
            if (digit(differing, shift) != 0) sortByDigit(shift, count);
        }
        return order;
    }

    private void sortByDigit(int shift, int count) {
        Arrays.fill(places, 0);
        for (int i = 0; i < count; i++) places[digit(bits[i], shift)]++;
        for (int digit = 0, start = 0; digit < DIGITS; digit++) {
            start += places[digit];
            places[digit] = start - places[digit];
        }
        for (int i = 0; i < count; i++) spare[places[digit(bits[order[i]], shift)]++] = order[i];
        int[] sorted = spare;
        spare = order;
        order = sorted;
    }

    private static int digit(int bits, int shift) {
        return (bits >>> shift) & (DIGITS - 1);
    }
}
