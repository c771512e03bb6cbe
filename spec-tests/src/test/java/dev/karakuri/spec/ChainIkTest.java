package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Character2D;
import dev.karakuri.characters.Character3D;
import dev.karakuri.rig.ChainIk;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.JointLimit;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.Rig3D;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** A chain of any length reaches within its limits, alike in 2D and 3D. Its bones have a length of 1, and rest along x. */
class ChainIkTest {
    private static final ChainIk ARM =
            chain(2).limit("j0", JointLimit.hinge(-120, 120)).limit("j1", JointLimit.hinge(0, 90));

    private static ChainIk chain(int bones) {
        return ChainIk.of(
                "reach", IntStream.rangeClosed(0, bones).mapToObj(i -> "j" + i).toArray(String[]::new));
    }

    private static AnimatedCharacter character(Space space, ChainIk ik) {
        Rig rig = space.chain(ik.joints().toArray(String[]::new));
        return Space.character(
                rig instanceof Rig2D flat
                        ? flat.toBuilder().constraint(ik).build()
                        : ((Rig3D) rig).toBuilder().constraint(ik).build());
    }

    private static AnimatedCharacter reach(AnimatedCharacter character, double x, double y) {
        return reach(character, new Vector3f((float) x, (float) y, 0));
    }

    private static AnimatedCharacter reach(AnimatedCharacter character, Vector3f target) {
        if (character instanceof Character2D flat) flat.constraints().setTarget(0, target.x, target.y);
        else ((Character3D) character).constraints().setTarget(0, target.x, target.y, target.z);
        character.frame();
        return character;
    }

    private static Vector3f place(AnimatedCharacter character, int joint) {
        return Space.world(character, joint).getTranslation(new Vector3f());
    }

    private static Vector3f tip(AnimatedCharacter character) {
        return place(character, character.rig().jointCount() - 1);
    }

    /** The way that a joint's x axis points in its parent's space. */
    private static Vector3f bone(AnimatedCharacter character, int joint) {
        Matrix4f parent = joint == 0 ? new Matrix4f() : Space.world(character, joint - 1);
        return parent.invert().mul(Space.world(character, joint)).transformDirection(new Vector3f(1, 0, 0));
    }

    private static void assertAngles(AnimatedCharacter character, double... angles) {
        for (int joint = 0; joint < angles.length; joint++) {
            Vector3f bone = bone(character, joint);
            assertThat(Math.IEEEremainder(Math.toDegrees(Math.atan2(bone.y, bone.x)) - angles[joint], 360))
                    .as("joint %s's degrees from %s", joint, angles[joint])
                    .isCloseTo(0, within(0.1));
        }
    }

    @ParameterizedTest
    @EnumSource
    void hingesReachWithinTheirLimits(Space space) {
        AnimatedCharacter arm = character(space, ARM);
        assertAngles(reach(arm, 1, 1), 0, 90);
        assertAngles(reach(arm, -1, 1), 90, 90);
        assertAngles(reach(arm, 0.5, 0), -45, 90);
    }

    @ParameterizedTest
    @EnumSource
    void aRangeMayLieAcrossHalfATurn(Space space) {
        AnimatedCharacter arm =
                character(space, ChainIk.of("reach", "j0").tip(1, 0).limit("j0", JointLimit.hinge(150, 210)));
        for (double[] askedAndGiven : new double[][] {{-170, 190}, {100, 150}, {-100, 210}}) {
            double asked = Math.toRadians(askedAndGiven[0]);
            assertAngles(reach(arm, Math.cos(asked), Math.sin(asked)), askedAndGiven[1]);
        }
    }

    @ParameterizedTest
    @EnumSource
    void anElbowBendsTheOtherWayWhereOnlyThatReaches(Space space) {
        assertAngles(reach(character(space, chain(2).limit("j0", JointLimit.hinge(80, 100))), 1, 1), 90, -90);
    }

    @ParameterizedTest
    @EnumSource
    void aWeightGivesThatShareOfEachTurn(Space space) {
        assertAngles(reach(character(space, ARM.weight(0.5f)), -1, 1), 45, 45);
    }

    @ParameterizedTest
    @EnumSource
    void aChainRemembersNothingAndKeepsItsLengths(Space space) {
        AnimatedCharacter tail = character(space, chain(3));
        float[] first = Space.worlds(reach(tail, 2, 1));
        assertThat(tip(tail).distance(2, 1, 0)).isLessThan(1e-3f);
        assertThat(tip(reach(tail, 5, 0)).distance(3, 0, 0)).isLessThan(1e-3f);
        reach(tail, -1, -1);
        assertThat(Space.worlds(reach(tail, 2, 1))).isEqualTo(first);
        for (int joint = 0; joint < 3; joint++)
            assertThat(place(tail, joint).distance(place(tail, joint + 1))).isCloseTo(1, within(1e-4f));
    }

    @ParameterizedTest
    @EnumSource
    void aPoseThatReachesAlreadyIsLeftAlone(Space space) {
        AnimatedCharacter tail = character(space, chain(3));
        Space.setAngle(tail, "j1", 90);
        Space.setAngle(tail, "j2", -90);
        assertAngles(reach(tail, 2, 1), 0, 90, -90);
    }

