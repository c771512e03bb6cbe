package dev.karakuri.rig.internal;

import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Where each property of each thing lies in a pose, which is one flat float array. A single float of it is a channel.
 * A rig fills its layout while it is being built, and never after.
 */
public final class Layout {
    private final Map<Property, Rows> rows = new HashMap<>();
    private int[] joints = new int[0];
    private int blended;

    /** The channels of one property, for all its owners. */
    private sealed interface Rows {
        int[] channels(int owner);
    }

    /** A row for each number of the value, with a place in it for each owner. */
    private record Even(int start, int stride, int width) implements Rows {
        @Override
        public int[] channels(int owner) {
            int[] channels = new int[width];
            for (int i = 0; i < width; i++) channels[i] = start + i * stride + owner;
            return channels;
        }
    }

    /** Values of differing widths, one after another. */
    private record Packed(List<Integer> starts) implements Rows {
        @Override
        public int[] channels(int owner) {
            return IntStream.range(starts.get(owner), starts.get(owner + 1)).toArray();
        }
    }

    /**
     * Appends a property's rows and returns their first channel.
     *
     * @param jointOf the joint that each owner belongs to, or {@link Rig#NONE}
     * @param stride the length of a row: the number of owners, or more for padding
     */
    int add(Property property, int[] jointOf, int stride) {
        int start = grow(property.width() * stride);
        if (!property.steps()) blended = size();
        rows.put(property, new Even(start, stride, property.width()));
        for (int i = 0; i < property.width(); i++) {
            System.arraycopy(jointOf, 0, joints, start + i * stride, jointOf.length);
        }
        return start;
    }

    /** Appends a property's rows, with no padding. */
    int add(Property property, int[] jointOf) {
        return add(property, jointOf, jointOf.length);
    }

    /** Appends a property whose width differs by owner. Returns each owner's first channel, and then the end. */
    int[] addPacked(Property property, int[] jointOf, int[] widths) {
        int[] starts = new int[widths.length + 1];
        starts[0] = grow(Arrays.stream(widths).sum());
        if (!property.steps()) blended = size();
        for (int owner = 0; owner < widths.length; owner++) {
            starts[owner + 1] = starts[owner] + widths[owner];
            Arrays.fill(joints, starts[owner], starts[owner + 1], jointOf[owner]);
        }
        rows.put(property, new Packed(Arrays.stream(starts).boxed().toList()));
        return starts;
    }

    private int grow(int channels) {
        int start = joints.length;
        joints = Arrays.copyOf(joints, start + channels);
        Arrays.fill(joints, start, joints.length, Rig.NONE);
        return start;
    }

    /** Counts the channels, padding included. */
    public int size() {
        return joints.length;
    }

    /** Counts the channels that blend. They come first, and those that step follow. */
    public int blended() {
        return blended;
    }

    /** Returns a new array of the channels of one owner's property; empty if this rig has no such property. */
    public int[] channels(Property property, int owner) {
        Rows found = rows.get(property);
        return found == null ? new int[0] : found.channels(owner);
    }

    /** The joint that a channel belongs to, or {@link Rig#NONE}. */
    public int jointOf(int channel) {
        return joints[channel];
    }

    /** Writes one owner's property into a pose. */
    void put(float[] pose, Property property, int owner, float... values) {
        int[] channels = channels(property, owner);
        for (int i = 0; i < channels.length; i++) pose[channels[i]] = values[i];
    }
}
