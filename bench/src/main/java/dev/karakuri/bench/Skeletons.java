package dev.karakuri.bench;

import dev.karakuri.characters.Character2D;
import dev.karakuri.clip.Clip;
import dev.karakuri.crowd.Crowd;
import dev.karakuri.draw.DrawList;
import dev.karakuri.formats.Asset2D;
import dev.karakuri.formats.AssetException;
import dev.karakuri.formats.Assets;
import dev.karakuri.mix.Playback;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** A 2D file that was given, playing its clip "run" or else its first. */
public class Skeletons extends Suite {
    static final String FILES = "bench.flat";

    /** Which of the files. */
    @Param("0")
    public int file;

    private final Crowd<Character2D> crowd = new Crowd<>();
    private final DrawList list = DrawList.yUp();
    private float[] output = new float[0];

    static List<Path> paths() {
        return Stream.of(System.getProperty(FILES, "").split(File.pathSeparator))
                .filter(path -> !path.isEmpty())
                .map(Path::of)
                .toList();
    }

    @Setup
    public void setUp() throws AssetException {
        Asset2D asset = Assets.read2D(paths().get(file));
        Clip clip = Objects.requireNonNullElseGet(
                asset.findClip("run"), () -> asset.clips().get(0));
        for (int i = 0; i < Scene.CHARACTERS; i++) {
            crowd.add(asset.newCharacter());
            crowd.get(i).mixer().play(Playback.of(clip).looping());
            crowd.get(i).update(Scene.phaseOf(i) * clip.duration());
            list.add(crowd.get(i), (float) i);
        }
        int vertices = IntStream.range(0, list.size()).map(list::vertexCount).sum();
        output = new float
                [Math.max(
                        2 * vertices * DrawList.VERTEX_FLOATS,
                        Scene.CHARACTERS * asset.rig().jointCount() * Figures.MATRIX)];
    }

    @Benchmark
    public float[] posed() {
        crowd.updateWorlds(DT, output, 0, crowd.get(0).rig().jointCount() * Figures.MATRIX);
        return output;
    }

    @Benchmark
    public float[] drawn() {
        crowd.update(DT);
        list.clear();
        for (int i = 0; i < crowd.size(); i++) list.add(crowd.get(i), (float) i);
        return vertices(list, output);
    }
}
