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

    /** Moves some channels of a pose toward another's, each by its own fraction times one for all. */
    public static void mix(float[] pose, float[] to, float[] fractions, float fraction, int start, int end) {
        for (int i = start; i < end; i++) pose[i] += (to[i] - pose[i]) * (fractions[i] * fraction);
    }

    /** Writes one of three values for each channel: as a rival's claim, a whole number, is below, at or above one's own. */
    public static void chooseByClaim(
            float[] dest, float[] own, float[] rival, float lower, float equal, float higher, int count) {
        float down = (lower - equal) / 2, up = (higher - equal) / 2;
        for (int i = 0; i < count; i++) {
            float lead = rival[i] - own[i], size = Math.abs(lead) + 1;
            dest[i] = equal + (size - Math.abs(lead - 1)) * up + (size - Math.abs(lead + 1)) * down;
        }
    }

    /** Raises each value to another's, where that is higher. */
    public static void raise(float[] values, float[] others, int count) {
        for (int i = 0; i < count; i++) values[i] = Math.max(values[i], others[i]);
    }

    /** Takes an amount off each channel's weight where a rival's claim, a whole number, is higher than one's own. */
    public static void giveWay(float[] weights, float[] own, float[] rival, float amount, int count) {
        float half = amount / 2;
        for (int i = 0; i < count; i++) {
            // A comparison would keep the loop from being vectorised. This is 2 for a lead of 1 or more, and else 0.
            float lead = rival[i] - own[i];
            weights[i] -= (Math.abs(lead) - Math.abs(lead - 1) + 1) * half;
        }
    }

    /** Adds an amount to each channel's count where a rival's claim, a whole number, equals one's own. */
    public static void countEquals(float[] counts, float[] own, float[] rival, float amount, int count) {
        for (int i = 0; i < count; i++) counts[i] += Math.max(0, 1 - Math.abs(rival[i] - own[i])) * amount;
    }

    /** Divides each weight by its count, where that is over 1. */
    public static void divideAmong(float[] weights, float[] counts, int count) {
        for (int i = 0; i < count; i++) weights[i] /= Math.max(1, counts[i]);
    }

    /** Adds the weights that are above 0 to the totals, and replaces each by its share of the new total. */
    public static void share(float[] weights, float[] totals, int count) {
        for (int i = 0; i < count; i++) {
            float weight = weights[i] + Math.abs(weights[i]);
            float total = totals[i] + weight;
            totals[i] = total;
            weights[i] = weight / (total + Float.MIN_NORMAL);
        }
    }

    /** Writes the first channels of one pose times a weight, plus another's times another. */
    public static void weightedSum(
            float[] one, float weight, float[] other, float otherWeight, float[] dest, int count) {
        for (int i = 0; i < count; i++) dest[i] = one[i] * weight + other[i] * otherWeight;
    }

    /** Adds some channels of another pose. */
    public static void add(float[] pose, float[] other, int start, int end) {
        for (int i = start; i < end; i++) pose[i] += other[i];
    }

    /** Takes another pose's value in each of the first channels whose weight is 0. */
    public static void takeWhereZero(float[] pose, float[] other, float[] weights, int count) {
        for (int i = 0; i < count; i++) {
            if (weights[i] == 0) pose[i] = other[i];
        }
    }
}
