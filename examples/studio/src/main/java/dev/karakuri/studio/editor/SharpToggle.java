package dev.karakuri.studio.editor;

import dev.karakuri.rig.Picture;
import dev.karakuri.studio.document.PixelArt;
import java.util.List;
import javax.swing.JToggleButton;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** The button that keeps pixels sharp. It follows the character's images, until it is pressed. */
final class SharpToggle {
    final JToggleButton button;

    private final EditorState editor;
    private final Stage stage;
    private List<String> images = List.of();
    private boolean chosen;

    SharpToggle(EditorState editor, Stage stage) {
        this.editor = editor;
        this.stage = stage;
        button = Widgets.iconToggle(
                MaterialDesignC.CHECKERBOARD,
                "Sharp pixels",
                "draw images with no smoothing, as pixel art",
                false,
                on -> {
                    chosen = true;
                    stage.setSharp(on);
                });
        editor.onRefresh(this::follow);
        editor.onOpen(() -> {
            chosen = false;
            images = List.of();
            follow();
        });
    }

    private void follow() {
        if (!editor.isFlat()) {
            button.setSelected(false);
            return;
        }
        List<String> now = editor.document().flat().pictures().stream()
                .filter(picture -> picture.isDrawn() && picture.plainColor().isEmpty())
                .map(Picture::image)
                .distinct()
                .toList();
        if (chosen || now.equals(images)) return;
        images = now;
        editor.quietly(() -> PixelArt.isIn(now), sharp -> {
            if (chosen || !now.equals(images)) return;
            button.setSelected(sharp);
            stage.setSharp(sharp);
        });
    }
}
