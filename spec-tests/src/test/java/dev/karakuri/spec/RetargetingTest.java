package dev.karakuri.spec;

import static dev.karakuri.spec.Physique.about;
import static dev.karakuri.spec.Physique.assertAlike;
import static dev.karakuri.spec.Physique.assertNear;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.characters.Character3D;
import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Clip;
import dev.karakuri.clip.Event;
import dev.karakuri.clip.EventWindow;
import dev.karakuri.clip.Marker;
import dev.karakuri.clip.Track;
import dev.karakuri.mix.Playback;
import dev.karakuri.mix.RootMotion;
import dev.karakuri.pose.Travel;
import dev.karakuri.retarget.Retargeter;
import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig3D;
import dev.karakuri.spec.Physique.Shape;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import org.assertj.core.groups.Tuple;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One rig's clip means the same on another, whatever their axes, stances, sizes and spines. */
class RetargetingTest {
    private static final Physique TALL = new Physique(Shape.PLAIN), HALF = new Physique(Shape.PLAIN.with(0.5f, 7));
    private static final Retargeter HALVING = Retargeter.between(TALL.map, HALF.map);

    /** Times on the dances' keys and between them. */
    private static final double[] TIMES = {0, 0.25, 0.63, 1};

    private static Animation clip(Track.Builder... tracks) {
        Animation.Builder animation = Animation.builder("clip");
        Stream.of(tracks).forEach(animation::track);
        return animation.build();
    }

    private static Animation retargeted(Physique source, Physique target, Animation animation) {
        return Retargeter.between(source.map, target.map).apply(animation);
    }

    @Test
    void armsPointAsTheSourcesDoThoughTheyRestLowerAndHaveOtherAxes() {
        Physique drooping = new Physique(Shape.PLAIN.posed(3, 45).with(1, 3));
        Animation raise = retargeted(TALL, drooping, clip(TALL.turning("leftUpperArm", about(0, 0, 1, 30))));

        assertNear(drooping.direction(raise, 0, "leftUpperArm", "leftHand"), 1, 0, 0);
        assertNear(drooping.direction(raise, 1, "leftUpperArm", "leftHand"), Math.sqrt(0.75), 0.5, 0);
        assertNear(drooping.glued(raise, 1, "leftUpperArm", 0, 0, 1), 0, 0, 1);
        assertNear(drooping.direction(raise, 1, "rightUpperArm", "rightHand"), -1, 0, 0);
    }

    @Test
    void aCharacterOfHalfTheSizeTravelsAndCrouchesHalfAsFarOnItsOwnBones() {
        // Legs of 0.9 that fold by this angle are 0.2 shorter.
        double fold = Math.toDegrees(Math.acos(0.7 / 0.9));
        Animation crouch = HALVING.apply(clip(
                TALL.moving("hips", 0, -0.2f, 2),
                TALL.turning("leftUpperLeg", about(1, 0, 0, -fold)),
                TALL.turning("leftLowerLeg", about(1, 0, 0, 2 * fold)),
                TALL.moving("leftHand", 0.3f, 0, 0)));

        assertNear(HALF.place(crouch, 0, "hips"), 0, 0.5, 0);
        assertNear(HALF.place(crouch, 1, "hips"), 0, 0.4, 1);
        assertNear(HALF.place(crouch, 1, "leftFoot"), 0.05, 0.05, 1);
        assertThat(HALF.place(crouch, 1, "leftLowerLeg").distance(HALF.place(crouch, 1, "leftFoot")))
                .isCloseTo(0.225f, within(1e-4f));
    }

    @Test
    void aTargetOfAnotherBuildKeepsItsOwnLengthsAndScales() {
        Physique stocky = new Physique(Shape.PLAIN.limbs(0.4f, 0.2f).with(1, 5));
        Animation stretch = retargeted(
                TALL,
                stocky,
                clip(
                        TALL.moving("leftHand", 0.3f, 0, 0),
                        Track.of("leftLowerArm", Property.SCALE)
                                .linear(0, 1, 1, 1)
                                .linear(1, 2, 2, 2)));

        assertAlike(stocky.figure(stretch, 1), stocky.figure(clip(), 0));
    }

