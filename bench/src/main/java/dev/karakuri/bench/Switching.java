package dev.karakuri.bench;

import dev.karakuri.characters.Character3D;
import dev.karakuri.crowd.Crowd;
import dev.karakuri.formats.AssetException;
import dev.karakuri.kernels.Kernels;
import dev.karakuri.mix.Playback;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Characters that switch between two clips every third of a second, and blend all the while, in one of the two ways. */
@SuppressWarnings("NullAway.Init") // JMH calls the set-up.
public class Switching extends Suite {
    private static final int FRAMES_A_SWITCH = 20;

    @Param({"false", "true"})
    boolean inertialized;

    private final Crowd<Character3D> crowd = new Crowd<>();
    private List<Playback> playbacks;
    private float[] output;
    private int frame;

    @Setup
    public void setUp() throws AssetException {
        Scene scene = Scene.load();
        Kernels.warmUp();
        playbacks = scene.clips().stream()
                .map(clip -> Playback.of(clip).looping())
                .map(loop -> inertialized ? loop.inertialized(FRAMES_A_SWITCH * DT) : loop.fadeIn(FRAMES_A_SWITCH * DT))
                .toList();
        for (int i = 0; i < Scene.CHARACTERS; i++)
            crowd.add(scene.characterAt(Scene.phaseOf(i) * scene.clip().duration()));
        output = scene.newOutput();
        for (int i = 0; i < 10 * FRAMES_A_SWITCH; i++) output = vector();
    }

    @Benchmark
    @Fork(jvmArgsPrepend = VECTOR)
    public float[] vector() {
        Playback next = playbacks.get(frame / FRAMES_A_SWITCH % 2);
        for (int i = frame % FRAMES_A_SWITCH; i < crowd.size(); i += FRAMES_A_SWITCH)
            crowd.get(i).mixer().play(next);
        frame++;
        return frame(crowd, output);
    }
}
