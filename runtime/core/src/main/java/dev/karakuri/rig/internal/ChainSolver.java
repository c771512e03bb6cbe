package dev.karakuri.rig.internal;

import dev.karakuri.math.internal.Rotation3;
import dev.karakuri.math.internal.Vector3;
import java.util.stream.Stream;

/**
 * Chain IK, for 2D and 3D alike. All the joints bend or straighten together until the tip is as far from the root as the target
 * is, which keeps the pose's shape, and the root then aims. That is exact for a free chain. Where limits are in the way, rounds
 * of cyclic coordinate descent follow, and if those miss, an attempt with the bends reversed and one from the
 * middle of the limits. Every loop is bounded, and
 * every pass is linear in the links. It is one thread's scratch.
 */
public final class ChainSolver {
    private static final int MOST_STEPS = 16, MOST_REFINEMENTS = 12, MOST_ROUNDS = 48, RETRIES = 2;

    /** Shares of the chain's length: a miss that ends the search, and one that is worth another attempt. */
    private static final double EXACT = 1e-6, MISSED = 1e-2;

    /** The sine of 2°. A chain that is straighter does not show which way it bends. */
    private static final double STRAIGHT = 0.035;

    /** About how many degrees a step of the search adds to the bend of the whole chain. */
    private static final double STEP = 45;

    /** Where the target is, and where the tip is posed. The caller sets them, in the space of the links. */
    public final Vector3 target = new Vector3(), tip = new Vector3();

    private final Vector3 goal = new Vector3(), span = new Vector3(), root = new Vector3(), spare = new Vector3();
    private ChainLink[] links = {};
    private int count;
    private double length;

    /** Makes room for so many links, which the caller then describes. */
    public ChainSolver begin(int linkCount) {
        count = linkCount;
        if (links.length < count)
            links = Stream.generate(ChainLink::new).limit(count).toArray(ChainLink[]::new);
        return this;
    }

    /** Lends a link. The root is the first. */
    public ChainLink link(int index) {
        return links[index];
    }

    /** Finds each link's turn. */
    public void solve() {
        length = 0;
        for (int i = 0; i < count; i++) {
            length += links[i].bone
                    .set(i + 1 < count ? links[i + 1].pivot : tip)
                    .subtract(links[i].pivot)
                    .length();
            links[i].reset();
        }
        if (length == 0) return;
        goal.set(target).subtract(links[0].pivot);
        double miss = attempt();
        if (goal.length() >= length) return;
        for (int retry = 0; retry < RETRIES && miss > MISSED * length; retry++) {
            for (int i = 0; i < count; i++) links[i].kept.set(links[i].turn);
            if (retry == 0) reverseBends();
            else for (int i = 0; i < count; i++) links[i].centre();
            double other = attempt();
            // Going over to another solution is a jump, so it must be clearly better.
            if (other < miss / 2) miss = other;
            else for (int i = 0; i < count; i++) links[i].turn.set(links[i].kept);
        }
    }

    private void reverseBends() {
        prepareToStraighten();
        bend(2);
    }

    /** Reaches from the turns that the links have, and returns by how far the tip misses. */
    private double attempt() {
        matchDistance();
        double tiny = Rotation3.PARALLEL * length;
        links[0].sight.set(goal);
        links[0].aim(tiny);
        double miss = spare.set(findSpan(false)).subtract(goal).length();
        for (int round = 0; round < MOST_ROUNDS && miss > EXACT * length; round++) {
            lookAt(goal);
            double before = miss;
            miss = spare.set(findSpan(true)).subtract(goal).length();
            if (Math.abs(before - miss) < EXACT * EXACT * length) break;
        }
        return miss;
    }

    /** Steps along one way of bending until the distance is passed or comes no nearer. */
    private void matchDistance() {
        double wanted = goal.length(), gap = findSpan(false).length() - wanted;
        if (Math.abs(gap) <= EXACT * length) return;
        if (gap < 0) {
            prepareToStraighten();
            double straight = bend(1) - wanted;
            if (straight > 0) refine(0, gap, 1, straight, wanted);
            return;
        }
        prepareToFold();
        double step = STEP / count;
        for (int i = 0; i < MOST_STEPS; i++) {
            double next = bend((i + 1) * step) - wanted;
            if (next <= 0) {
                refine(i * step, gap, (i + 1) * step, next, wanted);
                return;
            }
            if (next >= gap) {
                bend(i * step);
                return;
            }
            gap = next;
        }
    }

    /** Closes in on a distance between two amounts whose gaps have opposite signs, by the Illinois method. */
    private void refine(double older, double olderGap, double newer, double newerGap, double wanted) {
        for (int i = 0; i < MOST_REFINEMENTS && Math.abs(newerGap) > EXACT * length; i++) {
            double amount = newer - newerGap * (newer - older) / (newerGap - olderGap), gap = bend(amount) - wanted;
            if (gap * newerGap < 0) {
                older = newer;
                olderGap = newerGap;
            } else {
                olderGap /= 2;
            }
            newer = amount;
            newerGap = gap;
        }
    }

    private void prepareToStraighten() {
        for (int i = 1; i < count; i++) {
            links[i].start.set(links[i].turn);
            links[i].findRateToward(links[i - 1].bone);
        }
    }

    /** Each joint bends as fast as it shortens the chain, so an arc stays an arc and a zigzag a zigzag. The fastest has a rate of 1. */
    private void prepareToFold() {
        lookAt(root);
        for (int i = 1; i < count; i++) {
            links[i].start.set(links[i].turn);
            links[i].findRateOfFolding();
        }
        double sine = 4 * fastestRate() / (length * length);
        for (int i = 1; i < count && sine < STRAIGHT; i++) links[i].lean(STRAIGHT - sine);
        double fastest = fastestRate();
        for (int i = 1; i < count && fastest > 0; i++) links[i].rate.scale(1 / fastest);
    }

    private double fastestRate() {
        double squared = 0;
        for (int i = 1; i < count; i++) squared = Math.max(squared, links[i].rate.squared());
        return Math.sqrt(squared);
    }

    /** Bends all the links but the root by an amount of their rates, and returns how far the tip then is from the root. */
    private double bend(double amount) {
        for (int i = 1; i < count; i++) links[i].bend(amount);
        return findSpan(false).length();
    }

    /** Gives each link its sight of a point, which is measured from the root. */
    private void lookAt(Vector3 point) {
        spare.set(point);
        for (int i = 0; i < count; i++) {
            links[i].sight.set(spare);
            links[i].turn.unturn(spare).subtract(links[i].bone);
        }
    }

    /** Gives each link its lever, from the tip up, and lends the way from the root to the tip. Each may aim as it is passed. */
    private Vector3 findSpan(boolean aiming) {
        span.set(0, 0, 0);
        for (int i = count - 1; i >= 0; i--) {
            links[i].lever.set(span.add(links[i].bone, 1));
            if (aiming) links[i].aim(Rotation3.PARALLEL * length);
            links[i].turn.turn(span);
        }
        return span;
    }
}
