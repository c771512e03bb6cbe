package dev.karakuri.clip.internal;

import dev.karakuri.clip.Interpolation;
import dev.karakuri.clip.Track;
import dev.karakuri.rig.Property;
import java.util.AbstractList;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * The points of a curve that needs none between its track's keys. Each is worked out when it is asked for, so that
 * compiling a long capture does not hold it a second time, in doubles.
 */
final class KeyPoints extends AbstractList<double[]> {
    private final Track track;
    private final boolean rotation;

    /** The rotations that are negated to lie the short way from the one before. */
    private final BitSet negated = new BitSet();

    /** The latest even and odd points, since both ends of a span are asked for again and again. */
    private final double[][] latest = new double[2][];

    private final int[] latestKeys = {-1, -1};

    KeyPoints(Track track) {
        this.track = track;
        rotation = track.property() == Property.ROTATION;
        for (int key = 1; rotation && key < size(); key++)
            negated.set(key, Keys.isLongWay(get(key - 1), Keys.key(track, key)));
    }

    /** Tells whether a track goes evenly from each key to the next. */
    static boolean isLinear(Track track) {
        return IntStream.range(0, track.keyCount() - 1)
                .allMatch(key -> track.interpolation(key) == Interpolation.LINEAR);
    }

    @Override
    public double[] get(int key) {
        if (latestKeys[key % 2] == key) return latest[key % 2];
        double[] point = Keys.key(track, key);
        if (negated.get(key)) Keys.negate(point);
        if (rotation) Keys.normalise(point);
        latestKeys[key % 2] = key;
        latest[key % 2] = point;
        return point;
    }

    @Override
    public int size() {
        return track.keyCount();
    }
}
