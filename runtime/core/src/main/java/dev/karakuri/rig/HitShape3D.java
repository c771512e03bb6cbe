package dev.karakuri.rig;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.google.errorprone.annotations.CheckReturnValue;
import dev.karakuri.internal.Require;
import dev.karakuri.rig.internal.BoundHitShape;
import dev.karakuri.rig.internal.CompiledRig;
import dev.karakuri.rig.internal.CompiledRig3D;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * A sphere or a capsule on a 3D joint, for deciding hits. It moves nothing, and is a constraint so that a clip or the game can switch
 * it by its weight: it is on from 0.5. Its points are in the joint's space. Its radius is in the character's units, so the
 * placement scales it and the joint does not. Immutable.
 */
@CheckReturnValue
public final class HitShape3D extends Constraint<HitShape3D> {
    private static final int FROM = 1, TO = 4, RADIUS = 7;

    private final @Nullable String window;

    private HitShape3D(Links links, float[] values, @Nullable String window) {
        super(links, values);
        this.window = window;
    }

    /** Makes a sphere. */
    public static HitShape3D sphere(String name, String joint, Vector3fc centre, float radius) {
        return capsule(name, joint, centre, centre, radius);
    }

    /** Makes a capsule, which is all that lies within a radius of a segment. The radius may be 0. */
    public static HitShape3D capsule(String name, String joint, Vector3fc from, Vector3fc to, float radius) {
        Require.notNegative("radius", radius);
        return new HitShape3D(
                new Links(name, List.of(joint)),
                new float[] {1, from.x(), from.y(), from.z(), to.x(), to.y(), to.z(), radius},
                null);
    }

    /** Copies out one end of the segment. */
    @CanIgnoreReturnValue
    public Vector3f from(Vector3f dest) {
        return dest.set(values[FROM], values[FROM + 1], values[FROM + 2]);
    }

    /** Copies out the other end, which for a sphere is the same. */
    @CanIgnoreReturnValue
    public Vector3f to(Vector3f dest) {
        return dest.set(values[TO], values[TO + 1], values[TO + 2]);
    }

    /** Returns the radius. */
    public float radius() {
        return values[RADIUS];
    }

    /** Keeps the shape off unless a clip of its character has a window of this name open. Null, which it starts with, asks for none. */
    public HitShape3D window(@Nullable String name) {
        return new HitShape3D(links, values, name == null ? null : Require.name("window", name));
    }

    /** Names the window that must be open, or returns null. */
    public @Nullable String window() {
        return window;
    }

    @Override
    HitShape3D copy(Links links, float[] values) {
        return new HitShape3D(links, values, window);
    }

    /** A window is neither a joint nor a number, so this is how it counts in equality and in a catalog's fingerprint. */
    @Override
    String kindName() {
        return window == null ? super.kindName() : super.kindName() + " in " + window;
    }

    @Override
    BoundHitShape bind(CompiledRig rig, int index) {
        return new BoundHitShape(
                require(CompiledRig3D.class, rig).constraints.joints[index][0],
                from(new Vector3f()),
                to(new Vector3f()),
                radius(),
                window);
    }
}
