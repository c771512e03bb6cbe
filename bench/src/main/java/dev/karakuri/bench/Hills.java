package dev.karakuri.bench;

import dev.karakuri.formats.AssetException;
import dev.karakuri.kernels.Kernels;
import dev.karakuri.samples.HillScene;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Setup;

/** The {@link HillScene}, with the moving of its targets and the finding of its ground. */
@SuppressWarnings("NullAway.Init") // JMH calls the set-up.
public class Hills extends Suite {
    private HillScene hills;
    private float[] output;

    @Setup
    public void setUp() throws AssetException {
        Scene model = Game.model();
        Kernels.warmUp();
        hills = new HillScene(model.asset(), Scene.CHARACTERS);
        output = model.newOutput();
        for (long start = System.nanoTime(); System.nanoTime() - start < Game.HEAD_START_NANOS; ) output = vector();
    }

    @Benchmark
    @Fork(jvmArgsPrepend = VECTOR)
    public float[] vector() {
        for (int i = 0; i < Scene.CHARACTERS; i++) hills.moveTargets(i);
        return frame(hills.crowd(), output);
    }
}
