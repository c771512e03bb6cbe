package dev.karakuri.studio.editor;

import dev.karakuri.formats.Asset3D;
import dev.karakuri.studio.document.Document;
import dev.karakuri.studio.document.DroppedFiles;
import dev.karakuri.studio.document.HitboxEdits;
import dev.karakuri.studio.document.ImageFile;
import dev.karakuri.studio.document.RigEdits;
import java.awt.Component;
import java.awt.Point;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.ButtonGroup;
import javax.swing.JComponent;
import javax.swing.JToggleButton;
import javax.swing.JToolBar;
import javax.swing.TransferHandler;
import org.joml.Vector2f;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;

/** The stage with its tools above. Files can be dropped on it. */
final class StagePanel {
    final JComponent panel;
    final Stage stage;
    final GizmoActions gizmos;
    final Map<StageMouseListener.Tool, JToggleButton> tools = new EnumMap<>(StageMouseListener.Tool.class);

    private final EditorState editor;
    private final FileActions files;
    private final JToggleButton hitbox;

    StagePanel(EditorState editor, FileActions files) {
        this.editor = editor;
        this.files = files;
        stage = new Stage(editor);
        gizmos = new GizmoActions(editor, stage);
        stage.setName("stage");
        stage.setFocusable(true);
        StageMouseListener mouse = new StageMouseListener(editor, stage);
        stage.addMouseListener(mouse);
        stage.addMouseMotionListener(mouse);
        stage.addMouseWheelListener(mouse);
        stage.setTransferHandler(new Dropping());
        PlainKeys.editJointsIn(stage);
        stage.addMouseListener(new StageMenu(editor, this, mouse));

        JToolBar bar = Widgets.bar(Widgets.iconButton(
                MaterialDesignI.IMAGE_PLUS,
                "Add images…",
                "each becomes a part, on a new joint under the selected one",
                this::chooseImages));
        bar.addSeparator();
        ButtonGroup group = new ButtonGroup();
        for (StageMouseListener.Tool tool : StageMouseListener.Tool.values()) {
            JToggleButton button =
                    Widgets.iconToggle(tool.icon, tool.label, tool.tip, tool == mouse.tool, on -> mouse.tool = tool);
            tools.put(tool, button);
            group.add(button);
            bar.add(button);
        }
        bar.addSeparator();
        JToggleButton joints = marker(
                MaterialDesignB.BONE, "Joints", "show the skeleton", stage.showsJoints, on -> stage.showsJoints = on);
        bar.add(joints);
        editor.onOpen(() -> {
            // Joints would hide the art of a character that is finished.
            Document document = editor.document();
            stage.showsJoints = document.origin() instanceof Asset3D model
                    ? model.meshes().isEmpty()
                    : document.animations().isEmpty();
            joints.setSelected(stage.showsJoints);
        });
        bar.add(marker(
                MaterialDesignS.SELECTION,
                "Pivot marker",
                "outline what is selected, and mark its pivot",
                stage.showsPivots,
                on -> stage.showsPivots = on));
        hitbox = marker(
                MaterialDesignV.VECTOR_SQUARE,
                "Hitbox",
                "show the box of the whole character",
                stage.showsHitbox,
                on -> stage.showsHitbox = on);
        bar.add(hitbox);
        bar.add(new SharpToggle(editor, stage).button);
        List<Component> forFlat = Stream.of(bar.getComponents())
                .filter(each -> !each.equals(joints))
                .toList();
        gizmos.addTo(bar);
        bar.add(javax.swing.Box.createHorizontalGlue());
        bar.add(Widgets.iconButton(
                MaterialDesignF.FIT_TO_PAGE_OUTLINE, "Fit", "zoom to the whole character", stage::fit));
        editor.onRefresh(() -> forFlat.forEach(each -> each.setEnabled(editor.isFlat())));
        panel = Widgets.stack(Widgets.stack(null, bar, new MissingImages(editor, files).panel), stage, null);
    }

    private JToggleButton marker(Ikon icon, String label, String tip, boolean on, Consumer<Boolean> set) {
        return Widgets.iconToggle(icon, label, tip, on, set.andThen(unused -> stage.repaint()));
    }

    void chooseImages() {
        files.chooseImages(images -> add(images, stage.middlePixel()));
    }

    /** Several are laid out in rows, so that none hides another. */
    private void add(List<ImageFile> images, Point pixel) {
        if (!editor.attempt(editor.document()::flat)) return;
        Vector2f corner = stage.unmirroredAt(pixel);
        int columns = (int) Math.ceil(Math.sqrt(images.size()));
        float cell = 1.1f
                * images.stream()
                        .mapToInt(image -> Math.max(image.width(), image.height()))
                        .max()
                        .orElse(0);
        List<String> names = new ArrayList<>();
        boolean first = editor.document().flat().parts().isEmpty();
        editor.preview.stop();
        boolean added = editor.edit("Add images", document -> {
            Document more = document;
            for (ImageFile image : images) {
                Vector2f at = new Vector2f(
                                (float) (names.size() % columns), (float) Math.floorDiv(names.size(), columns))
                        .mul(cell)
                        .add(corner);
                names.add(RigEdits.freeName(image.name(), more.flat()));
                more = RigEdits.addImage(more, names.get(names.size() - 1), editor.joint(), image, at);
            }
            return more;
        });
        if (added) editor.select(names.get(0));
        if (first || images.size() > 1) stage.fit();
    }

    @SuppressWarnings("serial") // It is never serialised.
    private final class Dropping extends TransferHandler {
        @Override
        public boolean canImport(TransferSupport support) {
            return support.isDataFlavorSupported(DataFlavor.javaFileListFlavor);
        }

        @Override
        public boolean importData(TransferSupport support) {
            try {
                List<Path> paths = ((List<?>) support.getTransferable().getTransferData(DataFlavor.javaFileListFlavor))
                        .stream().map(file -> ((File) file).toPath()).toList();
                Point pixel = support.isDrop() ? support.getDropLocation().getDropPoint() : stage.middlePixel();
                if (paths.size() == 1 && !DroppedFiles.holdsImages(paths.get(0))) files.drop(paths.get(0));
                else if (paths.stream().allMatch(DroppedFiles::holdsImages))
                    files.readImages(paths, images -> add(images, pixel));
                else files.openTogether(paths, images -> add(images, pixel));
                return true;
            } catch (UnsupportedFlavorException | IOException problem) {
                editor.complain("What was dropped cannot be read: " + problem.getMessage());
                return false;
            }
        }
    }

    /** Fits the hitbox to the character, and shows it. */
    void fitHitbox() {
        if (editor.edit("Fit the hitbox", HitboxEdits::fitted) && !hitbox.isSelected()) hitbox.doClick(0);
    }
}
