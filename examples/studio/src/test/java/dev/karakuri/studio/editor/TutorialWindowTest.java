package dev.karakuri.studio.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Character2D;
import dev.karakuri.formats.Asset2D;
import dev.karakuri.formats.Assets;
import dev.karakuri.rig.Rig;
import dev.karakuri.studio.document.Document;
import dev.karakuri.studio.document.Posing;
import dev.karakuri.studio.document.TimeAxis;
import java.awt.Component;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Window;
import java.awt.event.KeyEvent;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.swing.AbstractButton;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.JToggleButton;
import javax.swing.JTree;
import org.joml.Vector2f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Follows the tutorial of docs/studio.md with the mouse and the keyboard, taking the images' names and the scripts from its text. */
@Tag("display")
@Timeout(300)
class TutorialWindowTest {
    @TempDir
    Path folder;

    private Artist artist;
    private EditorState editor;
    private Stage stage;

    @AfterEach
    void closeWindows() {
        for (Window window : Window.getWindows()) window.dispose();
    }

    @Test
    void aPunchMadeFromThePuppetsImagesHitsInAProgram() throws Exception {
        String manual = Files.readString(Path.of("../../docs/studio.md")).replace("\r", "");
        String tutorial = manual.substring(manual.indexOf("## From images"), manual.indexOf("## The tabs"));
        List<String> scripts = found("(?s)```\n(.*?)```", tutorial);
        List<Path> images = new ArrayList<>();
        for (String name : found("`([\\w-]+\\.png)`", tutorial))
            images.add(Files.copy(Path.of("../samples/assets/puppet", name), folder.resolve(name)));

        artist = new Artist(null, folder.resolve("home"));
        editor = artist.studio.editor;
        stage = artist.find(Stage.class, "stage");
        artist.choose("New character");
        Artist.await(() -> editor.document().rig().jointCount() == 1);
        press(JButton.class, "Add images…");
        artist.chooseFile(images.toArray(Path[]::new));
        Artist.await(() -> editor.document().rig().jointCount() == 8);
        assemble();
        addTheFistsShape();

        artist.showTab(1);
        write("walk", scripts.get(0));
        write("punch", scripts.get(1));
        switchAt(4, "Switch on");
        switchAt(12, "Switch off");
        artist.keys(KeyEvent.VK_CONTROL, KeyEvent.VK_S);
        artist.chooseFile(folder.resolve("fighter"));
        Artist.await(() -> !editor.history.isUnsaved());
        artist.quit();

        Asset2D asset = (Asset2D) Assets.read(folder.resolve("fighter.karakuri.json"));
        assertThat(asset.warnings()).isEmpty();
        Character2D fighter = asset.newCharacter();
        assertThat(fighter.hitbox().contains(0, -280)).isTrue();
        assertThat(fighter.hitbox().contains(0, 1)).isFalse();
        fighter.motions().play(asset.motion("punch"));
        List<Integer> on = new ArrayList<>(), hitting = new ArrayList<>();
        int fist = asset.rig().part("forearmHit");
        for (int frame = 0; frame < 22; frame++) {
            fighter.update((frame == 0 ? 0.5 : 1) * AnimatedCharacter.TICK);
            if (fighter.hitShapes().vertexCount(fist) > 0) on.add(frame);
            // An arm's length in front of the shoulder; the elbow, half way there, must not hit.
            if (fighter.hitShapes().at(68, -168) == fist) hitting.add(frame);
            assertThat(fighter.hitShapes().at(34, -168)).isEqualTo(Rig.NONE);
        }
        assertThat(on).containsExactly(4, 5, 6, 7, 8, 9, 10, 11);
        assertThat(hitting).contains(6, 7, 8, 9, 10, 11).doesNotContain(4);
    }

