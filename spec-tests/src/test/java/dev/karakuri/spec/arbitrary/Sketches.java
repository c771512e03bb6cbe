package dev.karakuri.spec.arbitrary;

import static dev.karakuri.spec.arbitrary.Values.anyOf;
import static dev.karakuri.spec.arbitrary.Values.lists;

import dev.karakuri.motion.Moves;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Provide;

/** The arbitraries that a test which implements this can ask for by name, as in {@code @ForAll("rigs")}. */
public interface Sketches {
    /** Joints alone, in 2D and 3D, with uneven scales. */
    @Provide
    default Arbitrary<RigSketch> rigs() {
        return RigSketch.skeletons(RigSketch.MOST_JOINTS, true);
    }

    @Provide
    default Arbitrary<RigSketch> rigs3D() {
        return rigs().map(rig -> rig.in3D(true));
    }

    @Provide
    default Arbitrary<RigSketch> unscaledRigs() {
        return RigSketch.skeletons(RigSketch.MOST_JOINTS, false);
    }

    @Provide
    default Arbitrary<RigSketch> figures() {
        return RigSketch.figures();
    }

    /** Clips that turn and move joints. */
    @Provide
    default Arbitrary<ClipSketch> clips() {
        return ClipSketch.of(ClipSketch.Keyed.TURN, ClipSketch.Keyed.MOVE);
    }

    @Provide
    default Arbitrary<ClipSketch> turningClips() {
        return ClipSketch.of(ClipSketch.Keyed.TURN);
    }

    @Provide
    default Arbitrary<MotionSketch> motions() {
        return MotionSketch.without();
    }

    @Provide
    default Arbitrary<List<MotionSketch>> severalMotions() {
        return lists(motions(), 1, 5);
    }

    /** Motions that name no place and no facing in the world, and so play alike in a mirror. */
    @Provide
    default Arbitrary<List<MotionSketch>> symmetricMotions() {
        return lists(MotionSketch.without(Moves.PLACE, Moves.MIRROR), 1, 5);
    }

    @Provide
    default Arbitrary<List<PlaybackSketch>> playbacks() {
        return lists(PlaybackSketch.any(), 1, 5);
    }

    /** Rigs with any pieces, in 2D and 3D, and things to play on them. */
    @Provide
    default Arbitrary<Scene> scenes() {
        return anyOf(List.of(Scene.flat(), Scene.solid()));
    }

    @Provide
    default Arbitrary<Scene> scenes2D() {
        return Scene.flat();
    }

    @Provide
    default Arbitrary<Scene> scenes3D() {
        return Scene.solid();
    }

    @Provide
    default Arbitrary<Scene> symmetricScenes() {
        return anyOf(List.of(Scene.flat(Moves.PLACE, Moves.MIRROR), Scene.solid()));
    }

    /** Changes and updates: 40 of each, on average. */
    @Provide
    default Arbitrary<List<Call<Actor>>> calls() {
        return lists(Calls.any(), 0, 160);
    }

    /** Calls that let no time pass, and do not depend on the evaluated pose. */
    @Provide
    default Arbitrary<List<Call<Actor>>> changes() {
        return lists(Calls.changesThatIgnoreThePose(), 0, 160);
    }

    @Provide
    default Arbitrary<List<Call<Troupe>>> troupeCalls() {
        return lists(Troupe.calls(), 0, 100);
    }

    @Provide
    default Arbitrary<Integer> picks() {
        return Values.picks();
    }

    /** Numbers from 0 to 1. */
    @Provide
    default Arbitrary<Float> fractions() {
        return Values.numbers(0, 1);
    }

    /** Up to two turns either way about each axis; see {@link Point#rotation}. */
    @Provide
    default Arbitrary<Point> turns() {
        return Point.within(720);
    }
}
