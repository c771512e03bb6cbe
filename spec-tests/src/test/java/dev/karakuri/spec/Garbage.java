package dev.karakuri.spec;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.function.IntConsumer;

/** Counts what a thread allocates. */
final class Garbage {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private Garbage() {}

    /** The bytes that so many frames allocate on this thread. The frame is told its number. */
    static long of(int frames, IntConsumer frame) {
        THREADS.getCurrentThreadAllocatedBytes();
        long before = THREADS.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < frames; i++) frame.accept(i);
        return THREADS.getCurrentThreadAllocatedBytes() - before;
    }

    /**
     * The least of several counts. When the JIT first compiles a class it interns that class' strings on the thread
     * that asked, so any one count may hold a few bytes that no frame allocated.
     */
    static long onceCompiled(int frames, IntConsumer frame) {
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 20 && least > 0; round++) least = Math.min(least, of(frames, frame));
        return least;
    }
}
