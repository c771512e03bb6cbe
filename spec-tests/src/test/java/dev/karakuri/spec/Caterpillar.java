package dev.karakuri.spec;

import dev.karakuri.characters.Character2D;
import dev.karakuri.rig.Outfit;
import dev.karakuri.rig.Part;
import dev.karakuri.rig.PathFollow2D;
import dev.karakuri.rig.Picture;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.Spline;
import org.joml.Vector2f;

/** The part of the {@link BusyScene} that follows paths, in each way of turning. */
final class Caterpillar {
    private final Character2D character;
    private final Vector2f point = new Vector2f();

    Caterpillar() {
        Rig2D.Builder rig = ((Rig2D) Space.FLAT.chain("ground", "a", "b", "c"))
                .toBuilder()
                        .part(Part.on("ground")
                                .name("twig")
                                .picture("way", Picture.ofPath("open", Spline.through(0, 0, 4, 3, 9, -2))))
                        .outfit(Outfit.builder("round")
                                .picture("twig", "way", Picture.ofPath("loop", Spline.loopThrough(0, 0, 4, 3, 9, -2)))
                                .build());
        for (PathFollow2D.TurnMode mode : PathFollow2D.TurnMode.values())
            rig.constraint(PathFollow2D.of(mode.name(), "twig", "a", "b", "c")
                    .lengths(1, 2, 1)
                    .turnMode(mode)
                    .weight(0.6f));
        character = Character2D.of(rig.build());
    }

    /** Plays one frame, and returns a checksum of it. */
    long frame(int frame) {
        if (frame % 20 == 0) character.outfits().wear(0);
        if (frame % 20 == 10) character.outfits().takeOffAll();
        character.constraints().setValue(frame % 3, Property.POSITION, frame % 37 / 20f - 0.4f);
        character.frame();
        character.pointOnPath(character.rig().parts().size() - 1, frame % 7 / 6f, point);
        return character.checksum() * 31 + Float.floatToRawIntBits(point.x);
    }
}
