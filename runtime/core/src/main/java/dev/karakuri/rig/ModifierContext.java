package dev.karakuri.rig;

/**
 * What a game's modifier can see and change during one solve. It is valid during that call alone, on the thread that solves,
 * and allocates nothing.
 *
 * <p>A modifier that remembers steps from its slots by the {@link #elapsed()} time. What it leaves in them is kept when the
 * character next advances, if the game asked for this solve. So solving twice changes nothing, and neither does reading.
 */
public sealed interface ModifierContext permits ModifierContext2D, ModifierContext3D {
    /** Returns how much of the modifier's effect should show, as the game and the clips have set it. */
    float weight();

    /** Returns the seconds of the character's own time since the slots were kept; always 0 on a rig with no slots. */
    double elapsed();

    /** Returns one of the modifier's slots. They are all 0 at first, and again after a solve that left the modifier out. */
    float slot(int slot);

    /** Sets one of the modifier's slots to a finite number. */
    void setSlot(int slot, float value);
}
