package dev.karakuri.studio.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Character2D;
import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Track;
import dev.karakuri.formats.Asset2D;
import dev.karakuri.formats.Assets;
import dev.karakuri.motion.Motion;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig2D;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MotionTimelineTest {
    private static final Rig2D RIG = Rig2D.builder()
            .joint(Joint2D.named("body"))
            .joint(Joint2D.named("arm").under("body"))
            .build();
    private static final Animation LEAN = Animation.builder("lean")
            .track(Track.of("body", Property.ANGLE).linear(0, 10).linear(1, 10))
            .track(Track.of("arm", Property.ANGLE).linear(0, 20).linear(1, 20))
            .build();
    private static final String POSE = "turn body to 45 ease smooth for 15, wait\n";

    private static Document with(String script) {
        Document empty = Document.of(
                Asset2D.of(RIG, List.of(LEAN), List.of(Motion.builder("m").build())));
        return MotionEdits.setScript(empty, "m", script);
    }

    private static String dragged(String script, int bar, double tick) {
        return MoveLength.endingAt(script, MoveBar.of(script).get(bar), tick);
    }

    private static PoseInsertion inserted(String script, double tick) {
        return PoseInsertion.at(with(script).withPose(Posing.turned(RIG, "body", 45)), script, tick);
    }

    private static float angle(AnimatedCharacter character, String joint) {
        return ((Character2D) character).pose().angle(RIG.joint(joint));
    }

    @Test
    void barsStartWhenTheMovesThatAreWaitedForEnd() {
        List<MoveBar> bars = MoveBar.of("spin arm by 9 for 30\nwait 4\nrepeat 2 { swing arm for 5, wait }\nhide arm");
        assertThat(bars).extracting(MoveBar::start).containsExactly(0.0, 0.0, 4.0, 9.0, 14.0);
        assertThat(MoveBar.lanes(bars, 6)).extracting(MoveBar.Lane::joint).containsExactly("arm", "arm", "");
        assertThat(MoveBar.of("turn arm too")).isEmpty();
    }

    @Test
    void draggingAnEndChangesOnlyTheLength() {
        assertThat(dragged("  turn arm for  8  to 3 ,wait # for 8\r\n", 0, 12.2))
                .isEqualTo("  turn arm for  12  to 3 ,wait # for 8\r\n");
        assertThat(dragged("slide arm by 1, 2, wait # now", 0, 5)).isEqualTo("slide arm by 1, 2 for 5, wait # now");
        assertThat(dragged("wait 3\nlinger 4 # rest", 1, -9)).isEqualTo("wait 3\nlinger 0 # rest");
    }

    @Test
    void aLengthKeepsItsVariable() {
        String script = "let beat = 8\nwait beat\nwait beat*2";
        assertThat(dragged(script, 0, 10)).isEqualTo("let beat = 8\nwait beat + 2\nwait beat*2");
        assertThat(dragged(dragged(script, 0, 10), 0, 5)).contains("wait beat - 3\n");
        assertThat(dragged(dragged(script, 0, 10), 0, 8)).isEqualTo(script);
        assertThat(dragged("wait -4 * -2", 0, 9)).isEqualTo("wait -4 * -2 + 1");
        assertThat(dragged("wait 1e+1", 0, 9)).isEqualTo("wait 1e+1 - 1");
    }

    @Test
    void aLaterPassOfARepeatEndsUnderTheMouse() {
        assertThat(dragged("repeat 3 { wait 10 }", 2, 36)).isEqualTo("repeat 3 { wait 12 }");
        assertThatThrownBy(() -> dragged("let n = 0\nrepeat 2 {\nlet n = n + 5\nwait n\n}", 1, 0))
                .hasMessageContaining("cannot last");
    }

    @Test
    void aPoseSplitsAWaitAtThePlayhead() {
        PoseInsertion pose = inserted("loop\nwait 20 # rest\n", 6);
        assertThat(pose.script()).isEqualTo("loop\nwait 6\n" + POSE + "wait 14 # rest\n");
        assertThat(pose.reached()).isEqualTo(21);
    }

    @Test
    void aPoseGoesToTheNearerEndOfAMoveOrARepeat() {
        String move = "spin arm by 360 for 10, wait # once\n", repeat = "repeat 2 {\n  wait 10\n}";
        assertThat(inserted(move + repeat, 2).script()).isEqualTo(POSE + move + repeat);
        assertThat(inserted(move + repeat, 14).script()).isEqualTo(move + POSE + repeat);
        assertThat(inserted(move + repeat, 25).script()).isEqualTo(move + repeat + "\n" + POSE);
        assertThat(inserted("linger 9\n", 9).script()).isEqualTo("linger 9\nwait 9\n" + POSE);
        assertThat(inserted("", 0).script()).isEqualTo(POSE);
        assertThatThrownBy(() -> inserted("wait", 0)).hasMessageContaining("mend the script");
    }

    @Test
    void thePlayheadStaysWhileAPoseIsDragged() {
        Document document = with("speed 2\nturn arm to 40 for 40");
        Preview preview = new Preview(document, event -> {});
        preview.play("m");
        preview.seek(10 / 60.0);
        preview.holdForPosing();
        preview.show(document.withPose(Posing.turned(RIG, "arm", 77)));
        assertThat(angle(preview.character(), "arm")).isEqualTo(77);
        assertThat(MotionClock.of(document.motions().get(0), preview).playhead(preview))
                .isCloseTo(20, within(1e-6));
        preview.seek(20 / 60.0);
        assertThat(angle(preview.character(), "arm")).isCloseTo(40, within(1e-3f));
    }

    @Test
    void onionSkinsAreThePosesOnEitherSide() {
        String script = "turn arm to 40 for 10, wait\nturn arm to 90 for 20, wait";
        List<MoveBar> bars = MoveBar.of(script);
        assertThat(OnionSkins.before(bars, 10)).hasValue(0);
        assertThat(OnionSkins.before(bars, 12)).hasValue(10);
        assertThat(OnionSkins.after(bars, 10)).hasValue(30);
        assertThat(OnionSkins.after(bars, 30)).isEmpty();
        Preview preview = new Preview(with(script), event -> {});
        preview.play("m");
        assertThat(angle(preview.characterAt(0.5), "arm")).isCloseTo(90, within(1e-3f));
        assertThat(angle(preview.character(), "arm")).isZero();
    }

    @Test
    void aMotionOverAClipTakesTheJointsThatItNames() {
        Preview preview = new Preview(with("turn arm to 90"), event -> {});
        preview.playOver("m", "lean");
        preview.seek(0.5);
        assertThat(List.of(angle(preview.character(), "body"), angle(preview.character(), "arm")))
                .containsExactly(10f, 90f);
        preview.show(with("turn body to 50"));
        assertThat(List.of(angle(preview.character(), "body"), angle(preview.character(), "arm")))
                .containsExactly(50f, 20f);
    }

    @Test
    void aDraggedLengthSurvivesACrashAndIsOneStepToUndo(@TempDir Path folder) throws Exception {
        History history = new History(with("wait 5"));
        Object drag = new Object();
        for (int tick : List.of(6, 7))
            history.edit("Drag", drag, document -> MotionEdits.setScript(document, "m", dragged("wait 5", 0, tick)));
        Recovery recovery = Recovery.in(folder);
        recovery.keep(history.document(), null);
        assertThat(recovery.read(Assets.reader())
                        .loaded()
                        .document()
                        .motions()
                        .get(0)
                        .script())
                .isEqualTo("wait 7");
        recovery.discard();
        history.undo();
        assertThat(history.document().motions().get(0).script()).isEqualTo("wait 5");
    }
}
