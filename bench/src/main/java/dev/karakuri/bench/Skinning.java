package dev.karakuri.bench;

import dev.karakuri.characters.Character3D;
import dev.karakuri.characters.MatrixLayout;
import dev.karakuri.formats.AssetException;
import dev.karakuri.kernels.Kernels;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Setup;

/** The first skin's palette of every character, from poses that are already solved. */
public class Skinning extends Suite {
    private final List<Character3D> characters = new ArrayList<>();
    private float[] output = new float[0];

    private static Scene scene() throws AssetException {
        return Scene.load().rig().skins().isEmpty() ? Scene.load(Scene.SAMPLE) : Scene.load();
    }

    static long matrices() throws AssetException {
        return (long) Scene.CHARACTERS * scene().rig().skins().get(0).joints().size();
    }

    @Setup
    public void setUp() throws AssetException {
        Scene scene = scene();
        Kernels.warmUp();
        for (int i = 0; i < Scene.CHARACTERS; i++) characters.add(scene.characterAt(Scene.phaseOf(i)));
        output = new float[(int) matrices() * Scene.MATRIX];
    }

    @Benchmark
    @Fork(jvmArgsPrepend = VECTOR)
    public float[] palettes() {
        for (int i = 0, offset = 0; i < characters.size(); i++)
            offset = characters.get(i).palette(0, MatrixLayout.COLUMNS_4X4, output, offset);
        return output;
    }
}