    @Test
    void aSpineOfTwoJointsLeansAsFarAsOneOfThree() {
        Physique stiff = new Physique(Shape.PLAIN.posed(2, 0).with(1, 4));
        Quaternionf bend = about(1, 0, 0, 10);
        Animation bow = retargeted(
                TALL,
                stiff,
                clip(TALL.turning("spine", bend), TALL.turning("chest", bend), TALL.turning("upperChest", bend)));

        assertNear(stiff.glued(bow, 1, "chest", 0, 1, 0), 0, Math.sqrt(0.75), 0.5);
    }

    @Test
    void fingersCurlAsTheSourcesDo() {
        Physique drooping = new Physique(Shape.PLAIN.posed(3, 45).with(2, 3));
        Animation fist = retargeted(
                TALL,
                drooping,
                clip(
                        TALL.turning("leftIndexProximal", about(0, 0, 1, -90)),
                        TALL.turning("leftIndexIntermediate", about(0, 0, 1, -90))));

        assertNear(drooping.direction(fist, 1, "leftIndexProximal", "leftIndexIntermediate"), 0, -1, 0);
        assertNear(drooping.direction(fist, 1, "leftIndexIntermediate", "leftIndexDistal"), -1, 0, 0);
    }

    @Test
    void eventsWindowsAndMarkersAreKeptAndTheSpeedIsScaled() {
        Animation own = TALL.dance(1).toBuilder()
                .event(0.3, Event.named("left step").integer(4).number(0.5f).text("mud"))
                .window(0.8, 0.1, Event.named("hit"))
                .marker(0.5, "leftFoot")
                .travelSpeed(3)
                .lastingAtLeast(2)
                .build();
        Animation half = HALVING.apply(own);

        assertThat(half.name()).isEqualTo("dance");
        assertThat(half.duration()).isEqualTo(2);
        assertThat(half.eventTime(0)).isEqualTo(0.3);
        assertThat(half.event(0)).isEqualTo(own.event(0));
        assertThat(half.windows())
                .extracting(EventWindow::from, EventWindow::to, EventWindow::event)
                .containsExactly(Tuple.tuple(0.8, 0.1, Event.named("hit")));
        assertThat(half.markers()).extracting(Marker::time, Marker::name).containsExactly(Tuple.tuple(0.5, "leftFoot"));
        assertThat(half.travelSpeed().orElseThrow()).isCloseTo(1.5, within(1e-5));
    }

    @ParameterizedTest
    @ValueSource(strings = {"root", "hips"})
    void rootMotionStaysOnTheJointThatHadIt(String joint) {
        Animation stride = HALVING.apply(clip(TALL.moving(joint, 1, 0, 2), TALL.turning(joint, about(0, 1, 0, 90))));
        Character3D walker = Character3D.of(HALF.rig);
        walker.mixer()
                .setRootMotion(RootMotion.of(
                        HALF.rig,
                        HALF.rig.joint(joint),
                        RootMotion.Axis.X,
                        RootMotion.Axis.Z,
                        RootMotion.Axis.HEADING));
        walker.mixer().play(Playback.of(Clip.of(HALF.rig, stride)));
        walker.update(1);

        Travel travel = walker.travel();
        assertNear(new Vector3f((float) travel.x(), (float) travel.y(), (float) travel.z()), 0.5, 0, 1);
        assertThat(travel.turn()).isCloseTo(90, within(0.05f));
    }

    @Test
    void stepKeysStayJumps() {
        Animation snap = HALVING.apply(clip(Track.of("leftUpperArm", Property.ROTATION)
                .step(0, TALL.turned("leftUpperArm", new Quaternionf()))
                .step(0.5, TALL.turned("leftUpperArm", about(0, 0, 1, 90)))
                .step(1, TALL.turned("leftUpperArm", about(0, 0, 1, -90)))));

        assertNear(HALF.direction(snap, 0.499, "leftUpperArm", "leftHand"), 1, 0, 0);
        assertNear(HALF.direction(snap, 0.5, "leftUpperArm", "leftHand"), 0, 1, 0);
        assertNear(HALF.direction(snap, 0.999, "leftUpperArm", "leftHand"), 0, 1, 0);
        assertNear(HALF.direction(snap, 1, "leftUpperArm", "leftHand"), 0, -1, 0);
    }

