package dev.karakuri.clip.internal;

import dev.karakuri.clip.Interpolation;
import dev.karakuri.clip.Track;
import dev.karakuri.math.internal.Quaternions;
import dev.karakuri.math.internal.Trig;
import dev.karakuri.rig.Property;
import java.util.function.IntToDoubleFunction;

/** What a track's keys mean between their times, in doubles. It allocates, and is for load time. */
public final class Keys {
    private Keys() {}

    /** Returns a track's value at a time. At a jump, that is the value before it or the one after it, as asked. */
    public static double[] valueAt(Track track, double time, boolean beforeJump) {
        int next = upTo(track::time, track.keyCount(), time, !beforeJump), key = Math.max(0, next - 1);
        boolean rotation = track.property() == Property.ROTATION;
        double[] value = key(track, key);
        if (rotation) normalise(value);
        if (next == 0 || next == track.keyCount() || track.interpolation(key) == Interpolation.STEP) return value;
        double fraction = (time - track.time(key)) / (track.time(next) - track.time(key));
        if (track.interpolation(key) == Interpolation.CUBIC) return cubic(track, key, fraction);
        double[] end = key(track, next);
        if (rotation && normalise(end)) takeShortWay(value, end);
        between(rotation, value, end, fraction, value);
        return value;
    }

    /** Counts those of some rising times that are before a time, with or without those at it. */
    static int upTo(IntToDoubleFunction times, int count, double time, boolean included) {
        int low = 0;
        int high = count;
        while (low < high) {
            int middle = (low + high) >>> 1;
            double found = times.applyAsDouble(middle);
            if (found < time || (included && found == time)) low = middle + 1;
            else high = middle;
        }
        return low;
    }

    static double[] key(Track track, int key) {
        double[] value = new double[track.width()];
        for (int i = 0; i < value.length; i++) value[i] = track.value(key, i);
        return value;
    }

    static double[] cubic(Track track, int key, double s) {
        double span = track.time(key + 1) - track.time(key);
        double arrival = s * s * (3 - 2 * s);
        double[] value = new double[track.width()];
        for (int i = 0; i < value.length; i++) {
            double bend = (1 - s) * track.outTangent(key, i) - s * track.inTangent(key + 1, i);
            value[i] =
                    (1 - arrival) * track.value(key, i) + arrival * track.value(key + 1, i) + span * s * (1 - s) * bend;
        }
        // A curve between opposite quaternions passes through zero, where it has no direction of its own.
        if (track.property() == Property.ROTATION && !normalise(value)) return cubic(track, key, 0);
        return value;
    }

    static void between(boolean rotation, double[] a, double[] b, double fraction, double[] dest) {
        double ofA = 1 - fraction;
        double ofB = fraction;
        double arc = rotation && fraction > 0 && fraction != 1 ? arc(a, b) : 0;
        if (arc > 0) {
            ofA = Trig.sin(ofA * arc) / Trig.sin(arc);
            ofB = Trig.sin(ofB * arc) / Trig.sin(arc);
        }
        for (int i = 0; i < a.length; i++) dest[i] = a[i] * ofA + b[i] * ofB;
    }

    /** The angle between two unit quaternions, in degrees: half that between their rotations. */
    static double arc(double[] a, double[] b) {
        return 2 * Trig.atan2(distance(a, b, -1), distance(a, b, 1));
    }

    /** The length of {@code a + sign * b}. */
    static double distance(double[] a, double[] b, int sign) {
        double sum = 0;
        for (int i = 0; i < a.length; i++) sum += (a[i] + sign * b[i]) * (a[i] + sign * b[i]);
        return Math.sqrt(sum);
    }

    static void takeShortWay(double[] from, double[] to) {
        if (isLongWay(from, to)) negate(to);
    }

    /** Decided in doubles, because at a half turn a dot product of 1e-11 picks the direction. */
    static boolean isLongWay(double[] from, double[] to) {
        return from[0] * to[0] + from[1] * to[1] + from[2] * to[2] + from[3] * to[3] < 0;
    }

    static void negate(double[] q) {
        for (int i = 0; i < q.length; i++) q[i] = -q[i];
    }

    static boolean normalise(double[] q) {
        double length = Quaternions.length(q[0], q[1], q[2], q[3]);
        if (length == 0) return false;
        for (int i = 0; i < q.length; i++) q[i] /= length;
        return true;
    }
}
