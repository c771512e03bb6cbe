package dev.karakuri.motion;

import dev.karakuri.motion.internal.Scheduler;

/**
 * The motions that run on one 2D character. On each whole tick of 1/60 s every one of them runs once, in order, on the
 * same base pose; so the result does not depend on the frame rate.
 *
 * <p>A clip hides a motion wherever it keys the same thing; to show over a clip, bake the motion and play it on a layer.
 *
 * <p>It belongs to its character, and allocates only to grow to the most that has run at once. A motion that was bound
 * to another rig is refused. One motion may run several times over; a call that names it then means all of them.
 */
public sealed interface Motions permits Scheduler {
    /**
     * Starts a motion on the next tick. It runs after the others, and so has the last word. Each call starts another copy;
     * see {@link #ensurePlaying}.
     */
    void play(BoundMotion motion);

    /** Plays a motion unless it runs already, so it is safe to call on every frame. */
    void ensurePlaying(BoundMotion motion);

    /** Starts a motion on the next tick, to run before the others. */
    void playFirst(BoundMotion motion);

    /** Queues a motion behind the one that is last in the order, as {@link #queueAfter} does, or plays it if none runs. */
    void queue(BoundMotion motion);

    /**
     * Lets a motion take the place of a running one when that ends or comes round, after whatever is already queued there:
     * at most 64. If that one does not run, it plays now. Stopping or cancelling a running motion forgets its queue.
     */
    void queueAfter(BoundMotion running, BoundMotion motion);

    /** Counts the motions that wait in queues. */
    int queuedCount();

    /** Stops a motion, takes it out of the queues, and leaves the pose as it is, except that a shake is taken back. */
    void stop(BoundMotion motion);

    /** Stops all motions. */
    void stopAll();

    /**
     * Stops a motion, and undoes what it only borrowed: a shake, a pulse that was to come back, the paper turns of this
     * pass, a hit shape that it switched on, and whatever a game's own move {@linkplain MoveBehavior#cancel gives back}.
     * All else that it did stays. The pose shows it after the next update.
     */
    void cancel(BoundMotion motion);

    /** Cancels all motions, from the last in the order to the first. */
    void cancelAll();

    /** Replaces a running motion's speed. At 0 it pauses. */
    void setSpeed(BoundMotion motion, float speed);

    /** Makes the moves of one kind only wait, in all the motions that run now. A shake is taken back. */
    void drop(MoveKind kind);

    /** Counts the motions that run. */
    int count();

    /** Returns a motion that runs, by its place in the order. */
    BoundMotion get(int index);

    /** Tells whether a motion runs. */
    boolean isPlaying(BoundMotion motion);

    /**
     * Returns the ticks that are left of a motion, or of this pass of a loop: 0 if it does not run, and infinity while it
     * is paused. At a speed other than 1, each stop move still to end may shift that by up to a tick.
     */
    double ticksLeft(BoundMotion motion);

    /** Replaces these motions with another character's, each as far along. For another rig they are bound anew, by name. */
    void copyFrom(Motions other);

    /**
     * Shows a blend of the last two ticks, for a fast display or a jittery {@code dt}, at the price of one tick's delay. It
     * cuts at a restore, a change of facing or a jump of position. It is off at first.
     */
    void setSmoothing(boolean smoothing);

    /** Sets the most seconds that one update catches up; the rest is skipped. It is an hour at first. */
    void setCatchUpLimit(double seconds);
}
