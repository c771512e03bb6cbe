package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.characters.Character2D;
import dev.karakuri.characters.RigChange;
import dev.karakuri.clip.Event;
import dev.karakuri.motion.BoundMotion;
import dev.karakuri.motion.Motion;
import dev.karakuri.motion.Move;
import dev.karakuri.motion.MoveBehavior;
import dev.karakuri.motion.MoveContext;
import dev.karakuri.motion.MoveKind;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Mesh;
import dev.karakuri.rig.Part;
import dev.karakuri.rig.Picture;
import dev.karakuri.rig.Rig2D;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Cancelling undoes what a motion borrowed, and keeps the rest. */
class MotionCancelTest {
    private final Rig2D rig = rigWith("jab", "sweep");
    private final Character2D hero = Character2D.of(rig);

    private static Rig2D rigWith(String... shapes) {
        Part fist = Part.on("arm").picture("open", Picture.of("open.png")).picture("shut", Picture.of("shut.png"));
        for (String shape : shapes) fist = fist.picture(shape, Picture.ofHitShape(shape, Mesh.of(0, 0, 8, 0)));
        return Rig2D.builder().joint(Joint2D.named("arm")).part(fist).build();
    }

    private BoundMotion playFor(int ticks, String script) {
        BoundMotion motion = Scripts.bound("test", script, rig);
        hero.motions().play(motion);
        hero.frame(ticks);
        return motion;
    }

    private void cancel(BoundMotion motion) {
        hero.motions().cancel(motion);
        hero.frame();
        assertThat(hero.motions().count()).isZero();
    }

    private float x() {
        return hero.pose().x(0);
    }

    private float width() {
        return hero.parts().size(0, new Vector2f()).x;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "grow arm by 8 pulse 10 for 30", "grow arm by 8 pulse 0 for 30",
                        "scale arm to 2 pulse 4 ease smooth for 8",
                "paper arm to 360 for 30", "paper arm to 90 for 6, wait\nwait 9",
                        "paper arm to 180 for 2, wait\nwait 9",
                "paper arm to 90 for 3, wait\npaper arm from 90 to 0 for 9"
            })
    void pulsesAndPaperTurnsAreUndone(String script) {
        hero.parts().setSize(0, 10, 10);
        hero.baseline().capture();
        BoundMotion motion = playFor(6, script);
        assertThat(Math.abs(width() - 10)).isGreaterThan(1);
        cancel(motion);
        assertThat(width()).isCloseTo(10, within(1e-4f));
    }

    @Test
    void whatWasMeantToStayStays() {
        cancel(
                playFor(
                        5,
                        "slide arm by 10, 0 for 10\nslide arm by 100, 0 pulse 10 stay for 20\nslide arm by 7 pulse 5 for 20\nshow arm \"shut\""));
        assertThat(x()).isCloseTo(55, within(1e-4f));
        assertThat(hero.parts().picture(0)).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 2, 12, 40})
    void aPulseDoesNotTakeBackWhatARestoreWipedOut(int ticksAfter) {
        BoundMotion pulse = playFor(5, "slide arm by 10, 0 pulse 10 for 30");
        hero.baseline().restore();
        hero.frame(ticksAfter);
        cancel(pulse);
        assertThat(x()).isCloseTo(0, within(1e-4f));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 5, 8, 9, 14, 17})
    void aHitShapeIsSwitchedOffInAnyPassOfALoop(int ticks) {
        hero.parts().setPicture(0, 1);
        BoundMotion attack = playFor(ticks, "loop\nshow arm \"jab\"\nwait 4\nshow arm \"sweep\"\nwait 4");
        assertThat(hero.hitShapes().vertexCount(0)).isEqualTo(2);
        cancel(attack);
        assertThat(hero.parts().picture(0)).isEqualTo(1);
    }

    @Test
    void aPictureThatHasSinceReplacedTheHitShapeStays() {
        BoundMotion attack = playFor(2, "show arm \"jab\"\nwait 9");
        hero.parts().setPicture(0, 1);
        cancel(attack);
        assertThat(hero.parts().picture(0)).isEqualTo(1);
    }

    @Test
    void theReplacedPictureIsFoundByNameOnAnotherRig() {
        hero.parts().setPicture(0, 3);
        playFor(2, "show arm \"jab\"\nwait 9");
        Character2D carried =
                RigChange.of(rig, rigWith("guard", "jab", "sweep")).carry(hero);
        carried.motions().cancelAll();
        carried.frame();
        assertThat(carried.parts().picture(0)).isEqualTo(4);
    }

    @Test
    void anOverallFreezeEndsWithItsMotion() {
        BoundMotion freeze = playFor(2, "freeze overall for 30");
        assertThat(hero.motions().count()).isEqualTo(2);
        cancel(freeze);
    }

    @Test
    void aGamesOwnMoveGivesBackWhatItBorrowedOnlyIfItStarted() {
        MoveKind lunge = MoveKind.define(
                "lunge", MoveKind.Target.CHARACTER, List.of(), (move, rig, joint) -> new MoveBehavior() {
                    @Override
                    public int slots() {
                        return 1;
                    }

                    @Override
                    public void step(MoveContext context, float ticks) {
                        context.travel(2 * ticks, 0);
                        context.setSlot(0, 2 * context.elapsed());
                    }

                    @Override
                    public void cancel(MoveContext context) {
                        context.travel(-context.slot(0), 0);
                        context.fire(Event.named("cancelled"));
                    }
                });
        Move step = lunge.onCharacter().over(10).andWait();
        hero.motions()
                .play(Motion.builder("lunges")
                        .add(step)
                        .add(step)
                        .add(step)
                        .build()
                        .bind(rig));
        hero.frame(13);
        assertThat(hero.placement().x()).isEqualTo(26);
        hero.motions().cancelAll();
        assertThat(hero.placement().x()).isZero();
        List<String> heard = new ArrayList<>();
        hero.events().drain(event -> heard.add(event.name()));
        assertThat(heard).containsExactly("cancelled", "cancelled");
    }
}
