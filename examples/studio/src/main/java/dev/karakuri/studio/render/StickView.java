package dev.karakuri.studio.render;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Character3D;
import dev.karakuri.pose.Placement3D;
import dev.karakuri.rig.Rig;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix3f;
import org.joml.Vector3f;

/** Draws a 3D character as shaded sticks from each joint to its parent, with no perspective. Nearer ones are lighter. */
public final class StickView implements View {
    private static final Color NEAR = new Color(0x6CB8FF);
    private static final Color FAR = new Color(0x24467A);
    private static final Color JOINT = new Color(0xFFB020);

    /** The greatest radius of a stick, as a share of the figure's size and of the stick's own length. */
    private static final float OF_FIGURE = 0.022f, OF_LENGTH = 0.2f;

    private static final float ON_ORIGIN = 1e-3f;

    /** A share of the figure's size that leaves meshes to be seen. */
    static final float OVER_MESHES = 0.005f;

    private final Matrix3f toCamera;
    private final float thickness;

    /** Looks from so many degrees round from +z toward +x, and so many above the ground. */
    public StickView(double yaw, double pitch) {
        this(yaw, pitch, OF_FIGURE);
    }

    /** Does the same, with sticks whose greatest radius is a share of the figure's size. */
    StickView(double yaw, double pitch, float thickness) {
        toCamera = toCamera(yaw, pitch);
        this.thickness = thickness;
    }

    /** Takes the world to the plane, where y points down and z toward the viewer. */
    public static Matrix3f toCamera(double yaw, double pitch) {
        return new Matrix3f()
                .scaling(1, -1, 1)
                .rotateX((float) Math.toRadians(pitch))
                .rotateY((float) Math.toRadians(-yaw));
    }

    private Vector3f[] points(AnimatedCharacter character) {
        return IntStream.range(0, character.rig().jointCount())
                .mapToObj(joint -> ((Character3D) character)
                        .worldPosition(joint, new Vector3f())
                        .mul(toCamera))
                .toArray(Vector3f[]::new);
    }

    private static float sizeOf(Vector3f[] points) {
        Vector3f min = new Vector3f(points[0]), max = new Vector3f(points[0]);
        for (Vector3f point : points) {
            min.min(point);
            max.max(point);
        }
        return min.distance(max) > 0 ? min.distance(max) : 1;
    }

    @Override
    public Rectangle2D bounds(AnimatedCharacter character) {
        Vector3f[] points = points(character);
        float margin = thickness * sizeOf(points);
        return Stream.of(points)
                .map(point -> View.dot(point.x, point.y, margin).getBounds2D())
                .reduce(Rectangle2D::createUnion)
                .orElseThrow();
    }

    @Override
    public void paint(Graphics2D graphics, AnimatedCharacter character) {
        Vector3f[] points = points(character);
        float size = sizeOf(points);
        double middle =
                Stream.of(points).mapToDouble(point -> point.z).average().orElse(0);
        IntFunction<Vector3f> above = joint -> points[
                character.rig().parent(joint) == Rig.NONE
                        ? joint
                        : character.rig().parent(joint)];
        Placement3D placement = ((Character3D) character).placement();
        Vector3f origin =
                new Vector3f((float) placement.x(), (float) placement.y(), (float) placement.z()).mul(toCamera);
        Graphics2D own = (Graphics2D) graphics.create();
        own.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        own.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        IntStream.range(0, points.length)
                .boxed()
                .sorted(Comparator.comparingDouble(joint -> points[joint].z + above.apply(joint).z))
                .forEachOrdered(joint -> {
                    Vector3f from = above.apply(joint), to = points[joint];
                    // Exporters hang the hips from a root on the ground, and that link is no limb.
                    float radius = from.equals(to)
                            ? thickness * size / 2
                            : from.distance(origin) < ON_ORIGIN * size
                                    ? 0
                                    : Math.min(thickness * size, OF_LENGTH * from.distance(to));
                    stick(own, from, to, Math.max(View.pixel(own), radius), 0.6 + 4 * (to.z - middle) / size);
                });
        own.dispose();
    }

    private static void stick(Graphics2D graphics, Vector3f from, Vector3f to, float radius, double nearness) {
        Color color = between(FAR, NEAR, Math.max(0, Math.min(1, nearness)));
        // Ever thinner and lighter lines, shifted toward a lamp at the top left, make it look round.
        List<Color> coats = List.of(color.darker().darker(), color, between(color, Color.WHITE, 0.45));
        for (int coat = 0; coat < coats.size(); coat++) {
            float shift = -0.14f * coat * radius;
            graphics.setColor(coats.get(coat));
            graphics.setStroke(
                    new BasicStroke(radius * (2 - 0.7f * coat), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
            graphics.draw(new Line2D.Float(from.x + shift, from.y + shift, to.x + shift, to.y + shift));
        }
        graphics.setColor(JOINT);
        graphics.fill(View.dot(to.x, to.y, 0.45 * radius));
    }

    private static Color between(Color from, Color to, double share) {
        IntBinaryOperator level = (a, b) -> (int) Math.round(a + (b - a) * share);
        return new Color(
                level.applyAsInt(from.getRed(), to.getRed()),
                level.applyAsInt(from.getGreen(), to.getGreen()),
                level.applyAsInt(from.getBlue(), to.getBlue()));
    }
}
