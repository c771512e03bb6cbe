package dev.karakuri.studio.editor;

import dev.karakuri.motion.Motion;
import dev.karakuri.studio.document.Gizmo;
import dev.karakuri.studio.document.MotionClock;
import dev.karakuri.studio.document.MotionEdits;
import dev.karakuri.studio.document.PolygonGizmo;
import dev.karakuri.studio.document.ShapeSwitch;
import java.util.List;
import javax.swing.JComponent;

/** The row of the Motions tab that switches a hit shape on or off at the playhead. It shows once the character has one. */
final class ShapeSwitches {
    final JComponent panel;

    private final EditorState editor;
    private final Form form;
    private List<String> names = List.of();
    private int chosen;

    ShapeSwitches(EditorState editor) {
        this.editor = editor;
        form = new Form(editor);
        panel = form.panel;
        editor.onRefresh(this::refresh);
    }

    private List<PolygonGizmo> shapes() {
        return Gizmo.allOf(editor.document().rig()).stream()
                .filter(PolygonGizmo.class::isInstance)
                .map(PolygonGizmo.class::cast)
                .toList();
    }

    private void refresh() {
        List<String> now = shapes().stream().map(Gizmo::name).toList();
        if (!now.equals(names)) {
            names = now;
            chosen = now.size() - 1;
            form.clear();
            form.row(
                    "Hit shape",
                    form.choice(now, () -> chosen, index -> chosen = index),
                    Widgets.button("Switch on", "From the playhead on, this shape hits", () -> insert(true)),
                    Widgets.button("Switch off", "From the playhead on, this shape does not hit", () -> insert(false)));
            panel.revalidate();
        }
        panel.setVisible(!names.isEmpty() && editor.motion != null);
        form.refresh();
    }

    private void insert(boolean on) {
        Motion motion = editor.document().motion(editor.motion).orElseThrow();
        PolygonGizmo shape = shapes().get(chosen);
        editor.preview.setPlaying(false);
        double tick = MotionClock.of(motion, editor.preview).playhead(editor.preview);
        boolean done = editor.edit(
                "Switch a hit shape",
                document -> MotionEdits.setScript(
                        document, motion.name(), ShapeSwitch.inserted(motion.script(), shape, on, tick)));
        if (done && on && shape.part().showing() != null)
            editor.say(shape.name() + " is on before this too, until you clear \"On at first\" in the Character tab.");
    }
}
