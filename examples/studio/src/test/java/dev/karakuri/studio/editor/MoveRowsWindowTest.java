package dev.karakuri.studio.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.studio.document.MotionEdits;
import dev.karakuri.studio.document.TimeAxis;
import java.awt.Point;
import java.awt.Window;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Tag("display")
@Timeout(120)
class MoveRowsWindowTest {
    @AfterEach
    void closeWindows() {
        for (Window window : Window.getWindows()) window.dispose();
    }

    @Test
    void draggingABarChangesItsLineAndAPoseGoesInAtThePlayhead(@TempDir Path folder) throws Exception {
        Artist artist = new Artist(null, folder);
        EditorState editor = artist.studio.editor;
        Artist.read(() ->
                editor.edit("Script", document -> MotionEdits.setScript(document, editor.motion, "wait 40 # rest\n")));
        Callable<String> script =
                () -> editor.document().motion(editor.motion).orElseThrow().script();
        artist.showTab(1);
        TimelineView view = artist.find(TimelineView.class, "timeline");
        int end = Artist.read(() -> view.axis.x(40 / 60.0)), longer = Artist.read(() -> view.axis.x(45 / 60.0));
        artist.drag(view, new Point(end, view.rulerHeight + (view.rowHeight / 2)), longer - end, 0);
        Artist.await(() -> script.call().equals("wait 45 # rest\n"));

        artist.click(view, new Point(Artist.read(() -> view.axis.x(10 / 60.0)), view.rulerHeight / 2));
        Stage stage = artist.find(Stage.class, "stage");
        artist.drag(
                stage, Artist.read(() -> stage.pixelOf(editor.document().rig().joint("head"))), 30, 0);
        artist.press("Insert pose");
        Artist.await(() -> script.call().startsWith("wait 10\nslide "));
        assertThat(Artist.read(script)).endsWith("wait 35 # rest\n");
        assertThat(Artist.read(() -> TimeAxis.frameOf(editor.preview.time()))).isEqualTo(25);
    }
}
