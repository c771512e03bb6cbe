package dev.karakuri.spec;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Character2D;
import dev.karakuri.characters.Character3D;
import dev.karakuri.characters.Snapshot;
import dev.karakuri.rig.ChainIk;
import dev.karakuri.rig.JointLimit;
import dev.karakuri.rig.Look3D;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.Rig3D;

/** The part of the {@link BusyScene} that looks, and reaches with limited chains in 2D and 3D. */
final class Reachers {
    private static final ChainIk CHAIN = ChainIk.of("reach", "a", "b", "c")
            .tip(1, 0)
            .limit("a", JointLimit.cone(50))
            .limit("b", JointLimit.hinge(-10, 120));

    private final Character2D flat = Character2D.of(((Rig2D) Space.FLAT.chain("a", "b", "c"))
            .toBuilder().constraint(CHAIN).build());
    private final Character3D solid = Character3D.of(((Rig3D) Space.SOLID.chain("a", "b", "c"))
            .toBuilder()
                    .constraint(CHAIN)
                    .constraint(Look3D.of("look", "b", "c").limits(20, 50))
                    .build());
    private final Snapshot snapshot = new Snapshot();

    /** Plays a frame, and returns its checksum. */
    long frame(int frame) {
        flat.constraints().setTarget(0, frame % 13 / 3f - 1, frame % 7 / 2f - 1);
        flat.update(AnimatedCharacter.TICK);
        solid.constraints().setTarget(0, frame % 13 / 3f - 1, frame % 7 / 2f - 1, frame % 3);
        solid.constraints().setTarget(1, frame % 40 - 20, 2, frame % 90 - 30);
        solid.update(AnimatedCharacter.TICK);
        snapshot.save(solid);
        snapshot.restore(solid);
        return flat.checksum() * 31 + solid.checksum();
    }
}
