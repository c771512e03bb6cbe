package dev.karakuri.bench;

import com.sun.management.ThreadMXBean;
import dev.karakuri.characters.Character3D;
import dev.karakuri.crowd.Crowd;
import dev.karakuri.kernels.Kernels;
import dev.karakuri.mix.Playback;
import java.lang.management.ManagementFactory;
import java.util.Locale;

/** Measures a crowd's first frames in a JVM that has compiled nothing yet. It is one run, so it is no more than a guide. */
final class ColdStart {
    private static final int CLEAN_FRAMES = 300;
    private static final long PATIENCE_NANOS = 60_000_000_000L;

    private ColdStart() {}

    static String measure(Scene scene, boolean warmUp) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Crowd<Character3D> crowd = new Crowd<>();
        for (int i = 0; i < Scene.CHARACTERS; i++) {
            crowd.add(scene.asset().newCharacter());
            crowd.get(i).mixer().play(Playback.of(scene.clip()).looping());
            crowd.get(i)
                    .mixer()
                    .seek(scene.clip(), Scene.phaseOf(i) * scene.clip().duration());
        }
        float[] output = scene.newOutput();
        long asked = System.nanoTime();
        if (warmUp) Kernels.warmUp();
        long start = System.nanoTime(), firstFrame = 0, garbage = 0;
        int lastDirty = 0;
        for (int frame = 1; frame <= lastDirty + CLEAN_FRAMES && System.nanoTime() - start < PATIENCE_NANOS; frame++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            Suite.frame(crowd, output);
            long made = threads.getCurrentThreadAllocatedBytes() - before;
            if (frame == 1) firstFrame = System.nanoTime() - start;
            if (made > 0) lastDirty = frame;
            garbage += made;
        }
        return String.format(
                Locale.ROOT,
                "%s kernels: warm-up %.0f ms, first frame %.0f ms, %.2f MB of garbage, none after frame %d",
                Kernels.name(),
                (start - asked) / 1e6,
                firstFrame / 1e6,
                garbage / 1e6,
                lastDirty);
    }
}
