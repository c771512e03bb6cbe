package dev.karakuri.rig;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.karakuri.internal.Require;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * A place for a picture on a 2D joint, as it is at rest. The joint sits at the part's pivot. Immutable; each setter
 * returns a changed copy.
 */
@CheckReturnValue
public final class Part {
    private static final int COLOR = 0;
    private static final int OPACITY = 3;
    private static final int DEPTH = 4;
    private static final int FLIP = 5;
    private static final int DARK = 6;
    private static final int HAS_DARK = 9;
    private static final int BLEND = 10;
    private static final List<BlendMode> BLEND_MODES = List.of(BlendMode.values());

    private final String name;
    private final String joint;
    private final Box box;
    private final float[] values;
    private final Map<String, Picture> pictures;
    private final @Nullable String showing;

    private Part(
            String name,
            String joint,
            Box box,
            float[] values,
            Map<String, Picture> pictures,
            @Nullable String showing) {
        this.name = Require.name("part", name);
        this.joint = joint;
        this.box = box;
        this.values = values;
        this.pictures = pictures;
        this.showing = showing;
    }

    /**
     * Makes a part that is named after its joint. It draws nothing until it has a size and a picture, such as
     * {@link Picture#ofColor}.
     */
    public static Part on(String joint) {
        return new Part(joint, joint, Box.EMPTY, Arrays.copyOf(new float[] {1, 1, 1, 1}, BLEND + 1), Map.of(), null);
    }

    /** Returns the name, which is unique among a rig's parts. */
    public String name() {
        return name;
    }

    /** Sets the name, as a joint's second part needs. */
    public Part name(String name) {
        return new Part(name, joint, box, values, pictures, showing);
    }

    /** Returns the joint's name. */
    public String joint() {
        return joint;
    }

    /** Puts the part on another joint. */
    public Part joint(String joint) {
        return new Part(name, joint, box, values, pictures, showing);
    }

    /** Returns the size and the pivot. */
    public Box box() {
        return box;
    }

    /** Sets the size and the pivot. */
    public Part box(Box box) {
        return new Part(name, joint, box, values, pictures, showing);
    }

    /** Sets the size. */
    public Part size(float width, float height) {
        return box(new Box(width, height, box.pivotX(), box.pivotY()));
    }

    /** Sets the pivot, from the top left. */
    public Part pivot(float x, float y) {
        return box(new Box(box.width(), box.height(), x, y));
    }

    /** Returns the colour that multiplies the picture, as a new vector of red, green and blue. */
    public Vector3f color() {
        return new Vector3f(values[COLOR], values[COLOR + 1], values[COLOR + 2]);
    }

    /** Sets the colour, each number from 0 to 1. */
    public Part color(float red, float green, float blue) {
        return with(
                COLOR, Require.fraction("red", red), Require.fraction("green", green), Require.fraction("blue", blue));
    }

    /** Returns the colour that the picture's black is drawn in, as a new vector; or null if it was given none. */
    public @Nullable Vector3f darkColor() {
        return values[HAS_DARK] == 0 ? null : new Vector3f(values[DARK], values[DARK + 1], values[DARK + 2]);
    }

    /** Sets a second tint, for the picture's dark tones. If one part of a rig has one, that of each can be changed. */
    public Part darkColor(float red, float green, float blue) {
        return with(
                DARK,
                Require.fraction("red", red),
                Require.fraction("green", green),
                Require.fraction("blue", blue),
                1);
    }

    /** Tells how the part combines with what is behind it. */
    public BlendMode blendMode() {
        return BLEND_MODES.get((int) values[BLEND]);
    }

    /** Says how the part combines with what is behind it. */
    public Part blendMode(BlendMode mode) {
        return with(BLEND, (float) BLEND_MODES.indexOf(mode));
    }

    /** Returns the opacity. */
    public float opacity() {
        return values[OPACITY];
    }

    /** Sets the opacity, from 0 to 1. */
    public Part opacity(float opacity) {
        return with(OPACITY, Require.fraction("opacity", opacity));
    }

    /** Returns the depth. */
    public float depth() {
        return values[DEPTH];
    }

    /** Sets the depth: larger is nearer. At equal depths, the part that was added later is in front. */
    public Part depth(float depth) {
        return with(DEPTH, Require.finite("depth", depth));
    }

    /** Tells whether the picture is flipped. */
    public boolean flipped() {
        return values[FLIP] != 0;
    }

    /** Flips the picture left to right about the pivot. Joints pinned to it follow, but neither turn nor flip. */
    public Part flipped(boolean flipped) {
        return with(FLIP, flipped ? 1 : 0);
    }

    /** Returns the pictures that the part can switch between, by their keys, in the order in which they were given. */
    public Map<String, Picture> pictures() {
        return pictures;
    }

    /** Adds a picture under a key, or replaces the one that has it. The part shows the first that it is given. */
    public Part picture(String key, Picture picture) {
        Map<String, Picture> more = new LinkedHashMap<>(pictures);
        more.put(key, picture);
        return pictures(more).showing(pictures.isEmpty() ? key : showing);
    }

    /** Replaces all the pictures, and keeps their order. */
    public Part pictures(Map<String, Picture> pictures) {
        return new Part(name, joint, box, values, Collections.unmodifiableMap(new LinkedHashMap<>(pictures)), showing);
    }

    /** Returns the key of the picture that shows, or null. */
    public @Nullable String showing() {
        return showing;
    }

    /** Chooses the picture that shows. With null, or a key that the part lacks, none does. */
    public Part showing(@Nullable String key) {
        return new Part(name, joint, box, values, pictures, key);
    }

    private Part with(int at, float... changed) {
        float[] copy = values.clone();
        System.arraycopy(changed, 0, copy, at, changed.length);
        return new Part(name, joint, box, copy, pictures, showing);
    }

    @Override
    public String toString() {
        return name;
    }
}
