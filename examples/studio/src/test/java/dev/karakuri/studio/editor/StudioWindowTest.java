package dev.karakuri.studio.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.formats.Assets;
import dev.karakuri.samples.BlockFigure;
import dev.karakuri.studio.document.Document;
import dev.karakuri.studio.document.Preview;
import dev.karakuri.studio.document.RigEdits;
import java.awt.Point;
import java.awt.Window;
import java.awt.event.KeyEvent;
import java.awt.geom.Point2D;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import javax.swing.JList;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Tag("display")
@Timeout(120)
class StudioWindowTest {
    @TempDir
    Path folder;

    @AfterEach
    void closeWindows() {
        for (Window window : Window.getWindows()) window.dispose();
    }

    private static List<Long> poses(Document document) {
        Preview preview = new Preview(document, event -> {});
        preview.play("walk");
        return IntStream.range(0, 20)
                .mapToObj(tick -> {
                    preview.seek(tick / 60.0);
                    return preview.character().checksum();
                })
                .toList();
    }

    @Test
    void anArtistBuildsACharacterFromImagesAndGetsTheSamePosesAfterReopeningIt() throws Exception {
        Artist artist = new Artist(null, folder);
        EditorState editor = artist.studio.editor;
        artist.choose("New character");
        Artist.await(() -> editor.document().rig().jointCount() == 1);
        for (String name : List.of("body", "thigh")) {
            artist.drop(folder.resolve("puppet/" + name + ".png"));
            Artist.await(() -> name.equals(editor.joint));
        }
        assertThat(editor.document().rig().jointNames()).containsExactly("root", "body", "thigh");

        Stage stage = artist.find(Stage.class, "stage");
        Document beforeDrag = Artist.read(editor::document);
        Point2D from = Artist.read(() -> stage.pixelOf(2));
        artist.drag(stage, from, 20, 100);
        assertThat(Artist.read(() -> stage.pixelOf(2)).distance(from.getX() + 20, from.getY() + 100))
                .isLessThan(1.5);
        artist.choose("Undo");
        Artist.await(() -> editor.document().equals(beforeDrag));
        artist.choose("Redo");

        artist.showTab(1);
        artist.press("New");
        artist.press("OK");
        JTextArea script = artist.find(JTextArea.class, "script");
        Artist.await(script::isEnabled);
        artist.focus(script);
        artist.type("trun thigh to 40 for 15");
        JList<?> problems = artist.find(JList.class, "problems");
        assertThat(Artist.read(() -> problems.getModel().getElementAt(0).toString()))
                .contains("line 1, column 1", "did you mean \"turn\"");
        artist.click(problems, new Point(30, 8));
        Artist.await(() -> "trun".equals(script.getSelectedText()));
        artist.focus(script);
        artist.type("turn");
        Artist.await(() -> problems.getModel().getSize() == 0);
        artist.press("Restart");
        Artist.await(() -> stage.figure().pose().angle(2) == 40);

        Thread.sleep(1100);
        artist.focus(script);
        artist.type("x");
        artist.keys(KeyEvent.VK_CONTROL, KeyEvent.VK_Z);
        Artist.await(() -> script.getText().equals("turn thigh to 40 for 15"));

        Document made = Artist.read(editor::document);
        artist.choose("Save");
        artist.chooseFile(folder.resolve("hero"));
        Artist.await(() -> !editor.history.isUnsaved());
        artist.choose("New character");
        Artist.await(() -> editor.document().rig().jointCount() == 1);
        artist.choose("Open…");
        artist.chooseFile(folder.resolve("hero.karakuri.json"));
        Artist.await(() -> editor.document().rig().jointCount() == 3);
        assertThat(poses(Artist.read(editor::document))).isEqualTo(poses(made));
        assertThat(Set.copyOf(poses(made))).hasSizeGreaterThan(10);
        artist.quit();
    }

    /** Makes an edit in a studio of its own, which the test then kills. */
    public static void main(String[] args) throws Exception {
        Artist artist = new Artist(null, Path.of(args[0]));
        JTextField name = artist.find(JTextField.class, "Name");
        artist.focus(name);
        artist.keys(KeyEvent.VK_CONTROL, KeyEvent.VK_A);
        artist.type("pelvis\n");
    }

    @Test
    void anEditIsRecoveredAfterTheStudioIsKilled() throws Exception {
        Process doomed = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        getClass().getName(),
                        folder.toString())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            Artist.await(() ->
                    Arrays.toString(folder.resolve("recovery").toFile().list()).contains(".json"));
        } finally {
            doomed.destroyForcibly().waitFor();
        }
        Artist artist = new Artist(null, folder);
        artist.press("Recover");
        Artist.await(() -> artist.studio.editor.document().rig().findJoint("pelvis") == 0
                && artist.studio.editor.history.isUnsaved());
        artist.quit();
        assertThat(folder.resolve("recovery")).isEmptyDirectory();
    }

    @Test
    void aBadFileLeavesTheOpenOneAloneAndAChangedOneIsReloadedOnlyWithLeave() throws Exception {
        Path file = folder.resolve("figure.karakuri.json");
        Assets.write(BlockFigure.create(), file);
        Artist artist = new Artist(file, folder);
        EditorState editor = artist.studio.editor;
        Artist.await(() -> editor.window.getTitle().startsWith("figure"));
        Document opened = Artist.read(editor::document);
        artist.drop(Files.writeString(folder.resolve("bad.json"), "{\"karakuri\": 1,"));
        assertThat(artist.find(JTextArea.class, "message").getText()).contains("bad.json: line 1");
        artist.press("OK");
        assertThat(Artist.read(editor::document)).isSameAs(opened);

        Assets.write(RigEdits.addJoint(opened, "tail", null).toAsset(), file);
        Artist.await(() -> editor.document().rig().findJoint("tail") >= 0);
        Artist.read(() -> editor.edit("Add", document -> RigEdits.addJoint(document, "mine", null)));
        Assets.write(opened.toAsset(), file);
        artist.press("Keep my edits");
        assertThat(Artist.read(editor::document).rig().jointNames()).contains("mine");
        artist.quit();
    }
}
