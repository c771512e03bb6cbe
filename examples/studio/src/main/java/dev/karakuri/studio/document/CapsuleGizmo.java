package dev.karakuri.studio.document;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.formats.internal.Text;
import dev.karakuri.rig.HitShape3D;
import java.lang.reflect.Field;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A 3D hit shape. Its handles are its two ends, and a point on its surface that sets the radius. */
record CapsuleGizmo(HitShape3D constraint) implements ConstraintGizmo {
    private static final int FROM = 0, TO = 1, RADIUS = 2;

    /** Makes a capsule along the joint's bone. */
    static Document add(Document document, String joint) {
        JointSpace space = JointSpace.atRest(document.rig(), joint);
        Vector3f end = space.boneEnd();
        HitShape3D shape = HitShape3D.capsule(
                ConstraintGizmo.freeName(document, joint + "Hit"),
                joint,
                new Vector3f(),
                end,
                space.toWorld(end).distance(space.origin()) / 4);
        return ConstraintGizmo.change(document, rig -> rig.constraint(shape));
    }

    @Override
    public Kind kind() {
        return Kind.HIT_SHAPE;
    }

    @Override
    public List<Vector3f> handles(AnimatedCharacter shown, Vector3fc right) {
        JointSpace space = new JointSpace(shown, joints().get(0));
        Vector3f from = space.toWorld(constraint.from(new Vector3f())),
                to = space.toWorld(constraint.to(new Vector3f()));
        return List.of(from, to, new Vector3f(to).fma(constraint.radius(), right));
    }

    @Override
    public Document dragged(Document document, AnimatedCharacter shown, Vector3fc right, int handle, Vector3fc by) {
        JointSpace space = new JointSpace(shown, joints().get(0));
        return ConstraintGizmo.replace(
                document,
                shaped(
                        handle == BODY || handle == FROM
                                ? space.moved(constraint.from(new Vector3f()), by)
                                : constraint.from(new Vector3f()),
                        handle == BODY || handle == TO
                                ? space.moved(constraint.to(new Vector3f()), by)
                                : constraint.to(new Vector3f()),
                        handle == RADIUS
                                ? new Vector3f(by)
                                        .fma(constraint.radius(), right)
                                        .length()
                                : constraint.radius()));
    }

    private HitShape3D shaped(Vector3fc from, Vector3fc to, float radius) {
        return HitShape3D.capsule(name(), joints().get(0), from, to, radius)
                .weight(constraint.weight())
                .window(constraint.window());
    }

    @Override
    public List<Field> fields() {
        return List.of(
                ConstraintGizmo.amount(
                        "Radius",
                        constraint.radius(),
                        radius -> shaped(constraint.from(new Vector3f()), constraint.to(new Vector3f()), radius)),
                new Text(
                        "Only in window",
                        Objects.toString(constraint.window(), ""),
                        (document, window) ->
                                ConstraintGizmo.replace(document, constraint.window(window.isEmpty() ? null : window))),
                ConstraintGizmo.flag("On at first", constraint.weight() >= 0.5f, on -> constraint.weight(on ? 1 : 0)));
    }
}
