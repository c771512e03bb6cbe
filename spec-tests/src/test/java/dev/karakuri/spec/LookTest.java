package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.characters.Character3D;
import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.Look3D;
import dev.karakuri.rig.Rig3D;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A look shares its turn among joints, within their limits and its top speed. */
class LookTest {
    private static final Look3D LOOK = Look3D.of("look", "chest", "neck", "head");
    private static final int HEAD = 2;

    /** The head is 1 above the chest. The neck's own axes rest so many degrees from the others'. */
    private static Character3D watcher(Look3D look, float neckDegrees) {
        Quaternionf neck = new Quaternionf().rotateX((float) Math.toRadians(neckDegrees)),
                back = new Quaternionf(neck).invert();
        Vector3f head = back.transform(new Vector3f(0, 0.5f, 0));
        return Character3D.of(Rig3D.builder()
                .joint(Joint3D.named("chest"))
                .joint(Joint3D.named("neck").under("chest").at(0, 0.5f, 0).rotation(neck))
                .joint(Joint3D.named("head")
                        .under("neck")
                        .at(head.x, head.y, head.z)
                        .rotation(back))
                .constraint(look)
                .build());
    }

    private static void show(Character3D watcher, double yaw) {
        watcher.constraints().setTarget(0, (float) (5 * Math.sin(Math.toRadians(yaw))), 1, (float)
                (5 * Math.cos(Math.toRadians(yaw))));
    }

    private static void run(Character3D watcher, int steps, double seconds) {
        for (int step = 0; step < steps; step++) watcher.update(seconds);
    }

    /** Measured by the x axis, which all three joints share at rest. */
    private static double yaw(Character3D watcher, int joint) {
        Vector3f x = Space.world(watcher, joint).transformDirection(new Vector3f(1, 0, 0));
        return Math.toDegrees(Math.atan2(-x.z, x.x));
    }

    private static void assertYaws(Character3D watcher, double... yaws) {
        assertThat(new double[] {yaw(watcher, 0), yaw(watcher, 1), yaw(watcher, HEAD)})
                .containsExactly(yaws, within(0.01));
    }

    @ParameterizedTest
    @CsvSource({"0, 60, 20", "0, 120, 30", "90, 60, 20", "90, 120, 30", "90, -60, -20"})
    void jointsShareTheTurnWithinTheirLimitsHoweverTheyRest(float neck, double target, double each) {
        Character3D watcher = watcher(LOOK.limits(30, 30, 30), neck);
        show(watcher, target);
        run(watcher, 60, 1 / 60.0);
        assertYaws(watcher, each, 2 * each, 3 * each);
    }

    @Test
    void whatOneJointCannotTurnFallsToThoseThatHaveAShare() {
        Character3D stiff = watcher(LOOK.shares(1, 1, 3).limits(4, 90, 90), 0),
                still = watcher(LOOK.shares(0, 1, 1).limits(20), 0);
        for (Character3D watcher : List.of(stiff, still)) {
            show(watcher, 60);
            run(watcher, 1, 1);
        }
        assertYaws(stiff, 4, 18, 60);
        assertYaws(still, 0, 20, 40);
    }

    @ParameterizedTest
    @ValueSource(floats = {1, 0.5f})
    void aTargetThatPassesBehindIsFollowedThroughTheFront(float weight) {
        Character3D watcher = watcher(LOOK.limits(20).weight(weight), 0);
        show(watcher, 170);
        run(watcher, 60, 1 / 60.0);
        show(watcher, 190);
        for (int step = 0; step < 30; step++) {
            assertThat(yaw(watcher, HEAD)).isCloseTo(weight * Math.max(-60, 60 - 6 * step), within(0.01));
            run(watcher, 1, 1 / 60.0);
        }
    }

    @Test
    void aTargetThatWaversRightBehindDoesNotShakeTheHead() {
        Character3D watcher = watcher(LOOK.limits(20), 0);
        for (int step = 0; step < 30; step++) {
            show(watcher, step % 2 == 0 ? 179 : 181);
            run(watcher, 1, 1 / 60.0);
        }
        assertYaws(watcher, 20, 40, 60);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 30, 240})
    void itTurnsAndReturnsAtItsSpeedAtAnyFrameRate(int rate) {
        Character3D watcher = watcher(LOOK.speedLimit(60), 0);
        show(watcher, 90);
        run(watcher, rate, 1.0 / rate);
        assertYaws(watcher, 20, 40, 60);
        watcher.constraints().clearTarget(0);
        run(watcher, rate / 2, 1.0 / rate);
        assertYaws(watcher, 10, 20, 30);
        run(watcher, rate, 1.0 / rate);
        assertYaws(watcher, 0, 0, 0);
    }

    @Test
    void aLevelFaceFindsAHighTargetFromWhereTheSpineCarriesIt() {
        Character3D watcher = watcher(LOOK.forward(1, 0, 0), 90);
        watcher.constraints().setTarget(0, 4, 4, 3);
        run(watcher, 1, 1);
        Matrix4f head = Space.world(watcher, HEAD);
        Vector3f sight = new Vector3f(4, 4, 3).sub(head.getTranslation(new Vector3f()));
        assertThat(Math.toDegrees(head.transformDirection(new Vector3f(1, 0, 0)).angle(sight)))
                .isLessThan(0.5);
        assertThat(head.transformDirection(new Vector3f(0, 0, 1)).y).isCloseTo(0, within(1e-5f));
    }

    @Test
    void mirroringInTheMiddleOfATurnMirrorsTheTurn() {
        Character3D watcher = watcher(LOOK, 0);
        watcher.constraints().setTarget(0, 4, 4, 3);
        run(watcher, 3, 1 / 60.0);
        Character3D mirrored = watcher.copy();
        mirrored.placement().setMirrored(true);
        mirrored.constraints().setTarget(0, -4, 4, 3);
        run(watcher, 2, 1 / 60.0);
        run(mirrored, 2, 1 / 60.0);
        assertThat(new Matrix4f()
                        .scale(-1, 1, 1)
                        .mul(Space.world(mirrored, HEAD))
                        .get(new float[16]))
                .containsExactly(Space.world(watcher, HEAD).get(new float[16]), within(1e-5f));
    }

    @Test
    void aLookThatMakesNoSenseIsRefused() {
        assertThatThrownBy(() -> watcher(Look3D.of("look", "head", "neck"), 0))
                .hasMessageContaining("needs \"neck\" to hang from \"head\"");
        assertThatThrownBy(() -> watcher(LOOK.limits(1, 2), 0))
                .hasMessageContaining("has 3 joints, but is given 2 limits");
        assertThatThrownBy(() -> watcher(LOOK.shares(-1), 0)).hasMessageContaining("shares must be");
        assertThatThrownBy(() -> watcher(LOOK.speedLimit(0), 0)).hasMessageContaining("speedLimit must be");
    }
}
