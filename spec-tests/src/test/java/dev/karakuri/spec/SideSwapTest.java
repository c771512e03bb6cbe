package dev.karakuri.spec;

import static dev.karakuri.spec.Physique.about;
import static dev.karakuri.spec.Physique.assertAlike;
import static dev.karakuri.spec.Physique.assertNear;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.characters.Character3D;
import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Clip;
import dev.karakuri.clip.Event;
import dev.karakuri.clip.Marker;
import dev.karakuri.clip.Track;
import dev.karakuri.mix.Playback;
import dev.karakuri.mix.RootMotion;
import dev.karakuri.pose.Travel;
import dev.karakuri.retarget.HumanoidMap;
import dev.karakuri.retarget.SideSwap;
import dev.karakuri.rig.Ik3D;
import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig3D;
import dev.karakuri.spec.Physique.Shape;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The left-handed version of a 3D clip, and how sides are found in names. */
class SideSwapTest {
    private static final Physique FIGURE = new Physique(Shape.PLAIN.posed(3, 30).with(1, 11));

    static List<SideSwap> swaps() {
        return List.of(SideSwap.of(FIGURE.map), SideSwap.byName(FIGURE.rig));
    }

    @ParameterizedTest
    @MethodSource("swaps")
    void theRightHandIsWhereTheMirrorShowsTheLeftAtTheSameTime(SideSwap swap) {
        Animation dance = FIGURE.dance(3), swapped = swap.apply(dance);

        for (String part : List.of("Hand", "IndexDistal", "Toes")) {
            Vector3f left = FIGURE.place(dance, 0.25, "left" + part);
            assertNear(FIGURE.place(swapped, 0.25, "right" + part), -left.x, left.y, left.z);
        }
    }

    @ParameterizedTest
    @MethodSource("swaps")
    void travelAndItsTurnAreReflected(SideSwap swap) {
        Animation veer = Animation.builder("veer")
                .track(FIGURE.moving("root", 1, 0, 2))
                .track(FIGURE.turning("root", about(0, 1, 0, 90)))
                .build();
        Character3D walker = Character3D.of(FIGURE.rig);
        walker.mixer()
                .setRootMotion(
                        RootMotion.of(FIGURE.rig, 0, RootMotion.Axis.X, RootMotion.Axis.Z, RootMotion.Axis.HEADING));
        walker.mixer().play(Playback.of(Clip.of(FIGURE.rig, swap.apply(veer))));
        walker.update(1);

        Travel travel = walker.travel();
        assertNear(new Vector3f((float) travel.x(), (float) travel.y(), (float) travel.z()), -1, 0, 2);
        assertThat(travel.turn()).isCloseTo(-90, within(0.05f));
    }

    @net.jqwik.api.Property(seed = "20261225", tries = 40)
    void swappingTwiceGivesTheOriginal(@ForAll long seed, @ForAll boolean byName) {
        Physique physique = new Physique(Shape.random(new Dice(seed)));
        SideSwap swap = byName ? SideSwap.byName(physique.rig) : SideSwap.of(physique.map);
        Animation dance = physique.dance(seed), twice = swap.apply(swap.apply(dance));

        for (double time : new double[] {0, 0.25, 0.63, 1})
            assertAlike(physique.figure(twice, time), physique.figure(dance, time));
    }

    @Test
    void aCreatureThatFacesAlongXIsReflectedBetweenItsWings() {
        Rig3D bird = Rig3D.builder()
                .joint(Joint3D.named("body"))
                .joint(Joint3D.named("port").under("body").at(0, 0, -1))
                .joint(Joint3D.named("starboard").under("body").at(0, 0, 1))
                .build();
        Animation bank = Animation.builder("bank")
                .track(Track.of("body", Property.TRANSLATION).linear(0, 5, 0, 2))
                .track(Track.of("port", Property.TRANSLATION).linear(0, 0, 1, -1))
                .build();
        Animation swapped = SideSwap.of(bird, Map.of("port", "starboard")).apply(bank);

        assertNear(
                Space.world(Physique.posed(bird, swapped, 0), bird.joint("starboard"))
                        .getTranslation(new Vector3f()),
                5,
                1,
                -1);
    }

    private static Rig3D rigOf(String... names) {
        Rig3D.Builder rig = Rig3D.builder();
        for (String name : names) rig.joint(Joint3D.named(name));
        return rig.build();
    }

