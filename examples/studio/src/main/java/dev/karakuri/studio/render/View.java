package dev.karakuri.studio.render;

import dev.karakuri.characters.AnimatedCharacter;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;

/** A way to draw a character in a plane whose y points down. For one thread at a time. */
public interface View {
    /** The least rectangle that holds all that is drawn. */
    Rectangle2D bounds(AnimatedCharacter character);

    void paint(Graphics2D graphics, AnimatedCharacter character);

    /** The length of one of the screen's pixels, in the plane's units. */
    static float pixel(Graphics2D graphics) {
        // On a dense screen, that is several of the device's.
        double density = graphics.getDeviceConfiguration().getDefaultTransform().getScaleX();
        return (float) (density / Math.sqrt(Math.abs(graphics.getTransform().getDeterminant())));
    }

    static Shape dot(double x, double y, double radius) {
        return new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
    }
}
