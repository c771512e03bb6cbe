package dev.karakuri.retarget.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Two chains that leave one joint and have bones of like lengths, as limbs do in any pose.
 *
 * @param mismatch by what share of their length they differ
 */
record TwinChains(List<Integer> first, List<Integer> second, float length, float mismatch) {
    // These bound the work for each joint, so that a search takes linear time.
    private static final int MOST_BRANCHES = 16, MOST_CHILDREN = 5, MOST_JOINTS = 14, MOST_KEPT = 24;

    /** Captured skeletons are not quite symmetric. */
    private static final float MOST_MISMATCH = 0.15f;

    /** Finds the longest twins of a skeleton. */
    static List<TwinChains> in(JointGraph skeleton) {
        return Stream.concat(Stream.of(skeleton.root), skeleton.joints().stream())
                .flatMap(joint -> leaving(skeleton, joint).stream())
                .sorted(Comparator.comparingDouble(twins -> -twins.length))
                .limit(MOST_KEPT)
                .toList();
    }

    private static List<TwinChains> leaving(JointGraph skeleton, int joint) {
        List<Integer> tops = skeleton.children(joint).stream()
                .filter(child -> !skeleton.isLeaf(child))
                .limit(MOST_BRANCHES)
                .toList();
        List<TwinChains> all = new ArrayList<>();
        for (int a = 0; a < tops.size(); a++) {
            for (int b = 0; b < a; b++) all.add(follow(skeleton, tops.get(a), tops.get(b)));
        }
        all.removeIf(twins -> twins.first.size() < 2 || !(twins.mismatch < MOST_MISMATCH));
        all.sort(Comparator.comparingDouble(TwinChains::mismatch));
        List<TwinChains> best = new ArrayList<>();
        Set<Integer> taken = new HashSet<>();
        for (TwinChains twins : all) {
            List<Integer> pair = List.of(twins.first.get(0), twins.second.get(0));
            if (!Collections.disjoint(taken, pair)) continue;
            taken.addAll(pair);
            best.add(twins);
        }
        return best;
    }

    /** Walks down both branches in step, which leaves out whatever only one of them carries. */
    private static TwinChains follow(JointGraph skeleton, int a, int b) {
        List<Integer> first = new ArrayList<>(), second = new ArrayList<>();
        float length = 0, difference = 0;
        for (int[] pair = {a, b}; pair != null && first.size() < MOST_JOINTS; pair = next(skeleton, pair[0], pair[1])) {
            if (!first.isEmpty()) length += skeleton.length(pair[0]);
            difference += Math.abs(skeleton.length(pair[0]) - skeleton.length(pair[1]));
            first.add(pair[0]);
            second.add(pair[1]);
        }
        // Chains that part early are less alike than chains that end together.
        float unmatched =
                Math.abs(skeleton.reach(a) - skeleton.reach(b)) / Math.max(skeleton.reach(a), skeleton.reach(b));
        return new TwinChains(first, second, length, difference / length + 0.1f * unmatched);
    }

    private static int @Nullable [] next(JointGraph skeleton, int a, int b) {
        int[] best = null;
        float most = -Float.MAX_VALUE;
        for (int first : longest(skeleton, a)) {
            for (int second : longest(skeleton, b)) {
                float difference = Math.abs(skeleton.length(first) - skeleton.length(second));
                float shared = Math.min(skeleton.span(first), skeleton.span(second));
                if (difference > 0.3f * shared || shared - difference <= most) continue;
                most = shared - difference;
                best = new int[] {first, second};
            }
        }
        return best;
    }

    private static List<Integer> longest(JointGraph skeleton, int joint) {
        List<Integer> children = skeleton.children(joint);
        return children.subList(0, Math.min(children.size(), MOST_CHILDREN));
    }

    /** Returns the chains with the feet that a rig made for IK hangs elsewhere, if they end at a shin and such feet exist. */
    Optional<TwinChains> withLooseFeet(JointGraph skeleton) {
        List<Integer> one = withLooseFoot(skeleton, first), other = withLooseFoot(skeleton, second);
        if (one.isEmpty()
                || one.size() != other.size()
                || one.get(one.size() - 1).equals(other.get(one.size() - 1))) return Optional.empty();
        return Optional.of(new TwinChains(one, other, length, mismatch));
    }

    private static List<Integer> withLooseFoot(JointGraph skeleton, List<Integer> chain) {
        int last = chain.get(chain.size() - 1);
        boolean tipped = skeleton.isTip(last);
        List<Integer> leg = new ArrayList<>(tipped ? chain.subList(0, chain.size() - 1) : chain);
        if (leg.size() < 2 || (!tipped && leg.size() > 2)) return List.of();
        int knee = leg.get(leg.size() - 1);
        Vector3f ankle =
                tipped ? skeleton.at(last) : skeleton.at(skeleton.parent(knee)).lerp(skeleton.at(knee), 2);
        float within = skeleton.length(knee) * (tipped ? 0.3f : 0.7f);
        Optional<Integer> foot = skeleton.joints().stream()
                .filter(joint -> !chain.contains(joint)
                        && !skeleton.isTip(joint)
                        && skeleton.at(joint).distance(ankle) < within)
                .min(Comparator.comparingDouble(joint -> skeleton.at(joint).distance(ankle)));
        foot.ifPresent(leg::add);
        return foot.isPresent() ? leg : List.of();
    }
}
