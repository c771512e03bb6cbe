package dev.karakuri.bench;

import dev.karakuri.characters.Character3D;
import dev.karakuri.clip.Clip;
import dev.karakuri.formats.Asset3D;
import dev.karakuri.mix.BlendSpace;
import dev.karakuri.mix.Playback;
import org.openjdk.jmh.annotations.Param;

/** A thousand of an engine's models, animated by the engine or through our adapter, until their skinning matrices are ready. */
public abstract class EngineSuite extends SceneSuite {
    /** How many clips each character plays. */
    @Param({"1", "2"})
    public int clips;

    /** Whether our adapter animates them. */
    @Param({"false", "true"})
    public boolean driven;

    /** Starts one clip, or an even blend of two, as the engine's own benchmark does. */
    final void start(Character3D character, Asset3D asset, Scene scene, int index) {
        Clip first = asset.clip(scene.clip().name());
        character.mixer().setBlendPosition(0.5f);
        character
                .mixer()
                .play((clips == 1
                                ? Playback.of(first)
                                : Playback.of(BlendSpace.of(first, 0)
                                        .and(asset.clip(scene.clips().get(1).name()), 1)))
                        .looping());
        character.mixer().seek(first, Scene.phaseOf(index) * first.duration());
    }
}
