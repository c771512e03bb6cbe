package dev.karakuri.mix;

import dev.karakuri.clip.Clip;
import dev.karakuri.clip.ClipLibrary;
import dev.karakuri.mix.internal.LayerState;
import dev.karakuri.mix.machine.BoundMachine;
import dev.karakuri.mix.machine.BoundState;
import org.jspecify.annotations.Nullable;

/**
 * Plays clips over what lies beneath it: the base pose and the earlier layers. A channel that its clips do not key shows
 * what lies beneath.
 *
 * <p>What plays is addressed by its clip, and a blend space by any of its clips. A call about a clip that does not play
 * does nothing. A clip that is fading out, having been replaced or stopped, no longer counts as playing, and fires no
 * events or notices. One that shows while another waits out its delay still plays. A clip or a layer of no weight fires
 * its notices, but no keyed events.
 *
 * <p>It belongs to its character, and allocates only to grow to the most that it has played at once. A clip or a mask of
 * another rig, or a number out of range, is refused and changes nothing.
 */
public sealed interface Layer permits Mixer, LayerState {
    /** How many crossfades a layer follows at once. What is older is folded into a frozen pose, with no jump. */
    int MAX_FADES = 4;

    /**
     * Crossfades from what the layer shows, and empties the queue. If the layer already plays this alone, with the same
     * range, ending, speed and weight, nothing happens; so it is safe to call on every frame. If it plays this while another
     * clip waits out its delay, it goes on, and the other is called off.
     */
    void play(Playback playback);

    /** Does the same from the start, even if the layer already plays it. */
    void restart(Playback playback);

    /**
     * Runs a state machine from its first state, unless the layer already does. It then chooses the layer's clips, until the game
     * plays, queues or blends one here itself, or stops the layer.
     */
    void run(BoundMachine machine);

    /** Enters a state with a crossfade, whatever the transitions say, even if it is on. The layer then runs that state's machine. */
    void goTo(BoundState state, double fadeSeconds);

    /** Returns the innermost state that is on, or null if the layer runs no machine. A state is on from the start of the fade to it. */
    @Nullable
    BoundState state();

    /** Tells whether a state is on. One that runs a machine is on together with one of that machine's. */
    default boolean isIn(BoundState state) {
        return !Double.isNaN(timeIn(state));
    }

    /** Returns the seconds since a state was entered; NaN if it is not on. */
    double timeIn(BoundState state);

    /** Plays this when what plays reaches its end or comes round, after whatever is already queued: at most 64. */
    void queue(Playback playback);

    /**
     * Plays this together with whatever the layer plays. Where one clip moves a channel and another only holds it, the
     * one that moves wins; clips that both move it share it by weight. Blending a clip that has finished restarts it.
     */
    void blend(Playback playback);

    /** Blends a clip, to play once and hold. */
    void blend(Clip clip);

    /** Blends a clip by name, and returns false if there is none. This looks the name up, so keep it off the frame path. */
    boolean blend(ClipLibrary clips, String name);

    /**
     * Sets how many clips {@link #blend} keeps, from 1 to 16; at first 2. Past that the oldest fades out: over its own
     * fade-out, or else the newcomer's fade-in, or else 0.2 s.
     */
    void setBlendLimit(int clips);

    /** Stops all at once, and empties the queue. */
    default void stop() {
        stop(0);
    }

    /** Fades all out over so many seconds, and empties the queue. An earlier stop that would end sooner goes on. */
    void stop(double fadeSeconds);

    /** Stops one clip, over the fade-out that it was played with. The others play on. */
    void stop(Clip clip);

    /** Returns the clip that was started last and still plays, a blend space's heaviest, or null. */
    @Nullable
    Clip current();

    /** Tells whether a clip plays, is paused, waits out its delay or holds its last pose. */
    boolean isPlaying(Clip clip);

    /** Tells whether a clip has reached its end, and holds its last pose. */
    boolean isFinished(Clip clip);

    /** Returns where a clip is, in seconds from its start; NaN if it does not play. */
    double time(Clip clip);

    /** Returns where a clip is in its range, from 0 to 1; NaN if it does not play. */
    double phase(Clip clip);

    /** Jumps to a time, which is clamped to the range. It fires no events and adds no root motion. */
    void seek(Clip clip, double seconds);

    /** Holds a clip's time still, or lets it go on. Its fades go on either way. */
    void setPaused(Clip clip, boolean paused);

    /** Changes a clip's speed, which may be negative. */
    void setSpeed(Clip clip, double speed);

    /** Changes a clip's weight, from 0 to 1. */
    void setWeight(Clip clip, float weight);

    /** Sets the position in the blend space that plays, and in the next. */
    void setBlendPosition(float x, float y);

    /** Sets the position along a blend space whose clips lie on the x axis. */
    default void setBlendPosition(float x) {
        setBlendPosition(x, 0);
    }

    /**
     * Has the blend space that plays, and the next, go at a speed in the rig's units a second, until the blend position is next set.
     * On a line this chooses the blend; in a plane, and past the fastest or the slowest clip, it changes the pace. A clip's speed is its
     * {@linkplain dev.karakuri.clip.Animation#travelSpeed() own}, or else that of its root motion. Where the clips stay in place, the
     * game moves the character, and the feet keep up with it.
     */
    void setTravelSpeed(float speed);

    /** Returns how much of the layer shows. */
    float weight();

    /** Sets how much of the layer shows, from 0 to 1; at first 1. Stepped values show from one half on. */
    void setWeight(float weight);

    /** Limits the layer to some joints, or with null lifts the limit. */
    void setMask(@Nullable Mask mask);

    /** Makes the layer replace what lies beneath, as it does at first. */
    void setOverride();

    /** Makes the layer add, to what lies beneath, how its clips differ from the rest pose. Scales multiply. */
    void setAdditive();

    /** Makes the layer add how its clips differ from one clip's pose at a time. */
    void setAdditive(Clip reference, double seconds);
}
