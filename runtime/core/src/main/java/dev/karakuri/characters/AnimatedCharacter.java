package dev.karakuri.characters;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.karakuri.characters.internal.CharacterState;
import dev.karakuri.constraint.Constraints;
import dev.karakuri.event.Events;
import dev.karakuri.internal.Require;
import dev.karakuri.math.internal.Time;
import dev.karakuri.mix.Mixer;
import dev.karakuri.mix.machine.Parameters;
import dev.karakuri.pose.Placement;
import dev.karakuri.pose.Travel;
import dev.karakuri.rig.Rig;
import java.nio.FloatBuffer;
import org.jspecify.annotations.Nullable;

/**
 * One animated instance of a rig, in 2D or 3D.
 *
 * <p>A frame is {@link #update}, which is {@link #advance}, {@link #evaluate} and {@link #solve} in turn. Call the
 * steps yourself to stop after the first for a character that is off screen, or to change the local pose before the
 * third. World transforms are those of the last solve.
 *
 * <p>A character that is attached to another is updated by its host, in the same frame and at the host's time scale
 * times its own. Its own {@code update} and {@code advance} do nothing, so it does no harm to leave it in a crowd.
 *
 * <p>For one thread at a time, along with its attachments; characters share nothing that changes. Updating and reading
 * allocate nothing once its buffers have grown, which they do when a feature is first used.
 */
public sealed interface AnimatedCharacter permits Character2D, Character3D, CharacterState {
    /** How many ticks there are in a second. */
    int TICKS_PER_SECOND = Time.TICKS_PER_SECOND;

    /** The length of one tick, in seconds. */
    double TICK = 1.0 / Time.TICKS_PER_SECOND;

    /** The most frames that may lie between two posings of a character. */
    int MAX_POSE_INTERVAL = 1024;

    /** Returns the rig. */
    Rig rig();

    /** Returns where the character stands in the world. */
    Placement placement();

    /** Returns what plays clips on the character. */
    Mixer mixer();

    /** Returns the values that steer its state machines. Only the first call allocates. */
    Parameters parameters();

    /** Returns the weights and the targets of the rig's constraints. */
    Constraints constraints();

    /** Returns how far motions and root motion took the character in the last update. */
    Travel travel();

    /** Returns a hash of the local pose and the world transforms, which two machines can compare to find a desync. */
    long checksum();

    /**
     * Returns a hash of all that a {@link Snapshot} would save. It needs no solve, so a server that only advances can compare
     * it with a client's; and it shows a desync, such as another clip in a queue, before the pose does. Compare it within one
     * release. A thread allocates the first time that it meets each clip or other definition here.
     *
     * <p>It leaves out the slots of modifiers that remember, since solving steps those. {@link #checksum()} shows their effect.
     */
    long stateChecksum();

    /** Returns what happened during the last update. */
    Events events();

    /**
     * Makes a character in the same state, with all that it plays, which shares nothing that changes with this one. It has
     * no attachments. For a copy that stands still, stop what it plays.
     */
    @CheckReturnValue
    AnimatedCharacter copy();

    /** Returns the character that this one is attached to, or null. */
    @Nullable
    AnimatedCharacter host();

    /**
     * Lets go of the host, if there is one. The placement is left as it is, and now counts from the origin of the
     * host's world.
     */
    void detach();

    /** Returns what every time step is multiplied by: 1 at first. */
    double timeScale();

    /** Slows or hastens all that the character plays; 0 holds it still. It must be finite and not negative. */
    void setTimeScale(double scale);

    /** Returns how many updates lie between two posings: 1 at first, and 0 while it is frozen. */
    int poseInterval();

    /**
     * Has a character that is far away mix its clips and run its constraints on only one update in so many, or with 0 on none. In between,
     * it moves smoothly toward the last such pose, and so shows its movement up to that many frames late. {@code pose()} then has the
     * constraints' work in it. Its placement, its travel and its events stay exact. Setting the interval that it has does nothing.
     *
     * @param turn any number that differs between characters, such as an index, so that they are not all posed on the same frame
     */
    void setPoseInterval(int frames, int turn);

    /**
     * Advances time, evaluates the local pose and solves the world transforms.
     *
     * @param dt seconds; one that is negative or not finite is refused, and nothing changes
     */
    void update(double dt);

    /** Updates by one tick. */
    default void frame() {
        frame(1);
    }

    /** Updates by a number of ticks, in one step. */
    default void frame(int ticks) {
        update((double) Require.notNegative("ticks", ticks) / Time.TICKS_PER_SECOND);
    }

    /**
     * Moves time on, as {@link #update} does. This is the only step that changes the character's lasting state, but for
     * the slots that a solve leaves for it to commit. During a fade it evaluates too, since it must see which way round each
     * joint is going.
     */
    void advance(double dt);

    /** Works out the local pose from the base pose and whatever plays. */
    void evaluate();

    /** Works out the world transforms from the placement, the local pose and the constraints. */
    void solve();

    /**
     * Writes every joint's world matrix, column by column: 16 floats each in 3D, and 6 in 2D (x axis, y axis, origin).
     *
     * @return the offset after the last float written
     */
    int worlds(float[] dest, int offset);

    /** Puts the same floats at a buffer's position, and moves the position past them. */
    void worlds(FloatBuffer dest);
}
