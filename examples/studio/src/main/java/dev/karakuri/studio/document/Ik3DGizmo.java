package dev.karakuri.studio.document;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.formats.Asset3D;
import dev.karakuri.rig.Ik3D;
import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig3D;
import java.lang.reflect.Field;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A 3D limb that reaches. Its handles are its target joint and its pole. */
record Ik3DGizmo(Ik3D constraint) implements ConstraintGizmo {
    /** Makes the joint the tip of a limb of the two above it, with a target where it rests. */
    static Document add(Document document, String tip) {
        Rig3D rig = (Rig3D) document.rig();
        String lower = ConstraintGizmo.parentOf(rig, tip),
                upper = lower == null ? null : ConstraintGizmo.parentOf(rig, lower);
        if (lower == null || upper == null)
            throw new IllegalArgumentException("select the end of a limb, such as a hand, with two joints above it");
        String target = RigEdits.freeName(tip + "Target", rig.jointNames()),
                root = ConstraintGizmo.rootAbove(rig, upper);
        Vector3f goal = JointSpace.atRest(rig, tip).origin(),
                at = root == null ? goal : JointSpace.atRest(rig, root).toJoint(goal);
        return document.withRig(rig.toBuilder()
                .joint(Joint3D.named(target).under(root).at(at.x, at.y, at.z))
                .constraint(Ik3D.of(ConstraintGizmo.freeName(document, tip + "Ik"), upper, lower, tip)
                        .target(target))
                .build());
    }

    @Override
    public Kind kind() {
        return Kind.IK;
    }

    private List<String> held() {
        return Stream.of(constraint.target(), constraint.pole())
                .flatMap(Stream::ofNullable)
                .toList();
    }

    @Override
    public List<Vector3f> handles(AnimatedCharacter shown, Vector3fc right) {
        return held().stream()
                .map(joint -> new JointSpace(shown, joint).origin())
                .toList();
    }

    @Override
    public Document dragged(Document document, AnimatedCharacter shown, Vector3fc right, int handle, Vector3fc by) {
        Rig3D rig = (Rig3D) document.rig();
        String joint = held().get(handle), parent = ConstraintGizmo.parentOf(rig, joint);
        Asset3D origin = (Asset3D) document.origin();
        int own = origin.rig().findJoint(joint);
        if (!origin.meshes().isEmpty() && own != Rig.NONE && origin.nodeOfJoint(own) != Rig.NONE)
            throw new IllegalArgumentException(
                    "\"" + joint + "\" is the model's own joint, and is moved in the program that made it");
        Vector3f at = rig.restJoint(rig.joint(joint)).position();
        Vector3f to = parent == null
                ? at.add(shown.placement().mirrored() ? -by.x() : by.x(), by.y(), by.z())
                : new JointSpace(shown, parent).moved(at, by);
        return document.withRig(rig.toBuilder()
                .changeJoint(joint, old -> old.at(to.x, to.y, to.z))
                .build());
    }

    @Override
    public List<Field> fields() {
        return List.of(
                weight(),
                ConstraintGizmo.amount("Softness", constraint.softness(), constraint::softness),
                ConstraintGizmo.flag("Turns with the target", constraint.turnsTip(), constraint::turnsTip));
    }
}
