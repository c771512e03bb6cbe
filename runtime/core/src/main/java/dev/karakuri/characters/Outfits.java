package dev.karakuri.characters;

import dev.karakuri.characters.internal.OutfitState;
import dev.karakuri.rig.Rig2D;

/**
 * The outfits that a 2D character wears, by the indices that {@link Rig2D#outfit} gives. It starts with none. A change
 * shows at once in what is drawn, and at the next solve in what constraints do.
 *
 * <p>It belongs to its character, and so to one thread at a time. Only the first change allocates.
 */
public sealed interface Outfits permits OutfitState {
    /** Puts an outfit on over the others. Where it has no picture for a key, theirs shows, or else the part's own. */
    void wear(int outfit);

    /** Takes an outfit off, if it is on. */
    void takeOff(int outfit);

    /** Takes all outfits off. */
    void takeOffAll();

    /** Tells whether an outfit is on. */
    boolean isWorn(int outfit);
}
