package dev.karakuri.studio.render;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Character2D;
import dev.karakuri.draw.DrawList;
import dev.karakuri.java2d.Painter;
import dev.karakuri.rig.Rig;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import org.joml.Vector2d;
import org.joml.Vector2f;

/** Draws a 2D character's pictures, with or without its joints and its hitbox over them. */
public final class CutOutView implements View {
    private static final Color JOINT = new Color(0xFFB020);
    private static final Color OUTLINE = new Color(0x202020);
    private static final Color HITBOX = new Color(0x18A0E8);

    private final Painter painter;
    private final DrawList down = DrawList.yDown();
    private final DrawList up = DrawList.yUp();
    private final boolean joints;
    private final boolean hitbox;

    public CutOutView(Painter painter, boolean joints, boolean hitbox) {
        this.painter = painter;
        this.joints = joints;
        this.hitbox = hitbox;
    }

    /** From a character's world to the plane, and also back. */
    public static AffineTransform toPlane(Character2D character) {
        return AffineTransform.getScaleInstance(1, character.placement().yUp() ? -1 : 1);
    }

    @Override
    public Rectangle2D bounds(AnimatedCharacter character) {
        Character2D figure = (Character2D) character;
        Path2D all = new Path2D.Float();
        Vector2f min = new Vector2f(), max = new Vector2f();
        boolean shows = figure.bounds(min, max);
        if (shows) all.append(new Rectangle2D.Float(min.x, min.y, max.x - min.x, max.y - min.y), false);
        if (showsJoints(figure) || !shows) all.append(bones(figure), false);
        if (hitbox) all.append(hitbox(figure), false);
        return toPlane(figure).createTransformedShape(all).getBounds2D();
    }

    private boolean showsJoints(Character2D figure) {
        return joints || figure.rig().parts().isEmpty();
    }

    @Override
    public void paint(Graphics2D graphics, AnimatedCharacter character) {
        Character2D figure = (Character2D) character;
        DrawList list = figure.placement().yUp() ? up : down;
        list.clear();
        list.add(figure);
        Graphics2D world = (Graphics2D) graphics.create();
        world.transform(toPlane(figure));
        painter.paint(world, list);

        float pixel = View.pixel(world);
        world.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        world.setStroke(new BasicStroke(1.5f * pixel));
        world.setColor(HITBOX);
        if (hitbox) world.draw(hitbox(figure));
        if (showsJoints(figure)) paintJoints(world, figure, pixel);
        world.dispose();
    }

    private static void paintJoints(Graphics2D world, Character2D figure, float pixel) {
        world.setColor(JOINT);
        world.draw(bones(figure));
        for (int joint = 0; joint < figure.rig().jointCount(); joint++) {
            Vector2f at = figure.worldPosition(joint, new Vector2f());
            world.setColor(OUTLINE);
            world.fill(View.dot(at.x, at.y, 4 * pixel));
            world.setColor(JOINT);
            world.fill(View.dot(at.x, at.y, 2.5 * pixel));
        }
    }

    private static Shape bones(Character2D figure) {
        Path2D bones = new Path2D.Float();
        Vector2f at = new Vector2f();
        for (int joint = 0; joint < figure.rig().jointCount(); joint++) {
            int parent = figure.rig().parent(joint);
            figure.worldPosition(parent == Rig.NONE ? joint : parent, at);
            bones.moveTo(at.x, at.y);
            figure.worldPosition(joint, at);
            bones.lineTo(at.x, at.y);
        }
        return bones;
    }

    private static Shape hitbox(Character2D figure) {
        Path2D outline = new Path2D.Double();
        Vector2d at = figure.hitbox().point(0, 0, new Vector2d());
        outline.moveTo(at.x, at.y);
        for (int corner = 1; corner < 4; corner++) {
            figure.hitbox().point(corner < 3 ? 1 : 0, corner > 1 ? 1 : 0, at);
            outline.lineTo(at.x, at.y);
        }
        outline.closePath();
        return outline;
    }
}
