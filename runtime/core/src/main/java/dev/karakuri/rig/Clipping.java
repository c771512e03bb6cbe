package dev.karakuri.rig;

import org.jspecify.annotations.Nullable;

/**
 * How a {@linkplain Picture#ofClipping clipping polygon} cuts the parts that are drawn after its own. Immutable.
 *
 * @param lastPart the last part that is cut. If it is null, or is not drawn after the polygon's part, all later ones are.
 * @param inverse whether to keep what lies outside the polygon's convex hull, in place of what lies inside the polygon
 */
public record Clipping(@Nullable String lastPart, boolean inverse) {
    /** The most vertices that a clipping polygon may have. */
    public static final int MAX_VERTICES = 1024;

    /** Keeps what lies inside the polygon, of the parts up to and including one; with null, of all later parts. */
    public static Clipping inside(@Nullable String lastPart) {
        return new Clipping(lastPart, false);
    }

    /** Keeps what lies outside the polygon's convex hull, of the same parts. */
    public static Clipping outside(@Nullable String lastPart) {
        return new Clipping(lastPart, true);
    }
}
