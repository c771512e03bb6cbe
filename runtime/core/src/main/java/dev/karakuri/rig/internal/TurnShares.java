package dev.karakuri.rig.internal;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Divides an angle among joints by their shares. What goes over a joint's limit falls to the others. Immutable. */
public final class TurnShares {
    /** The largest angle that the joints can take between them. */
    final double most;

    private final float[] shares, limits;

    /** Before each joint in turn comes to its limit: the degrees of those that are at theirs, and 1 over the shares of the rest. */
    private final double[] spent, perShare;

    public TurnShares(float[] shares, float[] limits) {
        this.shares = shares;
        this.limits = limits;
        List<Integer> order = IntStream.range(0, shares.length)
                .filter(joint -> shares[joint] > 0)
                .boxed()
                .sorted(Comparator.comparingDouble(joint -> (double) limits[joint] / shares[joint]))
                .toList();
        spent = new double[order.size()];
        perShare = new double[order.size()];
        double degrees = 0, left = 0;
        for (int i = 0, back = order.size() - 1; back >= 0; i++, back--) {
            spent[i] = degrees;
            degrees += limits[order.get(i)];
            left += shares[order.get(back)];
            perShare[back] = 1 / left;
        }
        most = degrees;
    }

    /** Returns the degrees that a share of 1 comes to, when the joints divide an angle. */
    double rate(double degrees) {
        double rate = 0;
        for (int i = 0; i < spent.length; i++) rate = Math.max(rate, (degrees - spent[i]) * perShare[i]);
        return rate;
    }

    /** Returns the degrees of one joint at a rate. */
    double degrees(int joint, double rate) {
        return Math.min(limits[joint], shares[joint] * rate);
    }
}
