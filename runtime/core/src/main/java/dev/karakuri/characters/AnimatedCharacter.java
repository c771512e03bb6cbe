package dev.karakuri.characters;

import dev.karakuri.characters.internal.FlatCharacter;
import dev.karakuri.internal.Require;
import dev.karakuri.math.internal.Time;
import dev.karakuri.mix.Mixer;
import dev.karakuri.pose.Placement;
import dev.karakuri.rig.Rig;
import java.nio.FloatBuffer;

/**
 * One animated instance of a rig, in 2D or 3D.
 *
 * <p>A frame is {@link #update}, which is {@link #advance}, {@link #evaluate} and {@link #solve} in turn. Call the steps
 * yourself to stop after the first for a character that is off screen, or to change the local pose before the third.
 * World transforms are those of the last solve.
 *
 * <p>For one thread at a time; characters share nothing that changes. Updating and reading allocate nothing.
 */
public sealed interface AnimatedCharacter permits Character2D, Character3D, FlatCharacter {
    /** The length of one tick, in seconds. */
    double TICK = 1.0 / Time.TICKS_PER_SECOND;

    /** Returns the rig. */
    Rig rig();

    /** Returns where the character stands in the world. */
    Placement placement();

    /** Returns what plays clips on the character. */
    Mixer mixer();

    /** Returns what every time step is multiplied by: 1 at first. */
    double timeScale();

    /** Slows or hastens all that the character plays; 0 holds it still. It must be finite and not negative. */
    void setTimeScale(double scale);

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

    /** Moves time on, as {@link #update} does. This is the only step that changes the character's lasting state. */
    void advance(double dt);

    /** Works out the local pose from the base pose and whatever plays. */
    void evaluate();

    /** Works out the world transforms from the placement and the local pose. */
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
