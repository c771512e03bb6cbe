package dev.karakuri.bench;

import dev.karakuri.characters.Character3D;
import dev.karakuri.crowd.Crowd;
import dev.karakuri.crowd.CrowdWorkers;
import dev.karakuri.formats.AssetException;
import dev.karakuri.kernels.Kernels;
import java.io.IOException;
import java.nio.file.Path;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Two thousand characters on two threads, against a thousand in each of two JVMs that run at once. */
public class Threading extends Suite {
    /** A crowd of the sample, and where its matrices go. */
    private static final class Work implements CrowdWorkers.RangeTask {
        final Crowd<Character3D> crowd = new Crowd<>();
        final float[] output;

        Work(int characters) throws AssetException {
            Scene scene = Scene.load(Scene.SAMPLE);
            Kernels.warmUp();
            for (int i = 0; i < characters; i++)
                crowd.add(scene.characterAt(Scene.phaseOf(i) * scene.clip().duration()));
            output = new float[characters * scene.rig().jointCount() * Scene.MATRIX];
        }

        @Override
        public void run(int from, int to) {
            crowd.updateWorlds(DT, output, 0, output.length / crowd.size(), from, to);
        }
    }

    /** Workers, with their crowd. */
    @State(Scope.Thread)
    @SuppressWarnings("NullAway.Init") // JMH calls the set-up.
    public static class Shared {
        private Work work;
        private CrowdWorkers workers;

        @Setup
        public void start() throws AssetException {
            work = new Work(2 * Scene.CHARACTERS);
            workers = new CrowdWorkers(2);
        }

        @TearDown
        public void stop() {
            workers.close();
        }
    }

    /** A crowd, and another JVM that does the same work at the same time. */
    @State(Scope.Thread)
    @SuppressWarnings("NullAway.Init") // JMH calls the set-up.
    public static class Apart {
        private Work work;
        private Process other;

        @Setup
        public void start() throws IOException {
            other = new ProcessBuilder(
                            Path.of(System.getProperty("java.home"), "bin", "java")
                                    .toString(),
                            "--add-modules=jdk.incubator.vector",
                            VECTOR,
                            "-cp",
                            System.getProperty("java.class.path"),
                            Threading.class.getName())
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            work = new Work(Scene.CHARACTERS);
            if (other.getInputStream().read() < 0) throw new IOException("the other JVM did not start");
        }

        @TearDown
        public void stop() {
            other.destroy();
        }
    }

    /** Is the other JVM, for as long as the one that started it lives. */
    public static void main(String[] args) throws AssetException {
        Work work = new Work(Scene.CHARACTERS);
        ProcessHandle parent = ProcessHandle.current().parent().orElseThrow();
        System.out.println("ready");
        while (parent.isAlive()) {
            for (int i = 0; i < 1000; i++) frame(work.crowd, work.output);
        }
    }

    @Benchmark
    @Fork(jvmArgsPrepend = VECTOR)
    public float[] twoThreads(Shared shared) {
        shared.workers.run(shared.work.crowd, shared.work);
        return shared.work.output;
    }

    @Benchmark
    @Fork(jvmArgsPrepend = VECTOR)
    public float[] twoJvms(Apart apart) {
        return frame(apart.work.crowd, apart.work.output);
    }
}
