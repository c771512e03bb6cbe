package dev.karakuri.studio.document;

import dev.karakuri.characters.Character2D;
import dev.karakuri.rig.Box;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import org.joml.Vector2f;

/** Edits of the box that a 2D character stands in. None of them moves the character. */
public final class HitboxEdits {
    private HitboxEdits() {}

    /** Stands the hitbox on the ground, as wide as the pictures at rest and up to their top. */
    public static Document fitted(Document document) {
        Rig2D rig = document.flat();
        Vector2f min = new Vector2f(), max = new Vector2f();
        if (!Character2D.of(rig.toBuilder().hitboxAngle(0).start(0, 0).build()).bounds(min, max))
            throw new IllegalArgumentException("there is no picture to fit the hitbox to");
        float height = Posing.tidy(rig.yUp() ? max.y : -min.y);
        if (height <= 0)
            throw new IllegalArgumentException(
                    "the character is under the ground; drag it up to stand on the horizontal line");
        return with(document, new Box(Posing.tidy(max.x - min.x), height, Posing.tidy(-min.x), height));
    }

    /** Sets the hitbox. If only its size is new, its bottom and its middle stay, so that it grows upward and to both sides. */
    public static Document changed(Document document, Box box) {
        Box old = document.flat().hitbox();
        boolean samePivot = box.pivotX() == old.pivotX() && box.pivotY() == old.pivotY();
        return with(
                document,
                samePivot
                        ? new Box(
                                box.width(),
                                box.height(),
                                Posing.tidy(old.pivotX() + (box.width() - old.width()) / 2),
                                Posing.tidy(old.pivotY() + box.height() - old.height()))
                        : box);
    }

    private static Document with(Document document, Box box) {
        Rig2D before = document.flat(), after = before.toBuilder().hitbox(box).build();
        for (int root = 0; root < before.jointCount() && before.parent(root) == Rig.NONE; root++) {
            String name = before.jointNames().get(root);
            if (before.restJoint(root).pinned()) after = Posing.moved(after, name, Posing.positionOf(before, name));
        }
        return document.withRig(after);
    }
}
