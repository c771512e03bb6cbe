package dev.karakuri.studio.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Event;
import dev.karakuri.clip.Track;
import dev.karakuri.formats.Assets;
import dev.karakuri.rig.Property;
import dev.karakuri.studio.document.ClipMark.Grip;
import dev.karakuri.studio.document.ClipMark.Kind;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClipEditsTest {
    private static final ClipMark HIT = ClipMark.at(Kind.WINDOW, "hit", 0.5, 1),
            STEP = ClipMark.at(Kind.EVENT, "step", 0.251, 1),
            LEFT = ClipMark.at(Kind.MARKER, "left", 0.1, 1);

    private static Document punch(ClipMark... marks) {
        Animation clip = Animation.builder("punch")
                .track(Track.of("root", Property.X).linear(0, 0).linear(1, 9))
                .travelSpeed(3)
                .build();
        return ClipEdits.replace(Document.empty().withAnimations(List.of(clip)), "punch", List.of(), List.of(marks));
    }

    private static List<ClipMark> marks(Document document) {
        return ClipEdits.marksOf(document.animations().get(0));
    }

    private static List<String> dragged(Grip grip, double seconds, ClipMark... marks) {
        return ClipMark.dragged(List.of(marks), grip, seconds, 1).stream()
                .map(mark -> TimeAxis.frameOf(mark.from()) + "-" + TimeAxis.frameOf(mark.to()))
                .toList();
    }

    @Test
    void newMarksLieOnFramesAndLeaveTheRestOfTheClip() {
        Animation clip = punch(HIT, STEP, LEFT).animations().get(0);
        assertThat(clip.eventTime(0)).isEqualTo(0.25);
        assertThat(clip.windows().get(0).to()).isEqualTo(40 / 60.0);
        assertThat(clip.markers().get(0).name()).isEqualTo("left");
        assertThat(clip.tracks().get(0).value(1, 0)).isEqualTo(9f);
        assertThat(clip.travelSpeed().orElseThrow()).isEqualTo(3.0);
        assertThat(ClipMark.at(Kind.WINDOW, "late", 7, 1).describe()).isEqualTo("window \"late\", frames 50 to 60");
    }

    @Test
    void severalKeepTheirDistancesAtTheEndsOfTheClip() {
        assertThat(dragged(Grip.WHOLE, 5, STEP, HIT)).containsExactly("35-35", "50-60");
        assertThat(dragged(Grip.WHOLE, -5, STEP, HIT)).containsExactly("0-0", "15-25");
    }

    @Test
    void aWindowsEndsCannotCross() {
        assertThat(dragged(Grip.END, 0.1, STEP, HIT)).containsExactly("15-15", "30-46");
        assertThat(dragged(Grip.END, -5, HIT)).containsExactly("30-31");
        assertThat(dragged(Grip.START, 5, HIT)).containsExactly("39-40");
        assertThat(dragged(Grip.END, 5, new ClipMark(Kind.WINDOW, HIT.event(), 0.9, 0.1)))
                .containsExactly("54-53");
    }

    @Test
    void renamingKeepsTheValuesAndOfTwinsOnlyOneGoes() {
        ClipMark loud =
                new ClipMark(Kind.EVENT, Event.named("a").integer(2).number(3).text("x"), 0, 0);
        assertThat(loud.named("b").event())
                .isEqualTo(Event.named("b").integer(2).number(3).text("x"));
        assertThat(marks(ClipEdits.replace(punch(STEP, STEP, HIT), "punch", List.of(STEP, HIT), List.of())))
                .containsExactly(STEP);
    }

    @Test
    void overlappingWindowsGetLanesOfTheirOwn() {
        ClipMark guard = ClipMark.at(Kind.WINDOW, "guard", 0.6, 1), early = ClipMark.at(Kind.WINDOW, "early", 0, 1);
        assertThat(ClipEdits.lanes(punch(HIT, guard, early).animations().get(0), Kind.WINDOW))
                .containsExactly(List.of(early, HIT), List.of(guard));
    }

    @Test
    void twoMarkersOnOneFrameAreRefused() {
        assertThatThrownBy(() -> punch(LEFT, LEFT.named("right"))).hasMessageContaining("two markers");
    }

    @Test
    void anEditSurvivesACrashAndCanBeUndone(@TempDir Path folder) throws IOException {
        History history = new History(punch(STEP));
        history.edit("Add", null, document -> ClipEdits.replace(document, "punch", List.of(), List.of(HIT, LEFT)));
        Recovery recovery = Recovery.in(folder);
        recovery.keep(history.document(), null);
        assertThat(marks(recovery.read(Assets.reader()).loaded().document())).containsExactly(STEP, HIT, LEFT);
        history.undo();
        assertThat(marks(history.document())).containsExactly(STEP);
    }

    @Test
    void theLogSaysWhatEachEntryIs() {
        List<String> lines = new ArrayList<>();
        Preview preview = new Preview(punch(STEP, HIT), new EventLog(() -> 0.5, lines::add));
        preview.setLooping(false);
        preview.setClip(0, "punch", 0);
        for (int step = 0; step < 8; step++) preview.step(0.125);
        assertThat(lines)
                .containsExactly(
                        "Frame 30: clip \"punch\" starts",
                        "Frame 30: event \"step\"",
                        "Frame 30: window \"hit\" opens",
                        "Frame 30: window \"hit\" closes",
                        "Frame 30: clip \"punch\" ends");
    }

    @Test
    void anEventsValuesAreReadFromWhatIsTyped() {
        ClipMark loud = STEP.withValues(" 3 ", "0,5", "gravel");
        assertThat(marks(ClipEdits.replace(punch(STEP), "punch", List.of(STEP), List.of(loud))))
                .extracting(ClipMark::event)
                .containsExactly(Event.named("step").integer(3).number(0.5f).text("gravel"));
        assertThat(loud.withValues("", "", "")).isEqualTo(STEP);
        assertThat(LEFT.withValues("3", "1", "x")).isEqualTo(LEFT);
        assertThatThrownBy(() -> STEP.withValues("1.5", "", "")).hasMessage("\"1.5\" is not a whole number");
        assertThatThrownBy(() -> STEP.withValues("", "1e99", "")).isInstanceOf(IllegalArgumentException.class);
    }
}
