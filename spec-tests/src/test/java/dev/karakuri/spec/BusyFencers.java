package dev.karakuri.spec;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Character2D;
import dev.karakuri.characters.Character3D;
import dev.karakuri.characters.HitShapes3D;
import dev.karakuri.characters.Snapshot;
import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Clip;
import dev.karakuri.clip.Event;
import dev.karakuri.mix.Playback;
import dev.karakuri.rig.HitShape3D;
import dev.karakuri.rig.Mesh;
import dev.karakuri.rig.Part;
import dev.karakuri.rig.Picture;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.Rig3D;
import dev.karakuri.spec.arbitrary.Readings;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The part of {@link BusyScene} that tests hit shapes: a swung sword and a running target, in 3D and in 2D. */
final class BusyFencers {
    private static final Vector3fc ZERO = new Vector3f(),
            TIP = new Vector3f(2, 0, 0),
            EYE = new Vector3f(0.5f, 5, 0),
            DOWN = new Vector3f(0.1f, -1, 0);

    private final Rig3D rig = ((Rig3D) Space.SOLID.chain("arm"))
            .toBuilder()
                    .constraint(
                            HitShape3D.capsule("blade", "arm", ZERO, TIP, 0.1f).window("cut"))
                    .constraint(HitShape3D.sphere("body", "arm", ZERO, 0.7f))
                    .build();
    private final Rig2D flatRig = ((Rig2D) Space.FLAT.chain("arm"))
            .toBuilder()
                    .part(Part.on("arm").picture("on", Picture.ofHitShape("axe", Mesh.of(0, 0, 2, 0, 2, 1))))
                    .build();
    private final Character3D fencer = Character3D.of(rig), target = Character3D.of(rig);
    private final Character2D hand = Character2D.of(flatRig), axe = Character2D.of(flatRig);
    private final List<AnimatedCharacter> all = List.of(fencer, target, hand, axe);
    private final Snapshot snapshot = new Snapshot();
    private final int[] found = new int[2];

    BusyFencers() {
        fencer.mixer().play(swing(Space.SOLID, rig));
        hand.mixer().play(swing(Space.FLAT, flatRig));
        hand.attach(axe, 0, 0);
        for (AnimatedCharacter each : all) Readings.hits(each).setSweeping(true);
    }

    private static Playback swing(Space space, Rig rig) {
        return Playback.of(Clip.of(
                        rig,
                        Animation.builder("swing")
                                .track(space.angles("arm", 0, 0, 0.2, 170))
                                .window(0.03, 0.16, Event.named("cut"))
                                .build()))
                .looping();
    }

    /** Plays a frame, and returns a checksum of its hits. */
    long frame(int frame) {
        if (frame % 30 == 0) target.placement().setPosition(-3, 1.5, 0.3);
        target.placement().translate(0.2, 0, 0);
        for (int i = 0; i < all.size(); i++) {
            all.get(i).update(0.011);
            snapshot.save(all.get(i));
            snapshot.restore(all.get(i));
        }
        HitShapes3D shapes = fencer.hitShapes(), other = target.hitShapes();
        long sum = Float.floatToIntBits(shapes.timeOfImpact(0, other, 1));
        sum = 31 * sum + Float.floatToIntBits(shapes.distanceAlong(0, EYE, DOWN));
        sum = 31 * sum
                + shapes.sweep(0, other, found)
                + 3L * shapes.overlapping(0, other, found)
                + 9L * other.firstAlong(EYE, DOWN);
        return 31 * sum
                + (shapes.sweepHits(0, EYE, DOWN, 0.1f) ? 1 : 0)
                + (axe.hitShapes().sweepHits(0, 0, 1, 0, 3, 0.1f) ? 2 : 0);
    }
}
