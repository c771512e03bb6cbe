package dev.karakuri.retarget.internal;

import static dev.karakuri.retarget.HumanBone.HEAD;
import static dev.karakuri.retarget.HumanBone.LEFT_SHOULDER;
import static dev.karakuri.retarget.HumanBone.LEFT_TOES;

import dev.karakuri.retarget.HumanBone;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig3D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Finds a humanoid's bones. Twin chains give the candidates for limbs, the best two pairs with a head and a spine make the
 * body, and the small bones follow from it. Names tip the balance, and stand in where the hierarchy is broken.
 */
public final class BoneFinder {
    private static final int MOST_BODIES_TRIED = 16;

    /** A lead of toes and knees, in leg lengths, below which a shape does not show its front. */
    private static final float LEAST_LEAD = 0.005f;

    private final JointGraph skeleton;
    private final Map<HumanBone, Integer> joints = new EnumMap<>(HumanBone.class);
    private final List<String> warnings = new ArrayList<>();
    private String lack = "";

    /** Searches a rig in one pose, with some bones already given. */
    public BoneFinder(Rig3D rig, Stance stance, Map<HumanBone, Integer> given) {
        skeleton = new JointGraph(rig, stance, given);
        List<Body> bodies = bodies();
        for (int i = 0; i < bodies.size() && joints.isEmpty(); i++) complete(bodies.get(i));
    }

    /** Returns the bones, or none if the rig is no humanoid. */
    public Map<HumanBone, Integer> joints() {
        return joints;
    }

    /** Says what the rig lacks, if no bones were found. */
    public String lack() {
        return lack;
    }

    public List<String> warnings() {
        return warnings;
    }

    private List<Body> bodies() {
        List<TwinChains> twins = TwinChains.in(skeleton);
        List<LimbPair> arms = pairs(twins, Limb.ARM);
        List<LimbPair> legs = pairs(
                twins.stream()
                        .flatMap(each -> Stream.concat(each.withLooseFeet(skeleton).stream(), Stream.of(each)))
                        .toList(),
                Limb.LEG);
        List<Body> all = legs.stream()
                .flatMap(leg -> arms.stream().map(arm -> Body.of(skeleton, leg, arm)))
                .filter(Body::hasFourLimbs)
                .sorted(Comparator.comparingDouble(body -> -body.score()))
                .toList();
        if (all.isEmpty()) {
            lack = "it has " + (legs.isEmpty() && arms.isEmpty() ? "no" : "only one")
                    + " pair of limbs with three joints each, and needs both arms and legs";
            return List.of();
        }
        boolean level = all.get(0).posture() == Posture.LEVEL;
        lack = level
                ? "its trunk lies level, as an animal's does, and does not stand upright on two legs"
                : "it has no legs under an upright trunk, and its names do not say which limbs are arms and legs";
        if (level && all.get(0).isNamed()) return List.of();
        return all.stream()
                .filter(body ->
                        body.posture() == Posture.STANDING || (body.posture() == Posture.JUMBLED && body.isNamed()))
                .limit(MOST_BODIES_TRIED)
                .toList();
    }

    private List<LimbPair> pairs(List<TwinChains> twins, List<HumanBone> bones) {
        return Stream.concat(
                        twins.stream().flatMap(each -> LimbFit.of(skeleton, each, bones).stream()),
                        NamedLimbs.of(skeleton, bones).stream())
                .toList();
    }

    private void complete(Body candidate) {
        int head = Head.of(candidate);
        if (head != Rig.NONE) new Trunk(candidate, head).addTo(joints);
        if (joints.isEmpty()) {
            lack = head == Rig.NONE ? "it has no head above its arms" : "it has no spine between its hips and its head";
            return;
        }
        Body body = facingForward(candidate);
        joints.put(HEAD, head);
        joints.putAll(body.limbs());
        Head.addFace(skeleton, head, joints);
        addSide(body, LimbPair::left, bone -> bone);
        addSide(body, LimbPair::right, HumanBone::opposite);
    }

    private Body facingForward(Body body) {
        int named = body.legs().sides(skeleton) + body.arms().sides(skeleton);
        if (named != 0) return named > 0 ? body : body.swapped();
        float lead = body.facing();
        if (Math.abs(lead) < LEAST_LEAD) {
            warnings.add(
                    "neither the names nor the toes and knees show which way the rig faces; if it moves backwards, give its left upper leg");
            lead = body.forward().dot(1, -1, 1);
        }
        return lead > 0 ? body : body.swapped();
    }

    private void addSide(Body body, Function<LimbPair, Limb> limb, UnaryOperator<HumanBone> side) {
        Limb arm = limb.apply(body.arms());
        shoulder(body, arm).ifPresent(joint -> joints.put(side.apply(LEFT_SHOULDER), joint));
        toes(body, limb.apply(body.legs()).end()).ifPresent(joint -> joints.put(side.apply(LEFT_TOES), joint));
        new Fingers(body, arm.end()).addTo(joints, side);
    }

    private Optional<Integer> shoulder(Body body, Limb arm) {
        List<Integer> path = skeleton.pathTo(arm.upper());
        int chest =
                skeleton.meeting(body.arms().left().upper(), body.arms().right().upper());
        List<Integer> between = path.stream()
                .dropWhile(joint -> joint != chest)
                .filter(joint -> joint != chest && joint != arm.upper())
                .toList();
        return between.stream()
                .min(Comparator.comparing(joint -> !skeleton.name(joint).means(LEFT_SHOULDER)));
    }

    private Optional<Integer> toes(Body body, int foot) {
        return skeleton.below(foot).stream()
                .filter(joint -> skeleton.name(joint).means(LEFT_TOES))
                .findFirst()
                .or(() -> skeleton.children(foot).stream()
                        .filter(joint -> !skeleton.isTip(joint)
                                && skeleton.at(joint).sub(skeleton.at(foot)).dot(body.forward())
                                        > 0.2f * skeleton.length(joint))
                        .findFirst());
    }
}
