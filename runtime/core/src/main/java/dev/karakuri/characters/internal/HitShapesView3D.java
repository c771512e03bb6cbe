package dev.karakuri.characters.internal;

import dev.karakuri.characters.Character3D;
import dev.karakuri.characters.HitShapes3D;
import dev.karakuri.internal.Require;
import dev.karakuri.math.internal.Matrix3D;
import dev.karakuri.math.internal.PlacedShape;
import dev.karakuri.math.internal.Ray;
import dev.karakuri.math.internal.Vector3;
import dev.karakuri.rig.HitShape3D;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.internal.BoundHitShape;
import dev.karakuri.rig.internal.ConstraintTable;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Puts a 3D character's hit shapes in the world as they are asked about. */
public final class HitShapesView3D extends HitShapesView<HitShapes3D> implements HitShapes3D {
    private static final float ON_FROM = 0.5f;

    private final CharacterState3D character;
    private final ConstraintTable table;
    private final Ray ray = new Ray();
    private final Vector3 spare = new Vector3();
    private final Vector3f start = new Vector3f(), end = new Vector3f();

    HitShapesView3D(CharacterState3D character, ConstraintTable table) {
        super(character, table.count);
        this.character = character;
        this.table = table;
    }

    private BoundHitShape bound(int shape) {
        return table.modifier(shape, BoundHitShape.class, "a hit shape");
    }

    @Override
    int checked(int shape) {
        bound(shape);
        return shape;
    }

    @Override
    CharacterState newReplica() {
        return (CharacterState) Character3D.of(character.rig());
    }

    @Override
    PlacedShape place(int shape, PlacedShape dest) {
        if (!(table.list.get(shape) instanceof HitShape3D definition) || !isOn(shape)) return dest.clear();
        float radius = capsule(shape, start, end);
        return dest.begin(definition, radius).add(start.x, start.y, start.z).add(end.x, end.y, end.z);
    }

    @Override
    public boolean isOn(int shape) {
        String window = bound(shape).window();
        return character.constraints.weight(shape) >= ON_FROM
                && (window == null || character.mixer.isWindowOpen(window));
    }

    @Override
    public float capsule(int shape, Vector3f from, Vector3f to) {
        BoundHitShape bound = bound(shape);
        character.toWorld(
                bound.joint(), bound.from().x(), bound.from().y(), bound.from().z(), from);
        character.toWorld(
                bound.joint(), bound.to().x(), bound.to().y(), bound.to().z(), to);
        return (float)
                (bound.radius() * spare.set(character.world(), Matrix3D.X_AXIS).length());
    }

    @Override
    public float distanceAlong(int shape, Vector3fc origin, Vector3fc direction) {
        ray.set(origin, direction);
        return (float) ray.distanceTo(place(checked(shape), ownStill.still()));
    }

    @Override
    public int firstAlong(Vector3fc origin, Vector3fc direction) {
        ray.set(origin, direction);
        int first = Rig.NONE;
        double nearest = Double.POSITIVE_INFINITY;
        for (int shape = 0; shape < table.count; shape++) {
            double distance = ray.distanceTo(place(shape, ownStill.still()));
            if (distance < nearest) {
                nearest = distance;
                first = shape;
            }
        }
        return first;
    }

    @Override
    public boolean overlaps(int shape, Vector3fc from, Vector3fc to, float radius) {
        return place(checked(shape), ownStill.still()).meets(probe(from, to, radius));
    }

    @Override
    public boolean overlaps(int shape, HitShapes3D other, int otherShape) {
        HitShapesView3D target = (HitShapesView3D) other;
        return place(checked(shape), ownStill.still())
                .meets(target.place(target.checked(otherShape), otherStill.still()));
    }

    @Override
    public boolean sweepHits(int shape, Vector3fc from, Vector3fc to, float radius) {
        probe(from, to, radius);
        return swept(shape).firstTouch(otherStill) != ShapePath.MISS;
    }

    private PlacedShape probe(Vector3fc from, Vector3fc to, float radius) {
        return otherStill
                .still()
                .begin(null, Require.notNegative("radius", radius))
                .add(Require.finite("x", from.x()), Require.finite("y", from.y()), Require.finite("z", from.z()))
                .add(Require.finite("x", to.x()), Require.finite("y", to.y()), Require.finite("z", to.z()));
    }
}
