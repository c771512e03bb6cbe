package dev.karakuri.characters;

import dev.karakuri.characters.internal.HitShapesView3D;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Tests against a 3D character's {@linkplain dev.karakuri.rig.HitShape3D hit shapes}, as they lay at the last solve. A shape is
 * named by the index that {@link dev.karakuri.rig.Rig#constraint} gives; a constraint of another kind is refused. All points are in the world.
 *
 * <p>It belongs to its character, and so to one thread at a time. It allocates only to grow.
 */
public sealed interface HitShapes3D extends HitTests<HitShapes3D> permits HitShapesView3D {
    /** Tells whether a shape's weight is at least 0.5, and its window is open if it names one. */
    boolean isOn(int shape);

    /** Copies out the ends of a shape's segment, whether it is on or off, and returns its radius. */
    float capsule(int shape, Vector3f from, Vector3f to);

    /** Returns how far a ray goes before it meets a shape: 0 from within, and infinity if it misses. Its direction may have any length but 0. */
    float distanceAlong(int shape, Vector3fc origin, Vector3fc direction);

    /** Returns the shape that a ray meets first, or {@link dev.karakuri.rig.Rig#NONE}. */
    int firstAlong(Vector3fc origin, Vector3fc direction);

    /** Tells whether a shape meets a capsule. With equal ends that is a sphere, and with no radius a segment or a point. */
    boolean overlaps(int shape, Vector3fc from, Vector3fc to, float radius);

    /** Tells whether a shape touched such a capsule in the last step. The character must be {@linkplain #setSweeping sweeping}. */
    boolean sweepHits(int shape, Vector3fc from, Vector3fc to, float radius);
}
