package dev.karakuri.rig;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How a {@linkplain Picture#ofClipping clipping polygon} cuts the parts that are drawn after its own. Immutable. */
public final class Clipping {
    /** The most vertices that a clipping polygon may have. */
    public static final int MAX_VERTICES = 1024;

    private final @Nullable String lastPart;
    private final boolean inverse;

    Clipping(@Nullable String lastPart, boolean inverse) {
        this.lastPart = lastPart;
        this.inverse = inverse;
    }

    /** Keeps what lies inside the polygon, of the parts up to and including one; with null, of all later parts. */
    public static Clipping inside(@Nullable String lastPart) {
        return new Clipping(lastPart, false);
    }

    /** Keeps what lies outside the polygon's convex hull, of the same parts. */
    public static Clipping outside(@Nullable String lastPart) {
        return new Clipping(lastPart, true);
    }

    /** Names the last part that is cut. If it is null, or is not drawn after the polygon's part, all later ones are. */
    public @Nullable String lastPart() {
        return lastPart;
    }

    /** Tells whether it keeps what lies {@link #outside}. */
    public boolean inverse() {
        return inverse;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Clipping clipping
                && Objects.equals(lastPart, clipping.lastPart)
                && inverse == clipping.inverse;
    }

    @Override
    public int hashCode() {
        return Objects.hash(lastPart, inverse);
    }

    @Override
    public String toString() {
        return (inverse ? "outside" : "inside") + (lastPart == null ? "" : ", up to " + lastPart);
    }
}
