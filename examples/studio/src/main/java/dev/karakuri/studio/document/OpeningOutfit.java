package dev.karakuri.studio.document;

import dev.karakuri.rig.Outfit;
import dev.karakuri.rig.Part;
import dev.karakuri.rig.Rig2D;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Chooses what a rig wears when the tools open it. */
public final class OpeningOutfit {
    private OpeningOutfit() {}

    /**
     * If most of the pictures that a rig shows at rest come from outfits alone, returns the first outfit that has some of
     * them. Such a rig may still have a few of its own, such as weapons.
     */
    public static Optional<String> of(Rig2D rig) {
        List<Part> showing =
                rig.parts().stream().filter(part -> part.showing() != null).toList();
        List<Part> bare = showing.stream()
                .filter(part -> !part.pictures().containsKey(part.showing()))
                .toList();
        if (2 * bare.size() <= showing.size()) return Optional.empty();
        return rig.outfits().stream()
                .filter(outfit -> bare.stream()
                        .anyMatch(part -> outfit.pictures()
                                .getOrDefault(part.name(), Map.of())
                                .containsKey(part.showing())))
                .map(Outfit::name)
                .findFirst();
    }
}
