package dev.karakuri.rig;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.karakuri.internal.Require;
import java.util.Locale;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Something that a part can show: an image, or a region of one. The runtime never opens it. Immutable; each setter
 * returns a changed copy.
 */
@CheckReturnValue
public final class Picture {
    private static final int RGB = 0xFFFFFF;

    private final Fields fields;

    private record Fields(
            String name,
            String image,
            @Nullable Region region,
            @Nullable Box box,
            OptionalInt colorKey) {}

    private Picture(String name, String image, @Nullable Region region, @Nullable Box box, OptionalInt colorKey) {
        fields = new Fields(name, image, region, box, colorKey);
    }

    /** Makes a picture of a whole image, named after it, which is stretched to its part's size. */
    public static Picture of(String image) {
        return new Picture(image, image, null, null, OptionalInt.empty());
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
        return new Picture(name, image(), region(), box(), colorKey());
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
        return new Picture(name(), image, region(), box(), colorKey());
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
        return new Picture(name(), image(), region, box(), colorKey());
    }

    /** Returns the picture's own size and pivot, or null if it takes its part's. */
    public @Nullable Box box() {
        return fields.box();
    }

    /** Gives the picture a size and pivot of its own. It still follows when its part is resized or its pivot moves. */
    public Picture box(@Nullable Box box) {
        return new Picture(name(), image(), region(), box, colorKey());
    }

    /** Returns the colour, as {@code 0xRRGGBB}, whose pixels are to be drawn transparent, if any. */
    public OptionalInt colorKey() {
        return fields.colorKey();
    }

    /** Sets the colour whose pixels are to be drawn transparent. */
    public Picture colorKey(int rgb) {
        return new Picture(name(), image(), region(), box(), OptionalInt.of(Require.between("colour", rgb, 0, RGB)));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Picture picture && fields.equals(picture.fields);
    }

    @Override
    public int hashCode() {
        return fields.hashCode();
    }

    @Override
    public String toString() {
        return name();
    }
}
