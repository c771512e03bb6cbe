package dev.karakuri.mesh;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.karakuri.internal.Require;
import java.util.Objects;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** The plain look of a mesh: a colour, which multiplies an image if there is one. Immutable; each setter returns a changed copy. */
@CheckReturnValue
public final class MeshMaterial {
    /** Opaque white, seen from the front alone. */
    public static final MeshMaterial PLAIN = new MeshMaterial("", new Vector4f(1), null, false, false, 0, true);

    private final String name;
    private final Vector4f color;
    private final @Nullable MeshImage texture;
    private final boolean doubleSided;
    private final boolean blended;
    private final float cutoff;
    private final boolean smooth;

    private MeshMaterial(
            String name,
            Vector4f color,
            @Nullable MeshImage texture,
            boolean doubleSided,
            boolean blended,
            float cutoff,
            boolean smooth) {
        this.name = name;
        this.color = color;
        this.texture = texture;
        this.doubleSided = doubleSided;
        this.blended = blended;
        this.cutoff = cutoff;
        this.smooth = smooth;
    }

    /** Returns the name, which may be empty and need not be unique. */
    public String name() {
        return name;
    }

    /** Sets the name. */
    public MeshMaterial name(String name) {
        return new MeshMaterial(
                Objects.requireNonNull(name, "name"), color, texture, doubleSided, blended, cutoff, smooth);
    }

    /** Returns the base colour and its opacity, as a new vector. The colour is linear, whereas an image's is sRGB. */
    public Vector4f color() {
        return new Vector4f(color);
    }

    /** Sets the base colour, which is linear, and its opacity. Each is from 0 to 1. */
    public MeshMaterial color(float red, float green, float blue, float opacity) {
        Vector4f given = new Vector4f(
                Require.fraction("red", red),
                Require.fraction("green", green),
                Require.fraction("blue", blue),
                Require.fraction("opacity", opacity));
        return new MeshMaterial(name, given, texture, doubleSided, blended, cutoff, smooth);
    }

    /** Returns the image, which repeats beyond its edges, or null. */
    public @Nullable MeshImage texture() {
        return texture;
    }

    /** Sets the image. */
    public MeshMaterial texture(@Nullable MeshImage texture) {
        return new MeshMaterial(name, color, texture, doubleSided, blended, cutoff, smooth);
    }

    /** Tells whether the backs of triangles show too. */
    public boolean doubleSided() {
        return doubleSided;
    }

    /** Says whether the backs of triangles show too. */
    public MeshMaterial doubleSided(boolean doubleSided) {
        return new MeshMaterial(name, color, texture, doubleSided, blended, cutoff, smooth);
    }

    /** Tells whether what lies behind shows through by the opacity. */
    public boolean blended() {
        return blended;
    }

    /** Says whether what lies behind shows through by the opacity. */
    public MeshMaterial blended(boolean blended) {
        return new MeshMaterial(name, color, texture, doubleSided, blended, cutoff, smooth);
    }

    /** Returns the opacity below which nothing is drawn. */
    public float cutoff() {
        return cutoff;
    }

    /** Sets the opacity below which nothing is drawn: 0, which it starts with, or more. */
    public MeshMaterial cutoff(float opacity) {
        return new MeshMaterial(
                name, color, texture, doubleSided, blended, (float) Require.notNegative("cutoff", opacity), smooth);
    }

    /** Tells whether the image's pixels are blended when it is enlarged. */
    public boolean smooth() {
        return smooth;
    }

    /** Says whether the image's pixels are blended when it is enlarged, as they are at first. Pixel art wants false. */
    public MeshMaterial smooth(boolean smooth) {
        return new MeshMaterial(name, color, texture, doubleSided, blended, cutoff, smooth);
    }
}
