package dev.karakuri.java2d;

import dev.karakuri.characters.Bodies;
import dev.karakuri.characters.Character3D;
import dev.karakuri.rig.Aim3D;
import dev.karakuri.rig.Collider;
import dev.karakuri.rig.Constraint;
import dev.karakuri.rig.FootPlanting;
import dev.karakuri.rig.HitShape3D;
import dev.karakuri.rig.Ik3D;
import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.Look3D;
import dev.karakuri.rig.Ragdoll;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Spring3D;
import dev.karakuri.rig.SpringBone;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.joml.Matrix3f;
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

    /** The colliders so far. Springs often share them. */
    private final Set<Collider> drawn = new HashSet<>();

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
        else if (constraint instanceof Spring3D spring) spring(index, spring);
        else if (constraint instanceof Ragdoll ragdoll) bodies(index, ragdoll);
        else if (constraint instanceof FootPlanting planting) feet(index, planting);
        else if (constraint instanceof HitShape3D) hitShape(index);
        else plain(index, constraint);
    }

    private void limb(int index, Ik3D ik) {
        reach(index, ik.joints(), new Vector3f());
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
        sight(index, look.joints(), rest.invert().transformDirection(look.forward(new Vector3f())));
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

    private void spring(int index, Spring3D spring) {
        pen(index, COLLIDER);
        for (Collider collider : spring.colliders()) {
            if (drawn.add(collider)) collider(collider);
        }
        pen(index, SPRING);
        List<SpringBone> bones = spring.bones();
        for (int i = 0; i < bones.size(); i++) {
            SpringBone bone = bones.get(i);
            Vector3f tip = bone.tip(new Vector3f());
            if (!tip.equals(0, 0, 0)) bone(bone, point(bone.joint(), tip));
            else if (i + 1 < bones.size() && hangsFrom(bones.get(i + 1).joint(), bone.joint()))
                bone(bone, origin(bones.get(i + 1).joint()));
        }
    }

    private boolean hangsFrom(String joint, String ancestor) {
        int above = rig.joint(ancestor), each = rig.joint(joint);
        while (each != Rig.NONE && each != above) each = rig.parent(each);
        return each == above;
    }

    private void bone(SpringBone bone, Vector3f tail) {
        chain(List.of(origin(bone.joint()), tail));
        sketch.capsule(tail, tail, scaled(bone.radius()));
    }

    private void collider(Collider collider) {
        Vector3f start = point(collider.joint(), collider.from(new Vector3f())),
                end = point(collider.joint(), collider.to(new Vector3f()));
        if (collider.isPlane()) {
            Vector3f normal =
                    collider.normal(new Vector3f()).mul(world(collider.joint()).normal(new Matrix3f()));
            sketch.plane(start, normal.normalize(collider.isInside() ? -1 : 1), PATCH * size);
        } else if (collider.isInside()) {
            sketch.hollowCapsule(start, end, scaled(collider.radius()));
        } else {
            sketch.capsule(start, end, scaled(collider.radius()));
        }
    }

    /** Joins each body to the nearest above it. A ring marks one that the game has set. */
    private void bodies(int index, Ragdoll ragdoll) {
        pen(index, BODY);
        Bodies bodies = character.bodies(index);
        Set<String> joints = Set.copyOf(ragdoll.joints());
        for (int body = 0; body < bodies.count(); body++) {
            Vector3f at = bodies.position(body, new Vector3f());
            sketch.mark(bodies.isSet(body) ? Sketch.Mark.RING : Sketch.Mark.SQUARE, at);
            int above = rig.parent(bodies.joint(body));
            while (above != Rig.NONE && !joints.contains(rig.jointNames().get(above))) above = rig.parent(above);
            if (above != Rig.NONE) sketch.line(at, character.worldPosition(above, new Vector3f()));
        }
    }

    private void feet(int index, FootPlanting planting) {
        pen(index, FOOT);
        List<Vector3f> joints = origins(planting.joints());
        for (int leg = 0, hip = 1; leg < planting.legCount(); leg++, hip += 3) {
            Vector3f ankle = chain(List.of(joints.get(0), joints.get(hip), joints.get(hip + 1), joints.get(hip + 2)));
            sketch.mark(character.feet(index).isLocked(leg) ? Sketch.Mark.SQUARE : Sketch.Mark.RING, ankle);
        }
    }

    private void hitShape(int index) {
        Vector3f from = new Vector3f(), to = new Vector3f();
        float radius = character.hitShapes().capsule(index, from, to);
        sketch.pen(HIT, !character.hitShapes().isOn(index));
        sketch.capsule(from, to, radius);
    }

    /** Takes a length from the character's units to the world's. */
    private float scaled(float length) {
        return length * character.placement().scale();
    }
}
