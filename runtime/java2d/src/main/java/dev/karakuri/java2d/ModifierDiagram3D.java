package dev.karakuri.java2d;

import dev.karakuri.characters.Character3D;
import dev.karakuri.rig.Aim3D;
import dev.karakuri.rig.Constraint;
import dev.karakuri.rig.Ik3D;
import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.Look3D;
import dev.karakuri.rig.Rig;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Sketches a 3D character's constraints. */
final class ModifierDiagram3D extends ModifierDiagram {
    /** The length of a line of sight and half the side of a plane, as shares of the character's size. */
    private static final float SIGHT = 0.15f, PATCH = 0.06f;

    private final Character3D character;

    /** The diagonal of the box round the joints. */
    private final float size;

    ModifierDiagram3D(Character3D character, Sketch sketch) {
        super(character, sketch);
        this.character = character;
        Vector3f min = new Vector3f(Float.MAX_VALUE), max = new Vector3f(-Float.MAX_VALUE), at = new Vector3f();
        for (int joint = 0; joint < rig.jointCount(); joint++) {
            min.min(character.worldPosition(joint, at));
            max.max(at);
        }
        size = min.distance(max);
    }

    @Override
    Vector3f point(String joint, Vector3fc local) {
        return character.toWorld(rig.joint(joint), local.x(), local.y(), local.z(), new Vector3f());
    }

    private Matrix4f world(String joint) {
        return character.world(rig.joint(joint), new Matrix4f());
    }

    @Override
    void draw(int index, Constraint<?> constraint) {
        if (constraint instanceof Ik3D ik) limb(index, ik);
        else if (constraint instanceof Aim3D aim) aim(index, aim);
        else if (constraint instanceof Look3D look) look(index, look);
        else plain(index, constraint);
    }

    private void limb(int index, Ik3D ik) {
        pen(index, IK);
        target(index, chain(origins(ik.joints())));
        pole(index, ik.pole(), origin(ik.joints().get(1)));
    }

    private void aim(int index, Aim3D aim) {
        pole(index, aim.pole(), sight(index, aim.joints(), aim.forward(new Vector3f())));
    }

    private void look(int index, Look3D look) {
        Matrix4f rest = new Matrix4f();
        for (int joint = rig.joint(look.joints().get(look.joints().size() - 1));
                joint != Rig.NONE;
                joint = rig.parent(joint)) {
            Joint3D own = character.rig().restJoint(joint);
            rest.mulLocal(new Matrix4f().rotation(own.rotation()).scale(own.scale()));
        }
        sight(index, look.joints(), rest.invert().transformDirection(look.facing(new Vector3f())));
    }

    /** Draws the joints that turn, and a direction in the last one's space. Returns where that joint is. */
    private Vector3f sight(int index, List<String> joints, Vector3f forward) {
        pen(index, LOOK);
        Vector3f eye = chain(origins(joints));
        sketch.line(
                eye,
                world(joints.get(joints.size() - 1))
                        .transformDirection(forward)
                        .normalize(SIGHT * size)
                        .add(eye));
        target(index, eye);
        return eye;
    }
}
