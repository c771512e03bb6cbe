package dev.karakuri.bench;

import dev.karakuri.characters.Character2D;
import dev.karakuri.crowd.Crowd;
import dev.karakuri.draw.DrawList;
import dev.karakuri.formats.Asset2D;
import dev.karakuri.formats.SpriteGrid;
import dev.karakuri.walk.Direction;
import dev.karakuri.walk.Gait;
import dev.karakuri.walk.Walker;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;

/** Sprites that walk under changing keys. A frame ends with each one's world matrix, or with its quad. */
public class Walkers extends Suite {
    static final int COUNT = 10_000;
    private static final int FRAMES_A_TURN = 50;

    /** So many are updated, and then steered for the next frame while they are still in the cache. */
    private static final int RANGE = 16;

    private final Crowd<Character2D> crowd = new Crowd<>();
    private final Walker[] walkers = new Walker[COUNT];
    private final DrawList list = DrawList.yDown();
    private final float[] output = new float[COUNT * 4 * DrawList.VERTEX_FLOATS];
    private final Random random = new Random(1);
    private int frame;

    @Setup
    public void setUp() {
        Asset2D sheet = SpriteGrid.of("hero.png", 96, 128).rpg(0).toAsset();
        Gait gait = Gait.byName(sheet);
        for (int i = 0; i < COUNT; i++) {
            crowd.add(sheet.newCharacter());
            walkers[i] = Walker.of(crowd.get(i), gait);
            // The first change of clip grows a character's buffers.
            walkers[i].press(Direction.DOWN);
            walkers[i].update(DT);
            crowd.get(i).update(Scene.phaseOf(i));
        }
        for (int i = 0; i < 4 * FRAMES_A_TURN; i++) posed();
    }

    private void steer() {
        for (int i = frame++ % FRAMES_A_TURN; i < COUNT; i += FRAMES_A_TURN) {
            walkers[i].setKeys(random.nextBoolean(), random.nextBoolean(), random.nextBoolean(), random.nextBoolean());
        }
    }

    @Benchmark
    public float[] posed() {
        steer();
        for (int from = 0; from < COUNT; from += RANGE) {
            crowd.updateWorlds(DT, output, 0, Figures.MATRIX, from, from + RANGE);
            for (int i = from; i < from + RANGE; i++) walkers[i].update(DT);
        }
        return output;
    }

    @Benchmark
    public float[] drawn() {
        steer();
        list.clear();
        for (int from = 0; from < COUNT; from += RANGE) {
            crowd.update(DT, from, from + RANGE);
            for (int i = from; i < from + RANGE; i++) {
                list.add(crowd.get(i), (float) crowd.get(i).placement().y());
                walkers[i].update(DT);
            }
        }
        return vertices(list, output);
    }
}