    @ParameterizedTest
    @EnumSource
    void aLongChainFollowsAMovingTargetWithoutAJump(Space space) {
        AnimatedCharacter tail = character(space, chain(30));
        Vector3f middle = place(reach(tail, 28, 0), 15);
        for (int step = 1; step <= 500; step++) {
            double far = 28 - step / 20.0, x = far * Math.cos(step / 200.0), y = far * Math.sin(step / 200.0);
            assertThat(tip(reach(tail, x, y)).distance((float) x, (float) y, 0)).isLessThan(0.01f);
            assertThat(place(tail, 15).distance(middle)).isLessThan(0.3f);
            middle = place(tail, 15);
        }
    }

    @ParameterizedTest
    @CsvSource({"FLAT, 2", "FLAT, 3", "FLAT, 8", "SOLID, 2", "SOLID, 3", "SOLID, 8"})
    void limitsAlwaysHoldAndNearlyAllThatTheyAllowIsReached(Space space, int bones) {
        Random random = new Random(bones);
        int reached = 0, trials = 500;
        for (int trial = 0; trial < trials; trial++) {
            ChainIk ik = chain(bones);
            Matrix4f allowed = new Matrix4f();
            for (int joint = 0; joint < bones; joint++) {
                boolean hinge = random.nextBoolean();
                JointLimit limit = hinge
                        ? JointLimit.hinge(random.nextFloat(-90, 0), random.nextFloat(0, 120))
                        : JointLimit.cone(random.nextFloat(10, 90));
                ik = ik.limit("j" + joint, limit);
                Vector3f axis = new Vector3f(0, 0, 1).rotateX(hinge || space == Space.FLAT ? 0 : random.nextFloat(7));
                allowed.rotate((float) Math.toRadians(random.nextFloat(limit.min(), limit.max())), axis)
                        .translate(1, 0, 0);
            }
            Vector3f target = allowed.getTranslation(new Vector3f());
            AnimatedCharacter limb = character(space, ik);
            for (int joint = 0; joint < bones; joint++) Space.setAngle(limb, "j" + joint, random.nextFloat(-30, 30));
            if (tip(reach(limb, target)).distance(target) < 0.01 * bones) reached++;
            for (int joint = 0; joint < bones; joint++) assertWithin(ik.limits().get(joint), bone(limb, joint));
        }
        assertThat(reached).isGreaterThan(trials * 97 / 100);
    }

    private static void assertWithin(JointLimit limit, Vector3f bone) {
        if (limit.isHinge()) assertThat(bone.z).isCloseTo(0, within(1e-4f));
        double aside = limit.isHinge() ? bone.y : Math.hypot(bone.y, bone.z);
        assertThat(Math.toDegrees(Math.atan2(aside, bone.x))).isBetween(limit.min() - 0.05, limit.max() + 0.05);
    }

    @Test
    void aJointThatPressesAgainstItsConeDoesNotSpinAboutItsBone() {
        AnimatedCharacter arm = character(Space.SOLID, chain(2).limit("j0", JointLimit.cone(0)));
        Space.setAngle(arm, "j1", 90);
        assertThat(tip(reach(arm, new Vector3f(1, 0, 1))).distance(1, 0, 1)).isLessThan(1e-3f);
        Space.assertClose(Space.world(arm, 0), new Matrix4f(), 1e-3f);
    }

    @Test
    void aHingeCountsFromItsRestAboutItsOwnAxisAlsoInAMirror() {
        Character3D arm = Character3D.of(Rig3D.builder()
                .joint(Joint3D.named("a").rotation(new Quaternionf().rotateX((float) Math.PI / 2)))
                .constraint(ChainIk.of("reach", "a").tip(1, 0).limit("a", JointLimit.hinge(0, 30)))
                .build());
        for (int side : new int[] {1, -1}) {
            arm.placement().setMirrored(side < 0);
            assertThat(bone(reach(arm, new Vector3f(0, 0, 1)), 0).distance(side * 0.866f, 0, 0.5f))
                    .isLessThan(1e-3f);
        }
    }

    @Test
    void aFlatChainReachesBelowUnevenScaleAndThroughAReflection() {
        Character2D arm = Character2D.of(Rig2D.builder()
                .joint(Joint2D.named("body").scale(-2, 1))
                .joint(Joint2D.named("a").under("body").scale(1, -1))
                .joint(Joint2D.named("b").under("a").at(1, 0).angle(20))
                .joint(Joint2D.named("c").under("b").at(1, 0))
                .constraint(ChainIk.of("reach", "a", "b", "c").limit("b", JointLimit.hinge(0, 80)))
                .build());
        assertThat(tip(reach(arm, 2, 1)).distance(2, 1, 0)).isLessThan(1e-3f);
        assertThat(arm.solvedLocals().angle(2)).isCloseTo(90, within(0.1f));
    }

    @Test
    void aChainThatMakesNoSenseIsRefused() {
        assertThatThrownBy(() -> JointLimit.hinge(10, 0)).hasMessageContaining("goes from 10.0 to 0.0");
        assertThatThrownBy(() -> JointLimit.hinge(0, 0, 0, 0, 1)).hasMessageContaining("axis");
        assertThatThrownBy(() -> JointLimit.cone(Float.NaN)).hasMessageContaining("0 to 180");
        assertThatThrownBy(() -> ARM.limit("toe", JointLimit.NONE)).hasMessageContaining("cannot limit \"toe\"");
        assertThatThrownBy(() -> character(Space.FLAT, ARM.tip(0, 0, 1))).hasMessageContaining("z must be 0");
        assertThatThrownBy(() -> character(Space.FLAT, ARM.limit("j1", JointLimit.hinge(1, 0, 0, 0, 9))))
                .hasMessageContaining("the hinge of \"j1\" must be about z");
    }
}
