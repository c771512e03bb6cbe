package dev.karakuri.bench;

import dev.karakuri.characters.Character3D;
import dev.karakuri.crowd.Crowd;
import dev.karakuri.formats.AssetException;
import dev.karakuri.kernels.Kernels;
import dev.karakuri.samples.GameScene;
import dev.karakuri.samples.Rehearsal;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.BenchmarkParams;

/**
 * The {@link GameScene}, with the moving of its targets. The plain rows inherit no flag from the launcher, so they run as
 * a game does that has never heard of the vector kernels.
 */
@SuppressWarnings("NullAway.Init") // JMH calls the set-up.
public class Game extends Suite {
    static final long HEAD_START_NANOS = 3_000_000_000L;

    private GameScene game;
    private float[] output;

    /** The file that was given, if the game scene fits it, and otherwise the sample. */
    static Scene model() throws AssetException {
        Scene first = Scene.load();
        return GameScene.fits(first.asset()) ? first : Scene.load(Scene.SAMPLE);
    }

    static float[] together(GameScene game, float[] output) {
        for (int i = 0; i < game.crowd().size(); i++) game.moveTargets(i);
        return frame(game.crowd(), output);
    }

    static float[] singly(GameScene game, float[] output) {
        Crowd<Character3D> crowd = game.crowd();
        for (int i = 0, offset = 0; i < crowd.size(); i++) {
            game.moveTargets(i);
            crowd.get(i).update(DT);
            offset = crowd.get(i).worlds(output, offset);
        }
        return output;
    }

    @Setup
    public void setUp(BenchmarkParams row) throws AssetException {
        Scene model = model();
        Kernels.warmUp();
        Rehearsal.check(model.asset());
        game = new GameScene(model.asset(), Scene.CHARACTERS);
        output = model.newOutput();
        // The JIT has several times as much to compile here as in the other suites, whose warm-up this one shares.
        boolean oneByOne = row.getBenchmark().endsWith("Singly");
        for (long start = System.nanoTime(); System.nanoTime() - start < HEAD_START_NANOS; )
            output = oneByOne ? singly(game, output) : together(game, output);
    }

    @Benchmark
    @Fork(jvmArgsPrepend = VECTOR)
    public float[] vector() {
        return together(game, output);
    }

    @Benchmark
    @Fork(jvmArgsPrepend = VECTOR)
    public float[] vectorSingly() {
        return singly(game, output);
    }

    @Benchmark
    @Fork(jvmArgs = {})
    public float[] plain() {
        return together(game, output);
    }

    @Benchmark
    @Fork(jvmArgs = {})
    public float[] plainSingly() {
        return singly(game, output);
    }
}
