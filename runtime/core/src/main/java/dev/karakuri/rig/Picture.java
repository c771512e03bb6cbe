package dev.karakuri.rig;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.karakuri.internal.Require;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/**
 * Something that a part can show: an image or a region of one, as a rectangle or on a mesh; a sequence of those; or an unseen shape. The
 * runtime never opens it. Immutable; each setter returns a changed copy.
 */
@CheckReturnValue
public final class Picture {
    private static final int RGB = 0xFFFFFF;

    private final Fields fields;

    private final Coloring coloring;

    private final @Nullable Sequence sequence;

    private record Fields(
            String name,
            String image,
            @Nullable Region region,
            @Nullable Box box,
            @Nullable Mesh mesh,
            boolean hitShape,
            @Nullable Spline path,
            @Nullable Clipping clipping) {}

    private record Coloring(OptionalInt key, boolean premultiplied, float red, float green, float blue, float opacity) {
        static final Coloring PLAIN = new Coloring(OptionalInt.empty(), false, 1, 1, 1, 1);

        Coloring with(OptionalInt key, boolean premultiplied) {
            return new Coloring(key, premultiplied, red, green, blue, opacity);
        }
    }

    private Picture(Fields fields, Coloring coloring) {
        this(fields, coloring, null);
    }

    private Picture(Fields fields, Coloring coloring, @Nullable Sequence sequence) {
        this.sequence = sequence;
        this.fields = fields;
        this.coloring = coloring;
    }

    private Picture with(String name, String image, @Nullable Region region, @Nullable Box box, @Nullable Mesh mesh) {
        return new Picture(new Fields(name, image, region, box, mesh, isHitShape(), path(), clipping()), coloring);
    }

    /** Makes a picture of a whole image, named after it, which is stretched to its part's size. */
    public static Picture of(String image) {
        return new Picture(new Fields(image, image, null, null, null, false, null, null), Coloring.PLAIN);
    }

    /** Makes a shape that is never drawn, and can be hit while its part shows it: a polygon, a segment or a point. */
    public static Picture ofHitShape(String name, Mesh outline) {
        return new Picture(new Fields(name, "", null, null, outline, true, null, null), Coloring.PLAIN);
    }

    /** Makes a path, which is never drawn, and which a {@link PathFollow2D} can follow while its part shows it. */
    public static Picture ofPath(String name, Spline path) {
        return new Picture(new Fields(name, "", null, null, path.controls(), false, path, null), Coloring.PLAIN);
    }

    /** Returns the path, or null if this is not one. Its control points are the {@link #mesh}. */
    public @Nullable Spline path() {
        return fields.path();
    }

    /** Tells whether this is a hit shape, which has a mesh and no image. */
    public boolean isHitShape() {
        return fields.hitShape();
    }

    /**
     * Makes a polygon that is never drawn, and cuts later parts while its part shows it. It may be concave and of either
     * winding, but its edges should not cross. While one polygon cuts, the character's others are ignored.
     */
    public static Picture ofClipping(String name, Mesh outline, Clipping clipping) {
        Require.between("the number of a clipping polygon's vertices", outline.vertexCount(), 1, Clipping.MAX_VERTICES);
        return new Picture(
                new Fields(name, "", null, null, outline, false, null, Objects.requireNonNull(clipping, "clipping")),
                Coloring.PLAIN);
    }

    /** Returns how this cuts other parts, or null if it is not a clipping polygon. */
    public @Nullable Clipping clipping() {
        return fields.clipping();
    }

    /** Makes a picture with frames. Its getters describe the frame at rest, and its setters change every frame. */
    public static Picture ofSequence(Sequence sequence) {
        Picture rest = sequence.frames().get(sequence.restFrame());
        return new Picture(rest.fields, rest.coloring, sequence);
    }

    /** Returns the frames, or null if this is a single picture. */
    public @Nullable Sequence sequence() {
        return sequence;
    }

    private static Picture eachFrame(Sequence sequence, UnaryOperator<Picture> change) {
        return ofSequence(Sequence.of(
                sequence.name(), sequence.frames().stream().map(change).toList(), sequence.restFrame()));
    }

    /** Tells whether this shows an image or a colour, and is not an unseen shape. */
    public boolean isDrawn() {
        return !isHitShape() && path() == null && clipping() == null;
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
        if (sequence != null) return eachFrame(sequence, frame -> frame.name(name));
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
        if (sequence != null) return eachFrame(sequence, frame -> frame.image(image));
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
        if (sequence != null) return eachFrame(sequence, frame -> frame.region(region));
        return with(name(), image(), region, box(), mesh());
    }

    /** Returns the picture's own size and pivot, or null if it takes its part's. */
    public @Nullable Box box() {
        return fields.box();
    }

    /** Gives the picture a size and pivot of its own. It still follows when its part is resized or its pivot moves. */
    public Picture box(@Nullable Box box) {
        if (sequence != null) return eachFrame(sequence, frame -> frame.box(box));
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
        if (sequence != null) return eachFrame(sequence, frame -> frame.mesh(mesh));
        Clipping clipping = clipping();
        if (clipping != null) return ofClipping(name(), mesh, clipping);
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
        if (sequence != null) return eachFrame(sequence, frame -> frame.tint(red, green, blue, opacity));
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
        if (sequence != null) return eachFrame(sequence, frame -> frame.premultiplied(premultiplied));
        return new Picture(fields, coloring.with(colorKey(), premultiplied));
    }

    /**
     * Changes the meshes of some pictures, and leaves out those for which the change gives null. A clipping polygon whose
     * last part loses its name cuts all later parts.
     */
    static Map<String, Picture> changed(
            Map<String, Picture> pictures,
            BiFunction<Property.Owner, String, @Nullable String> names,
            Function<Mesh, @Nullable Mesh> meshes) {
        Map<String, Picture> changed = new LinkedHashMap<>();
        pictures.forEach((key, picture) -> picture.changed(names, meshes).ifPresent(kept -> changed.put(key, kept)));
        return changed;
    }

    private Optional<Picture> changed(
            BiFunction<Property.Owner, String, @Nullable String> names, Function<Mesh, @Nullable Mesh> meshes) {
        if (sequence != null) {
            List<Picture> frames = sequence.frames().stream()
                    .flatMap(frame -> frame.changed(names, meshes).stream())
                    .toList();
            return frames.size() < sequence.frames().size()
                    ? Optional.empty()
                    : Optional.of(ofSequence(Sequence.of(sequence.name(), frames, sequence.restFrame())));
        }
        Mesh mesh = mesh();
        if (mesh == null) return Optional.of(this);
        Optional<Mesh> kept = Optional.ofNullable(meshes.apply(mesh));
        Clipping clipping = clipping();
        if (clipping == null || clipping.lastPart() == null) return kept.map(this::mesh);
        Clipping renamed = new Clipping(names.apply(Property.Owner.PART, clipping.lastPart()), clipping.inverse());
        return kept.map(outline -> ofClipping(name(), outline, renamed));
    }

    /** Returns the colour, as {@code 0xRRGGBB}, whose pixels are to be drawn transparent, if any. */
    public OptionalInt colorKey() {
        return coloring.key();
    }

    /** Sets the colour whose pixels are to be drawn transparent. */
    public Picture colorKey(int rgb) {
        if (sequence != null) return eachFrame(sequence, frame -> frame.colorKey(rgb));
        return new Picture(
                fields, coloring.with(OptionalInt.of(Require.between("colour", rgb, 0, RGB)), premultiplied()));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Picture picture
                && fields.equals(picture.fields)
                && coloring.equals(picture.coloring)
                && Objects.equals(sequence, picture.sequence);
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
