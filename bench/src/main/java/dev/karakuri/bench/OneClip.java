package dev.karakuri.bench;

import dev.karakuri.characters.Character3D;
import dev.karakuri.crowd.Crowd;
import dev.karakuri.formats.AssetException;
import dev.karakuri.kernels.Kernels;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Setup;

/** Karakuri, playing one clip on each character. */
public class OneClip extends SceneSuite {
    private final Crowd<Character3D> crowd = new Crowd<>();
    private float[] output = new float[0];

    @Setup
    public void setUp() throws AssetException {
        Scene scene = Scene.load(this.scene);
        Kernels.warmUp();
        for (int i = 0; i < Scene.CHARACTERS; i++)
            crowd.add(scene.characterAt(Scene.phaseOf(i) * scene.clip().duration()));
        output = scene.newOutput();
    }

    @Benchmark
    @Fork(jvmArgsPrepend = SCALAR)
    public float[] scalar() {
        return frame(crowd, output);
    }

    @Benchmark
    @Fork(jvmArgsPrepend = VECTOR)
    public float[] vector() {
        return frame(crowd, output);
    }

    /** The same with a call to each character, which then keeps its own pose and matrices. */
    @Benchmark
    @Fork(jvmArgsPrepend = VECTOR)
    public float[] singly() {
        return oneByOne(crowd, output);
    }

    @Benchmark
    @Fork(jvmArgsPrepend = SCALAR)
    public float[] scalarSingly() {
        return oneByOne(crowd, output);
    }
}
