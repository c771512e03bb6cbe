package dev.karakuri.formats.gltf;

import dev.karakuri.formats.internal.BadInput;
import dev.karakuri.formats.internal.Decimals;
import dev.karakuri.formats.internal.Json;
import java.util.HashMap;
import java.util.Map;

/** The times of one animation's keys. All its channels count toward its start and its end, whether they are played or skipped. */
final class KeyTimes {
    private final Accessors accessors;
    private final Map<Integer, float[]> byAccessor = new HashMap<>();
    private float first;
    private float last = -Float.MAX_VALUE;

    KeyTimes(Accessors accessors, Json animation) {
        this.accessors = accessors;
        for (Json channel : animation.get("channels").items()) {
            Json sampler = channel.get("sampler").itemOf(animation.get("samplers"));
            try {
                of(sampler);
            } catch (BadInput | IllegalArgumentException unreadable) {
                // If the channel is played, reading it again refuses the file. One that is skipped is no reason to.
                sampler.warn("its times cannot be read, so they do not count toward the clip's length");
            }
        }
        if (first < 0)
            animation.warn(
                    "its keys begin at " + Decimals.of(first) + " s, so the whole clip is moved later, to begin at 0");
    }

    /** A sampler's times as the file has them. */
    float[] of(Json sampler) {
        Json input = sampler.get("input");
        return byAccessor.computeIfAbsent(
                input.count(), unused -> cover(accessors.read(input, Accessors.Shape.SCALAR)));
    }

    private float[] cover(float[] times) {
        for (float time : times) {
            if (!Float.isFinite(time)) continue;
            first = Math.min(first, time);
            last = Math.max(last, time);
        }
        return times;
    }

    /** Turns a time of the file's into one of the clip's. */
    double inClip(double time) {
        return first < 0 ? time - first : time;
    }

    double duration() {
        return Math.max(0, inClip(last));
    }
}
