package dev.karakuri.java2d;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.constraint.Constraints;
import dev.karakuri.rig.ChainIk;
import dev.karakuri.rig.Constraint;
import dev.karakuri.rig.Rig;
import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Sketches a character's constraints. This is what 2D and 3D have in common; a 2D point has a z of 0. */
abstract class ModifierDiagram {
    static final Color IK = new Color(0x30E060),
            LOOK = new Color(0xFFE030),
            SPRING = new Color(0xFF60D0),
            COLLIDER = new Color(0x30D8F0),
            FOOT = new Color(0xFF9020),
            HIT = new Color(0xFF3838),
            BODY = new Color(0xA888FF),
            OTHER = Color.WHITE;

    final Sketch sketch;
    final Rig rig;
    final Constraints constraints;

    ModifierDiagram(AnimatedCharacter character, Sketch sketch) {
        this.sketch = sketch;
        rig = character.rig();
        constraints = character.constraints();
    }

    /** Returns where a point of a joint's space is in the world. */
    abstract Vector3f point(String joint, Vector3fc local);

    /** Draws a constraint if its kind belongs to this dimension, and else calls {@link #plain}. */
    abstract void draw(int index, Constraint<?> constraint);

    void draw() {
        List<Constraint<?>> all = rig.constraints();
        for (int index = 0; index < all.size(); index++) {
            if (all.get(index) instanceof ChainIk chain) reach(index, chain.joints(), chain.tip(new Vector3f()));
            else draw(index, all.get(index));
        }
    }

    final void pen(int index, Color color) {
        sketch.pen(color, constraints.weight(index) == 0);
    }

    final Vector3f origin(String joint) {
        return point(joint, new Vector3f());
    }

    final List<Vector3f> origins(List<String> joints) {
        return joints.stream().map(this::origin).toList();
    }

    /** Joins points, and returns the last. */
    final Vector3f chain(List<Vector3f> points) {
        for (int i = 0; i < points.size(); i++) {
            if (i > 0) sketch.line(points.get(i - 1), points.get(i));
            sketch.mark(Sketch.Mark.DOT, points.get(i));
        }
        return points.get(points.size() - 1);
    }

    /** Draws IK whose tip is a point in its last joint's space. */
    final void reach(int index, List<String> joints, Vector3fc tip) {
        pen(index, IK);
        List<Vector3f> points = new ArrayList<>(origins(joints));
        points.add(point(joints.get(joints.size() - 1), tip));
        target(index, chain(points));
    }

    /** Rings a constraint's target, if it has one, and joins a point to it. */
    final void target(int index, Vector3fc from) {
        Vector3f set = new Vector3f();
        if (constraints.target(index, set)) pointer(from, set, Sketch.Mark.RING);
        else pointer(from, rig.constraints().get(index).target(), Sketch.Mark.RING);
    }

    final void pole(int index, @Nullable String joint, Vector3fc from) {
        Vector3f set = new Vector3f();
        if (constraints.pole(index, set)) pointer(from, set, Sketch.Mark.DIAMOND);
        else pointer(from, joint, Sketch.Mark.DIAMOND);
    }

    private void pointer(Vector3fc from, @Nullable String joint, Sketch.Mark mark) {
        if (joint != null) pointer(from, origin(joint), mark);
    }

    private void pointer(Vector3fc from, Vector3fc to, Sketch.Mark mark) {
        sketch.dashes(from, to);
        sketch.mark(mark, to);
    }

    /** Draws what any constraint has: its joints, and its target. */
    final void plain(int index, Constraint<?> constraint) {
        pen(index, OTHER);
        // A driven pose may move no joint, and its target then stands for it.
        String target = constraint.target();
        for (Vector3f joint :
                origins(constraint.joints().isEmpty() && target != null ? List.of(target) : constraint.joints())) {
            sketch.mark(Sketch.Mark.SQUARE, joint);
            target(index, joint);
        }
    }
}
