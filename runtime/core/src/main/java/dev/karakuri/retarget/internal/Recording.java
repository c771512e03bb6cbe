package dev.karakuri.retarget.internal;

import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Track;
import dev.karakuri.rig.Property;
import java.util.Arrays;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** The values that one property of one joint takes at a clip's key times. It stores them only once they change. */
final class Recording {
    private static final float[] UNCHANGED = {};

    private final String joint;
    private final Property property;
    private final double[] times;
    private final float[] rest, first;
    private final double tolerance;
    private float[] values = UNCHANGED;

    Recording(String joint, Property property, double[] times, double tolerance, float... rest) {
        this.joint = joint;
        this.property = property;
        this.times = times;
        this.tolerance = tolerance;
        this.rest = rest;
        first = rest.clone();
    }

    void add(int key, Vector3d value) {
        add(key, (float) value.x, (float) value.y, (float) value.z);
    }

    /** A rotation is stored on the side of the one before, for engines that do not take the short way by themselves. */
    void add(int key, Quaterniond value) {
        float[] last = values == UNCHANGED ? first : values;
        int at = values == UNCHANGED ? 0 : (key - 1) * rest.length;
        double sign = value.dot(new Quaterniond(last[at], last[at + 1], last[at + 2], last[at + 3])) < 0 ? -1 : 1;
        add(key, (float) (value.x * sign), (float) (value.y * sign), (float) (value.z * sign), (float)
                (value.w * sign));
    }

    private void add(int key, float... value) {
        int width = value.length;
        if (key == 0) System.arraycopy(value, 0, first, 0, width);
        if (values == UNCHANGED) {
            if (isNear(value, first)) return;
            values = new float[times.length * width];
            for (int earlier = 0; earlier < key; earlier++) System.arraycopy(first, 0, values, earlier * width, width);
        }
        System.arraycopy(value, 0, values, key * width, width);
    }

    private boolean isNear(float[] one, float[] other) {
        for (int i = 0; i < one.length; i++) {
            if (Math.abs(one[i] - other[i]) > tolerance) return false;
        }
        return true;
    }

    /** Adds its track, unless it stays at rest and is not wanted even so; and lets go of the values. */
    void moveTo(Animation.Builder animation, boolean wanted) {
        Track.Builder track = Track.of(joint, property);
        if (values != UNCHANGED) {
            for (int key = 0; key < times.length; key++)
                track.linear(times[key], Arrays.copyOfRange(values, key * rest.length, (key + 1) * rest.length));
            animation.track(track);
            values = UNCHANGED;
        } else if (wanted || !isNear(first, rest)) {
            animation.track(track.linear(0, isNear(first, rest) ? rest : first));
        }
    }
}
