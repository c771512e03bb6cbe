package dev.karakuri.studio.document;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Character2D;
import dev.karakuri.rig.Outfit;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import java.util.LinkedHashSet;
import java.util.Set;

/** The outfits that a {@link Preview} puts on each character that it starts, in the order that they were chosen. */
final class Wardrobe {
    private final Set<String> worn = new LinkedHashSet<>();

    Wardrobe(Rig rig) {
        if (rig instanceof Rig2D flat) OpeningOutfit.of(flat).ifPresent(worn::add);
    }

    void copyFrom(Wardrobe other) {
        worn.clear();
        worn.addAll(other.worn);
    }

    boolean wears(String outfit) {
        return worn.contains(outfit);
    }

    void setWorn(String outfit, boolean on) {
        worn.remove(outfit);
        if (on) worn.add(outfit);
    }

    /** Dresses a character, and forgets the outfits that its rig lacks. */
    void dress(AnimatedCharacter character) {
        if (!(character instanceof Character2D figure)) return;
        figure.outfits().takeOffAll();
        worn.retainAll(figure.rig().outfits().stream().map(Outfit::name).toList());
        worn.forEach(outfit -> figure.outfits().wear(figure.rig().outfit(outfit)));
    }
}
