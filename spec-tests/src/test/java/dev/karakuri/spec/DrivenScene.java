package dev.karakuri.spec;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Character2D;
import dev.karakuri.characters.Character3D;
import dev.karakuri.characters.Snapshot;
import dev.karakuri.draw.DrawList;
import dev.karakuri.rig.DrivenPose;
import dev.karakuri.rig.Part;
import dev.karakuri.rig.Picture;
import dev.karakuri.rig.PoseCurve;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.Rig3D;
import java.util.List;

/** A 2D and a 3D character with driven poses, as a part of the {@link BusyScene}. */
final class DrivenScene {
    private static final float[] TIMES = {0, 1};

    private final Character2D flat = Character2D.of(((Rig2D) Space.FLAT.chain("a", "b"))
            .toBuilder()
                    .part(Part.on("b")
                            .name("lip")
                            .picture("shut", Picture.of("shut.png"))
                            .picture("open", Picture.of("open.png")))
                    .constraint(DrivenPose.of(
                                    "mouth",
                                    List.of(
                                            PoseCurve.of("b", Property.ANGLE, TIMES, 0, 70),
                                            PoseCurve.of("lip", Property.OPACITY, TIMES, 1, 0.2f),
                                            PoseCurve.ofPictures(
                                                    "lip", new float[] {0, 0.5f}, List.of("shut", "open"))))
                            .target("a")
                            .local(false)
                            .rate(0.01f)
                            .period(1))
                    .build());
    private final Character3D solid = Character3D.of(((Rig3D) Space.SOLID.chain("a", "b"))
            .toBuilder()
                    .changeJoint("b", joint -> joint.morphWeights(0))
                    .constraint(DrivenPose.of(
                                    "bulge",
                                    List.of(
                                            PoseCurve.of("b", Property.ROTATION, TIMES, 0, 0, 0, 1, 1, 2, 0, 4),
                                            PoseCurve.of("b", Property.MORPH_WEIGHTS, TIMES, 0, 1)))
                            .target("a")
                            .rate(0.005f)
                            .additive(true)
                            .weight(0.7f))
                    .build());
    private final Snapshot snapshot = new Snapshot();
    private final DrawList list = DrawList.yUp();

    /** Plays a frame, and returns a checksum of it. */
    long frame(int frame) {
        flat.base().setAngle(0, (float) (7 * frame % 360));
        solid.base().rotate(0, 5, 0, 0, 1);
        long sum = 31 * slide(flat, frame) + slide(solid, frame);
        list.clear();
        list.add(flat);
        return sum + list.size() + Float.floatToRawIntBits(solid.morphWeight(1, 0));
    }

    private long slide(AnimatedCharacter character, int frame) {
        character.constraints().setValue(0, Property.TIME, frame % 11 / 20f);
        snapshot.save(character);
        snapshot.restore(character);
        character.frame();
        return character.checksum();
    }
}
