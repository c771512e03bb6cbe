package dev.karakuri.studio.editor;

import dev.karakuri.rig.BlendMode;
import dev.karakuri.rig.Box;
import dev.karakuri.rig.Inherit;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Part;
import dev.karakuri.rig.Picture;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.studio.document.Document;
import dev.karakuri.studio.document.Gizmo;
import dev.karakuri.studio.document.HitboxEdits;
import dev.karakuri.studio.document.ImageFile;
import dev.karakuri.studio.document.PolygonGizmo;
import dev.karakuri.studio.document.Posing;
import dev.karakuri.studio.document.RigEdits;
import java.awt.Dimension;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;

/** Fields for the selected joint, its parts and the hitbox. */
final class Inspector {
    final JComponent panel;

    private final EditorState editor;
    private final FileActions files;
    private final StagePanel stage;
    private final Form form;

    /** What the fields were made for. They are made anew only when this changes, so that typing keeps its place. */
    private List<Object> madeFor = List.of();

    Inspector(EditorState editor, FileActions files, StagePanel stage) {
        this.stage = stage;
        this.editor = editor;
        this.files = files;
        form = new Form(editor);
        JScrollPane pane = Widgets.scrolling(Widgets.stack(form.panel, new JPanel(), null));
        panel = pane;
        editor.onRefresh(this::refresh);
    }

    private Rig2D rig() {
        return editor.document().flat();
    }

    private void refresh() {
        List<Part> parts = editor.isFlat()
                ? rig().parts().stream()
                        .filter(part -> part.joint().equals(editor.joint)
                                && PolygonGizmo.of(part).isEmpty())
                        .toList()
                : List.of();
        List<Gizmo> gizmos = Gizmo.on(editor.document().rig(), editor.joint());
        List<Object> shape = List.of(
                gizmos.stream()
                        .map(gizmo -> List.of(gizmo.getClass(), gizmo.name()))
                        .toList(),
                editor.joint(),
                editor.painter,
                editor.missingImages,
                editor.document().rig().jointNames(),
                parts.stream()
                        .map(part -> List.of(
                                part.name(),
                                List.copyOf(part.pictures().keySet()),
                                part.pictures().values().stream()
                                        .map(Picture::image)
                                        .toList()))
                        .toList());
        if (!shape.equals(madeFor)) {
            madeFor = shape;
            form.clear();
            gizmos.forEach(gizmo -> stage.gizmos.addFields(form, gizmo));
            if (!editor.isFlat() && gizmos.isEmpty()) form.heading("This joint has no hit shape, IK or spring");
            if (editor.isFlat()) {
                jointFields(editor.joint());
                parts.forEach(part -> partFields(part.name()));
                form.heading(
                        "Hitbox",
                        Widgets.iconButton(
                                MaterialDesignA.ARROW_EXPAND_ALL,
                                "Fit the hitbox",
                                "stand it on the ground, round the character",
                                stage::fitHitbox));
                boxFields(
                        "Hitbox ",
                        () -> rig().hitbox(),
                        box -> editor.edit("Change the hitbox", document -> HitboxEdits.changed(document, box)));
                form.row(
                        "Hitbox angle",
                        form.number(
                                () -> rig().hitboxAngle(),
                                angle -> editor.edit(
                                        "Turn the hitbox",
                                        document -> document.changeRig(rig -> rig.hitboxAngle(angle)))));
            }
            panel.revalidate();
            panel.repaint();
        }
        form.refresh();
    }

    private void jointFields(String name) {
        Supplier<Joint2D> joint = () -> rig().restJoint(rig().joint(name));
        Consumer<UnaryOperator<Joint2D>> change =
                how -> editor.edit("Change the joint", document -> RigEdits.changeJoint(document, name, how));
        form.heading(
                "Joint",
                Widgets.iconButton(
                        MaterialDesignI.IMAGE_PLUS,
                        "Add part…",
                        "put another image on this joint",
                        () -> files.chooseImages(images -> editor.edit("Add a part", document -> {
                            Document more = document;
                            for (ImageFile image : images)
                                more = RigEdits.addPart(
                                        more,
                                        name,
                                        RigEdits.freeName(
                                                name,
                                                more.flat().parts().stream()
                                                        .map(Part::name)
                                                        .toList()),
                                        image);
                            return more;
                        }))));
        form.row("Name", form.text(() -> name, typed -> new JointActions(editor).rename(name, typed)));
        form.row(
                "Parent",
                form.optional(
                        rig().jointNames(),
                        () -> joint.get().parent(),
                        parent -> editor.edit("Reparent", document -> RigEdits.reparent(document, name, parent))));
        form.row(
                "Position",
                form.number(() -> joint.get().x(), x -> change.accept(old -> old.at(x, old.y()))),
                form.number(() -> joint.get().y(), y -> change.accept(old -> old.at(old.x(), y))));
        form.row(
                "Angle",
                form.number(() -> joint.get().angle(), angle -> change.accept(old -> old.angle(angle))),
                form.flag(
                        "Pinned to picture",
                        () -> joint.get().pinned(),
                        pinned -> editor.edit(
                                "Pin the joint",
                                document -> document.withRig(Posing.moved(
                                        RigEdits.changeJoint(document, name, old -> old.pinned(pinned))
                                                .flat(),
                                        name,
                                        Posing.positionOf(document.flat(), name))))));
        form.row(
                "Scale",
                form.number(() -> joint.get().scaleX(), x -> change.accept(old -> old.scale(x, old.scaleY()))),
                form.number(() -> joint.get().scaleY(), y -> change.accept(old -> old.scale(old.scaleX(), y))));
        form.row(
                "Shear",
                form.number(() -> joint.get().shearX(), x -> change.accept(old -> old.shear(x, old.shearY()))),
                form.number(() -> joint.get().shearY(), y -> change.accept(old -> old.shear(old.shearX(), y))));
        form.row(
                "Inherits",
                form.constant(
                        Inherit.class,
                        () -> joint.get().inherit(),
                        inherit -> change.accept(old -> old.inherit(inherit))));
    }