    @Test
    void aRigThatIsNoHumanoidFollowsTheUsersMap() {
        Rig3D snake = Rig3D.builder()
                .joint(Joint3D.named("a"))
                .joint(Joint3D.named("b").under("a").at(0, 0, 1))
                .joint(Joint3D.named("c").under("b").at(0, 0, 1))
                .build();
        Rig3D eel = Rig3D.builder()
                .joint(Joint3D.named("tail").rotation(about(1, 0, 0, 90)))
                .joint(Joint3D.named("belly").under("tail").at(0, 3, 0))
                .joint(Joint3D.named("snout").under("belly").at(0, 3, 0))
                .build();
        Quaternionf left = about(0, 1, 0, 90);
        Animation slither = Retargeter.between(snake, eel, Map.of("a", "tail", "b", "belly", "c", "snout"))
                .apply(clip(
                        Track.of("a", Property.TRANSLATION).linear(0, 0, 0, 0).linear(1, 0, 0, 2),
                        Track.of("b", Property.ROTATION)
                                .linear(0, 0, 0, 0, 1)
                                .linear(1, left.x, left.y, left.z, left.w)));

        assertNear(
                Space.world(Physique.posed(eel, slither, 1), eel.joint("snout")).getTranslation(new Vector3f()),
                3,
                0,
                9);
    }

    @Test
    void aPlantedFootStaysWherePlainRetargetingSlidesIt() {
        // The crouching source turns its hips about its left foot. Wider hips would sweep that foot along the ground.
        Track.Builder hips = Track.of("hips", Property.TRANSLATION), turn = Track.of("hips", Property.ROTATION);
        for (int frame = 0; frame <= 30; frame++) {
            Quaternionf heading = about(0, 1, 0, frame);
            Vector3f thigh = heading.transform(new Vector3f(0.1f, 0, 0));
            hips.linear(
                    frame / 30.0, TALL.moved("hips", 0.1f - thigh.x, (float) (0.9 * (Math.sqrt(0.75) - 1)), -thigh.z));
            turn.linear(frame / 30.0, TALL.turned("hips", heading));
        }
        Animation.Builder pivot = clip(hips, turn).toBuilder();
        Map.of("leftUpperLeg", -30, "leftLowerLeg", 60, "leftFoot", -30, "rightUpperLeg", -70, "rightLowerLeg", 140)
                .forEach((joint, degrees) -> pivot.track(
                        Track.of(joint, Property.ROTATION).linear(0, TALL.turned(joint, about(1, 0, 0, degrees)))));
        Physique wide = new Physique(Shape.PLAIN.limbs(0.6f, 0.2f).with(1, 9));
        Retargeter plain = Retargeter.between(TALL.map, wide.map);

        assertThat(slide(TALL, pivot.build())).isLessThan(0.001);
        assertThat(slide(wide, plain.apply(pivot.build()))).isGreaterThan(0.05);
        assertThat(slide(wide, plain.keepingFeetPlanted().apply(pivot.build()))).isLessThan(0.005);
    }

    private static double slide(Physique physique, Animation animation) {
        Vector3f start = physique.place(animation, 0, "leftFoot");
        return DoubleStream.of(TIMES)
                .map(time -> physique.place(animation, time, "leftFoot").distance(start))
                .max()
                .orElseThrow();
    }

    @net.jqwik.api.Property(seed = "20261225", tries = 40)
    void retargetingOntoTheSameRigChangesNothing(@ForAll long seed) {
        Physique physique = new Physique(Shape.random(new Dice(seed)));
        Animation dance = physique.dance(seed), same = retargeted(physique, physique, dance);

        for (double time : TIMES) assertAlike(physique.figure(same, time), physique.figure(dance, time));
    }

    @net.jqwik.api.Property(seed = "20261225", tries = 40)
    void turningEitherRigsAxesOrScalingItChangesNoResult(@ForAll long seed) {
        Dice dice = new Dice(seed);
        Shape from = Shape.random(dice), to = Shape.random(dice);
        Physique source = new Physique(from), target = new Physique(to);
        Physique otherSource = new Physique(from.with(dice.oneOf(List.of(0.01f, 3f, 100f)), dice.below(1000)));
        Physique otherTarget = new Physique(to.with(dice.oneOf(List.of(0.01f, 3f, 100f)), dice.below(1000)));
        Animation one = retargeted(source, target, source.dance(seed)),
                other = retargeted(otherSource, otherTarget, otherSource.dance(seed));

        for (double time : TIMES) assertAlike(otherTarget.figure(other, time), target.figure(one, time));
    }
}
