package dev.karakuri.spec.arbitrary;

import static dev.karakuri.spec.arbitrary.Values.anyOf;
import static dev.karakuri.spec.arbitrary.Values.flags;
import static dev.karakuri.spec.arbitrary.Values.lists;
import static dev.karakuri.spec.arbitrary.Values.sometimes;

import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.Rig3D;
import dev.karakuri.rig.Skin;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import org.joml.Matrix4f;

/** A rig in 2D or 3D: joints named j0, j1 and so on, and {@link RigPieces pieces} that are added to them. */
public record RigSketch(boolean solid, List<JointSketch> joints, List<Call<RigDraft>> pieces) {
    /** No sketch has more joints. */
    public static final int MOST_JOINTS = 20;

    /** Rigs of joints alone, in 2D and 3D. */
    public static Arbitrary<RigSketch> skeletons(int mostJoints, boolean scaled) {
        return Combinators.combine(flags(), lists(JointSketch.bare(scaled), 1, mostJoints))
                .as((solid, joints) -> new RigSketch(solid, joints, List.of()));
    }

    /** Cut-out rigs with a hitbox, whose joints are pinned and each have a part. */
    public static Arbitrary<RigSketch> figures() {
        return Combinators.combine(lists(JointSketch.cutOuts(), 1, 8), RigPieces.hitboxes())
                .as((joints, hitbox) -> new RigSketch(false, joints, List.of(hitbox)));
    }

    /** 2D rigs of either kind, with any pieces. */
    static Arbitrary<RigSketch> flatWithPieces() {
        return withPieces(
                anyOf(List.of(skeletons(MOST_JOINTS, true).map(rig -> rig.in3D(false)), figures())), RigPieces.flat());
    }

    static Arbitrary<RigSketch> solidWithPieces() {
        return withPieces(skeletons(MOST_JOINTS, true).map(rig -> rig.in3D(true)), RigPieces.solid());
    }

    /** A third have no pieces, since a rig pays only for what it uses and so takes other paths. */
    private static Arbitrary<RigSketch> withPieces(Arbitrary<RigSketch> rigs, Arbitrary<Call<RigDraft>> pieces) {
        return Combinators.combine(rigs, sometimes(3), lists(pieces, 0, 6))
                .as((rig, plain, more) -> plain
                        ? rig
                        : new RigSketch(
                                rig.solid,
                                rig.joints,
                                Stream.concat(rig.pieces.stream(), more.stream())
                                        .toList()));
    }

    public RigSketch in3D(boolean solid) {
        return new RigSketch(solid, joints, pieces);
    }

    public Rig build() {
        return solid ? build3D() : build2D();
    }

    public Rig2D build2D() {
        RigDraft draft = new RigDraft(joints);
        for (int index : givenOrder()) joints.get(index).addTo(draft.flat, index);
        pieces.forEach(piece -> piece.on(draft));
        return draft.flat.build();
    }

    /** The rig has one skin of all its joints, whose bind matrices are as arbitrary as the joints but not theirs. */
    public Rig3D build3D() {
        RigDraft draft = new RigDraft(joints);
        List<String> names = new ArrayList<>();
        for (int index : givenOrder()) {
            joints.get(index).addTo(draft.solid, index);
            names.add(0, "j" + index);
        }
        List<Matrix4f> binds = joints.stream()
                .map(joint -> new Matrix4f()
                        .translation(joint.at().x(), 0, 1)
                        .rotate(joint.turn().rotation()))
                .toList();
        draft.solid.skin(Skin.of("skin", names, binds));
        pieces.forEach(piece -> piece.on(draft));
        return draft.solid.build();
    }

    private List<Integer> givenOrder() {
        return IntStream.range(0, joints.size())
                .boxed()
                .sorted(Comparator.comparing(index -> joints.get(index).order()))
                .toList();
    }

    @Override
    public String toString() {
        return Stream.concat(
                        IntStream.range(0, joints.size())
                                .mapToObj(index -> joints.get(index).describe(index)),
                        pieces.stream().map(Call::toString))
                .collect(Collectors.joining("; ", solid ? "3D rig [" : "2D rig [", "]"));
    }
}
