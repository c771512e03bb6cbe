package dev.karakuri.studio.document;

import dev.karakuri.characters.Character2D;
import dev.karakuri.pose.Parts;
import dev.karakuri.pose.Pose2D;
import dev.karakuri.rig.Box;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Part;
import dev.karakuri.rig.Picture;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix2f;
import org.joml.Matrix3x2f;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector3f;

/** Moves a rig's joints as the mouse does: by where they are in the world. */
public final class Posing {
    /** Far enough that the floats' rounding does not tell. */
    private static final float PROBE = 64;

    private Posing() {}

    public static Vector2f positionOf(Rig2D rig, String joint) {
        return Character2D.of(rig).worldPosition(rig.joint(joint), new Vector2f());
    }

    static double directionOf(Rig2D rig, String joint) {
        Matrix3x2f world = Character2D.of(rig).world(rig.joint(joint), new Matrix3x2f());
        return Math.toDegrees(Math.atan2(world.m01, world.m00));
    }

    /** Puts a joint at a point of the world, with all that hangs from it. */
    public static Rig2D moved(Rig2D rig, String name, Vector2fc to) {
        return moved(rig, new int[] {rig.joint(name)}, List.of(to));
    }

    /** Puts each of some joints, none of which hangs from another, at its own point of the world. */
    static Rig2D moved(Rig2D rig, int[] joints, List<? extends Vector2fc> goals) {
        // Trying a step along each axis takes in whatever pins and flips make of a position.
        List<Vector2f> here = tried(rig, joints, 0, 0),
                alongX = tried(rig, joints, PROBE, 0),
                alongY = tried(rig, joints, 0, PROBE);
        Rig2D.Builder builder = rig.toBuilder();
        boolean changed = false;
        for (int i = 0; i < joints.length; i++) {
            Matrix2f steps =
                    new Matrix2f(alongX.get(i).sub(here.get(i)), alongY.get(i).sub(here.get(i)));
            if (steps.determinant() == 0) continue;
            Vector2f change = steps.invert()
                    .transform(new Vector2f(goals.get(i)).sub(here.get(i)))
                    .mul(PROBE);
            builder.changeJoint(
                    rig.jointNames().get(joints[i]),
                    joint -> joint.at(tidy(joint.x() + change.x), tidy(joint.y() + change.y)));
            changed = true;
        }
        return changed ? builder.build() : rig;
    }

    /** Where some joints lie in the world, once each has taken a step from its rest position. */
    private static List<Vector2f> tried(Rig2D rig, int[] joints, float x, float y) {
        Character2D character = Character2D.of(rig);
        for (int joint : joints) {
            Joint2D rest = rig.restJoint(joint);
            character.base().setPosition(joint, rest.x() + x, rest.y() + y);
        }
        character.update(0);
        return Arrays.stream(joints)
                .mapToObj(joint -> character.worldPosition(joint, new Vector2f()))
                .toList();
    }

    /** Turns a joint by so many degrees, as seen in the world. */
    public static Rig2D turned(Rig2D rig, String name, double degrees) {
        int parent = rig.parent(rig.joint(name));
        boolean reflected = parent != Rig.NONE
                && Character2D.of(rig).world(parent, new Matrix3x2f()).determinant() < 0;
        return rig.toBuilder()
                .changeJoint(
                        name,
                        joint -> joint.angle(
                                tidy(Math.IEEEremainder(joint.angle() + (reflected ? -degrees : degrees), 360))))
                .build();
    }

