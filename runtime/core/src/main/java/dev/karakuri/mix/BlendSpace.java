package dev.karakuri.mix;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.karakuri.clip.Clip;
import dev.karakuri.clip.internal.CompiledClip;
import dev.karakuri.internal.Require;
import dev.karakuri.mix.internal.SpaceWeights;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector2f;

/**
 * Clips set out along a line (idle, walk and run by speed) or in a plane (by direction), and blended by where the layer's
 * {@link Layer#setBlendPosition blend position} lies among them. They share one phase, whose cycle lasts the weighted
 * mean of their durations; only the heaviest fires events and shows its stepped values. The order in which they are
 * given makes no difference. Clips that have sync markers are kept at the same marker, and phase 0 is then the marker whose
 * name comes first.
 *
 * <p>Immutable: build it once and share it between characters and threads.
 */
@CheckReturnValue
public final class BlendSpace {
    /** The most clips that a space may have. */
    public static final int MAX_CLIPS = 64;

    private final List<Clip> clips;
    private final float[] xs;
    private final float[] ys;

    private BlendSpace(List<Clip> clips, float[] xs, float[] ys) {
        this.clips = List.copyOf(clips);
        int markers = SpaceWeights.markersOf(this.clips);
        this.clips.forEach(clip -> ((CompiledClip) clip).timelineOver(markers));
        this.xs = xs;
        this.ys = ys;
    }

    /** Starts a space with a clip on the x axis. */
    public static BlendSpace of(Clip clip, float x) {
        return of(clip, x, 0);
    }

    /** Starts a space with a clip at a point. */
    public static BlendSpace of(Clip clip, float x, float y) {
        return new BlendSpace(List.of(), new float[0], new float[0]).and(clip, x, y);
    }

    /** Returns a copy with one more clip, on the x axis. */
    public BlendSpace and(Clip clip, float x) {
        return and(clip, x, 0);
    }

    /** Returns a copy with one more clip, of the same rig, at a point that no other has. Any markers must match the others'. */
    public BlendSpace and(Clip clip, float x, float y) {
        int count = Require.between("the number of clips", clips.size() + 1, 1, MAX_CLIPS);
        for (int i = 0; i < clips.size(); i++) {
            if (clips.get(i).rig() != clip.rig())
                throw new IllegalArgumentException("clip \"" + clip + "\" was compiled for another rig");
            if (xs[i] == x && ys[i] == y)
                throw new IllegalArgumentException(
                        "clips \"" + clips.get(i) + "\" and \"" + clip + "\" are at the same point");
        }
        BlendSpace more = new BlendSpace(
                Stream.concat(clips.stream(), Stream.of(clip)).toList(),
                Arrays.copyOf(xs, count),
                Arrays.copyOf(ys, count));
        more.xs[count - 1] = Require.finite("x", x);
        more.ys[count - 1] = Require.finite("y", y);
        return more;
    }

    /** Lists the clips, in the order in which they were given. */
    public List<Clip> clips() {
        return clips;
    }

    /** Copies out a clip's point. */
    public Vector2f point(int clip, Vector2f dest) {
        return dest.set(xs[clip], ys[clip]);
    }

    /**
     * Writes each clip's weight at a position; they sum to 1. A clip weighs 1 at its own point and falls evenly to 0 at
     * each neighbour's, which is known as gradient band interpolation. This allocates nothing.
     */
    public void weights(float x, float y, float[] dest) {
        Require.room(dest.length, 0, xs.length);
        // In a double the sum does not depend on the order of the clips.
        double sum = 0;
        for (int i = 0; i < xs.length; i++) {
            double weight = 1;
            for (int j = 0; j < xs.length; j++) {
                if (j == i) continue;
                double dx = (double) xs[j] - xs[i], dy = (double) ys[j] - ys[i];
                weight = Math.min(
                        weight, 1 - (((double) x - xs[i]) * dx + ((double) y - ys[i]) * dy) / (dx * dx + dy * dy));
            }
            dest[i] = (float) Math.max(0, weight);
            sum += dest[i];
        }
        for (int i = 0; i < xs.length; i++) dest[i] /= (float) sum;
    }
}
