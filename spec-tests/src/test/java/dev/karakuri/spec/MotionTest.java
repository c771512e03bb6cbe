package dev.karakuri.spec;

import static dev.karakuri.motion.Moves.SPIN;
import static dev.karakuri.motion.Moves.TRAVEL;
import static dev.karakuri.motion.Moves.TURN;
import static dev.karakuri.spec.arbitrary.Values.lists;
import static dev.karakuri.spec.arbitrary.Values.numbers;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.characters.Character2D;
import dev.karakuri.characters.RigChange;
import dev.karakuri.event.Events;
import dev.karakuri.math.Easing;
import dev.karakuri.motion.BoundMotion;
import dev.karakuri.motion.Motion;
import dev.karakuri.motion.Move;
import dev.karakuri.motion.MoveBehavior;
import dev.karakuri.motion.MoveContext;
import dev.karakuri.motion.MoveKind;
import dev.karakuri.motion.Moves;
import dev.karakuri.motion.Parameter;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.samples.BlockFigure;
import dev.karakuri.spec.arbitrary.MotionSketch;
import dev.karakuri.spec.arbitrary.RigSketch;
import dev.karakuri.spec.arbitrary.Sketches;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Provide;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MotionTest implements Sketches {
    private final Rig2D rig = (Rig2D) Space.FLAT.chain("arm", "hand");
    private final Character2D figure = Character2D.of(rig);

    private static Motion.Builder motionOf(Move... moves) {
        Motion.Builder motion = Motion.builder("test");
        for (Move move : moves) motion.add(move);
        return motion;
    }

    private BoundMotion play(Motion.Builder motion) {
        BoundMotion bound = motion.build().bind(rig);
        figure.motions().play(bound);
        return bound;
    }

    private float angleAfter(int ticks) {
        figure.frame(ticks);
        return figure.pose().angle(0);
    }

    private static Character2D busy(RigSketch sketch, List<MotionSketch> motions) {
        Rig2D rig = sketch.build2D();
        Character2D figure = Character2D.of(rig);
        for (MotionSketch motion : motions)
            figure.motions().play(motion.build("busy", rig.jointCount()).bind(rig));
        return figure;
    }

    /** A turn at a steady speed, whose way is -1, 1, or 0 for the shortest. */
    record Seek(float from, float goal, float speed, int way) {}

    @Provide
    Arbitrary<Seek> seeks() {
        return Combinators.combine(numbers(-180, 180), numbers(-400, 400), numbers(2, 30), Arbitraries.of(0, 1, -1))
                .as(Seek::new);
    }

    @Provide
    Arbitrary<List<Float>> steps() {
        return lists(numbers(0, 0.1), 0, 40);
    }

    @Seeded
    void mirroredPlaybackIsTheExactReflection(
            @ForAll("figures") RigSketch sketch, @ForAll("symmetricMotions") List<MotionSketch> motions) {
        Character2D plain = busy(sketch, motions);
        Character2D mirrored = plain.copy();
        mirrored.placement().setMirrored(true);
        for (int step = 0; step < 20; step++) {
            plain.frame(3);
            mirrored.frame(3);
            float[] reflected = Space.worlds(mirrored);
            for (int x = 0; x < reflected.length; x += 2) reflected[x] = -reflected[x];
            Space.assertClose(reflected, Space.worlds(plain), 0f);
        }
    }

    @Seeded
    void aLoneSeekTakesTheWayItWasToldAndNeverPassesItsGoal(@ForAll("seeks") Seek seek) {
        float goal = seek.goal(), speed = seek.speed();
        int way = seek.way();
        Character2D figure = Character2D.of(rig);
        figure.base().setAngle(0, seek.from());
        figure.motions()
                .play(motionOf(TURN.on("arm")
                                .to(goal)
                                .at(speed)
                                .with(
                                        "way",
                                        List.of("negative", "shortest", "positive")
                                                .get(way + 1))
                                .over(200))
                        .build()
                        .bind(rig));
        for (int tick = 0; tick < 200; tick++) {
            float before = figure.base().angle(0);
            double left = Math.IEEEremainder(goal - before, 360);
            figure.frame();
            double expected = Math.abs(left) <= 1.1 * speed ? left : speed * (way == 0 ? Math.signum(left) : way);
            assertThat(Math.IEEEremainder(figure.base().angle(0) - before, 360)).isCloseTo(expected, within(1e-3));
        }
        assertThat(Math.IEEEremainder(goal - figure.base().angle(0), 360)).isCloseTo(0, within(1e-3));
    }

    @Seeded
    void turningAJointTurnsItsSubtreeRigidly(@ForAll("figures") RigSketch sketch, @ForAll("picks") int pick) {
        Rig2D rig = sketch.build2D();
        Character2D rest = Character2D.of(rig);
        Character2D turned = Character2D.of(rig);
        int top = pick % rig.jointCount();
        turned.motions()
                .play(motionOf(SPIN.on(rig.jointNames().get(top)).by(70).over(7))
                        .build()
                        .bind(rig));
        turned.frame(7);
        Matrix4f turn = new Matrix4f()
                .rotateAround(
                        Space.aboutZ(70),
                        Space.world(rest, top).m30(),
                        Space.world(rest, top).m31(),
                        0);
        for (int joint = 0; joint < rig.jointCount(); joint++) {
            Matrix4f before = Space.world(rest, joint);
            Space.assertClose(
                    Space.world(turned, joint),
                    Arrays.binarySearch(rig.subtree(top), joint) < 0 ? before : turn.mul(before, new Matrix4f()),
                    1e-3f);
        }
    }

    @Seeded
    void restoringGivesTheBaselinesBitsAndLeavesThePositionAndTheMotions(
            @ForAll("figures") RigSketch sketch, @ForAll("severalMotions") List<MotionSketch> motions) {
        Character2D figure = busy(sketch, motions);
        figure.frame(5);
        figure.baseline().capture();
        Character2D baseline = figure.copy();
        figure.frame(20);
        baseline.placement()
                .setPosition(figure.placement().x(), figure.placement().y());
        int running = figure.motions().count();
        figure.baseline().restore();
        figure.update(0);
        assertThat(Space.drawing(figure)).isEqualTo(Space.drawing(baseline));
        assertThat(figure.motions().count()).isEqualTo(running);
    }

    @Seeded
    void aCopyRunsOnAsTheOriginalAndSharesNoState(
            @ForAll("figures") RigSketch sketch, @ForAll("severalMotions") List<MotionSketch> motions) {
        Character2D original = busy(sketch, motions);
        original.motions().setSmoothing(true);
        original.update(0.11);
        Character2D copy = original.copy();
        Character2D meddled = original.copy();
        meddled.baseline().pose().resize(3);
        meddled.update(2);
        original.update(0.57);
        copy.update(0.57);
        assertThat(Space.drawing(copy)).isEqualTo(Space.drawing(original));
        assertThat(Space.heard(copy)).isEqualTo(Space.heard(original));
    }

    @Seeded
    void anySplitOfATimeGivesTheSameBits(
            @ForAll("figures") RigSketch sketch,
            @ForAll("severalMotions") List<MotionSketch> motions,
            @ForAll("steps") List<Float> steps) {
        Character2D whole = busy(sketch, motions);
        Character2D split = whole.copy();
        whole.update(1.5);
        double left = 1.5;
        for (float wanted : steps) {
            double step = Math.min(left, wanted);
            split.update(step);
            left -= step;
        }
        split.update(left);
        assertThat(Space.drawing(split)).isEqualTo(Space.drawing(whole));
    }

    @Seeded
    void aCharacterCarriedToADerivedRigPlaysOn(
            @ForAll("figures") RigSketch sketch, @ForAll("severalMotions") List<MotionSketch> motions) {
        Character2D original = busy(sketch, motions);
        original.frame(4);
        Rig2D derived = original.rig().toBuilder()
                .rename("j0", "root")
                .joint(Joint2D.named("tail").under("root"))
                .build();
        Character2D carried =
                RigChange.of(original.rig(), derived, Map.of("j0", "root")).carry(original);
        original.frame(30);
        carried.frame(30);
        Space.assertClose(Space.drawing(carried), Space.drawing(original), 0f);
    }

    @ParameterizedTest
    @CsvSource({"0, 1, 80", "2, 1, 60", "2, 2, 80"})
    void aLoopRestartsAfterAGapThatSpeedDoesNotScale(int gap, float speed, float angle) {
        play(motionOf(SPIN.on("arm").by(40).over(4)).looping(true).gap(gap).speed(speed));
        assertThat(angleAfter(8)).isEqualTo(angle);
    }

    @Test
    void theLastMotionHasTheLastWord() {
        play(motionOf(TURN.on("arm").to(10).at(90).over(9)));
        BoundMotion other =
                motionOf(TURN.on("arm").to(20).at(90).over(9)).build().bind(rig);
        figure.motions().playFirst(other);
        assertThat(angleAfter(1)).isEqualTo(10);
        figure.motions().stop(other);
        figure.motions().play(other);
        assertThat(angleAfter(1)).isEqualTo(20);
        assertThat(figure.motions().get(1)).isSameAs(other);
    }

    @Test
    void aRunningMotionCanBeAskedHastenedPausedAndThinned() {
        BoundMotion motion = play(motionOf(
                TRAVEL.onCharacter().by(10, 0).over(10).andWait(),
                SPIN.on("arm").by(60).over(6)));
        figure.frame(4);
        assertThat(figure.motions().ticksLeft(motion)).isEqualTo(12);
        figure.motions().setSpeed(motion, 0);
        figure.frame(99);
        figure.motions().setSpeed(motion, 2);
        figure.motions().drop(TRAVEL);
        assertThat(figure.motions().ticksLeft(motion)).isEqualTo(6);
        assertThat(angleAfter(6)).isCloseTo(60, within(1e-4f));
        assertThat(figure.placement().x()).isCloseTo(4, within(1e-6));
        assertThat(figure.motions().isPlaying(motion)).isFalse();
        assertThat(motion.motion().without(TRAVEL).moves())
                .containsExactly(Moves.pause(10), SPIN.on("arm").by(60).over(6));
    }

    @Test
    void aTweenFollowsItsEasingAndOneOfNoLengthJumps() {
        play(motionOf(
                TURN.on("arm").to(80).over(4).ease(Easing.IN).andWait(),
                Moves.pause(1),
                TURN.on("arm").to(-5)));
        assertThat(List.of(angleAfter(2), angleAfter(2), angleAfter(1))).containsExactly(20f, 80f, -5f);
    }

    @Test
    void smoothingBlendsTheLastTwoTicksAndCutsAtAJump() {
        figure.motions().setSmoothing(true);
        play(motionOf(
                SPIN.on("arm").by(100).over(10), TRAVEL.onCharacter().by(40, 0).over(10)));
        figure.update(2.5 / 60);
        assertThat(figure.pose().angle(0)).isCloseTo(15, within(1e-4f));
        assertThat(Space.world(figure, 0).m30()).isCloseTo(6, within(1e-4f));
        figure.placement().setPosition(100, 0);
        assertThat(angleAfter(0)).isCloseTo(20, within(1e-4f));
        assertThat(Space.world(figure, 0).m30()).isEqualTo(100);
    }

    @Test
    void oneUpdateCatchesUpNoMoreThanItsLimit() {
        play(motionOf(TRAVEL.onCharacter().by(1, 0).over(1), Moves.sound("step"))
                .looping(true));
        figure.update(1e12);
        assertThat(figure.placement().x()).isEqualTo(3600 * 60);
        assertThat(Space.heard(figure)).hasSize(Events.CAPACITY).containsOnly("step");
        assertThat(figure.events().missed()).isEqualTo(3600 * 60 - Events.CAPACITY);
        figure.motions().setCatchUpLimit(1);
        figure.update(5);
        assertThat(figure.placement().x()).isEqualTo(3601 * 60);
    }

    @Test
    void aGamesOwnMoveKeepsItsStateInSlotsThatAreCopied() {
        MoveKind fall = MoveKind.define(
                "fall",
                MoveKind.Target.CHARACTER,
                List.of(Parameter.required("gravity", Parameter.Type.NUMBER)),
                (move, rig, joint) -> new MoveBehavior() {
                    private final float gravity = move.number("gravity", 0);

                    @Override
                    public int slots() {
                        return 1;
                    }

                    @Override
                    public void step(MoveContext context, float ticks) {
                        context.setSlot(0, context.slot(0) + gravity * ticks);
                        context.travel(0, context.slot(0));
                    }
                });
        play(motionOf(fall.onCharacter().with("gravity", 2).over(4)));
        figure.frame(2);
        Character2D other = Character2D.of((Rig2D) Space.FLAT.chain("other"));
        other.motions().copyFrom(figure.motions());
        other.frame(9);
        assertThat(other.placement().y()).isEqualTo(6 + 8);
    }

    @Test
    void aMoveForAMissingJointOnlyWaitsAndIsWarnedOf() {
        BoundMotion motion = play(motionOf(
                SPIN.on("arn").by(9).over(3).andWait(), SPIN.on("arm").by(8).over(2)));
        assertThat(motion.warnings())
                .containsExactly("motion \"test\" names the joint \"arn\", which the rig lacks; did you mean \"arm\"?");
        assertThat(angleAfter(4)).isEqualTo(4);
    }

    @Test
    void aMoveThatMakesNoSenseIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> motionOf(TURN.on("arm").at(5).over(2)))
                .withMessage("turn \"arm\" needs \"to\"");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> motionOf(SPIN.on("arm").to(5)))
                .withMessageStartingWith("spin takes no \"to\"");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> figure.motions().play(BlockFigure.create().motion("walk")))
                .withMessageContaining("another rig");
    }
}
