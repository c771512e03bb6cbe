package dev.karakuri.studio.render;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Character2D;
import dev.karakuri.characters.Character3D;
import dev.karakuri.java2d.ModifierOverlay;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import org.joml.Matrix4f;

/** Draws a character's modifiers over another view of it. */
public final class ModifierView implements View {
    private final View beneath;
    private final Matrix4f toCamera;

    /** Takes the angles from which that view sees a 3D character, as {@link StickView} does. */
    public ModifierView(View beneath, double yaw, double pitch) {
        this.beneath = beneath;
        toCamera = new Matrix4f(StickView.toCamera(yaw, pitch));
    }

    private ModifierOverlay overlay(AnimatedCharacter character) {
        return character instanceof Character2D figure
                ? ModifierOverlay.of(figure)
                : ModifierOverlay.of((Character3D) character, toCamera);
    }

    private static AffineTransform toPlane(AnimatedCharacter character) {
        return character instanceof Character2D figure ? CutOutView.toPlane(figure) : new AffineTransform();
    }

    @Override
    public Rectangle2D bounds(AnimatedCharacter character) {
        Rectangle2D bounds = beneath.bounds(character);
        return overlay(character)
                .bounds()
                .map(own -> bounds.createUnion(
                        toPlane(character).createTransformedShape(own).getBounds2D()))
                .orElse(bounds);
    }

    @Override
    public void paint(Graphics2D graphics, AnimatedCharacter character) {
        beneath.paint(graphics, character);
        Graphics2D own = (Graphics2D) graphics.create();
        own.transform(toPlane(character));
        overlay(character).paint(own);
        own.dispose();
    }
}
