package dev.karakuri.characters;

import dev.karakuri.characters.internal.HitShapesView2D;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;

/**
 * Tests against the hit shapes that a 2D character's parts show, as they lay at the last solve. A shape is a
 * {@link dev.karakuri.rig.Picture#ofHitShape picture of its own kind}, and is named by its part, with the index that
 * {@link Rig2D#part} gives. Touching counts as a hit, and a part that shows no shape meets nothing. Hiding a joint does
 * not switch its shapes off.
 *
 * <p>It belongs to its character, and so to one thread at a time. It allocates only to grow.
 */
public sealed interface HitShapes extends HitTests<HitShapes> permits HitShapesView2D {
    /** Counts the vertices of the shape that a part shows, which is 0 if it shows none. */
    int vertexCount(int part);

    /** Writes x and y in the world of each vertex of the shape that a part shows, and returns the offset after them. */
    int positions(int part, float[] dest, int offset);

    /** Tells whether a point of the world is in a part's shape. */
    default boolean contains(int part, float x, float y) {
        return crosses(part, x, y, x, y);
    }

    /** Tells whether a segment meets a part's shape. */
    boolean crosses(int part, float fromX, float fromY, float toX, float toY);

    /** Tells whether a part's shape meets one of another character, or of this one. */
    @Override
    boolean overlaps(int part, HitShapes other, int otherPart);

    /** Returns the first part whose shape holds a point of the world, or {@link Rig#NONE}. */
    default int at(float x, float y) {
        return along(x, y, x, y);
    }

    /** Returns the first part, in the rig's order, whose shape a segment meets; or {@link Rig#NONE}. */
    int along(float fromX, float fromY, float toX, float toY);

    /**
     * Tells whether a part's shape came within a radius of a segment, or with equal ends of a point, in the last step. The character
     * must be {@linkplain #setSweeping sweeping}.
     */
    boolean sweepHits(int part, float fromX, float fromY, float toX, float toY, float radius);
}
