package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Character2D;
import dev.karakuri.characters.Character3D;
import dev.karakuri.characters.Snapshot;
import dev.karakuri.clip.Track;
import dev.karakuri.mix.Playback;
import dev.karakuri.rig.Aim3D;
import dev.karakuri.rig.Follow2D;
import dev.karakuri.rig.Follow2D.Aspect;
import dev.karakuri.rig.Ik2D;
import dev.karakuri.rig.Ik3D;
import dev.karakuri.rig.Inherit;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.Rig3D;
import dev.karakuri.spec.arbitrary.Limb;
import dev.karakuri.spec.arbitrary.Point;
import dev.karakuri.spec.arbitrary.Sketches;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Provide;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ConstraintTest implements Sketches {
    private static final float CLOSE = 2e-3f;

    /** Joints a, b and c, 5 apart along x, and a constraint by which c reaches for a point. */
    private static Rig2D arm(UnaryOperator<Ik2D> change) {
        return Rig2D.builder()
                .joint(Joint2D.named("a"))
                .joint(Joint2D.named("b").under("a").at(5, 0))
                .joint(Joint2D.named("c").under("b").at(5, 0))
                .constraint(change.apply(Ik2D.of("reach", "a", "b", 5, 0)))
                .build();
    }

    private static Rig3D leg() {
        return Rig3D.builder()
                .joint(Joint3D.named("a"))
                .joint(Joint3D.named("b").under("a").at(5, 0, 0))
                .joint(Joint3D.named("c").under("b").at(5, 0, 0))
                .constraint(Ik3D.of("reach", "a", "b", "c"))
                .build();
    }

    private static Vector3f at(AnimatedCharacter character, String joint) {
        return Space.world(character, character.rig().joint(joint)).getTranslation(new Vector3f());
    }

    private static float length(AnimatedCharacter character, String from, String to) {
        return at(character, from).distance(at(character, to));
    }

    @Provide
    Arbitrary<Limb> limbs() {
        return Limb.any();
    }

    @Provide
    Arbitrary<Point> directions() {
        return Point.within(1).filter(way -> way.x() != 0 || way.y() != 0);
    }

    @Provide
    Arbitrary<Float> awkwardDistances() {
        return Arbitraries.of(3f, 0f, 1e-6f, 50f, 1e9f);
    }

    private static Vector3f pointAround(AnimatedCharacter character, Point way, float distance) {
        return new Vector3f(way.x(), way.y(), character instanceof Character3D ? way.z() : 0)
                .normalize(distance)
                .add(at(character, "a"));
    }

    private static void reach(AnimatedCharacter character, Vector3f point) {
        character.constraints().setTarget(0, point.x, point.y, point.z);
        character.update(0);
    }

    private static void assertAt(AnimatedCharacter character, String joint, float x, float y, float z) {
        assertThat(at(character, joint).distance(x, y, z))
                .as("%s at %s", joint, at(character, joint))
                .isLessThan(1e-4f);
    }

    @Test
    void mirroringDoesNotBreakIk() {
        for (int side : new int[] {1, -1}) {
            Character2D flat = Character2D.of(arm(ik -> ik.bendsPositive(false)));
            Character3D solid = Character3D.of(leg());
            solid.constraints().setPole(0, 0, 9, 0);
            for (AnimatedCharacter character : List.of(flat, solid)) {
                character.placement().setMirrored(side < 0);
                reach(character, new Vector3f(6f * side, 0, 0));
                assertAt(character, "b", 3f * side, 4, 0);
                assertAt(character, "c", 6f * side, 0, 0);
            }
        }
    }

    @Seeded
    void aReachableTargetIsReached(
            @ForAll("limbs") Limb limb, @ForAll("directions") Point way, @ForAll("fractions") float extension) {
        AnimatedCharacter character = limb.character();
        float upper = length(character, "a", "b"), lower = length(character, "b", "c");
        float folded = Math.abs(upper - lower);
        Vector3f target = pointAround(character, way, folded + extension * (upper + lower - folded));
        reach(character, target);
        assertThat(at(character, "c").distance(target)).isLessThan(CLOSE);
    }

    @Seeded
    void anyTargetGivesFiniteNumbersAndKeepsTheBonesLengths(
            @ForAll("limbs") Limb limb,
            @ForAll("directions") Point way,
            @ForAll("awkwardDistances") float distance,
            @ForAll boolean weighted,
            @ForAll("fractions") float weight) {
        AnimatedCharacter character = limb.character();
        float upper = length(character, "a", "b"), lower = length(character, "b", "c");
        character.constraints().setWeight(0, weighted ? weight : 1);
        reach(character, pointAround(character, way, distance));
        assertThat(length(character, "a", "b")).isCloseTo(upper, within(CLOSE));
        assertThat(length(character, "b", "c")).isCloseTo(lower, within(CLOSE));
    }

    @Seeded
    void weightZeroChangesNoBit(@ForAll("limbs") Limb limb, @ForAll("directions") Point way) {
        AnimatedCharacter character = limb.character();
        float[] before = Space.worlds(character);
        character.constraints().setWeight(0, 0);
        reach(character, pointAround(character, way, 2));
        assertThat(Space.worlds(character)).isEqualTo(before);
    }

    @Seeded
    void mirroringCommutesWithIk(
            @ForAll("limbs") Limb limb,
            @ForAll("directions") Point way,
            @ForAll("fractions") float far,
            @ForAll boolean withPole) {
        AnimatedCharacter character = limb.character(), mirrored = character.copy();
        mirrored.placement().setMirrored(true);
        Vector3f target = pointAround(character, way, 0.5f + 8.5f * far);
        if (character instanceof Character3D && withPole) {
            character.constraints().setPole(0, 3, 4, 5);
            mirrored.constraints().setPole(0, -3, 4, 5);
        }
        reach(character, target);
        reach(mirrored, target.mul(-1, 1, 1));
        for (int joint = 0; joint < 4; joint++)
            Space.assertClose(Space.world(mirrored, joint).scaleLocal(-1, 1, 1), Space.world(character, joint), 1e-4f);
    }

    @Test
    void aLimbThatIsScaledToNothingStaysFinite() {
        Character2D flat = Character2D.of(arm(ik -> ik.stretches(true).softness(1)));
        Character3D solid = Character3D.of(leg());
        flat.base().setScale(0, 0, 0);
        solid.base().setScale(0, 0, 0, 0);
        for (AnimatedCharacter character : List.of(flat, solid)) {
            reach(character, new Vector3f(1, 2, 0));
            assertAt(character, "c", 0, 0, 0);
        }
    }

    @Test
    void stretchReachesWhatIsTooFarAndSoftnessHoldsBack() {
        Character2D stretching = Character2D.of(arm(ik -> ik.stretches(true))),
                soft = Character2D.of(arm(ik -> ik.softness(2)));
        reach(stretching, new Vector3f(0, 20, 0));
        reach(soft, new Vector3f(10, 0, 0));
        assertAt(stretching, "c", 0, 20, 0);
        assertAt(soft, "c", 9.5f, 0, 0);
    }

    @Test
    void aClipKeysTheWeightAndTheLocalPoseIsLeftAlone() {
        Rig2D rig = arm(ik -> ik);
        AnimatedCharacter character = Space.playing(Playback.of(Space.clip(
                rig,
                "fade",
                Track.of("reach", Property.WEIGHT).linear(0, 0).linear(1, 1).build())));
        character.constraints().setTarget(rig.constraint("reach"), 0, 10);
        character.update(0.5);
        assertAt(character, "c", (float) Math.sqrt(50), (float) Math.sqrt(50), 0);
        assertThat(Space.angle(character, "a")).isZero();
    }

    @Test
    void targetsAndWeightsAreRolledBack() {
        Character3D character = Character3D.of(leg());
        reach(character, new Vector3f(0, 6, 0));
        Snapshot snapshot = new Snapshot();
        snapshot.save(character);
        character.constraints().clearTarget(0);
        character.constraints().setWeight(0, 0.5f);
        snapshot.restore(character);
        assertAt(character, "c", 0, 6, 0);
    }

    @Test
    void aHeadLooksAtAJointAsFarAsItsLimitAllows() {
        Rig3D.Builder rig = Rig3D.builder()
                .joint(Joint3D.named("head"))
                .joint(Joint3D.named("nose").under("head").at(0, 0, 1))
                .joint(Joint3D.named("bee").at(7, 0, 0));
        assertAt(
                Character3D.of(rig.build().toBuilder()
                        .constraint(Aim3D.of("look", "head").target("bee"))
                        .build()),
                "nose",
                1,
                0,
                0);
        assertAt(
                Character3D.of(
                        rig.constraint(Aim3D.of("look", "head").target("bee").limit(30))
                                .build()),
                "nose",
                0.5f,
                0,
                (float) Math.sqrt(0.75));
    }

    @ParameterizedTest
    @EnumSource
    void aLaterConstraintOnAParentThatChangesNothingKeepsWhatAnEarlierOneDid(Inherit inherit) {
        Rig2D.Builder rig = Rig2D.builder()
                .joint(Joint2D.named("a").angle(30).scale(2, -1))
                .joint(Joint2D.named("b").under("a").at(1, 2).inherit(inherit))
                .joint(Joint2D.named("lead").at(4, 5).angle(70).scale(1, 3).shear(0, 20))
                .joint(Joint2D.named("origin"))
                .constraint(Follow2D.of("follow", "b").target("lead").weight(Aspect.X, 0.5f));
        Character2D alone = Character2D.of(rig.build());
        Character2D disturbed = Character2D.of(rig.constraint(Follow2D.of("nothing", "a")
                        .target("origin")
                        .relative(true)
                        .local(true))
                .build());
        int b = alone.rig().joint("b");
        Space.assertClose(Space.world(disturbed, b), Space.world(alone, b), 1e-4f);
    }

    @Test
    void aJointThatInheritsOnlyItsPositionIsStillMirroredWithItsCharacter() {
        Character2D character = Character2D.of(Rig2D.builder()
                .joint(Joint2D.named("a").angle(90).scale(2, 2))
                .joint(Joint2D.named("b").under("a").at(1, 0).inherit(Inherit.POSITION_ONLY))
                .joint(Joint2D.named("c").under("b").at(1, 0))
                .build());
        character.placement().setMirrored(true);
        assertAt(character, "c", -1, 2, 0);
    }

    @Test
    void mistakesAreNamed() {
        assertThatThrownBy(() -> arm(ik -> ik.target("d")))
                .hasMessageStartingWith("constraint \"reach\" needs the joint \"d\", which the rig lacks");
        assertThatThrownBy(() -> arm(ik -> Ik2D.of("far", "a", "c", 1, 0)))
                .hasMessage("constraint \"far\" needs \"c\" to hang from \"a\"");
        assertThatThrownBy(
                        () -> leg().toBuilder().constraint(Ik2D.of("flat", "a")).build())
                .hasMessage("constraint \"flat\" is not for a 3D rig");
        assertThatThrownBy(() -> Character3D.of(leg()).constraints().setValue(0, Property.BEND, 1))
                .hasMessage("constraint \"reach\" has no BEND");
    }

    @Test
    void constraintsFollowARenameAndGoWithTheirJoints() {
        assertThat(arm(ik -> ik).toBuilder()
                        .rename("b", "elbow")
                        .build()
                        .constraints()
                        .get(0)
                        .joints())
                .containsExactly("a", "elbow");
        assertThat(leg().toBuilder().remove("c").build().constraints()).isEmpty();
    }

    @Test
    void aWeightThatIsKeyedOffIsExactlyZeroAmongCurvesWithOtherTimes() {
        Rig2D rig = arm(ik -> ik);
        Dice dice = new Dice(1);
        List<Track> tracks = new ArrayList<>(List.of(Track.of("reach", Property.WEIGHT)
                .linear(0, 1)
                .linear(0.1234, 0)
                .linear(0.7777, 0)
                .linear(1, 1)
                .build()));
        for (String joint : rig.jointNames()) {
            for (Property property : List.of(Property.ANGLE, Property.X, Property.Y)) {
                Track.Builder track = Track.of(joint, property);
                for (int key = 0; key < 30; key++) track.linear((key + dice.between(0, 0.9)) / 30, dice.between(1, 9));
                tracks.add(track.build());
            }
        }
        AnimatedCharacter character = Space.playing(Playback.of(Space.clip(rig, "off", tracks.toArray(Track[]::new))));
        character.update(0.124);
        for (int step = 0; step < 650; step++) {
            assertThat(character.constraints().weight(0)).isZero();
            character.update(0.001);
        }
    }

    @Test
    void followingAPointLeavesTheAngleAlone() {
        Character2D character = Character2D.of(Rig2D.builder()
                .joint(Joint2D.named("a").angle(90))
                .joint(Joint2D.named("b").under("a").at(1, 0))
                .constraint(Follow2D.of("carry", "a"))
                .build());
        reach(character, new Vector3f(3, 4, 0));
        assertAt(character, "b", 3, 5, 0);
    }
}
