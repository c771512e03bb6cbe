package dev.karakuri.studio.document;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.rig.Spring2D;
import java.lang.reflect.Field;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A 2D joint that lags. Its handle is its tip. */
record Spring2DGizmo(Spring2D constraint) implements ConstraintGizmo {
    static Document add(Document document, String joint) {
        Vector3f tip = JointSpace.atRest(document.rig(), joint).boneEnd();
        return document.changeRig(rig ->
                rig.constraint(Spring2D.of(ConstraintGizmo.freeName(document, joint + "Spring"), joint, tip.x, tip.y)));
    }

    @Override
    public Kind kind() {
        return Kind.SPRING;
    }

    private Vector3f tip() {
        return new Vector3f(constraint.tipX(), constraint.tipY(), 0);
    }

    @Override
    public List<Vector3f> handles(AnimatedCharacter shown, Vector3fc right) {
        return List.of(new JointSpace(shown, joints().get(0)).toWorld(tip()));
    }

    @Override
    public Document dragged(Document document, AnimatedCharacter shown, Vector3fc right, int handle, Vector3fc by) {
        Vector3f tip = new JointSpace(shown, joints().get(0)).moved(tip(), by);
        return ConstraintGizmo.replace(document, constraint.tip(tip.x, tip.y));
    }

    @Override
    public List<Field> fields() {
        return List.of(
                weight(),
                ConstraintGizmo.amount("Stiffness", constraint.stiffness(), constraint::stiffness),
                ConstraintGizmo.amount("Drag", constraint.drag(), constraint::drag),
                ConstraintGizmo.amount("Inertia", constraint.inertia(), constraint::inertia),
                ConstraintGizmo.amount("Gravity", constraint.gravity(), constraint::gravity));
    }
}
