package dev.karakuri.event;

import dev.karakuri.event.internal.EventQueue;

/**
 * What happened to a character during its last update, in order of time. Drain it after each update: nothing calls the
 * game during one, so a listener is free to start and stop things.
 *
 * <p>It belongs to its character, and allocates only to grow to the busiest update so far.
 */
public sealed interface Events permits EventQueue {
    /** The most that one update keeps. Later ones are counted in {@link #missed()}. */
    int CAPACITY = 256;

    /** Hands each event and notice to a listener, once. */
    void drain(EventListener listener);

    /** Counts all that was never handed over: past the capacity, or not drained before the next update. */
    long missed();
}
