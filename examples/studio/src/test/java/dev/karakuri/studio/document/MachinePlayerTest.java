package dev.karakuri.studio.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.characters.Character3D;
import dev.karakuri.clip.Animation;
import dev.karakuri.formats.Asset;
import dev.karakuri.formats.Asset2D;
import dev.karakuri.formats.Asset3D;
import dev.karakuri.formats.Assets;
import dev.karakuri.mix.Layer;
import dev.karakuri.mix.machine.BoundMachine;
import dev.karakuri.mix.machine.State;
import dev.karakuri.mix.machine.StateMachine;
import dev.karakuri.mix.machine.Transition;
import dev.karakuri.motion.BoundMotion;
import dev.karakuri.samples.BlockFigure;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class MachinePlayerTest {
    private static final Path HERO = Path.of("../samples/assets/hero/hero.karakuri.json");

    private static void run(Preview preview, double seconds) {
        for (int tick = 0; tick < seconds * 60; tick++) preview.advance(1.0 / 60);
    }

    private static Preview playing(Asset asset, String machine) {
        Preview preview = new Preview(Document.of(asset), event -> {});
        preview.playMachine(machine);
        return preview;
    }

    /** A cut-out whose machine goes one way only, so that a restart would show. */
    private static Asset cutOut(String second) {
        StateMachine air = StateMachine.builder("air")
                .state("rise", State.playing("wait"))
                .state(second, State.playing("wait").looping())
                .transition(Transition.from("rise").to(second).on("drop"))
                .build();
        return Asset2D.of(
                        BlockFigure.create().rig(),
                        List.of(Animation.builder("wait").lastingAtLeast(1).build()),
                        BlockFigure.create().motions().stream()
                                .map(BoundMotion::motion)
                                .toList())
                .withMachine(StateMachine.builder("body")
                        .number("height", 0, 0.2)
                        .state("ground", State.playing("wait"))
                        .state("air", State.running(air))
                        .transition(Transition.from("ground").to("air").when("height > 4"))
                        .transition(Transition.from("air").to("ground").when("height < 1"))
                        .build());
    }

    private static Preview falling(Asset asset) {
        Preview preview = playing(asset, "body");
        preview.machines().set(asset.machine("body").number("height"), 5);
        run(preview, 1);
        preview.machines().fire(asset.machine("body").trigger("drop"));
        run(preview, 0.5);
        return preview;
    }

    @Test
    void theHeroFollowsItsParametersAndStaysInSight() throws IOException {
        Asset3D hero = Assets.read3D(HERO);
        Preview preview = playing(hero, "moves");
        assertThat(preview.machines().path("moves")).containsExactly("idle");
        preview.machines().set(hero.machine("moves").number("speed"), 3);
        for (int i = 0; i < 100; i++) {
            run(preview, 0.1);
            Vector3f hips =
                    ((Character3D) preview.character()).worldPosition(hero.rig().joint("hips"), new Vector3f());
            assertThat(Math.hypot(hips.x, hips.z)).isLessThan(0.3);
        }
        assertThat(preview.machines().path("moves")).containsExactly("move");
        preview.machines().fire(hero.machine("moves").trigger("jump"));
        run(preview, 0.5);
        assertThat(preview.character().mixer().isWindowOpen("airborne")).isTrue();
        preview.setMirrored(true);
        assertThat(preview.character().mixer().isWindowOpen("airborne")).isTrue();
    }

    @Test
    void aMachineWithAMaskPlaysOverTheOther() throws IOException {
        Asset3D hero = Assets.read3D(HERO);
        Preview preview = playing(hero, "moves");
        preview.playMachine("gestures");
        preview.machines().goTo("gestures", List.of("wave"));
        run(preview, 1);
        preview.show(Document.of(Assets.read3D(HERO)));
        assertThat(preview.machines().path("moves")).containsExactly("idle");
        assertThat(preview.machines().path("gestures")).containsExactly("wave");
        run(preview, 0.7);
        assertThat(preview.machines().path("gestures")).containsExactly("none");
    }

    @Test
    void aNestedStateAndASmoothedNumberOutlastAnEditAPoseAndUndo() {
        Asset asset = cutOut("fall");
        Document before = Document.of(asset), edited = RigEdits.addJoint(before, "tail", null);
        Preview preview = falling(asset);
        for (Document shown :
                List.of(edited, edited.withPose(edited.flat().toBuilder().build()), before)) {
            preview.show(shown);
            run(preview, 0.1);
            assertThat(preview.machines().path("body")).containsExactly("air", "fall");
        }
    }

    @Test
    void aStateThatIsGoneGivesWayToTheFirstAndAMachineThatIsGoneStops() {
        Preview preview = falling(cutOut("fall"));
        preview.show(Document.of(cutOut("glide")));
        assertThat(preview.machines().path("body")).containsExactly("air", "rise");
        preview.show(Document.empty());
        assertThat(preview.machines().isOn()).isFalse();
    }

    @Test
    void aClipOrAMotionStopsTheMachine() {
        Preview preview = falling(cutOut("fall"));
        preview.setClip(1, "wait", 0);
        assertThat(preview.character().mixer().state()).isNull();
        preview.playMachine("body");
        assertThat(preview.clip(1)).isNull();
        preview.play("walk");
        assertThat(preview.machines().isOn()).isFalse();
        assertThat(preview.character().mixer().state()).isNull();
    }

    @Test
    void aSliderPassesTheConditionsAndReachesTheFastestClip() throws IOException {
        Asset flat = cutOut("fall"), hero = Assets.read3D(HERO);
        BoundMachine body = flat.machine("body"), moves = hero.machine("moves");
        assertThat(NumberRange.of(body.number("height"), body.stateMachine(), flat))
                .isEqualTo(new NumberRange(0, 5));
        double running = hero.animation("run").travelSpeed().orElseThrow();
        assertThat((double) NumberRange.of(moves.number("speed"), moves.stateMachine(), hero)
                        .most())
                .isBetween(running, running + 1);
    }

    @Test
    void aMachineStepsOnByFramesButNotBack() {
        Preview preview = falling(cutOut("fall"));
        Layer layer = preview.character().mixer();
        double before = layer.timeIn(Objects.requireNonNull(layer.state()));
        preview.seek(preview.time() + 0.25);
        preview.seek(preview.time() - 0.1);
        layer = preview.character().mixer();
        assertThat(layer.timeIn(Objects.requireNonNull(layer.state()))).isCloseTo(before + 0.25, within(1e-9));
    }
}
