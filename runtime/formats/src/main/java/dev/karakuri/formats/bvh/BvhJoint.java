package dev.karakuri.formats.bvh;

import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Track;
import dev.karakuri.math.internal.Trig;
import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.Property;
import java.util.List;
import java.util.function.IntFunction;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** A joint or an end site as the file declares it, and the tracks that its channels make. */
record BvhJoint(String name, @Nullable String parent, Vector3f offset, List<Channel> channels) {
    Joint3D atRest() {
        return Joint3D.named(name).under(parent).at(offset.x, offset.y, offset.z);
    }

    void addTracks(Animation.Builder take, int frames, double frameTime) {
        List<Channel> turning =
                channels.stream().filter(channel -> channel.turns).toList();
        List<Channel> placing =
                channels.stream().filter(channel -> !channel.turns).toList();
        if (!placing.isEmpty())
            take.track(
                    track(Property.TRANSLATION, keys(placing, frames), frameTime, frame -> position(placing, frame)));
        if (!turning.isEmpty())
            take.track(track(Property.ROTATION, keys(turning, frames), frameTime, frame -> rotation(turning, frame)));
    }

    private static int keys(List<Channel> channels, int frames) {
        return channels.stream().allMatch(Channel::isConstant) ? 1 : frames;
    }

    private Track.Builder track(Property property, int keys, double frameTime, IntFunction<float[]> value) {
        Track.Builder track = Track.of(name, property);
        for (int key = 0; key < keys; key++) track.linear(key * frameTime, value.apply(key));
        return track;
    }

    /** A channel replaces the offset along its axis. */
    private float[] position(List<Channel> placing, int frame) {
        float[] position = {offset.x, offset.y, offset.z};
        for (Channel channel : placing) position[channel.axis] = channel.at(frame);
        return position;
    }

    /** Multiplies the turns in the order listed, without JOML, whose bits depend on its settings. */
    private static float[] rotation(List<Channel> turning, int frame) {
        double[] vector = new double[3];
        double scalar = 1;
        for (Channel channel : turning) {
            double sin = Trig.sin(channel.at(frame) / 2.0), cos = Trig.cos(channel.at(frame) / 2.0);
            int axis = channel.axis, second = (axis + 1) % 3, third = (axis + 2) % 3;
            double along = vector[axis], across = vector[second];
            vector[axis] = along * cos + scalar * sin;
            vector[second] = across * cos + vector[third] * sin;
            vector[third] = vector[third] * cos - across * sin;
            scalar = scalar * cos - along * sin;
        }
        return new float[] {(float) vector[0], (float) vector[1], (float) vector[2], (float) scalar};
    }
}
