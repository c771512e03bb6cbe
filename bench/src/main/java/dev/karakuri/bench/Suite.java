package dev.karakuri.bench;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.crowd.Crowd;
import dev.karakuri.draw.DrawList;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** What the benchmarks share. Each benchmark is one frame of a whole crowd. */
@State(Scope.Thread)
public abstract class Suite {
    static final String SCALAR = "-Dkarakuri.kernels=scalar";
    static final String VECTOR = "-Dkarakuri.kernels=vector";
    static final double DT = AnimatedCharacter.TICK;

    /** Updates a crowd and writes every world matrix. */
    static float[] frame(Crowd<?> crowd, float[] output) {
        crowd.updateWorlds(DT, output, 0, output.length / crowd.size());
        return output;
    }

    /** Updates a crowd, sorts all its parts into one list, and writes their vertices as a sprite batch takes them. */
    static float[] vertices(DrawList list, float[] output) {
        for (int entry = 0, offset = 0; entry < list.size(); entry++) offset = list.vertices(entry, output, offset);
        return output;
    }

    /** Does the work of {@link #frame} as the peers do, with calls to each character. */
    static float[] oneByOne(Crowd<?> crowd, float[] output) {
        for (int i = 0, offset = 0; i < crowd.size(); i++) {
            crowd.get(i).update(DT);
            offset = crowd.get(i).worlds(output, offset);
        }
        return output;
    }
}
