package dev.karakuri.rig;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.karakuri.internal.Require;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Function;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/**
 * Something that a part can show: an image or a region of one, as a rectangle or on a mesh; or an unseen hit shape. The
 * runtime never opens it. Immutable; each setter returns a changed copy.
 */
@CheckReturnValue
public final class Picture {
    private static final int RGB = 0xFFFFFF;

    private final Fields fields;

    private final Coloring coloring;

    private record Fields(
            String name,
            String image,
            @Nullable Region region,
            @Nullable Box box,
            @Nullable Mesh mesh,
            boolean hitShape,
            @Nullable Spline path) {}

    private record Coloring(OptionalInt key, boolean premultiplied, float red, float green, float blue, float opacity) {
        static final Coloring PLAIN = new Coloring(OptionalInt.empty(), false, 1, 1, 1, 1);

        Coloring with(OptionalInt key, boolean premultiplied) {
            return new Coloring(key, premultiplied, red, green, blue, opacity);
        }
    }

    private Picture(Fields fields, Coloring coloring) {
        this.fields = fields;
        this.coloring = coloring;
    }

    private Picture with(String name, String image, @Nullable Region region, @Nullable Box box, @Nullable Mesh mesh) {
        return new Picture(new Fields(name, image, region, box, mesh, isHitShape(), path()), coloring);
    }

    /** Makes a picture of a whole image, named after it, which is stretched to its part's size. */
    public static Picture of(String image) {
        return new Picture(new Fields(image, image, null, null, null, false, null), Coloring.PLAIN);
    }

    /** Makes a shape that is never drawn, and can be hit while its part shows it: a polygon, a segment or a point. */
    public static Picture ofHitShape(String name, Mesh outline) {
        return new Picture(new Fields(name, "", null, null, outline, true, null), Coloring.PLAIN);
    }

    /** Makes a path, which is never drawn, and which a {@link PathFollow2D} can follow while its part shows it. */
    public static Picture ofPath(String name, Spline path) {
        return new Picture(new Fields(name, "", null, null, path.controls(), false, path), Coloring.PLAIN);
    }

    /** Returns the path, or null if this is not one. Its control points are the {@link #mesh}. */
    public @Nullable Spline path() {
        return fields.path();
    }

    /** Tells whether this is a hit shape, which has a mesh and no image. */
    public boolean isHitShape() {
        return fields.hitShape();
    }

    /** Tells whether this shows an image or a colour, and is not an unseen shape. */
    public boolean isDrawn() {
        return !isHitShape() && path() == null;
    }

    /** Makes a picture of one plain colour, given as {@code 0xRRGGBB}. */
    public static Picture ofColor(int rgb) {
        return of(String.format(Locale.ROOT, "#%06x", Require.between("colour", rgb, 0, RGB)));
    }

    /** Returns the name that the artist's file gave it, such as that of an atlas region. */
    public String name() {
        return fields.name();
    }

    /** Sets the name. */
    public Picture name(String name) {
        return with(name, image(), region(), box(), mesh());
    }

    /**
     * Returns the image's path, or {@code #rrggbb} for a plain colour. A reader joins the path to that of the asset, so
     * open it the way the asset was opened.
     */
    public String image() {
        return fields.image();
    }

    /** Sets the image. */
    public Picture image(String image) {
        return with(name(), image, region(), box(), mesh());
    }

    /** Returns the colour as {@code 0xRRGGBB}, if the picture is a plain colour and has no file. */
    public OptionalInt plainColor() {
        return image().matches("#\\p{XDigit}{6}")
                ? OptionalInt.of(Integer.parseInt(image().substring(1), 16))
                : OptionalInt.empty();
    }

    /** Returns the place on the image, or null for all of it. */
    public @Nullable Region region() {
        return fields.region();
    }

    /** Sets the place on the image. */
    public Picture region(@Nullable Region region) {
        return with(name(), image(), region, box(), mesh());
    }

    /** Returns the picture's own size and pivot, or null if it takes its part's. */
    public @Nullable Box box() {
        return fields.box();
    }

    /** Gives the picture a size and pivot of its own. It still follows when its part is resized or its pivot moves. */
    public Picture box(@Nullable Box box) {
        return with(name(), image(), region(), box, mesh());
    }

    /** Returns the mesh, or null for a rectangle. */
    public @Nullable Mesh mesh() {
        return fields.mesh();
    }

    /** Draws the picture on a mesh, which must be textured, in place of a rectangle. */
    public Picture mesh(Mesh mesh) {
        Spline path = path();
        if (path != null) return ofPath(name(), path.controls(mesh));
        if (isDrawn() && mesh.uvs().length == 0)
            throw new IllegalArgumentException("the mesh of \"" + name() + "\" is not textured");
        return with(name(), image(), region(), box(), mesh);
    }

    /** Returns the red, green, blue and opacity that multiply its part's, as a new vector. */
    public Vector4f tint() {
        return new Vector4f(coloring.red(), coloring.green(), coloring.blue(), coloring.opacity());
    }

    /** Sets what multiplies its part's colour and opacity, each number from 0 to 1. */
    public Picture tint(float red, float green, float blue, float opacity) {
        return new Picture(
                fields,
                new Coloring(
                        colorKey(),
                        premultiplied(),
                        Require.fraction("red", red),
                        Require.fraction("green", green),
                        Require.fraction("blue", blue),
                        Require.fraction("opacity", opacity)));
    }

    /** Tells whether the image's colours are already multiplied by its alpha. */
    public boolean premultiplied() {
        return coloring.premultiplied();
    }

    /** Says whether the image's colours are already multiplied by its alpha. */
    public Picture premultiplied(boolean premultiplied) {
        return new Picture(fields, coloring.with(colorKey(), premultiplied));
    }

    /** Changes the meshes of some pictures, and leaves out those for which the change gives null. */
    static Map<String, Picture> changeMeshes(Map<String, Picture> pictures, Function<Mesh, @Nullable Mesh> change) {
        Map<String, Picture> changed = new LinkedHashMap<>();
        pictures.forEach((key, picture) -> {
            Mesh mesh = picture.mesh() == null ? null : change.apply(picture.mesh());
            if (mesh != null) changed.put(key, picture.mesh(mesh));
            else if (picture.mesh() == null) changed.put(key, picture);
        });
        return changed;
    }

    /** Returns the colour, as {@code 0xRRGGBB}, whose pixels are to be drawn transparent, if any. */
    public OptionalInt colorKey() {
        return coloring.key();
    }

    /** Sets the colour whose pixels are to be drawn transparent. */
    public Picture colorKey(int rgb) {
        return new Picture(
                fields, coloring.with(OptionalInt.of(Require.between("colour", rgb, 0, RGB)), premultiplied()));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Picture picture && fields.equals(picture.fields) && coloring.equals(picture.coloring);
    }

    @Override
    public int hashCode() {
        return 31 * fields.hashCode() + coloring.hashCode();
    }

    @Override
    public String toString() {
        return name();
    }
}
