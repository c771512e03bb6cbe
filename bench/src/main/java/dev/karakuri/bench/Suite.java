package dev.karakuri.bench;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.crowd.Crowd;
import dev.karakuri.draw.DrawList;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** A benchmark's state, which each fork sets up once. */
@State(Scope.Thread)
public abstract class Suite {
    static final String SCALAR = "-Dkarakuri.kernels=scalar";
    static final String VECTOR = "-Dkarakuri.kernels=vector";
    static final double DT = AnimatedCharacter.TICK;

    /** Updates a crowd, and copies out each range of it while that is still in the cache, as the peers' loops do. */
    static float[] frame(Crowd<?> crowd, float[] output) {
        int range = 8;
        int offset = 0;
        for (int from = 0; from < crowd.size(); from += range) {
            int to = Math.min(crowd.size(), from + range);
            crowd.update(DT, from, to);
            for (int i = from; i < to; i++) offset = crowd.get(i).worlds(output, offset);
        }
        return output;
    }

    /** Updates a crowd, sorts all its parts into one list, and writes their vertices as a sprite batch takes them. */
    static float[] vertices(DrawList list, float[] output) {
        for (int entry = 0, offset = 0; entry < list.size(); entry++) offset = list.vertices(entry, output, offset);
        return output;
    }
}