    private static List<String> found(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    private void assemble() throws Exception {
        select("body");
        fill("Position", "0");
        fill("Position 2", "-135");
        artist.keys(KeyEvent.VK_CONTROL, KeyEvent.VK_0);
        record Piece(String name, String parent, float pivotDown, float x, float y) {}
        List<Piece> pieces = List.of(
                new Piece("head-calm", "body", 60, 0, -178),
                new Piece("arm", "body", -16, -4, -168),
                new Piece("forearm", "arm", -22, -4, -136),
                new Piece("thigh", "body", -18, 0, -94),
                new Piece("shin", "thigh", -18, 0, -58),
                new Piece("foot", "shin", -8, 8, -22));
        press(JToggleButton.class, "Pivot");
        for (Piece piece : pieces) drag(at(piece.name()), at(piece.name()).add(0, piece.pivotDown()));
        press(JToggleButton.class, "Move");
        for (Piece piece : pieces) drag(at(piece.name()), new Vector2f(piece.x(), piece.y()));
        artist.keys(KeyEvent.VK_CONTROL, KeyEvent.VK_0);
        for (Piece piece : pieces) {
            select(piece.name());
            pick("Parent", piece.parent());
        }
        int depth = 10;
        for (String joint : List.of("body", "arm", "forearm")) {
            select(joint);
            fill("Depth", Integer.toString(depth++));
        }
        select("thigh");
        artist.keys(KeyEvent.VK_CONTROL, KeyEvent.VK_D);
        Artist.await(() -> "thigh2".equals(editor.joint));

        press(JButton.class, "Fit the hitbox");
    }

    private void addTheFistsShape() throws Exception {
        select("forearm");
        press(JButton.class, "Hit shape");
        Artist.await(() -> stage.handles.chosen().isPresent());
        Point2D corner = Artist.read(
                () -> stage.handles.pixelsOf(stage.handles.gizmos().get(0)).get(0));
        artist.drag(stage, corner, 0, (int) (30 * Artist.read(stage::pixelsPerUnit)));
        press(JToggleButton.class, "On at first");
    }

    private Vector2f at(String joint) throws Exception {
        return Artist.read(() -> Posing.positionOf(editor.document().flat(), joint));
    }

    private void drag(Vector2f from, Vector2f to) throws Exception {
        artist.hands.settle();
        AffineTransform toPixels = Artist.read(stage::worldToPixels);
        Point2D start = toPixels.transform(new Point2D.Float(from.x, from.y), null),
                end = toPixels.transform(new Point2D.Float(to.x, to.y), null);
        Document before = Artist.read(editor::document);
        artist.drag(
                stage, start, (int) Math.round(end.getX() - start.getX()), (int) Math.round(end.getY() - start.getY()));
        Artist.await(() -> !editor.document().equals(before));
    }

    private void clickIn(Component component, Rectangle box) throws Exception {
        artist.click(component, new Point2D.Double(box.getCenterX(), box.getCenterY()));
    }

    private void scrollTo(JComponent component) throws Exception {
        Artist.read(() -> {
            component.scrollRectToVisible(new Rectangle(component.getSize()));
            return true;
        });
    }

    private void press(Class<? extends AbstractButton> kind, String name) throws Exception {
        AbstractButton button = artist.find(kind, name);
        scrollTo(button);
        artist.click(button, new Point(9, 9));
    }

    private void select(String joint) throws Exception {
        JTree tree = artist.find(JTree.class, "");
        clickIn(
                tree,
                Artist.read(() -> tree.getRowBounds(IntStream.range(0, tree.getRowCount())
                        .filter(row -> tree.getPathForRow(row)
                                .getLastPathComponent()
                                .toString()
                                .equals(joint))
                        .findFirst()
                        .orElseThrow())));
        Artist.await(() -> joint.equals(editor.joint));
    }

    private void fill(String name, String text) throws Exception {
        JTextField field = artist.find(JTextField.class, name);
        scrollTo(field);
        artist.click(field, new Point(9, 9));
        artist.focus(field);
        artist.keys(KeyEvent.VK_CONTROL, KeyEvent.VK_A);
        artist.type(text + "\n");
    }

    private void pick(String name, String item) throws Exception {
        JComboBox<?> box = artist.find(JComboBox.class, name);
        scrollTo(box);
        artist.click(box, new Point(9, 9));
        JList<?> list = artist.find(JList.class, "ComboBox.list");
        int row = Artist.read(() -> list.getNextMatch(item, 0, javax.swing.text.Position.Bias.Forward));
        clickIn(list, Artist.read(() -> list.getCellBounds(row, row)));
        Artist.await(() -> item.equals(box.getSelectedItem()));
    }

    private void write(String name, String script) throws Exception {
        press(JButton.class, "New");
        artist.focus(artist.find(JTextField.class, "OptionPane.textField"));
        artist.keys(KeyEvent.VK_CONTROL, KeyEvent.VK_A);
        artist.type(name + "\n");
        Artist.await(() -> name.equals(editor.motion));
        artist.focus(artist.find(JTextArea.class, "script"));
        String lines = script.lines().map(String::strip).collect(Collectors.joining("\n"));
        artist.type(lines);
        Artist.await(() -> editor.document().motion(name).orElseThrow().script().equals(lines));
    }

    private void switchAt(int frame, String button) throws Exception {
        TimelineView timeline = artist.find(TimelineView.class, "timeline");
        artist.click(
                timeline,
                Artist.read(() -> new Point(timeline.axis.x(TimeAxis.secondsOf(frame)), timeline.rulerHeight / 2)));
        Artist.await(() -> !editor.preview.isPlaying() && TimeAxis.frameOf(editor.preview.time()) == frame);
        press(JButton.class, button);
    }
}