    private void partFields(String name) {
        Supplier<Part> part = () -> rig().parts().get(rig().part(name));
        Consumer<UnaryOperator<Part>> change =
                how -> editor.edit("Change the part", document -> RigEdits.changePart(document, name, how));
        form.heading(
                "Part",
                Widgets.iconButton(
                        MaterialDesignI.IMAGE_MULTIPLE_OUTLINE,
                        "Add picture…",
                        "another image that a motion can switch to with \"show\"",
                        () -> files.chooseImages(images -> editor.edit("Add a picture", document -> {
                            Document more = document;
                            for (ImageFile image : images) more = RigEdits.addPicture(more, name, image);
                            return more;
                        }))),
                Widgets.iconButton(
                        MaterialDesignD.DELETE_OUTLINE,
                        "Remove part",
                        "its joint stays",
                        () -> editor.edit(
                                "Remove the part", document -> document.changeRig(rig -> rig.removePart(name)))));
        form.row(
                "Part name",
                form.text(
                        () -> name,
                        typed -> editor.edit(
                                "Rename the part", document -> RigEdits.renamePart(document, name, typed))));
        if (Posing.hasPlainBox(rig(), part.get()))
            boxFields("", () -> part.get().box(), box -> change.accept(old -> Posing.reshaped(old, box)));
        form.row(
                "Depth",
                form.number(() -> part.get().depth(), depth -> change.accept(old -> old.depth(depth))),
                form.flag(
                        "Flipped", () -> part.get().flipped(), flipped -> change.accept(old -> old.flipped(flipped))));
        form.row(
                "Tint, dark tint",
                form.color(() -> part.get().color(), rgb -> change.accept(old -> old.color(rgb.x, rgb.y, rgb.z))),
                form.color(
                        () -> part.get().darkColor(), rgb -> change.accept(old -> old.darkColor(rgb.x, rgb.y, rgb.z))));
        form.row(
                "Opacity, blend",
                form.number(() -> part.get().opacity(), opacity -> change.accept(old -> old.opacity(opacity))),
                form.constant(
                        BlendMode.class,
                        () -> part.get().blendMode(),
                        mode -> change.accept(old -> old.blendMode(mode))));
        form.row(
                "Showing",
                form.optional(
                        rig().pictureKeys(rig().part(name)),
                        () -> part.get().showing(),
                        key -> change.accept(old -> old.showing(key))));
        part.get().pictures().forEach((key, picture) -> {
            Consumer<@Nullable String> rekey = newKey ->
                    editor.edit("Change a picture", document -> RigEdits.rekeyPicture(document, name, key, newKey));

            form.row(
                    "Picture",
                    form.text(() -> key, typed -> rekey.accept(typed.isEmpty() ? key : typed)),
                    Widgets.bar(
                            describe(picture),
                            javax.swing.Box.createHorizontalGlue(),
                            relinkButton(picture),
                            Widgets.iconButton(
                                    MaterialDesignC.CLOSE,
                                    "Remove picture",
                                    "the part keeps its others",
                                    () -> rekey.accept(null))));
        });
    }

    private JLabel describe(Picture picture) {
        if (!picture.isDrawn()) return new JLabel("hit shape");
        Dimension size = editor.painter.load(picture);
        boolean missing = editor.missingImages.contains(picture.image());
        JLabel label = new JLabel(missing ? "missing" : size.width + " × " + size.height + " px");
        if (missing) label.setForeground(Widgets.TROUBLE);
        label.setToolTipText("Image: " + picture.image());
        return label;
    }

    private JComponent relinkButton(Picture picture) {
        JComponent button = Widgets.iconButton(
                MaterialDesignL.LINK_VARIANT,
                "Link again…",
                "show where the image is now",
                () -> files.relink(picture.image()));
        button.setVisible(editor.missingImages.contains(picture.image()));
        return button;
    }

    private void boxFields(String prefix, Supplier<Box> box, Consumer<Box> changed) {
        Function<String, String> label = word -> prefix.isEmpty() ? word : prefix + word.toLowerCase(Locale.ROOT);
        IntFunction<JComponent> field = index -> form.number(() -> numbersOf(box.get())[index], number -> {
            float[] numbers = numbersOf(box.get());
            numbers[index] = number;
            if (Float.isFinite(number)) changed.accept(new Box(numbers[0], numbers[1], numbers[2], numbers[3]));
        });
        form.row(label.apply("Size"), field.apply(0), field.apply(1));
        form.row(label.apply("Pivot"), field.apply(2), field.apply(3));
    }

    private static float[] numbersOf(Box box) {
        return new float[] {box.width(), box.height(), box.pivotX(), box.pivotY()};
    }
}