    /** Puts a joint at a point of the world, and leaves its pictures and its children where they are. */
    public static Rig2D pivoted(Rig2D rig, String name, Vector2fc to) {
        if (rig.parts().stream()
                .anyMatch(part -> part.joint().equals(name)
                        && !hasPlainBox(rig, part)
                        && PolygonGizmo.of(part).isEmpty())) {
            throw new IllegalArgumentException("the pivot of a mesh, or of an outfit's picture, cannot be moved");
        }
        Vector2f shift = Character2D.of(rig).toJoint(rig.joint(name), to.x(), to.y(), new Vector2f());
        Rig2D changed = moved(rig, name, to).toBuilder()
                .changeParts(part -> {
                    if (part.joint().equals(name) && PolygonGizmo.of(part).isPresent())
                        return PolygonGizmo.pivoted(part, shift);
                    Box box = part.box();
                    return !part.joint().equals(name)
                            ? part
                            : reshaped(
                                    part,
                                    new Box(
                                            box.width(),
                                            box.height(),
                                            tidy(box.pivotX() + (part.flipped() ? -shift.x : shift.x)),
                                            tidy(box.pivotY() + (rig.yUp() ? -shift.y : shift.y))));
                })
                .build();
        int[] children = rig.children(rig.joint(name));
        return moved(changed, children, tried(rig, children, 0, 0));
    }

    /** Tells whether a part's size and pivot decide where all of its pictures lie. */
    public static boolean hasPlainBox(Rig2D rig, Part part) {
        return part.pictures().values().stream().allMatch(picture -> picture.mesh() == null)
                && rig.outfits().stream().noneMatch(outfit -> outfit.pictures().containsKey(part.name()));
    }

    /** Gives a part another size and pivot. Pictures with shapes of their own stretch and slide with it. */
    public static Part reshaped(Part part, Box box) {
        Box old = part.box();
        if (box.equals(old)) return part;
        float stretchX = old.width() == 0 ? 1 : box.width() / old.width(),
                stretchY = old.height() == 0 ? 1 : box.height() / old.height();
        float slideX = box.pivotX() - old.pivotX() * stretchX, slideY = box.pivotY() - old.pivotY() * stretchY;
        Map<String, Picture> pictures = new LinkedHashMap<>(part.pictures());
        pictures.replaceAll((key, picture) -> {
            Box own = picture.box();
            return own == null
                    ? picture
                    : picture.box(new Box(
                            own.width() * stretchX,
                            own.height() * stretchY,
                            own.pivotX() * stretchX + slideX,
                            own.pivotY() * stretchY + slideY));
        });
        return part.box(box).pictures(pictures);
    }

    /** A character's rig, with the pose that it shows as the rest pose. */
    public static Rig2D captured(Character2D character) {
        Rig2D rig = character.rig();
        Pose2D pose = character.pose();
        Rig2D.Builder builder = rig.toBuilder()
                .hitboxAngle(character.hitbox().angle())
                .hitbox(boxOf(
                        character.hitbox().size(new Vector2f()),
                        character.hitbox().pivot(new Vector2f())));
        for (String name : rig.jointNames()) {
            int i = rig.joint(name);
            builder.changeJoint(
                    name,
                    joint -> joint.at(pose.x(i), pose.y(i))
                            .angle(pose.angle(i))
                            .scale(pose.scaleX(i), pose.scaleY(i))
                            .shear(pose.shearX(i), pose.shearY(i))
                            .inherit(pose.inherit(i)));
        }
        return builder.changeParts(part -> captured(
                        part, character.parts(), rig.part(part.name()), rig.pictureKeys(rig.part(part.name()))))
                .build();
    }

    private static Part captured(Part part, Parts parts, int index, List<String> keys) {
        Vector3f color = parts.color(index, new Vector3f()).max(new Vector3f()).min(new Vector3f(1));

        int shown = parts.picture(index);
        return reshaped(part, boxOf(parts.size(index, new Vector2f()), parts.pivot(index, new Vector2f())))
                .color(color.x, color.y, color.z)
                .opacity(Math.max(0, Math.min(1, parts.opacity(index))))
                .depth(parts.depth(index))
                .flipped(parts.flipped(index))
                .showing(shown == Rig.NONE ? null : keys.get(shown));
    }

    private static Box boxOf(Vector2f size, Vector2f pivot) {
        return new Box(size.x, size.y, pivot.x, pivot.y);
    }

    /** A hand is not more exact than this, and the fields are easier to read. */
    static float tidy(double number) {
        return (float) (Math.rint(number * 100) / 100) + 0f;
    }
}
