package dev.karakuri.rig;

import dev.karakuri.internal.Names;
import dev.karakuri.math.internal.Quaternions;
import dev.karakuri.math.internal.Time;
import dev.karakuri.math.internal.Trig;
import dev.karakuri.rig.internal.CompiledRig;
import dev.karakuri.rig.internal.CompiledRig2D;
import dev.karakuri.rig.internal.ModelPose;
import java.util.Arrays;

/** A {@link PoseCurve} with its channels looked up. Immutable. */
final class BoundCurve {
    /** Below this sine of the arc between two rotations, a straight line is as good. */
    private static final double NEARLY_EQUAL = 1e-4;

    final int[] channels;

    /** The joint whose matrix it changes, or {@link Rig#NONE}. */
    private final int joint;

    private final Property property;
    private final float[] times, values, rest;
    private final boolean ofTransform, adds, isFraction;

    BoundCurve(DrivenPose driven, PoseCurve curve, CompiledRig rig, int owner) {
        property = curve.property();
        channels = rig.layout.channels(property, owner);
        if (channels.length != curve.width())
            throw new IllegalArgumentException("constraint \"%s\" has %s numbers a key for the %s, but the rig has %s"
                    .formatted(driven, curve.width(), curve, channels.length));
        if (rig instanceof CompiledRig2D flat && bearsOnPin(flat, owner))
            throw new IllegalArgumentException(
                    "constraint \"%s\" cannot change the %s, which places a pinned joint".formatted(driven, curve));
        times = curve.times;
        values = property == Property.PICTURE
                ? indices(curve, ((CompiledRig2D) rig).parts.keys(owner))
                : property == Property.ROTATION ? normalised(curve.values()) : curve.values;
        rest = rig.rest();
        ofTransform = channels[0] < rig.transformsEnd();
        joint = ofTransform || property == Property.INHERIT ? owner : Rig.NONE;
        adds = driven.additive() && property.owner() == Property.Owner.JOINT;
        isFraction = property == Property.COLOR || property == Property.DARK_COLOR || property == Property.OPACITY;
    }

    /** Pinned joints are placed before the modifiers run. */
    private boolean bearsOnPin(CompiledRig2D rig, int owner) {
        if (property == Property.X || property == Property.Y) return rig.pins[owner] != Rig.NONE;
        return (property == Property.PIVOT_X || property == Property.PIVOT_Y || property == Property.FLIP)
                && Arrays.stream(rig.pinned).anyMatch(pinned -> rig.pins[pinned] == owner);
    }

    private static float[] indices(PoseCurve curve, Names keys) {
        float[] indices = new float[curve.times.length];
        for (int key = 0; key < indices.length; key++) {
            String picture = curve.pictures().get(key);
            indices[key] = (float) (picture == null ? Rig.NONE : keys.find(picture));
        }
        return indices;
    }

    private static float[] normalised(float[] q) {
        for (int at = 0; at < q.length; at += 4)
            Quaternions.setChecked(q, at, 1, q[at], q[at + 1], q[at + 2], q[at + 3]);
        return q;
    }

    /** Applies its value at a time to a pose, by a weight. */
    void apply(ModelPose<?> pose, double time, float weight) {
        int next = keysUpTo(time + Time.slack(time)), key = Math.max(0, next - 1);
        if (next == times.length) next = key;
        float fraction = next == key ? 0 : (float) Math.max(0, (time - times[key]) / (times[next] - times[key]));
        int from = key * channels.length, to = next * channels.length;
        float[] dest = ofTransform ? pose.locals : pose.mixed;
        if (property.steps()) dest[channels[0]] = values[from];
        else if (property == Property.ROTATION) turn(dest, from, to, fraction, weight);
        else blend(dest, from, to, fraction, weight);
        if (joint != Rig.NONE) pose.localChanged(joint);
    }

    private int keysUpTo(double time) {
        int low = 0, high = times.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (times[middle] <= time) low = middle + 1;
            else high = middle;
        }
        return low;
    }

    private void blend(float[] dest, int from, int to, float fraction, float weight) {
        for (int i = 0; i < channels.length; i++) {
            int channel = channels[i];
            float value = values[from + i] + (values[to + i] - values[from + i]) * fraction;
            float blended = dest[channel] + (value - (adds ? rest : dest)[channel]) * weight;
            dest[channel] = isFraction ? Math.max(0, Math.min(1, blended)) : blended;
        }
    }

    private void turn(float[] dest, int from, int to, float fraction, float weight) {
        int x = channels[0], y = channels[1], z = channels[2], w = channels[3], stride = y - x;
        float ownX = dest[x], ownY = dest[y], ownZ = dest[z], ownW = dest[w];
        for (int i = 0; i < channels.length; i++) dest[channels[i]] = values[from + i];
        slerp(dest, values[to], values[to + 1], values[to + 2], values[to + 3], fraction);
        if (adds) {
            // The turn from rest is in the joint's own frame, so it comes after the rotation that it is added to.
            Quaternions.setProduct(
                    dest, x, stride, -rest[x], -rest[y], -rest[z], rest[w], dest[x], dest[y], dest[z], dest[w]);
            Quaternions.setProduct(dest, x, stride, ownX, ownY, ownZ, ownW, dest[x], dest[y], dest[z], dest[w]);
        }
        if (weight != 1) slerp(dest, ownX, ownY, ownZ, ownW, 1 - weight);
    }

    /** Takes the unit rotation in a pose a share of the short way to another, whose length may be any but 0. */
    private void slerp(float[] dest, float x, float y, float z, float w, float share) {
        int ofX = channels[0], ofY = channels[1], ofZ = channels[2], ofW = channels[3];
        double length = Quaternions.length(x, y, z, w);
        double cos =
                (((double) dest[ofX] * x + (double) dest[ofY] * y) + ((double) dest[ofZ] * z + (double) dest[ofW] * w))
                        / length;
        double sin = Math.sqrt(Math.max(0, 1 - cos * cos)), own = 1 - share, other = share;
        if (sin > NEARLY_EQUAL) {
            double arc = Trig.atan2(sin, Math.abs(cos));
            own = Trig.sin(own * arc) / sin;
            other = Trig.sin(other * arc) / sin;
        }
        other /= cos < 0 ? -length : length;
        Quaternions.set(
                dest,
                ofX,
                ofY - ofX,
                own * dest[ofX] + other * x,
                own * dest[ofY] + other * y,
                own * dest[ofZ] + other * z,
                own * dest[ofW] + other * w);
    }
}
