package dev.karakuri.crowd;

import dev.karakuri.characters.internal.CharacterState;
import dev.karakuri.internal.Require;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Threads that update a crowd in ranges, for a game with no job system of its own. The calling thread works too.
 *
 * <p>Call it from one thread at a time. A frame allocates nothing. The workers are daemons and sleep between frames.
 * An interrupt stops neither a frame nor a worker, and the calling thread keeps its own.
 */
public final class CrowdWorkers implements AutoCloseable {
    private static final int MOST_THREADS = 1024;
    /** Small enough to even out the threads' loads, and large enough that claiming a range costs nothing. */
    private static final int RANGE = 32;
    /** Waking a thread takes tens of microseconds, so a wait that is probably short spins first. */
    private static final int SPINS = 2_000;

    private final Thread[] workers;
    private final AtomicInteger nextMember = new AtomicInteger();
    private final AtomicInteger busyWorkers = new AtomicInteger();
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
    private final AtomicInteger frame = new AtomicInteger();
    private final AtomicBoolean running = new AtomicBoolean();
    private volatile boolean closed;

    // Written before a frame is counted, which publishes them to the workers.
    private Crowd<?> crowd = new Crowd<>();
    private double dt;
    private final RangeTask updating = (from, to) -> crowd.update(dt, from, to);
    private RangeTask task = updating;
    private Thread caller = Thread.currentThread();

    /** Work on the members {@code from} up to {@code to}. Several threads call it at once, with different ranges. */
    @FunctionalInterface
    public interface RangeTask {
        /** Does the work. */
        void run(int from, int to);
    }

    /**
     * Starts the workers.
     *
     * @param threads how many threads share a frame, the caller's included
     */
    public CrowdWorkers(int threads) {
        workers = new Thread[Require.between("threads", threads, 1, MOST_THREADS) - 1];
        for (int i = 0; i < workers.length; i++) {
            workers[i] = new Thread(this::serve, "karakuri-crowd-" + (i + 1));
            workers[i].setDaemon(true);
            workers[i].start();
        }
    }

    /** Updates every member, and returns when all are done. */
    public void update(Crowd<?> crowd, double dt) {
        runFrame(crowd, updating, CharacterState.checkedStep(dt));
    }

    /**
     * Hands a crowd's ranges to a task of the game's, which calls {@link Crowd#updatePalettes} on each, for instance.
     * What a task throws is thrown here, once all threads have stopped.
     *
     * @throws IllegalStateException if the workers are closed, or a task of theirs makes this call
     */
    public void run(Crowd<?> crowd, RangeTask task) {
        runFrame(crowd, Objects.requireNonNull(task, "task"), 0);
    }

    private void runFrame(Crowd<?> crowd, RangeTask task, double dt) {
        Objects.requireNonNull(crowd, "crowd");
        if (closed) throw new IllegalStateException("these workers were closed");
        if (running.getAndSet(true)) throw new IllegalStateException("these workers are already running a frame");
        this.dt = dt;
        this.crowd = crowd;
        this.task = task;
        caller = Thread.currentThread();
        nextMember.set(0);
        busyWorkers.set(workers.length);
        frame.incrementAndGet();
        for (Thread worker : workers) LockSupport.unpark(worker);
        work();
        boolean interrupted = false;
        for (int spins = 0; busyWorkers.get() > 0; spins++) interrupted |= pause(spins);
        if (interrupted) caller.interrupt();
        Throwable thrown = failure.getAndSet(null);
        running.set(false);
        if (thrown instanceof RuntimeException exception) throw exception;
        if (thrown instanceof Error error) throw error;
        if (thrown != null) throw new IllegalStateException("a range failed", thrown);
    }

    private void serve() {
        for (int served = 0; ; served++) {
            for (int spins = 0; frame.get() == served; spins++) {
                // A frame that began just before the closing still waits for this worker.
                if (closed && frame.get() == served) return;
                pause(spins);
            }
            // An interrupt that was meant for an earlier frame must not reach this one.
            Thread.interrupted();
            work();
            if (busyWorkers.decrementAndGet() == 0) LockSupport.unpark(caller);
        }
    }

    private void work() {
        try {
            int size = crowd.size();
            for (int from = nextMember.getAndAdd(RANGE); from < size; from = nextMember.getAndAdd(RANGE)) {
                int to = Math.min(size, from + RANGE);
                task.run(from, to);
            }
        } catch (Throwable thrown) {
            failure.compareAndSet(null, thrown);
        }
    }

    /** Waits a little. An interrupted thread cannot sleep, so this clears the flag, and tells whether it was set. */
    private boolean pause(int spins) {
        if (spins < SPINS) Thread.onSpinWait();
        else LockSupport.park(this);
        return Thread.interrupted();
    }

    /** Lets the workers end. */
    @Override
    public void close() {
        closed = true;
        for (Thread worker : workers) LockSupport.unpark(worker);
    }
}
