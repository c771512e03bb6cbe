package dev.karakuri.mix.internal;

import dev.karakuri.clip.internal.CompiledClip;
import dev.karakuri.kernels.internal.Channels;
import dev.karakuri.mix.BlendSpace;
import java.util.Arrays;

/**
 * Shares each channel among clips that play together. A clip's weight on a channel shrinks by that of each clip with a
 * higher claim on it, so one that moves a joint wins over one that only holds it. Its fields are one thread's scratch.
 */
final class ClaimShares {
    private final float[][] claims = new float[ClipGroup.MOST_CLIPS][0];

    /** What the blend spaces among the members claim. */
    private final float[][] ofSpaces = new float[ClipGroup.MOST_CLIPS][0];

    private final float[] weights = new float[ClipGroup.MOST_CLIPS];
    private int members;

    /** How many of the members have been mixed. */
    private int mixed;

    private float[] shares = {};
    private float[] totals = {};
    private float[] equals = {};

    /** The share that the heaviest member so far has of each channel, and 1 where that is the last one mixed. */
    private float[] heaviest = {}, leads = {};

    private boolean isPair;

    /** Adds a clip or a blend space, whose weight is a fraction of the strongest one's, to the group. */
    void announce(Object clipOrSpace, float weight, int count) {
        float[] own =
                clipOrSpace instanceof BlendSpace space ? claimsOf(space, count) : ((CompiledClip) clipOrSpace).claims;
        if (claims[members] != own) claims[members] = own;
        weights[members++] = weight;
    }

    /** A space claims what any of its clips does, so that moving through it changes no claim. */
    private float[] claimsOf(BlendSpace space, int count) {
        if (ofSpaces[members].length < count) ofSpaces[members] = new float[count];
        float[] own = ofSpaces[members];
        Arrays.fill(own, 0, count, 0);
        for (int i = 0; i < space.clips().size(); i++)
            Channels.raise(own, ((CompiledClip) space.clips().get(i)).claims, count);
        return own;
    }

    /** Returns how far each channel of the mean so far moves toward the next member. The last one ends the group. */
    float[] next(int count) {
        if (shares.length < count) {
            shares = new float[count];
            totals = new float[count];
            equals = new float[count];
            heaviest = new float[count];
            leads = new float[count];
        }
        isPair = members == 2;
        if (isPair) {
            sharePair(count);
        } else {
            if (mixed == 0) {
                Arrays.fill(totals, 0, count, 0);
                share(0, count);
                System.arraycopy(shares, 0, heaviest, 0, count);
            }
            share(mixed + 1, count);
            noteLeads(count);
        }
        if (++mixed == members - 1) {
            members = 0;
            mixed = 0;
        }
        return shares;
    }

    /** Returns one half or more for each channel on which the member that was just shared out is the heaviest so far. */
    float[] leads() {
        return isPair ? shares : leads;
    }

    private void noteLeads(int count) {
        for (int i = 0; i < count; i++) {
            float earlier = heaviest[i] * (1 - shares[i]);
            leads[i] = shares[i] >= earlier ? 1 : 0;
            heaviest[i] = Math.max(earlier, shares[i]);
        }
    }

    private void share(int member, int count) {
        Arrays.fill(shares, 0, count, weights[member]);
        Arrays.fill(equals, 0, count, 0);
        for (int other = 0; other < members; other++) {
            Channels.giveWay(shares, claims[member], claims[other], weights[member] * weights[other], count);
            Channels.countEquals(equals, claims[member], claims[other], weights[other], count);
        }
        // Clips of equal claim together weigh no more than one, or they would outweigh a higher claim that is fading.
        Channels.divideAmong(shares, equals, count);
        Channels.share(shares, totals, count);
    }

    /** The closed form of {@link #share} for two, where it can take only three values. */
    private void sharePair(int count) {
        float first = weights[0], second = weights[1];
        float firstYielding = first * (1 - second), secondYielding = second * (1 - first);
        Channels.chooseByClaim(
                shares,
                claims[0],
                claims[1],
                secondYielding / (first + secondYielding),
                second / (first + second),
                second / (firstYielding + second),
                count);
    }
}
