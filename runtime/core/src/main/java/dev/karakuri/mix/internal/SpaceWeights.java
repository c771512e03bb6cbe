package dev.karakuri.mix.internal;

import dev.karakuri.clip.Clip;
import dev.karakuri.clip.internal.CompiledClip;
import dev.karakuri.clip.internal.Markers;
import dev.karakuri.clip.internal.Timeline;
import dev.karakuri.internal.Require;
import dev.karakuri.mix.BlendSpace;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** The weights of a blend space's clips, in the order of their points, so that the order in which they were given is lost. */
public final class SpaceWeights {
    /** The most markers that a space's cycle may have. */
    private static final int MOST_MARKERS = 1024;

    /** How many markers the space's cycle has, or 0 if fewer than two of its clips have any. */
    int markers;

    private final Vector2f scratch = new Vector2f();
    private int[] order = {};
    private float[] weights = {};
    private Timeline[] timelines = {};
    private @Nullable BlendSpace ordered;

    /** Counts the markers after which some clips have all come round, or refuses clips whose markers do not match. */
    public static int markersOf(List<Clip> clips) {
        CompiledClip first = null;
        int cycle = 1, marked = 0;
        for (int i = 0; i < clips.size(); i++) {
            CompiledClip clip = (CompiledClip) clips.get(i);
            Markers own = clip.markers;
            if (own == null) continue;
            if (first == null) first = clip;
            if (!own.matches(Objects.requireNonNull(first.markers)))
                throw new IllegalArgumentException(
                        "clips \"%s\" and \"%s\" cannot be kept in step: their markers go %s and %s"
                                .formatted(first, clip, first.markers, own));
            int multiple = cycle;
            while (multiple % own.count != 0) multiple += cycle;
            cycle = Require.between(
                    "the number of markers after which the clips all come round", multiple, 1, MOST_MARKERS);
            marked++;
        }
        return marked < 2 ? 0 : cycle;
    }

    void use(BlendSpace space) {
        if (space == ordered) return;
        ordered = space;
        List<Clip> clips = space.clips();
        markers = markersOf(clips);
        if (order.length < clips.size()) {
            order = new int[clips.size()];
            weights = new float[clips.size()];
            timelines = new Timeline[clips.size()];
        }
        for (int i = 0; i < clips.size(); i++) {
            float x = space.point(i, scratch).x, y = scratch.y;
            int place = 0;
            for (int j = 0; j < clips.size(); j++) {
                Vector2f other = space.point(j, scratch);
                if (other.x < x || (other.x == x && other.y < y)) place++;
            }
            order[place] = i;
            timelines[place] = ((CompiledClip) clips.get(i)).timelineOver(markers);
        }
    }

    void weigh(BlendSpace space, float x, float y) {
        space.weights(x, y, weights);
    }

    /** Weighs the two neighbours on a line whose blend goes at a speed, or else the clip that comes nearest. Does nothing in a plane. */
    void weighForSpeed(BlendSpace space, double speed, MixerState mixer) {
        int count = space.clips().size(), nearest = 0;
        for (int i = 1; i < count; i++) {
            if (space.point(i, scratch).y != space.point(0, scratch).y) return;
        }
        Arrays.fill(weights, 0);
        for (int place = 1; place < count; place++) {
            double before = mixer.speedOf(timelines[place - 1].clip) - speed,
                    after = mixer.speedOf(timelines[place].clip) - speed;
            if (Math.abs(after) < Math.abs(mixer.speedOf(timelines[nearest].clip) - speed)) nearest = place;
            if (before * after >= 0) continue;
            // A longer cycle counts for more of the blend's speed than its weight.
            double lacking = before * timelines[place - 1].seconds, spare = after * timelines[place].seconds;
            float share = (float) (lacking * spare < 0 ? lacking / (lacking - spare) : before / (before - after));
            weights[order[place - 1]] = 1 - share;
            weights[order[place]] = share;
            return;
        }
        weights[order[nearest]] = 1;
    }

    Timeline timeline(int place) {
        return timelines[place];
    }

    float weight(int place) {
        return weights[order[place]];
    }
}
