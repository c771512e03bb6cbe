package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.characters.Bodies;
import dev.karakuri.characters.Character3D;
import dev.karakuri.formats.Asset3D;
import dev.karakuri.mix.Playback;
import dev.karakuri.mix.machine.BoundState;
import dev.karakuri.mix.machine.State;
import dev.karakuri.mix.machine.StateMachine;
import dev.karakuri.rig.Aim3D;
import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.Ragdoll;
import dev.karakuri.rig.Rig3D;
import dev.karakuri.spec.arbitrary.Limb;
import dev.karakuri.spec.arbitrary.Point;
import dev.karakuri.spec.arbitrary.Sketches;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Provide;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RagdollTest implements Sketches {
    private static final double STEP = 1.0 / 64;
    private static final int HIPS = 0, KNEE = 1, FOOT = 2;

    /** The toe is no body. */
    private final Rig3D leg = ((Rig3D) Space.SOLID.chain("hips", "knee", "foot", "toe"))
            .toBuilder().constraint(Ragdoll.of("fall", "hips", "knee", "foot")).build();

    private final Character3D character = Character3D.of(leg);
    private final Bodies bodies = character.bodies(0);
    private final Playback straight = Playback.of(Space.clip(leg, "straight", Space.SOLID.angles("knee", 0, 0, 2, 0)));

    @Provide
    Arbitrary<Limb> limbs() {
        return Limb.any().filter(Limb::solid);
    }

    private static void handBack(Bodies from, Bodies to) {
        for (int body = 0; body < from.count(); body++)
            to.set(body, from.position(body, new Vector3f()), from.rotation(body, new Quaternionf()));
    }

    /** Leaves the hips at x = 3 and the knee bent by 60°. */
    private void fall() {
        bodies.set(HIPS, new Vector3f(3, 0, 0), new Quaternionf());
        bodies.set(KNEE, new Vector3f(4, 0, 0), Space.aboutZ(60));
        character.update(STEP);
    }

    private double knee() {
        Quaternionf rotation = character.solvedLocals().rotation(KNEE, new Quaternionf());
        return Math.toDegrees(2 * Math.atan(rotation.z / rotation.w));
    }

    private static void assertNear(Vector3f actual, double x, double y, double z, double tolerance) {
        assertThat((double) actual.distance((float) x, (float) y, (float) z))
                .as("%s", actual)
                .isLessThan(tolerance);
    }

    @ParameterizedTest
    @CsvSource({"1, false, 0", "0.01, false, 0", "0.01, true, 0", "1, false, 1000000"})
    void aBodyIsHandedOverAsItIsPosedAndAsFastAsItMoves(float armature, boolean mirrored, double start) {
        Rig3D rig = Rig3D.builder()
                .joint(Joint3D.named("armature").scale(armature, armature, armature))
                .joint(Joint3D.named("arm").under("armature"))
                .joint(Joint3D.named("hand").under("arm").at(1 / armature, 0, 0))
                .constraint(Ragdoll.of("fall", "arm", "hand"))
                .build();
        Character3D runner = (Character3D)
                Space.playing(Playback.of(Space.clip(rig, "swing", Space.SOLID.angles("arm", 0, 0, 1, 90, 2, 180))));
        int facing = mirrored ? -1 : 1;
        runner.placement().setMirrored(mirrored);
        for (int step = 1; step <= 64; step++) {
            runner.placement().setPosition(start + facing * 2 * step * STEP, 0, 0);
            runner.update(STEP);
        }
        Bodies arm = runner.bodies(0);
        assertNear(arm.rotation(0, new Quaternionf()).transform(new Vector3f(facing, 0, 0)), 0, 1, 0, 1e-4);
        assertNear(arm.position(1, new Vector3f()), start + facing * 2, 1, 0, 1e-4);
        assertNear(arm.velocity(1, new Vector3f()), facing * 0.43, 0, 0, 0.03);
        assertNear(arm.angularVelocity(0, new Vector3f()), 0, 0, facing * Math.PI / 2, 0.03);

        float[] before = Space.worlds(runner);
        handBack(arm, arm);
        runner.update(0);
        Space.assertClose(Space.worlds(runner), before, 1e-5f);
        assertNear(arm.velocity(1, new Vector3f()), facing * 0.43, 0, 0, 0.03);
    }

    @ParameterizedTest
    @CsvSource({"false, false", "true, false", "false, true"})
    void gettingUpDoesNotSnap(boolean mirrored, boolean byMachine) {
        character.placement().setMirrored(mirrored);
        character.mixer().play(Playback.of(Space.clip(leg, "curl", Space.SOLID.angles("toe", 0, 40, 2, 40))));
        fall();
        float[] lying = Space.worlds(character);
        character.placement().setPosition(3, 0, 0);
        if (byMachine) bodies.fadeInto(standing(), 1);
        else bodies.fadeInto(straight, 1);
        character.update(0);
        Space.assertClose(Space.worlds(character), lying, 1e-5f);
        assertThat(bodies.isSet(KNEE)).isFalse();
        character.update(0.5);
        assertThat(knee()).isCloseTo(mirrored ? -30 : 30, within(0.01));
        assertThat(Space.angle(character, "toe")).isCloseTo(20, within(0.01));
        character.update(0.5);
        assertThat(knee()).isCloseTo(0, within(0.01));
        assertNear(bodies.position(HIPS, new Vector3f()), 3, 0, 0, 1e-5);
    }

    private BoundState standing() {
        Asset3D asset = Asset3D.of(leg, List.of(straight.clip().animation()));
        return StateMachine.builder("moves")
                .state("stand", State.playing("straight"))
                .build()
                .bind(asset)
                .state("stand");
    }

    @Test
    void fallingAgainWhileGettingUpDoesNotSnapEither() {
        fall();
        bodies.fadeInto(straight, 1);
        character.update(0.5);
        bodies.set(FOOT, new Vector3f(2, 1, 1), Space.aboutZ(-70));
        character.update(0);
        float[] lying = Space.worlds(character);
        bodies.fadeInto(straight, 1);
        character.update(0);
        Space.assertClose(Space.worlds(character), lying, 1e-5f);
    }

    @Test
    void halfTheWeightBendsHalfAsFarAndKeepsTheBonesLengths() {
        character.constraints().setWeight(0, 0.5f);
        bodies.set(FOOT, new Vector3f(4.5f, (float) Math.sqrt(0.75), 0), Space.aboutZ(60));
        fall();
        assertThat(knee()).isCloseTo(30, within(0.01));
        assertNear(bodies.position(HIPS, new Vector3f()), 1.5, 0, 0, 1e-5);
        assertNear(bodies.position(FOOT, new Vector3f()), 2.5 + Math.sqrt(0.75), 0.5, 0, 1e-5);
    }

    @Test
    void aBodyThatIsClearedFollowsTheAnimationAgain() {
        fall();
        bodies.clear(KNEE);
        character.update(STEP);
        assertNear(bodies.position(FOOT, new Vector3f()), 5, 0, 0, 1e-5);
        bodies.clear();
        character.update(STEP);
        assertNear(bodies.position(FOOT, new Vector3f()), 2, 0, 0, 1e-5);
    }

    @Test
    void velocitiesAreMeasuredAtNoWeightAndForgottenByAReset() {
        character.constraints().setWeight(0, 0);
        character.update(STEP);
        character.placement().translate(0, 0, 5 * STEP);
        character.update(STEP);
        assertNear(bodies.velocity(FOOT, new Vector3f()), 0, 0, 5, 1e-4);
        character.placement().setPosition(100, 0, 0);
        character.constraints().reset();
        character.update(STEP);
        assertNear(bodies.velocity(FOOT, new Vector3f()), 0, 0, 0, 1e-9);
    }

    @Test
    void whatIsRefusedChangesNothing() {
        fall();
        long state = character.stateChecksum();
        Playback foreign = Playback.of(Space.clip(Space.SOLID.chain("knee"), "foreign"));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> bodies.set(0, new Vector3f(1, Float.NaN, 0), new Quaternionf()));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> bodies.set(0, new Vector3f(), new Quaternionf(0, 0, 0, 0)));
        assertThatIllegalArgumentException().isThrownBy(() -> bodies.fadeInto(straight, -1));
        assertThatIllegalArgumentException().isThrownBy(() -> bodies.fadeInto(foreign, 1));
        assertThatThrownBy(() -> bodies.clear(3)).hasMessageContaining("body");
        assertThat(character.stateChecksum()).isEqualTo(state);
        Character3D aiming = Character3D.of(
                leg.toBuilder().constraint(Aim3D.of("look", "toe")).build());
        assertThatIllegalArgumentException()
                .isThrownBy(() -> aiming.bodies(1))
                .withMessage("constraint \"look\" is not a ragdoll");
    }

    /** Gives a limb bodies, listed upward, below a joint that is scaled unevenly and reflected. */
    private static Rig3D withBodies(Limb limb) {
        return ((Rig3D) limb.character().rig())
                .toBuilder()
                        .changeJoint("a", joint -> joint.scale(1.5f, -0.7f, 1))
                        .constraint(Ragdoll.of("fall", "c", "b", "a"))
                        .build();
    }

    @Seeded
    void jointsTakeTheirBodiesTransformsBelowAnyScale(@ForAll("limbs") Limb limb, @ForAll("turns") Point turn) {
        Character3D fallen = Character3D.of(withBodies(limb));
        Bodies own = fallen.bodies(1);
        for (int body = 0; body < own.count(); body++)
            own.set(body, new Vector3f(body, 2, 3), turn.rotation().rotateX(body));
        fallen.update(STEP);
        for (int body = 0; body < own.count(); body++) {
            assertNear(own.position(body, new Vector3f()), body, 2, 3, 1e-4);
            Space.assertClose(
                    new Matrix4f().rotation(own.rotation(body, new Quaternionf())),
                    new Matrix4f().rotation(turn.rotation().rotateX(body)),
                    1e-4f);
        }
    }

    @Seeded
    void aTurnedWorldShowsTheSameFallAndTheSameVelocities(
            @ForAll("limbs") Limb limb, @ForAll("turns") Point turn, @ForAll("fractions") float weight) {
        Character3D plain = Character3D.of(withBodies(limb)), turned = plain.copy();
        turned.placement().setRotation(turn.rotation());
        for (Character3D each : List.of(plain, turned)) {
            Quaternionf world = each.placement().rotation(new Quaternionf());
            each.constraints().setWeight(1, weight);
            each.update(1);
            Bodies own = each.bodies(1);
            own.set(
                    1,
                    world.transform(new Vector3f(1, 2, 3)),
                    own.rotation(1, new Quaternionf()).rotateX(0.5f));
            each.update(1);
        }
        for (int joint = 0; joint < plain.rig().jointCount(); joint++)
            Space.assertClose(
                    Space.world(turned, joint),
                    Space.world(plain, joint).mulLocal(new Matrix4f().rotation(turn.rotation())),
                    1e-3f);
        Vector3f velocity = turn.rotation().transform(plain.bodies(1).velocity(0, new Vector3f())),
                spin = turn.rotation().transform(plain.bodies(1).angularVelocity(0, new Vector3f()));
        assertNear(turned.bodies(1).velocity(0, new Vector3f()), velocity.x, velocity.y, velocity.z, 1e-3);
        assertNear(turned.bodies(1).angularVelocity(0, new Vector3f()), spin.x, spin.y, spin.z, 1e-3);
    }
}
