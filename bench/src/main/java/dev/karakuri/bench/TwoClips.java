package dev.karakuri.bench;

import dev.karakuri.characters.Character3D;
import dev.karakuri.crowd.Crowd;
import dev.karakuri.formats.AssetException;
import dev.karakuri.kernels.Kernels;
import dev.karakuri.mix.Playback;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Setup;

/** Karakuri, with two clips on each character: in equal shares, or crossfading from one to the other without rest. */
public class TwoClips extends SceneSuite {
    private static final int FRAMES_A_FADE = 20;

    private final Crowd<Character3D> blended = new Crowd<>();
    private final Crowd<Character3D> fading = new Crowd<>();
    private List<Playback> playbacks = List.of();
    private float[] output = new float[0];
    private int frame;

    @Setup
    public void setUp() throws AssetException {
        Scene scene = Scene.load(this.scene);
        Kernels.warmUp();
        playbacks = scene.clips().stream()
                .map(clip ->
                        Playback.of(clip).looping().fadeIn(FRAMES_A_FADE * DT).keepingPhase())
                .toList();
        for (int i = 0; i < Scene.CHARACTERS; i++) blended.add(scene.blendedAt(Scene.phaseOf(i)));
        for (int i = 0; i < Scene.CHARACTERS; i++)
            fading.add(scene.characterAt(Scene.phaseOf(i) * scene.clip().duration()));
        output = scene.newOutput();
    }

    @Benchmark
    @Fork(jvmArgsPrepend = SCALAR)
    public float[] scalar() {
        return frame(blended, output);
    }

    @Benchmark
    @Fork(jvmArgsPrepend = VECTOR)
    public float[] vector() {
        return frame(blended, output);
    }

    @Benchmark
    @Fork(jvmArgsPrepend = VECTOR)
    public float[] fades() {
        Playback next = playbacks.get(frame / FRAMES_A_FADE % 2);
        for (int i = frame % FRAMES_A_FADE; i < fading.size(); i += FRAMES_A_FADE)
            fading.get(i).mixer().play(next);
        frame++;
        return frame(fading, output);
    }

    @Benchmark
    @Fork(jvmArgsPrepend = VECTOR)
    public float[] singly() {
        return oneByOne(blended, output);
    }
}
