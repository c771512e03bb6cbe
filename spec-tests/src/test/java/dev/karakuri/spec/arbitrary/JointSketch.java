package dev.karakuri.spec.arbitrary;

import static dev.karakuri.spec.arbitrary.Values.numbers;
import static dev.karakuri.spec.arbitrary.Values.picks;
import static dev.karakuri.spec.arbitrary.Values.sometimes;

import dev.karakuri.rig.Box;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.Part;
import dev.karakuri.rig.Picture;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.Rig3D;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import org.jspecify.annotations.Nullable;

/**
 * One joint of a {@link RigSketch}.
 *
 * @param parent picks one of the joints before it; the first joint is a root whatever this says
 * @param order sorts the joints as they are given to the builder, so that a child may come before its parent
 */
record JointSketch(
        boolean isRoot,
        int parent,
        int order,
        Point at,
        Point turn,
        Point scale,
        @Nullable CutOut part) {
    /** A part that has the pictures "a" and "b". Its joint is pinned. */
    record CutOut(Box box, Box boxOfB, int depth, boolean flipped) {}

    static Arbitrary<JointSketch> bare(boolean scaled) {
        return Combinators.combine(
                        sometimes(12),
                        picks(),
                        picks(),
                        Point.within(1),
                        Point.within(360),
                        scaled ? Point.scales() : Arbitraries.just(Point.ONE))
                .as((isRoot, parent, order, at, turn, scale) ->
                        new JointSketch(isRoot, parent, order, at, turn, scale, null));
    }

    static Arbitrary<JointSketch> cutOuts() {
        Arbitrary<CutOut> parts = Combinators.combine(boxes(), boxes(), Values.below(4), sometimes(4))
                .as(CutOut::new);
        return Combinators.combine(sometimes(12), picks(), Point.of(numbers(0, 9)), Point.within(90), parts)
                .as((isRoot, parent, at, turn, part) -> new JointSketch(isRoot, parent, 0, at, turn, Point.ONE, part));
    }

    static Arbitrary<Box> boxes() {
        return Combinators.combine(numbers(1, 9), numbers(1, 9), numbers(0, 9), numbers(0, 9))
                .as(Box::new);
    }

    @Nullable
    String parentName(int index) {
        return index == 0 || isRoot ? null : "j" + parent % index;
    }

    void addTo(Rig3D.Builder rig, int index) {
        rig.joint(Joint3D.named("j" + index)
                .under(parentName(index))
                .at(at.x(), at.y(), at.z())
                .rotation(turn.rotation())
                .scale(scale.x(), scale.y(), scale.z()));
    }

    void addTo(Rig2D.Builder rig, int index) {
        rig.joint(Joint2D.named("j" + index)
                .under(parentName(index))
                .at(at.x(), at.y())
                .angle(turn.z())
                .scale(scale.x(), scale.y())
                .pinned(part != null));
        if (part == null) return;
        rig.part(Part.on("j" + index)
                .box(part.box())
                .depth(part.depth())
                .flipped(part.flipped())
                .picture("a", Picture.of("a.png"))
                .picture("b", Picture.of("b.png").box(part.boxOfB())));
    }

    /** Leaves out all that has shrunk away. */
    String describe(int index) {
        return "j" + index
                + (parentName(index) == null ? "" : " under " + parentName(index))
                + (order == 0 ? "" : " order " + order)
                + (at.equals(Point.ZERO) ? "" : " at " + at)
                + (turn.equals(Point.ZERO) ? "" : " turned " + turn)
                + (scale.equals(Point.ONE) ? "" : " scaled " + scale)
                + (part == null ? "" : " with " + part);
    }
}
