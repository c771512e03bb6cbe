package dev.karakuri.spec;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Character2D;
import dev.karakuri.characters.Character3D;
import dev.karakuri.characters.Snapshot;
import dev.karakuri.rig.Collider;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.Rig3D;
import dev.karakuri.rig.Spring2D;
import dev.karakuri.rig.Spring3D;
import java.util.List;
import org.joml.Vector3f;

/** A 3D chain with colliders and a 2D tail, shaken in the wind at a rate that is not the springs' own. */
final class SwingingScene {
    private final Character3D solid = Character3D.of(((Rig3D) Space.SOLID.chain("a", "b", "c", "d"))
            .toBuilder()
                    .constraint(Spring3D.of("hair", "b", "c", "d")
                            .changeBones(
                                    bone -> bone.gravity(0, -1, 0).radius(0.1f).tip(1, 0, 0))
                            .colliders(List.of(
                                    Collider.capsule("a", new Vector3f(1, -1, 0), new Vector3f(3, -1, 0), 0.6f),
                                    Collider.plane("a", new Vector3f(0, 0, 0.3f), new Vector3f(0, 0, -1)))))
                    .build());
    private final Character2D flat = Character2D.of(((Rig2D) Space.FLAT.chain("a", "b"))
            .toBuilder()
                    .constraint(Spring2D.of("tail", "b", 1, 0)
                            .weight(Spring2D.Aspect.Y, 1)
                            .weight(Spring2D.Aspect.SCALE, 1)
                            .gravity(20))
                    .build());
    private final Snapshot snapshot = new Snapshot();

    /** Plays a frame, and returns a checksum. */
    long frame(int frame) {
        solid.placement().translate(0, frame % 7 / 30.0, frame % 11 / 50.0);
        flat.placement().rotate((float) (frame % 5));
        return swing(solid, frame) + swing(flat, frame);
    }

    private long swing(AnimatedCharacter character, int frame) {
        character.constraints().setWind(frame % 13 / 5f, 0, 0);
        character.placement().setMirrored(frame % 80 > 40);
        if (frame % 150 == 0) character.constraints().reset();
        snapshot.save(character);
        snapshot.restore(character);
        character.update(frame % 90 == 0 ? 0.4 : 0.013);
        return character.checksum();
    }
}
