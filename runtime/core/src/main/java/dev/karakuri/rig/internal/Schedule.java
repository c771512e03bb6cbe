package dev.karakuri.rig.internal;

import dev.karakuri.internal.Require;
import dev.karakuri.rig.Follow2D;
import dev.karakuri.rig.Ik2D;
import dev.karakuri.rig.Rig;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * When each joint of a 2D rig is solved among its constraints: only once it is needed, and again only if a constraint
 * has since moved it. Most joints are thus solved once.
 */
public final class Schedule {
    private static final int MOST_STEPS = 1 << 20;

    /** The joints to solve before each constraint, parents first; and then those that are left. */
    public final int[][] before;

    /**
     * For a constraint that sets world transforms which a later one disturbs: for each of its {@link #ordered} joints, what
     * to solve before that joint's local values can be worked out again. Otherwise empty.
     */
    public final int[][][] beforeRecovery;

    /** Each constraint's joints, parents first. */
    public final int[][] ordered;

    private final int[] parents;
    private final BitSet stale = new BitSet();
    private int steps;

    Schedule(int[] parents, ConstraintTable table) {
        this.parents = parents;
        int count = table.list.size();
        ordered = Arrays.stream(table.joints)
                .map(own -> Arrays.stream(own).sorted().toArray())
                .toArray(int[][]::new);
        before = new int[count + 1][];
        beforeRecovery = new int[count][0][];
        BitSet recovers = findRecoveries(table);
        stale.set(0, parents.length);
        for (int index = 0; index < count; index++) {
            boolean inWorld = table.list.get(index) instanceof Follow2D follow && !follow.local();
            before[index] = refresh(IntStream.concat(
                    IntStream.of(table.targets[index]),
                    Arrays.stream(ordered[index])
                            .map(joint -> inWorld ? joint : parents[joint])
                            .limit(table.list.get(index) instanceof Ik2D ? 1 : Rig.MAX_JOINTS)));
            stale.or(subtrees(ordered[index]));
            if (!inWorld) continue;
            Arrays.stream(ordered[index]).forEach(stale::clear);
            if (recovers.get(index)) {
                beforeRecovery[index] = Arrays.stream(ordered[index])
                        .mapToObj(joint -> refresh(IntStream.of(parents[joint])))
                        .toArray(int[][]::new);
            }
        }
        before[count] = stale.stream().toArray();
    }

    /** The constraints with a joint that a later one moves, or reads the local values of. */
    private BitSet findRecoveries(ConstraintTable table) {
        BitSet recovers = new BitSet();
        BitSet disturbed = new BitSet();
        for (int index = ordered.length - 1; index >= 0; index--) {
            recovers.set(index, Arrays.stream(ordered[index]).anyMatch(disturbed::get));
            disturbed.or(subtrees(ordered[index]));
            if (table.list.get(index) instanceof Follow2D follow && follow.local() && follow.target() != null)
                disturbed.set(table.targets[index]);
        }
        return recovers;
    }

    private BitSet subtrees(int[] tops) {
        BitSet members = new BitSet();
        Arrays.stream(tops).forEach(members::set);
        for (int joint = tops[0]; joint < parents.length; joint++) {
            if (parents[joint] != Rig.NONE && members.get(parents[joint])) members.set(joint);
        }
        return members;
    }

    /** The stale joints that some others depend on, which then count as solved. */
    private int[] refresh(IntStream needed) {
        IntStream.Builder found = IntStream.builder();
        needed.forEach(from -> {
            for (int joint = from; joint != Rig.NONE && stale.get(joint); joint = parents[joint]) {
                stale.clear(joint);
                found.add(joint);
                Require.between("the number of joints that the constraints solve anew", ++steps, 0, MOST_STEPS);
            }
        });
        return found.build().sorted().toArray();
    }
}
