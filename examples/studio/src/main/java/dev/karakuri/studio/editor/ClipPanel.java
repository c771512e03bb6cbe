package dev.karakuri.studio.editor;

import dev.karakuri.clip.Animation;
import dev.karakuri.rig.Outfit;
import dev.karakuri.studio.document.Preview;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;

/** Tries a file's clips on layers, switches its outfits, and lists events as they fire. */
final class ClipPanel {
    final JComponent panel;

    private final EditorState editor;
    private final Form form;
    private List<Object> madeFor = List.of();
    private float fade = 0.2f;

    ClipPanel(EditorState editor) {
        this.editor = editor;
        form = new Form(editor);
        JList<String> events = Widgets.list("events", editor.events);
        events.setVisibleRowCount(5);
        // With cells of a fixed size, what the log holds cannot move the layout.
        events.setPrototypeCellValue("Frame");
        JLabel title = new JLabel("Events, newest first");
        title.setBorder(Widgets.padding());
        panel = Widgets.stack(
                null,
                Widgets.scrolling(Widgets.stack(form.panel, new JPanel(), null)),
                Widgets.stack(title, Widgets.scrolling(events), null));
        editor.onRefresh(this::refresh);
    }

    private void refresh() {
        List<String> clips =
                editor.document().animations().stream().map(Animation::name).toList();
        List<String> outfits = editor.isFlat()
                ? editor.document().flat().outfits().stream().map(Outfit::name).toList()
                : List.of();
        if (!madeFor.equals(List.of(clips, outfits))) {
            madeFor = List.of(clips, outfits);
            form.clear();
            form.heading(clips.isEmpty() ? "This character has no clips" : "Layers, lowest first");
            for (int layer = 0; layer < Preview.LAYERS && !clips.isEmpty(); layer++) addLayer(layer, clips);
            if (!clips.isEmpty())
                form.row("Fade, in seconds", form.number(() -> fade, seconds -> {
                    fade = Math.max(0, Math.min(60, seconds));
                    form.refresh();
                }));
            if (!outfits.isEmpty()) form.heading("Skins");
            for (String outfit : outfits) {
                form.row("", form.flag(outfit, () -> editor.preview.wears(outfit), worn -> {
                    editor.preview.setWorn(outfit, worn);
                    editor.showFrame();
                }));
            }
            panel.revalidate();
            panel.repaint();
        }
        form.refresh();
    }

    private void addLayer(int layer, List<String> clips) {
        form.row(
                "Clip " + (layer + 1),
                form.optional(
                        clips,
                        () -> editor.preview.clip(layer),
                        clip -> editor.attempt(() -> editor.preview.setClip(layer, clip, fade))));
        form.row("Weight " + (layer + 1), form.fraction(() -> editor.preview.weight(layer), weight -> {
            editor.preview.setWeight(layer, weight);
            editor.preview.step(0);
            editor.showFrame();
        }));
    }
}
