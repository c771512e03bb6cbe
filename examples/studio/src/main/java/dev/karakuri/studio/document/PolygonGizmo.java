package dev.karakuri.studio.document;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Character2D;
import dev.karakuri.formats.internal.Text;
import dev.karakuri.mix.machine.Flag;
import dev.karakuri.rig.Mesh;
import dev.karakuri.rig.Part;
import dev.karakuri.rig.Picture;
import java.awt.geom.Rectangle2D;
import java.lang.reflect.Field;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector2fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A 2D hit shape: the picture of that key on a part. One that is weighted to several joints has no handles. */
public record PolygonGizmo(Part part, String key) implements Gizmo {
    /** Returns the hit shape of a part that holds nothing else. */
    public static Optional<PolygonGizmo> of(Part part) {
        if (!part.pictures().values().stream().allMatch(Picture::isHitShape)) return Optional.empty();
        return Stream.concat(Stream.ofNullable(part.showing()), part.pictures().keySet().stream())
                .filter(part.pictures()::containsKey)
                .findFirst()
                .map(key -> new PolygonGizmo(part, key));
    }

    /** Makes a rectangle over the joint's picture, or else round its bone. */
    static Document add(Document document, String joint) {
        JointSpace space = JointSpace.atRest(document.rig(), joint);
        Rectangle2D box = space.pictureBounds().orElseGet(() -> {
            Vector3f end = space.boneEnd();
            float margin = end.length() / 4;
            return new Rectangle2D.Float(
                    Math.min(0, end.x) - margin,
                    Math.min(0, end.y) - margin,
                    Math.abs(end.x) + 2 * margin,
                    Math.abs(end.y) + 2 * margin);
        });
        float x0 = Posing.tidy(box.getMinX()),
                x1 = Posing.tidy(box.getMaxX()),
                y0 = Posing.tidy(box.getMinY()),
                y1 = Posing.tidy(box.getMaxY());
        String name = RigEdits.freeName(joint + "Hit", document.flat());
        return document.changeRig(rig -> rig.part(Part.on(joint)
                .name(name)
                .picture("on", Picture.ofHitShape(name, Mesh.of(x0, y0, x1, y0, x1, y1, x0, y1)))));
    }

    @Override
    public Kind kind() {
        return Kind.HIT_SHAPE;
    }

    @Override
    public String name() {
        return part.name();
    }

    @Override
    public List<String> joints() {
        return List.of(part.joint());
    }

    private Picture picture() {
        return Objects.requireNonNull(part.pictures().get(key));
    }

    private static List<Vector3f> corners(Picture shape) {
        float[] xy = Objects.requireNonNull(shape.mesh()).vertices();
        return IntStream.range(0, xy.length / 2)
                .mapToObj(i -> new Vector3f(xy[2 * i], xy[2 * i + 1], 0))
                .toList();
    }

    private static Picture withCorners(Picture shape, List<Vector3f> corners) {
        if (corners.isEmpty()) return shape;
        float[] xy = new float[2 * corners.size()];
        for (int i = 0; i < xy.length; i++) xy[i] = corners.get(i / 2).get(i % 2);
        return shape.mesh(
                Mesh.of(xy).deformedBy(Objects.requireNonNull(shape.mesh()).deformedBy()));
    }

    /** Moves all of a part's shapes the other way from its joint's pivot, so that they stay where they are. */
    static Part pivoted(Part part, Vector2fc shift) {
        Map<String, Picture> shapes = new LinkedHashMap<>(part.pictures());
        shapes.replaceAll((key, shape) -> withCorners(
                shape,
                corners(shape).stream()
                        .map(corner -> new Vector3f(
                                Posing.tidy(corner.x - (part.flipped() ? -shift.x() : shift.x())),
                                Posing.tidy(corner.y - shift.y()),
                                0))
                        .toList()));
        return part.pictures(shapes);
    }

    private float flip(AnimatedCharacter shown) {
        Character2D figure = (Character2D) shown;
        return figure.parts().flipped(figure.rig().part(name())) ? -1 : 1;
    }

    @Override
    public List<Vector3f> handles(AnimatedCharacter shown, Vector3fc right) {
        JointSpace space = new JointSpace(shown, part.joint());
        return corners(picture()).stream()
                .map(corner -> space.toWorld(corner.mul(flip(shown), 1, 1)))
                .toList();
    }

    @Override
    public Document dragged(Document document, AnimatedCharacter shown, Vector3fc right, int handle, Vector3fc by) {
        JointSpace space = new JointSpace(shown, part.joint());
        List<Vector3f> corners = corners(picture());
        boolean rectangle = isRectangle(corners);
        Vector3f step = space.moved(new Vector3f(), by).mul(flip(shown), 1, 1);
        for (int i = 0; i < corners.size(); i++) {
            // A rectangle stays one: the corner before and the corner after each share a side with the one that is
            // held.
            boolean whole = handle == BODY || i == handle;
            Vector3f corner = corners.get(i);
            if (whole || (rectangle && i == 3 - handle)) corner.x = Posing.tidy(corner.x + step.x);
            if (whole || (rectangle && i == (handle ^ 1))) corner.y = Posing.tidy(corner.y + step.y);
        }
        return RigEdits.changePart(document, name(), old -> old.picture(key, withCorners(picture(), corners)));
    }

    private static boolean isRectangle(List<Vector3f> corners) {
        return corners.size() == 4
                && IntStream.range(0, 4)
                        .allMatch(i ->
                                corners.get(i).x == corners.get(3 - i).x && corners.get(i).y == corners.get(i ^ 1).y);
    }

    @Override
    public List<Field> fields() {
        return List.of(
                new Text("Shape name", name(), (document, name) -> RigEdits.renamePart(document, name(), name)),
                new Flag(
                        "On at first",
                        part.showing() != null,
                        (document, on) -> RigEdits.changePart(document, name(), old -> old.showing(on ? key : null))));
    }

    @Override
    public Document removed(Document document) {
        return document.changeRig(rig -> rig.removePart(name()));
    }
}
