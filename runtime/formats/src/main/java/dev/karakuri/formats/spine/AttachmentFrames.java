package dev.karakuri.formats.spine;

import dev.karakuri.clip.Track;
import dev.karakuri.formats.internal.Json;
import dev.karakuri.internal.Require;
import dev.karakuri.rig.Picture;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Sequence;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Reads the frames of an attachment that has a sequence, and the keys that step through them. */
final class AttachmentFrames {
    private static final int MOST_DIGITS = 100;

    /** What a frame costs beside its vertices, in numbers. */
    private static final int FRAME_COST = 32;

    private static final Map<String, Sequence.Mode> MODES = Map.of(
            "hold", Sequence.Mode.HOLD,
            "once", Sequence.Mode.ONCE,
            "loop", Sequence.Mode.LOOP,
            "pingpong", Sequence.Mode.PING_PONG,
            "onceReverse", Sequence.Mode.ONCE_REVERSE,
            "loopReverse", Sequence.Mode.LOOP_REVERSE,
            "pingpongReverse", Sequence.Mode.PING_PONG_REVERSE);

    private AttachmentFrames() {}

    /** Counts an attachment's frames, which is 0 if it has no sequence. */
    static int length(Json attachment) {
        return attachment.has("sequence")
                ? attachment.get("sequence").get("count").count()
                : 0;
    }

    /** Makes an attachment's sequence from the pictures of the regions whose names are its path and a number. */
    static Picture picture(Json attachment, String name, String path, Function<String, Picture> ofRegion) {
        Json json = attachment.get("sequence");
        int count = Require.between("the number of frames", length(attachment), 1, Sequence.MAX_FRAMES);
        json.unfold((long) count * FRAME_COST);
        List<Picture> frames = IntStream.range(0, count)
                .mapToObj(frame -> ofRegion.apply(region(json, path, frame)))
                .toList();
        return Picture.ofSequence(Sequence.of(name, frames, restFrame(attachment)));
    }

    /** Names the region that an attachment shows at rest, whether or not it has a sequence. */
    static String regionAtRest(Json attachment, String path) {
        return attachment.has("sequence") ? region(attachment.get("sequence"), path, restFrame(attachment)) : path;
    }

    private static int restFrame(Json attachment) {
        return Math.min(
                length(attachment) - 1, attachment.get("sequence").get("setup").count(0));
    }

    private static String region(Json sequence, String path, int frame) {
        int digits = Require.between("digits", sequence.get("digits").count(0), 0, MOST_DIGITS);
        String number = Long.toString((long) sequence.get("start").count(1) + frame);
        return path + "0".repeat(Math.max(0, digits - number.length())) + number;
    }

    static void keys(Json keys, Track.Builder track) {
        if (TrackBaker.timeOf(keys.get(0)) > 0) track.frames(0, Rig.NONE, Sequence.Mode.HOLD, 0);
        float delay = 0;
        for (Json key : keys.items()) {
            float seconds = key.get("delay").number(delay);
            key.checked(() ->
                    track.frames(TrackBaker.timeOf(key), key.get("index").count(0), mode(key.get("mode")), seconds));
            delay = seconds;
        }
    }

    private static Sequence.Mode mode(Json json) {
        Sequence.Mode mode = MODES.get(json.string("hold"));
        if (mode == null) throw json.error("must be one of " + new TreeSet<>(MODES.keySet()));
        return mode;
    }
}
