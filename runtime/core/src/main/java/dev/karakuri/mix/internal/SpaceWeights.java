package dev.karakuri.mix.internal;

import dev.karakuri.clip.Clip;
import dev.karakuri.clip.internal.CompiledClip;
import dev.karakuri.mix.BlendSpace;
import java.util.List;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** The weights of a blend space's clips, in the order of their points, so that the order in which they were given is lost. */
final class SpaceWeights {
    private final Vector2f scratch = new Vector2f();
    private int[] order = {};
    private float[] weights = {};
    private List<Clip> clips = List.of();
    private @Nullable BlendSpace ordered;

    void weigh(BlendSpace space, float x, float y) {
        if (space != ordered) order(space);
        space.weights(x, y, weights);
    }

    private void order(BlendSpace space) {
        ordered = space;
        clips = space.clips();
        if (order.length < clips.size()) {
            order = new int[clips.size()];
            weights = new float[clips.size()];
        }
        for (int i = 0; i < clips.size(); i++) {
            float x = space.point(i, scratch).x, y = scratch.y;
            int place = 0;
            for (int j = 0; j < clips.size(); j++) {
                Vector2f other = space.point(j, scratch);
                if (other.x < x || (other.x == x && other.y < y)) place++;
            }
            order[place] = i;
        }
    }

    CompiledClip clip(int place) {
        return (CompiledClip) clips.get(order[place]);
    }

    float weight(int place) {
        return weights[order[place]];
    }
}
