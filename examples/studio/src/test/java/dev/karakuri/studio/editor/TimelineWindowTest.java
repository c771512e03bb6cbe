package dev.karakuri.studio.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.characters.Character3D;
import dev.karakuri.clip.Clip;
import dev.karakuri.clip.Event;
import dev.karakuri.event.EventListener;
import dev.karakuri.formats.Asset;
import dev.karakuri.formats.Assets;
import dev.karakuri.mix.Playback;
import dev.karakuri.rig.Rig3D;
import dev.karakuri.studio.document.ClipEdits;
import dev.karakuri.studio.document.ClipMark;
import dev.karakuri.studio.document.TimeAxis;
import java.awt.Point;
import java.awt.Window;
import java.awt.event.KeyEvent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JComboBox;
import javax.swing.JList;
import javax.swing.JTextField;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Tag("display")
@Timeout(120)
class TimelineWindowTest {
    private static final int WINDOWS_ROW = 1;

    @TempDir
    Path folder;

    @AfterEach
    void closeWindows() {
        for (Window window : Window.getWindows()) window.dispose();
    }

    private static Point at(TimelineView view, int frame) throws Exception {
        return Artist.read(() -> new Point(view.axis.x(TimeAxis.secondsOf(frame)), (int)
                view.lane(WINDOWS_ROW).getCenterY()));
    }

    private static void drag(Artist artist, TimelineView view, int from, int to) throws Exception {
        artist.drag(view, at(view, from), at(view, to).x - at(view, from).x, 0);
    }

    private static void awaitMarks(EditorState editor, String... marks) throws Exception {
        Artist.await(() -> ClipEdits.marksOf(editor.preview.lowestClip().orElseThrow()).stream()
                .map(ClipMark::describe)
                .toList()
                .equals(List.of(marks)));
    }

    @Test
    void aProgramHearsTheWindowThatAnArtistAddsToAModelsClip() throws Exception {
        Path model = Files.copy(Path.of("../samples/assets/robot.gltf"), folder.resolve("robot.gltf"));
        Artist artist = new Artist(model, folder.resolve("home"));
        EditorState editor = artist.studio.editor;
        artist.click(artist.find(JComboBox.class, "Clip 1"), new Point(9, 9));
        artist.type("nod\n");
        Artist.await(() -> "Nod".equals(editor.preview.clip(0)));
        TimelineView view = artist.find(TimelineView.class, "timeline");
        artist.click(view, at(view, 12));
        Artist.await(() -> editor.preview.time() == 0.2 && !editor.preview.isPlaying());

        artist.press("Add window");
        artist.focus(artist.find(JTextField.class, "OptionPane.textField"));
        artist.type("hit\n");
        awaitMarks(editor, "window \"hit\", frames 12 to 22");
        drag(artist, view, 17, 25);
        drag(artist, view, 30, 45);
        awaitMarks(editor, "window \"hit\", frames 20 to 45");
        artist.focus(view);
        artist.keys(KeyEvent.VK_DELETE);
        awaitMarks(editor);
        artist.keys(KeyEvent.VK_CONTROL, KeyEvent.VK_Z);
        awaitMarks(editor, "window \"hit\", frames 20 to 45");
        artist.keys(KeyEvent.VK_CONTROL, KeyEvent.VK_S);
        Artist.await(() -> !editor.history.isUnsaved());
        artist.quit();

        assertThat(heard(Assets.read(folder.resolve("robot.karakuri.json"))))
                .containsExactly("hit opens by 21", "hit closes by 49");
    }

    /** Plays the clip seven frames at a time, so that no update ends on an edge of the window. */
    private static List<String> heard(Asset saved) {
        Character3D robot = Character3D.of((Rig3D) saved.rig());
        robot.mixer().layer(0).play(Playback.of(Clip.of(saved.rig(), saved.animation("Nod"))));
        List<String> heard = new ArrayList<>();
        for (int frame = 7; frame < 60; frame += 7) {
            int now = frame;
            robot.update(TimeAxis.secondsOf(7));
            robot.events().drain(new EventListener() {
                @Override
                public void onEvent(Event event) {
                    heard.add(event.name());
                }

                @Override
                public void onWindowOpen(Event window) {
                    heard.add(window.name() + " opens by " + now);
                }

                @Override
                public void onWindowClose(Event window) {
                    heard.add(window.name() + " closes by " + now);
                }
            });
        }
        return heard;
    }

    @Test
    void theDoubleClickTheMenuAndTheWheelWorkOnAClipsRows() throws Exception {
        Path model = Files.copy(Path.of("../samples/assets/robot.gltf"), folder.resolve("robot.gltf"));
        Artist artist = new Artist(model, folder.resolve("home"));
        EditorState editor = artist.studio.editor;
        artist.click(artist.find(JComboBox.class, "Clip 1"), new Point(9, 9));
        artist.type("nod\n");
        Artist.await(() -> "Nod".equals(editor.preview.clip(0)));
        TimelineView view = artist.find(TimelineView.class, "timeline");

        artist.doubleClick(view, at(view, 30));
        artist.fill("OptionPane.textField", "hit\n");
        awaitMarks(editor, "window \"hit\", frames 30 to 40");
        artist.doubleClick(view, at(view, 35));
        artist.fill("OptionPane.textField", "kick\n");
        awaitMarks(editor, "window \"kick\", frames 30 to 40");

        artist.rightClick(view, at(view, 33));
        artist.press("Values…");
        artist.fill("event integer", "12");
        artist.fill("event text", "low\n");
        awaitMarks(editor, "window \"kick\" (integer 12, text \"low\"), frames 30 to 40");
        artist.focus(view);
        artist.keys(KeyEvent.VK_CONTROL, KeyEvent.VK_Z);
        awaitMarks(editor, "window \"kick\", frames 30 to 40");

        double whole = Artist.read(view.axis::span);
        Point under = at(view, 30);
        artist.wheel(view, under, -3, KeyEvent.VK_CONTROL);
        Artist.await(() -> view.axis.span() < 0.6 * whole);
        assertThat(at(view, 30).distance(under)).isLessThan(3);
        double start = Artist.read(view.axis::start);
        artist.wheel(view, under, 1, KeyEvent.VK_SHIFT);
        Artist.await(() -> view.axis.start() > start);
        artist.quit();
    }

    @Test
    void droppingAnotherHumanoidOffersItsClips() throws Exception {
        Path hero = Path.of("../samples/assets/hero/hero.glb");
        List<String> offered = Assets.read(hero).clipNames();
        Artist artist = new Artist(Files.copy(hero, folder.resolve("hero.glb")), folder.resolve("home"));
        EditorState editor = artist.studio.editor;
        Artist.await(() -> !editor.isFlat());

        artist.drop(Files.copy(hero, folder.resolve("other.glb")));
        artist.click(artist.find(JList.class, "offered clips"), new Point(9, 9));
        artist.press("Add clips");
        Artist.await(() -> (offered.get(0) + " 2").equals(editor.preview.clip(0)));
        assertThat(Artist.read(() -> editor.document().animations())).hasSize(offered.size() + 1);
        artist.quit();
    }
}
