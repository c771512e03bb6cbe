package dev.karakuri.clip.internal;

import dev.karakuri.clip.Track;
import dev.karakuri.rig.PoseCurve;
import dev.karakuri.rig.Property;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns tracks into the straight spans that a driven pose holds, as near to them as a clip's are. */
public final class PoseCurves {
    private static final long MOST_BYTES = 64L << 20;

    private PoseCurves() {}

    public static List<PoseCurve> of(List<Track> tracks) {
        List<PoseCurve> curves = new ArrayList<>();
        long bytesLeft = MOST_BYTES;
        for (Track track : tracks) {
            // Only the count of the channels matters here.
            Curve curve =
                    new Curve(track, new int[track.width()], ClipCompiler.DEFAULT_DEGREES, bytesLeft, times -> times);
            bytesLeft -= curve.workingBytes();
            curves.add(track.property() == Property.PICTURE ? pictures(track) : numbers(track, curve));
        }
        return List.copyOf(curves);
    }

    private static PoseCurve pictures(Track track) {
        float[] times = new float[track.keyCount()];
        List<@Nullable String> pictures = new ArrayList<>();
        for (int key = 0; key < times.length; key++) {
            times[key] = (float) track.time(key);
            pictures.add(track.picture(key));
        }
        return PoseCurve.ofPictures(track.target(), times, pictures);
    }

    private static PoseCurve numbers(Track track, Curve curve) {
        // Where a property that could blend is keyed in steps, each step becomes a jump: two keys at one time.
        int repeats = curve.stepped && !track.property().steps() ? 2 : 1, width = track.width();
        float[] times = new float[repeats * (curve.times.length - 1) + 1], values = new float[times.length * width];
        for (int key = 0; key < times.length; key++) {
            times[key] = (float) curve.times[(key + repeats - 1) / repeats];
            for (int i = 0; i < width; i++) values[key * width + i] = (float) curve.point(key / repeats)[i];
        }
        return PoseCurve.of(track.target(), track.property(), times, values);
    }
}
