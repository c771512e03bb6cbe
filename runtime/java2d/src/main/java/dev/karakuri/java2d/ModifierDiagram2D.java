package dev.karakuri.java2d;

import dev.karakuri.characters.Character2D;
import dev.karakuri.rig.Constraint;
import dev.karakuri.rig.Ik2D;
import dev.karakuri.rig.PathFollow2D;
import dev.karakuri.rig.Spring2D;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Sketches a 2D character's constraints, and the hit shapes that its parts show. */
final class ModifierDiagram2D extends ModifierDiagram {
    private static final int PATH_CHORDS = 128;

    private final Character2D character;

    ModifierDiagram2D(Character2D character, Sketch sketch) {
        super(character, sketch);
        this.character = character;
    }

    @Override
    Vector3f point(String joint, Vector3fc local) {
        return new Vector3f(character.toWorld(rig.joint(joint), local.x(), local.y(), new Vector2f()), 0);
    }

    @Override
    void draw() {
        sketch.pen(HIT, false);
        for (int part = 0; part < character.rig().parts().size(); part++) hitShape(part);
        super.draw();
    }

    private void hitShape(int part) {
        int count = character.hitShapes().vertexCount(part);
        if (count == 0) return;
        float[] corners = new float[2 * count];
        character.hitShapes().positions(part, corners, 0);
        sketch.polygon(IntStream.range(0, count)
                .mapToObj(i -> new Vector3f(corners[2 * i], corners[2 * i + 1], 0))
                .toList());
    }

    @Override
    void draw(int index, Constraint<?> constraint) {
        if (constraint instanceof Ik2D ik) reach(index, ik.joints(), new Vector3f(ik.tipX(), ik.tipY(), 0));
        else if (constraint instanceof Spring2D spring) spring(index, spring);
        else if (constraint instanceof PathFollow2D follow) path(index, follow);
        else plain(index, constraint);
    }

    private void spring(int index, Spring2D spring) {
        pen(index, SPRING);
        String joint = spring.joints().get(0);
        chain(List.of(origin(joint), point(joint, new Vector3f(spring.tipX(), spring.tipY(), 0))));
    }

    private void path(int index, PathFollow2D follow) {
        pen(index, IK);
        int part = character.rig().part(follow.part());
        Vector2f from = new Vector2f(), to = new Vector2f();
        if (!character.pointOnPath(part, 0, from)) return;
        for (int chord = 1; chord <= PATH_CHORDS; chord++) {
            character.pointOnPath(part, (float) chord / PATH_CHORDS, to);
            sketch.line(new Vector3f(from, 0), new Vector3f(to, 0));
            from.set(to);
        }
        origins(follow.joints()).forEach(joint -> sketch.mark(Sketch.Mark.DOT, joint));
    }
}
