package dev.karakuri.studio.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.formats.Assets;
import dev.karakuri.motion.Motion;
import dev.karakuri.rig.Rig;
import dev.karakuri.studio.document.Document;
import dev.karakuri.studio.document.LoadedDocument;
import java.awt.Point;
import java.awt.Window;
import java.awt.event.KeyEvent;
import java.awt.geom.Point2D;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.swing.JCheckBox;
import javax.swing.JEditorPane;
import javax.swing.JLabel;
import javax.swing.JMenuItem;
import javax.swing.JTextField;
import javax.swing.JTree;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Tag("display")
@Timeout(120)
class HabitsWindowTest {
    @TempDir
    Path folder;

    @AfterEach
    void closeWindows() {
        for (Window window : Window.getWindows()) window.dispose();
    }

    @Test
    void jointsChosenWithShiftAreMovedCopiedAndRemovedTogether() throws Exception {
        Artist artist = new Artist(null, folder);
        EditorState editor = artist.studio.editor;
        Stage stage = artist.find(Stage.class, "stage");
        Rig rig = Artist.read(editor::document).rig();
        Point2D left = Artist.read(() -> stage.pixelOf(rig.joint("forearmL"))),
                right = Artist.read(() -> stage.pixelOf(rig.joint("forearmR")));
        artist.click(stage, left);
        artist.hands.keyPress(KeyEvent.VK_SHIFT);
        artist.click(stage, right);
        artist.hands.keyRelease(KeyEvent.VK_SHIFT);
        JTree tree = artist.find(JTree.class, "joints");
        Artist.await(() -> tree.getSelectionCount() == 2);
        artist.drag(stage, left, 0, 30);
        Artist.await(() -> stage.pixelOf(rig.joint("forearmR")).distance(right.getX(), right.getY() + 30) < 1.5);

        artist.rightClick(stage, new Point2D.Double(left.getX(), left.getY() + 30));
        artist.click(artist.find(JMenuItem.class, "Duplicate"), new Point(9, 9));
        Artist.await(() -> editor.selection().joints().containsAll(List.of("forearmL2", "forearmR2")));
        artist.focus(stage);
        artist.keys(KeyEvent.VK_DELETE);
        Artist.await(() -> editor.document().rig().jointCount() == rig.jointCount());
        artist.choose("Undo");
        Artist.await(() -> editor.document().rig().findJoint("forearmR2") != Rig.NONE);
        artist.quit();
    }

    @Test
    void spacePlaysAndPeriodStepsEverywhereButInAText() throws Exception {
        Artist artist = new Artist(null, folder);
        EditorState editor = artist.studio.editor;
        JTextField name = artist.find(JTextField.class, "Name");
        artist.focus(name);
        artist.type("a b.\n");
        Artist.await(() -> editor.joint().contains("a b."));
        assertThat(Artist.read(editor.preview::isPlaying)).isFalse();

        artist.focus(artist.find(JCheckBox.class, "Pinned to picture"));
        Document before = Artist.read(editor::document);
        artist.type(" ");
        Artist.await(editor.preview::isPlaying);
        artist.type(" ");
        Artist.await(() -> !editor.preview.isPlaying());
        assertThat(Artist.read(editor::document)).isSameAs(before);
        SwingUtilities.invokeAndWait(() -> editor.preview.seek(0));
        artist.focus(artist.find(JTree.class, "joints"));
        artist.type("...,");
        Artist.await(() -> Math.round(editor.preview.time() * 60) == 2);

        artist.keys(KeyEvent.VK_F1);
        JEditorPane help = artist.find(JEditorPane.class, "help");
        assertThat(help.getText()).contains("Play or pause", "Duplicate the joints");
        artist.focus(help);
        artist.keys(KeyEvent.VK_ESCAPE);
        Artist.await(() -> !help.isShowing());
        artist.quit();
    }

    @Test
    void aCharacterDroppedWithItsMotionsShowsWhichImagesAreMissingUntilTheyAreFound() throws Exception {
        Path art = folder.resolve("art"), hero = folder.resolve("hero.karakuri.json");
        Assets.write(LoadedDocument.sample(art).document().toAsset(), hero);
        Files.move(art, folder.resolve("moved"));
        Artist artist = new Artist(null, folder);
        EditorState editor = artist.studio.editor;
        artist.drop(
                Files.writeString(folder.resolve("rest.motion"), "wait 5"),
                hero,
                Files.writeString(folder.resolve("nap.motion"), "wait 9"));
        JLabel missing = artist.find(JLabel.class, "missing images");
        assertThat(Artist.read(missing::getText)).contains("body.png");
        assertThat(Artist.read(editor::document).motions())
                .extracting(Motion::name)
                .endsWith("nap", "rest");
        artist.press("Find…");
        artist.chooseFile(folder.resolve("moved/puppet"));
        Artist.await(() -> !missing.isShowing());
        artist.choose("Undo");
        Artist.await(missing::isShowing);
        artist.quit();
    }
}
