package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.characters.Character2D;
import dev.karakuri.rig.Drive2D;
import dev.karakuri.rig.DriveRule;
import dev.karakuri.rig.Follow2D.Aspect;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Rig2D;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The gear is at (3, 0) and turned 30°, below a root that is turned 90°. The rack is a root at (1, 2). */
class DriveTest {
    private static final Drive2D DRIVE = Drive2D.of("drive", "rack").target("gear");
    private static final DriveRule TURN_TO_X =
            DriveRule.of(Aspect.ANGLE, Aspect.X).scale(0.1f).offset(5);

    private static Character2D machine(Drive2D drive) {
        return Character2D.of(Rig2D.builder()
                .joint(Joint2D.named("root").angle(90))
                .joint(Joint2D.named("gear").under("root").at(3, 0).angle(30))
                .joint(Joint2D.named("rack").at(1, 2))
                .constraint(drive)
                .build());
    }

    private static Matrix4f rack(Drive2D drive) {
        Character2D machine = machine(drive);
        machine.frame();
        return Space.world(machine, machine.rig().joint("rack"));
    }

    @ParameterizedTest
    @CsvSource({
        "false, false, false, 17",
        "true, false, false, 8",
        "true, true, false, 8",
        "true, true, true, 9",
        "false, false, true, 18"
    })
    void anAngleDrivesAPositionAndNothingElse(boolean readsLocal, boolean writesLocal, boolean relative, float x) {
        Space.assertClose(
                rack(DRIVE.rule(TURN_TO_X)
                        .readsLocal(readsLocal)
                        .writesLocal(writesLocal)
                        .relative(relative)),
                new Matrix4f().translation(x, 2, 0),
                1e-3f);
    }

    @Test
    void limitsActBeforeTheWeight() {
        assertThat(rack(DRIVE.rule(TURN_TO_X.limit(0, 11)).weight(Aspect.X, 0.5f))
                        .m30())
                .isCloseTo(6, within(1e-4f));
        assertThatThrownBy(() -> {
                    var unused = TURN_TO_X.limit(2, 1);
                })
                .hasMessageContaining("above its max");
    }

    @Test
    void anOffsetOfThePositionIsInTheTargetsOwnSpace() {
        Space.assertClose(
                rack(DRIVE.offset(Aspect.X, 2)
                        .rule(DriveRule.of(Aspect.X, Aspect.SCALE_Y).scale(-3))),
                new Matrix4f().translation(1, 2, 0).scale(1, 3, 1),
                1e-3f);
    }

    @Test
    void aDrivenFrameAllocatesNothing() {
        Character2D machine = machine(DRIVE.rule(TURN_TO_X).rule(DriveRule.of(Aspect.Y, Aspect.SHEAR)));
        assertThat(Garbage.onceCompiled(100, frame -> machine.frame())).isZero();
    }
}
