package dev.karakuri.studio.document;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Spring3D;
import dev.karakuri.rig.SpringBone;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** 3D joints that swing. Its handle is the last bone's tip; its fields show the first bone's settings, and set every bone's. */
record Spring3DGizmo(Spring3D constraint) implements ConstraintGizmo {
    /** Makes a spring of the joint and the chain below it, as far as that does not branch. */
    static Document add(Document document, String joint) {
        Rig rig = document.rig();
        List<SpringBone> bones = new ArrayList<>();
        int last = rig.joint(joint);
        for (; rig.children(last).length == 1; last = rig.children(last)[0])
            bones.add(SpringBone.of(rig.jointNames().get(last)));
        String end = rig.jointNames().get(last);
        Vector3f tip = JointSpace.atRest(rig, end).boneEnd();
        bones.add(SpringBone.of(end).tip(tip.x, tip.y, tip.z));
        return ConstraintGizmo.change(
                document,
                builder ->
                        builder.constraint(Spring3D.of(ConstraintGizmo.freeName(document, joint + "Spring"), bones)));
    }

    @Override
    public Kind kind() {
        return Kind.SPRING;
    }

    private SpringBone last() {
        return constraint.bones().get(constraint.joints().size() - 1);
    }

    @Override
    public List<Vector3f> handles(AnimatedCharacter shown, Vector3fc right) {
        return List.of(new JointSpace(shown, last().joint()).toWorld(last().tip(new Vector3f())));
    }

    @Override
    public Document dragged(Document document, AnimatedCharacter shown, Vector3fc right, int handle, Vector3fc by) {
        SpringBone last = last();
        Vector3f tip = new JointSpace(shown, last.joint()).moved(last.tip(new Vector3f()), by);
        return ConstraintGizmo.replace(
                document, constraint.changeBones(bone -> bone.equals(last) ? bone.tip(tip.x, tip.y, tip.z) : bone));
    }

    @Override
    public List<Field> fields() {
        SpringBone first = constraint.bones().get(0);
        return List.of(
                weight(),
                setting("Stiffness", first.stiffness(), SpringBone::stiffness),
                setting("Drag", first.drag(), SpringBone::drag),
                setting("Gravity", 0 - first.gravity(new Vector3f()).y, (bone, pull) -> bone.gravity(0, 0 - pull, 0)));
    }

    private Field setting(String label, float value, BiFunction<SpringBone, Float, SpringBone> change) {
        return ConstraintGizmo.amount(
                label, value, number -> constraint.changeBones(bone -> change.apply(bone, number)));
    }
}
