package dev.karakuri.bench;

import dev.karakuri.characters.Character2D;
import dev.karakuri.crowd.Crowd;
import dev.karakuri.draw.DrawList;
import dev.karakuri.formats.Asset2D;
import dev.karakuri.samples.BlockFigure;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;

/** Cut-out figures that walk and wave, each at a phase of its own. */
public class Figures extends Suite {
    static final Asset2D ASSET = BlockFigure.create();
    static final int MATRIX = 6;

    private final Crowd<Character2D> crowd = new Crowd<>();
    private final DrawList list = DrawList.yDown();
    private final float[] output = new float[Scene.CHARACTERS * ASSET.rig().jointCount() * 4 * DrawList.VERTEX_FLOATS];

    static int ticksAhead(int figure) {
        return (int) (Scene.phaseOf(figure) * 96);
    }

    static Character2D figure(int ticks) {
        Character2D figure = ASSET.newCharacter();
        ASSET.motions().forEach(figure.motions()::play);
        figure.frame(ticks);
        return figure;
    }

    @Setup
    public void setUp() {
        for (int i = 0; i < Scene.CHARACTERS; i++) crowd.add(figure(ticksAhead(i)));
    }

    @Benchmark
    public float[] posed() {
        crowd.updateWorlds(DT, output, 0, ASSET.rig().jointCount() * MATRIX);
        return output;
    }

    @Benchmark
    public float[] drawn() {
        crowd.update(DT);
        return listed();
    }

    /** The draw list alone, from poses that are already solved. */
    @Benchmark
    public float[] listed() {
        list.clear();
        for (int i = 0; i < crowd.size(); i++) list.add(crowd.get(i));
        return vertices(list, output);
    }
}
