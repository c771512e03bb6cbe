package dev.karakuri.studio.document;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Character2D;
import dev.karakuri.characters.Character3D;
import dev.karakuri.rig.Box;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.Rig3D;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Goes between a joint's own space and the world, in 2D and in 3D alike. */
record JointSpace(AnimatedCharacter character, String joint) {
    /** The length of a bone with nothing to measure it by, in pixels and in metres. */
    private static final float PLAIN_2D = 40, PLAIN_3D = 0.1f;

    static JointSpace atRest(Rig rig, String joint) {
        return new JointSpace(rig instanceof Rig2D flat ? Character2D.of(flat) : Character3D.of((Rig3D) rig), joint);
    }

    Vector3f origin() {
        return toWorld(new Vector3f());
    }

    Vector3f toWorld(Vector3fc local) {
        int index = character.rig().joint(joint);
        return character instanceof Character2D figure
                ? new Vector3f(figure.toWorld(index, local.x(), local.y(), new Vector2f()), 0)
                : ((Character3D) character).toWorld(index, local.x(), local.y(), local.z(), new Vector3f());
    }

    Vector3f toJoint(Vector3fc world) {
        int index = character.rig().joint(joint);
        return character instanceof Character2D figure
                ? new Vector3f(figure.toJoint(index, world.x(), world.y(), new Vector2f()), 0)
                : ((Character3D) character).toJoint(index, world.x(), world.y(), world.z(), new Vector3f());
    }

    /** Moves a point of the joint by a distance in the world. */
    Vector3f moved(Vector3fc local, Vector3fc by) {
        Vector3f moved = toJoint(toWorld(local).add(by));
        return character instanceof Character2D ? moved.set(Posing.tidy(moved.x), Posing.tidy(moved.y), 0) : moved;
    }

    /** Guesses where the joint's bone ends: at its farthest child, or at the far side of its picture, or a little further along the limb. */
    Vector3f boneEnd() {
        Rig rig = character.rig();
        int index = rig.joint(joint);
        Stream<Vector3f> children = Arrays.stream(rig.children(index)).mapToObj(this::placeOf);
        Stream<Vector3f> sides = pictureBounds().stream()
                .flatMap(box -> Stream.of(
                        new Vector3f((float) box.getCenterX(), (float) box.getMaxY(), 0),
                        new Vector3f((float) box.getCenterX(), (float) box.getMinY(), 0),
                        new Vector3f((float) box.getMaxX(), (float) box.getCenterY(), 0),
                        new Vector3f((float) box.getMinX(), (float) box.getCenterY(), 0)));
        Stream<Vector3f> onward = IntStream.of(rig.parent(index))
                .filter(parent -> parent != Rig.NONE)
                .mapToObj(parent -> placeOf(parent).mul(-0.5f));
        return farthest(children)
                .or(() -> farthest(sides))
                .or(() -> farthest(onward))
                .orElseGet(() -> rig instanceof Rig2D ? new Vector3f(PLAIN_2D, 0, 0) : new Vector3f(0, PLAIN_3D, 0));
    }

    /** Returns the box of the joint's first plain picture, in the joint's space. */
    Optional<Rectangle2D> pictureBounds() {
        if (!(character.rig() instanceof Rig2D rig)) return Optional.empty();
        return rig.parts().stream()
                .filter(part -> part.joint().equals(joint)
                        && part.box().width() > 0
                        && part.box().height() > 0
                        && Posing.hasPlainBox(rig, part))
                .findFirst()
                .map(part -> {
                    Box box = part.box();
                    return new Rectangle2D.Float(
                            part.flipped() ? box.pivotX() - box.width() : -box.pivotX(),
                            rig.yUp() ? box.pivotY() - box.height() : -box.pivotY(),
                            box.width(),
                            box.height());
                });
    }

    private Vector3f placeOf(int other) {
        return toJoint(new JointSpace(character, character.rig().jointNames().get(other)).origin());
    }

    private static Optional<Vector3f> farthest(Stream<Vector3f> points) {
        return points.filter(point -> point.length() > 1e-4f).max(Comparator.comparingDouble(Vector3f::length));
    }
}
