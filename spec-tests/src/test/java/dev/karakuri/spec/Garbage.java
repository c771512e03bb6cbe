package dev.karakuri.spec;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntConsumer;
import javax.management.JMException;
import javax.management.ObjectName;

/** Counts what a thread allocates. */
final class Garbage {
    static final int WARM_UP_RUNS = 5;
    static final int COUNTED_RUNS = 5;

    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private Garbage() {}

    /** The bytes that so many frames allocate on this thread. The frame is told its number. */
    static long of(int frames, IntConsumer frame) {
        THREADS.getCurrentThreadAllocatedBytes();
        long before = THREADS.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < frames; i++) frame.accept(i);
        return THREADS.getCurrentThreadAllocatedBytes() - before;
    }

    /** The bytes of the worst run after a warm-up, so it is 0 only if every one of them is. */
    static long onceCompiled(int frames, IntConsumer frame) {
        for (int run = 0; run < WARM_UP_RUNS; run++) of(frames, frame);
        holdBackC2();
        try {
            long most = 0;
            for (int run = 0; run < COUNTED_RUNS; run++) most = Math.max(most, of(frames, frame));
            return most;
        } finally {
            command("compilerDirectivesRemove");
        }
    }

    /**
     * A thread that asks C2 for a method first interns the strings of its class, which would count as the frame's garbage.
     * So C2 takes on nothing new during a count. What it has compiled stays in use.
     */
    private static void holdBackC2() {
        try {
            Path directives = Files.createTempFile("karakuri", ".json");
            Files.writeString(directives, "[{match: \"*.*\", c2: {Exclude: true}}]");
            command("compilerDirectivesAdd", directives.toString());
            Files.delete(directives);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static void command(String name, String... arguments) {
        try {
            ManagementFactory.getPlatformMBeanServer()
                    .invoke(
                            new ObjectName("com.sun.management:type=DiagnosticCommand"),
                            name,
                            arguments.length == 0 ? null : new Object[] {arguments},
                            arguments.length == 0 ? null : new String[] {String[].class.getName()});
        } catch (JMException failure) {
            throw new IllegalStateException("the JVM refused " + name, failure);
        }
    }
}
