package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.karakuri.characters.Character2D;
import dev.karakuri.crowd.Crowd;
import dev.karakuri.crowd.CrowdWorkers;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Rig2D;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;

/** Workers outlast what a game's task may do to them. */
class CrowdWorkersTest {
    private final Crowd<Character2D> crowd = new Crowd<>();

    CrowdWorkersTest() {
        Rig2D rig = Rig2D.builder().joint(Joint2D.named("body")).build();
        for (int i = 0; i < 200; i++) crowd.add(Character2D.of(rig));
    }

    /** A thread whose flag is set cannot sleep, so one that is seen asleep with a clear flag is not spinning. */
    private static boolean fallsAsleep(Thread thread) {
        for (int look = 0; look < 10_000; look++) {
            if (thread.getState() == Thread.State.WAITING && !thread.isInterrupted()) return true;
            LockSupport.parkNanos(1_000_000);
        }
        return false;
    }

    @Test
    void anInterruptedWorkerSleepsBetweenFramesAndWorksOn() {
        Thread caller = Thread.currentThread();
        AtomicReference<Thread> worker = new AtomicReference<>();
        try (CrowdWorkers workers = new CrowdWorkers(2)) {
            workers.run(crowd, (from, to) -> {
                if (Thread.currentThread() != caller && worker.compareAndSet(null, Thread.currentThread()))
                    Thread.currentThread().interrupt();
                while (worker.get() == null) Thread.onSpinWait();
            });
            assertThat(fallsAsleep(Objects.requireNonNull(worker.get()))).isTrue();
            AtomicInteger members = new AtomicInteger();
            workers.run(crowd, (from, to) -> members.addAndGet(to - from));
            assertThat(members).hasValue(crowd.size());
        }
    }

    @Test
    void anInterruptedCallerSleepsWhileItWaitsAndKeepsItsFlag() {
        Thread caller = Thread.currentThread();
        AtomicBoolean claimed = new AtomicBoolean(), slept = new AtomicBoolean();
        try (CrowdWorkers workers = new CrowdWorkers(2)) {
            caller.interrupt();
            workers.run(crowd, (from, to) -> {
                if (Thread.currentThread() != caller && !claimed.getAndSet(true)) slept.set(fallsAsleep(caller));
                while (!claimed.get()) Thread.onSpinWait();
            });
        }
        assertThat(Thread.interrupted()).isTrue();
        assertThat(slept).isTrue();
    }

    @Test
    void aTaskCannotStartAFrameInsideItsOwn() {
        try (CrowdWorkers workers = new CrowdWorkers(2)) {
            assertThatIllegalStateException()
                    .isThrownBy(() -> workers.run(crowd, (from, to) -> workers.update(crowd, 1)))
                    .withMessageContaining("already running");
            AtomicInteger members = new AtomicInteger();
            workers.run(crowd, (from, to) -> members.addAndGet(to - from));
            assertThat(members).hasValue(crowd.size());
        }
    }
}