    @ParameterizedTest
    @CsvSource({
        "mixamorig:LeftHand, mixamorig:RightHand",
        "leftUpperLeg, rightUpperLeg",
        "DEF-upper_arm.L.001, DEF-upper_arm.R.001",
        "lowerarm_twist_01_l, lowerarm_twist_01_r",
        "Bip01 L Clavicle, Bip01 R Clavicle",
        "J_Bip_L_UpperLeg, J_Bip_R_UpperLeg",
        "LThumb, RThumb",
        "FootL, FootR",
        "LowerLegL, LowerLegR",
        "lShin, rShin",
        "lfemur, rfemur",
        "LHIP, RHIP",
        "armleft, armright",
        "ARM_LEFT, ARM_RIGHT",
        "hand.L_23, hand.R_41",
        "LeftHandIndex1_012, RightHandIndex1_036",
        "LeftLittle1, RightLittle1"
    })
    void everyWayOfWritingASideIsPaired(String left, String right) {
        assertThat(SideSwap.byName(rigOf("Root", "Leg", right, "pelvis", left)).pairs())
                .containsOnly(Map.entry(left, right), Map.entry(right, left));
    }

    @Test
    void aNumberThatIsPartOfTheNameIsNotTakenForASuffix() {
        assertThat(SideSwap.byName(rigOf("toe.L_1", "toe.L_2", "toe.R_2", "toe.R_1"))
                        .pairs())
                .containsEntry("toe.L_1", "toe.R_1");
    }

    @Test
    void cuesChangeSidesWhereTheyHaveOne() {
        Animation.Builder walk = Animation.builder("walk left")
                .marker(0, "foot.L_3")
                .marker(0.5, "right")
                .window(0, 1, Event.named("hitL"));
        Stream.of("LeftStep", "land", "LAND", "upright", "Light", "r_kick")
                .forEach(name -> walk.event(0, Event.named(name).text("left")));
        Animation swapped = SideSwap.byName(rigOf("foot.L_3", "foot.R_8")).apply(walk.build());

        assertThat(swapped.name()).isEqualTo("walk left");
        assertThat(swapped.markers()).extracting(Marker::name).containsExactly("foot.R_8", "left");
        assertThat(swapped.windows().get(0).event().name()).isEqualTo("hitR");
        assertThat(IntStream.range(0, swapped.eventCount()).mapToObj(swapped::event))
                .allMatch(event -> event.text().equals("left"))
                .extracting(Event::name)
                .containsExactly("RightStep", "land", "LAND", "upright", "Light", "l_kick");
    }

    @Test
    void constraintsAndMorphsGoWithTheirJoints() {
        Rig3D rig = FIGURE.rig.toBuilder()
                .joint(Joint3D.named("lid.L").under("head").morphWeights(0))
                .joint(Joint3D.named("lid.R").under("head").morphWeights(0))
                .constraint(Ik3D.of("sword", "rightUpperArm", "rightLowerArm", "rightHand"))
                .constraint(Ik3D.of("shield", "leftUpperArm", "leftLowerArm", "leftHand"))
                .build();
        Animation wink = Animation.builder("wink")
                .track(Track.of("lid.L", Property.MORPH_WEIGHTS).linear(0, 1))
                .track(Track.of("sword", Property.WEIGHT).linear(0, 0.5f))
                .build();

        assertThat(SideSwap.of(HumanoidMap.of(rig, FIGURE.map.bones()))
                        .apply(wink)
                        .tracks())
                .extracting(Track::target)
                .containsExactly("lid.R", "shield");
    }

    @Test
    void pairsThatCannotBeAreRefused() {
        Rig3D rig = rigOf("a", "b", "c");

        assertThatThrownBy(() -> SideSwap.byName(rig)).hasMessageContaining("give the pairs");
        assertThatThrownBy(() -> SideSwap.of(rig, Map.of("a", "d"))).hasMessageContaining("\"d\"");
        assertThatThrownBy(() -> SideSwap.of(rig, Map.of("a", "c", "b", "c"))).hasMessage("\"c\" is paired twice");
        assertThatThrownBy(() -> SideSwap.of(rig, Map.of("a", "b")).inSideView())
                .hasMessageContaining("2D");
    }
}
