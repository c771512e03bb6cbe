package dev.karakuri.studio.cli;

import com.sun.management.ThreadMXBean;
import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.crowd.Crowd;
import dev.karakuri.crowd.CrowdWorkers;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.function.IntConsumer;

/** Times the frames of a crowd, after letting the JVM compile them. */
final class CrowdTimer {
    private static final long WARM_UP_NANOS = 2_000_000_000L;
    private static final long MEASURE_NANOS = 1_500_000_000L;
    private static final int FEWEST_FRAMES = 5;
    private static final int MOST_FRAMES = 20_000;
    private static final int MATRIX_FLOATS = 16;
    private static final int GENEROUS_BYTES_A_JOINT = 400;
    private static final int GENEROUS_BYTES_A_CHARACTER = 2_000;

    private final ThreadMXBean threadBean = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private final Crowd<?> crowd;
    private final IntConsumer steer;
    private final int floatsEach;
    private final float[] matrices;
    private final CrowdWorkers.RangeTask update = this::update;

    /** The median frame's time, and the median frame's garbage on all the threads that worked. */
    record Result(long nanos, long bytes) {}

    /** Times a crowd, along with what {@code steer} does to each member, by its number, before each of its updates. */
    CrowdTimer(Crowd<?> crowd, IntConsumer steer) {
        this.crowd = crowd;
        this.steer = steer;
        floatsEach = crowd.get(0).worlds(new float[crowd.get(0).rig().jointCount() * MATRIX_FLOATS], 0);
        matrices = new float[floatsEach * crowd.size()];
    }

    static void checkFits(int count, long joints) {
        if (count < 1) throw new IllegalArgumentException("--count must be at least 1, but is " + count);
        long bytes = joints * GENEROUS_BYTES_A_JOINT + (long) count * GENEROUS_BYTES_A_CHARACTER;
        if (bytes > Runtime.getRuntime().maxMemory() || joints * MATRIX_FLOATS > Integer.MAX_VALUE) {
            throw new IllegalArgumentException(count + " characters do not fit in this JVM's memory; lower --count");
        }
    }

    Result measure(int threads) {
        try (CrowdWorkers workers = new CrowdWorkers(threads)) {
            for (long start = System.nanoTime(); System.nanoTime() - start < WARM_UP_NANOS; ) frame(workers);
            long[] workerIds = Arrays.stream(threadBean.getThreadInfo(threadBean.getAllThreadIds()))
                    .filter(thread -> thread != null && thread.getThreadName().startsWith("karakuri-crowd-"))
                    .mapToLong(thread -> thread.getThreadId())
                    .toArray();
            long[] nanos = new long[MOST_FRAMES];
            long[] bytes = new long[MOST_FRAMES];
            int frames = 0;
            for (long total = 0; frames < MOST_FRAMES && (frames < FEWEST_FRAMES || total < MEASURE_NANOS); frames++) {
                // Asking about other threads allocates on this one, so this one's count is taken inside theirs.
                long theirs = allocatedBy(workerIds);
                long own = threadBean.getCurrentThreadAllocatedBytes();
                nanos[frames] = frame(workers);
                bytes[frames] = threadBean.getCurrentThreadAllocatedBytes() - own;
                bytes[frames] += allocatedBy(workerIds) - theirs;
                total += nanos[frames];
            }
            return new Result(median(nanos, frames), median(bytes, frames));
        }
    }

    private long frame(CrowdWorkers workers) {
        long start = System.nanoTime();
        workers.run(crowd, update);
        return System.nanoTime() - start;
    }

    private void update(int from, int to) {
        for (int member = from; member < to; member++) steer.accept(member);
        crowd.updateWorlds(AnimatedCharacter.TICK, matrices, 0, floatsEach, from, to);
    }

    private long allocatedBy(long[] threadIds) {
        return Arrays.stream(threadBean.getThreadAllocatedBytes(threadIds)).sum();
    }

    private static long median(long[] values, int count) {
        Arrays.sort(values, 0, count);
        return values[count / 2];
    }
}
