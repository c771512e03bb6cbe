package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.characters.Character2D;
import dev.karakuri.motion.BoundMotion;
import dev.karakuri.motion.Motions;
import dev.karakuri.motion.Moves;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Rig2D;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A shake leaves nothing behind, whatever happens while it runs. */
class ShakeTest {
    private final Rig2D rig = Rig2D.builder().joint(Joint2D.named("body")).build();
    private final Character2D hero = Character2D.of(rig);

    enum Interruption {
        STOP,
        STOP_ALL,
        CANCEL,
        CANCEL_ALL,
        DROP,
        RESTART,
        SECOND_COPY,
        REPLACE,
        MIRROR,
        TURN,
        SCALE,
        TURN_OVER,
        MIRROR_AND_STOP,
        RESTORE,
        RESTORE_EXCEPT_ANGLES,
        RESTORE_AND_STOP,
        RESTORE_MOVE
    }

    private BoundMotion motion(String script) {
        return Scripts.bound("test", script, rig);
    }

    private void interrupt(Interruption how, BoundMotion shake) {
        Motions motions = hero.motions();
        switch (how) {
            case STOP -> motions.stop(shake);
            case STOP_ALL -> motions.stopAll();
            case CANCEL -> motions.cancel(shake);
            case CANCEL_ALL -> motions.cancelAll();
            case DROP -> motions.drop(Moves.SHAKE);
            case RESTART -> {
                motions.stop(shake);
                motions.play(shake);
            }
            case SECOND_COPY -> motions.playFirst(shake);
            case REPLACE -> {
                Character2D other = hero.copy();
                other.frame(4);
                motions.copyFrom(other.motions());
            }
            case MIRROR -> hero.placement().setMirrored(true);
            case TURN -> {
                hero.placement().rotate(70);
                hero.base().setAngle(0, 40);
            }
            case SCALE -> hero.placement().setScale(3);
            case TURN_OVER -> hero.placement().setYUp(!rig.yUp());
            case MIRROR_AND_STOP -> {
                hero.placement().setMirrored(true);
                motions.stop(shake);
            }
            case RESTORE -> hero.baseline().restore();
            case RESTORE_EXCEPT_ANGLES -> hero.baseline().restoreExceptAngles();
            case RESTORE_AND_STOP -> {
                hero.baseline().restore();
                motions.stop(shake);
            }
            case RESTORE_MOVE -> motions.play(motion("restore"));
        }
    }

    private double displacement() {
        return Math.hypot(hero.placement().x(), hero.placement().y())
                + Math.hypot(hero.base().x(0), hero.base().y(0));
    }

    @ParameterizedTest
    @EnumSource
    void anInterruptedShakeLeavesNothingBehind(Interruption how) {
        for (String target : List.of("body", "")) {
            BoundMotion shake = motion("shake " + target + " by 6 at 30 along 20 turned for 24");
            hero.motions().play(shake);
            hero.frame(3);
            assertThat(displacement()).isGreaterThan(5);
            interrupt(how, shake);
            hero.frame(30);
            assertThat(displacement()).as(target).isCloseTo(0, within(1e-4));
        }
    }

    @Test
    void aGameThatAppliesTravelItselfIsToldOfTheWayBackInTheNextUpdate() {
        hero.travel().setAutomatic(false);
        hero.motions().play(motion("shake by 6 at 30 for 24"));
        hero.frame(3);
        assertThat(hero.travel().x()).isCloseTo(6, within(1e-4));
        hero.motions().stopAll();
        Character2D copy = hero.copy();
        copy.frame();
        assertThat(copy.travel().x()).isCloseTo(-6, within(1e-4));
        copy.frame();
        assertThat(copy.travel().x()).isZero();
    }
}
