package dev.karakuri.java2d;

import dev.karakuri.characters.Character2D;
import dev.karakuri.characters.Character3D;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.Optional;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;

/**
 * A diagram of what a character's modifiers do, to paint over its picture: IK and its targets, looks, springs and their
 * colliders, planted feet, hit shapes and ragdoll bodies. A game's own kind shows its joints and its target. What is switched off is faint.
 * Nothing is hidden by depth, and lines keep their width in pixels at any scale.
 *
 * <p>It shows the character as it lay when the overlay was made, so make one for each frame; that allocates, and changes nothing in the character. Immutable.
 */
public final class ModifierOverlay {
    private final Sketch sketch;

    private ModifierOverlay(Sketch sketch) {
        this.sketch = sketch;
    }

    /** Makes the overlay of a 2D character, in the world's coordinates, as {@link Painter} paints it. */
    public static ModifierOverlay of(Character2D character) {
        Sketch sketch = new Sketch(new Matrix4f());
        new ModifierDiagram2D(character, sketch).draw();
        return new ModifierOverlay(sketch);
    }

    /**
     * Makes the overlay of a 3D character.
     *
     * @param view what {@link ModelPainter#paint} takes, which must scale x and y alike
     */
    public static ModifierOverlay of(Character3D character, Matrix4fc view) {
        Sketch sketch = new Sketch(view);
        new ModifierDiagram3D(character, sketch).draw();
        return new ModifierOverlay(sketch);
    }

    /** Returns the least rectangle that holds it, if there is anything to show. Lines and marks reach up to 6 pixels beyond. */
    public Optional<Rectangle2D> bounds() {
        return sketch.bounds();
    }

    /** Paints it through the graphics' transform and within their clip. Their settings are left as they were. */
    public void paint(Graphics2D graphics) {
        sketch.paint(graphics);
    }
}
