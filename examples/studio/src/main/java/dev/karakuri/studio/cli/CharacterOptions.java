package dev.karakuri.studio.cli;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Character2D;
import dev.karakuri.formats.Asset;
import dev.karakuri.studio.document.OpeningOutfit;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The options that say how a character starts. */
final class CharacterOptions {
    @Option(
            names = {"--skin", "--outfit"},
            paramLabel = "NAME",
            description = "An outfit to wear, over those before it.")
    private List<String> outfits = new ArrayList<>();

    @Option(names = "--mirror", description = "Mirror the character.")
    private boolean mirror;

    AnimatedCharacter start(Path file, Asset asset) {
        AnimatedCharacter character = asset.newCharacter();
        if (character instanceof Character2D figure) {
            outfits.forEach(outfit -> figure.outfits()
                    .wear(AssetCommand.lookUp(file, () -> figure.rig().outfit(outfit))));
            figure.hitbox().setMirrored(mirror);
        } else {
            if (!outfits.isEmpty())
                throw new IllegalArgumentException(file + ": --skin needs a 2D rig, and this one is 3D");
            character.placement().setMirrored(mirror);
        }
        return character;
    }

    /** Starts a character to be looked at: with no outfit named, a rig that would be bare wears its first. */
    AnimatedCharacter startDressed(Path file, Asset asset) {
        AnimatedCharacter character = start(file, asset);
        if (outfits.isEmpty() && character instanceof Character2D figure)
            OpeningOutfit.of(figure.rig())
                    .ifPresent(outfit -> figure.outfits().wear(figure.rig().outfit(outfit)));
        return character;
    }
}
