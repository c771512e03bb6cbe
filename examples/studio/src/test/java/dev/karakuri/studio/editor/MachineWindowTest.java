package dev.karakuri.studio.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.List;
import javax.swing.JTextField;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Tag("display")
@Timeout(120)
class MachineWindowTest {
    @TempDir
    Path home;

    @Test
    void theControlsSteerTheHeroWithoutEditingIt() throws Exception {
        Artist artist = new Artist(Path.of("../samples/assets/hero/hero.karakuri.json"), home);
        EditorState editor = artist.studio.editor;
        Artist.await(() -> editor.window.getTitle().startsWith("hero"));
        artist.showTab(3);
        Artist.await(() -> editor.preview.machines().path("moves").equals(List.of("idle")));
        artist.focus(artist.find(JTextField.class, "speed 2"));
        artist.keys(KeyEvent.VK_CONTROL, KeyEvent.VK_A);
        artist.type("2\n");
        Artist.await(() -> editor.preview.machines().path("moves").equals(List.of("move")));
        Artist.read(() -> editor.attempt(() -> editor.preview.setPlaying(false)));
        artist.press("jump");
        Artist.await(() -> editor.preview.machines().path("moves").equals(List.of("jump")));
        assertThat(Artist.read(editor.history::isUnsaved)).isFalse();
        artist.quit();
    }
}
