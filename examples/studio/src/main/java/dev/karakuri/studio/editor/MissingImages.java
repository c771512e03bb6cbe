package dev.karakuri.studio.editor;

import dev.karakuri.studio.document.Document;
import dev.karakuri.studio.document.ImageLinks;
import java.awt.BorderLayout;
import java.util.List;
import java.util.stream.Collectors;
import javax.swing.JComponent;
import javax.swing.JLabel;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;

/** A strip over the stage that names the images that are missing, and offers to find them. It hides while there are none. */
final class MissingImages {
    final JComponent panel;

    private final EditorState editor;
    private final JLabel names = Widgets.named("missing images", Widgets.plain(new JLabel()));

    /** The disk is asked again when this changes. A file that comes or goes brings a new painter. */
    private List<Object> checkedFor = List.of();

    MissingImages(EditorState editor, FileActions files) {
        this.editor = editor;
        names.setForeground(Widgets.TROUBLE);
        names.setIcon(Widgets.icon(MaterialDesignI.IMAGE_BROKEN_VARIANT, Widgets.TROUBLE));
        panel = Widgets.stack(null, names, null);
        panel.add(
                Widgets.button(
                        "Find…",
                        "Show where one image is now, and the others there are found too",
                        () -> files.relink(editor.missingImages.get(0))),
                BorderLayout.EAST);
        panel.setBorder(Widgets.padding());
        panel.setVisible(false);
        editor.onRefresh(this::refresh);
    }

    private void refresh() {
        Document document = editor.document();
        List<Object> now = List.of(editor.painter, ImageLinks.of(document));
        if (now.equals(checkedFor)) return;
        checkedFor = now;
        editor.quietly(() -> ImageLinks.missing(document), this::show);
    }

    private void show(List<String> missing) {
        if (missing.equals(editor.missingImages)) return;
        editor.missingImages = missing;
        names.setText((missing.size() == 1 ? "An image is missing: " : missing.size() + " images are missing: ")
                + missing.stream().map(ImageLinks::nameOf).collect(Collectors.joining(", ")));
        panel.setVisible(!missing.isEmpty());
        editor.refresh();
    }
}
