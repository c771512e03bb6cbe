package dev.karakuri.studio.document;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.rig.Ik2D;
import dev.karakuri.rig.Rig2D;
import java.lang.reflect.Field;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A 2D limb that reaches. Its handle is its target joint. */
record Ik2DGizmo(Ik2D constraint) implements ConstraintGizmo {
    /** Bends the joint and its parent, or turns the joint alone if its parent is a root. The target starts at the tip, and the elbow keeps its side. */
    static Document add(Document document, String joint) {
        Rig2D rig = document.flat();
        JointSpace space = JointSpace.atRest(rig, joint);
        Vector3f tip = space.boneEnd(), goal = space.toWorld(tip);
        String name = ConstraintGizmo.freeName(document, joint + "Ik"),
                target = RigEdits.freeName(joint + "Target", rig);
        String upper = ConstraintGizmo.parentOf(rig, joint);
        Ik2D ik = upper == null || ConstraintGizmo.parentOf(rig, upper) == null
                ? Ik2D.of(name, joint).tip(tip.x, tip.y)
                : Ik2D.of(name, upper, joint, tip.x, tip.y);
        Rig2D aimed = Posing.moved(
                RigEdits.addJoint(document, target, ConstraintGizmo.rootAbove(rig, joint))
                        .flat(),
                target,
                new Vector2f(goal.x, goal.y));
        return document.withRig(Stream.of(true, false)
                .map(positive -> aimed.toBuilder()
                        .constraint(ik.target(target).bendsPositive(positive))
                        .build())
                .min(Comparator.comparingDouble(
                        bent -> JointSpace.atRest(bent, joint).origin().distance(space.origin())))
                .orElseThrow());
    }

    @Override
    public Kind kind() {
        return Kind.IK;
    }

    @Override
    public List<Vector3f> handles(AnimatedCharacter shown, Vector3fc right) {
        String target = constraint.target();
        return target == null ? List.of() : List.of(new JointSpace(shown, target).origin());
    }

    @Override
    public Document dragged(Document document, AnimatedCharacter shown, Vector3fc right, int handle, Vector3fc by) {
        String target = Objects.requireNonNull(constraint.target());
        Vector2f goal =
                Posing.positionOf(document.flat(), target).add(shown.placement().mirrored() ? -by.x() : by.x(), by.y());
        return document.withRig(Posing.moved(document.flat(), target, goal));
    }

    @Override
    public List<Field> fields() {
        return List.of(
                weight(),
                ConstraintGizmo.amount("Softness", constraint.softness(), constraint::softness),
                ConstraintGizmo.flag(
                        "Bends the other way", !constraint.bendsPositive(), other -> constraint.bendsPositive(!other)),
                ConstraintGizmo.flag("Stretches", constraint.stretches(), constraint::stretches));
    }
}
