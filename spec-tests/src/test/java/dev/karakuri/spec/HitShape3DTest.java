package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.characters.Character3D;
import dev.karakuri.characters.HitShapes3D;
import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Clip;
import dev.karakuri.clip.Event;
import dev.karakuri.clip.Track;
import dev.karakuri.mix.Playback;
import dev.karakuri.rig.Aim3D;
import dev.karakuri.rig.HitShape3D;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig3D;
import dev.karakuri.spec.arbitrary.Point;
import dev.karakuri.spec.arbitrary.Sketches;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** Where 3D hit shapes lie, what switches them, and the tests against them as they stand. */
class HitShape3DTest implements Sketches {
    private static final int HEAD = 0, ARM = 1, AIM = 2;
    private static final Rig3D RIG = ((Rig3D) Space.SOLID.chain("root", "tip"))
            .toBuilder()
                    .constraint(HitShape3D.sphere("head", "tip", at(4, 0, 0), 1))
                    .constraint(HitShape3D.capsule("arm", "root", at(0, 0, 0), at(0, 2, 0), 0.5f))
                    .constraint(Aim3D.of("aim", "tip"))
                    .build();

    private final Character3D character = Character3D.of(RIG);
    private final HitShapes3D shapes = character.hitShapes();

    private static Vector3f at(float x, float y, float z) {
        return new Vector3f(x, y, z);
    }

    @Test
    void aRayMeetsASideACapOrNothing() {
        assertThat(shapes.distanceAlong(ARM, at(-3, 1, 0), at(9, 0, 0))).isCloseTo(2.5f, within(1e-6f));
        assertThat(shapes.distanceAlong(ARM, at(0, 9, 0), at(0, -1, 0))).isCloseTo(6.5f, within(1e-6f));
        assertThat(shapes.distanceAlong(ARM, at(0, 1, 0.2f), at(1, 0, 0))).isZero();
        assertThat(shapes.distanceAlong(ARM, at(-3, 2.6f, 0), at(1, 0, 0))).isInfinite();
        assertThat(shapes.firstAlong(at(-3, 0, 0), at(1, 0, 0))).isEqualTo(ARM);
        assertThat(shapes.firstAlong(at(9, 0, 0), at(-1, 0, 0))).isEqualTo(HEAD);
        assertThat(shapes.firstAlong(at(9, 0, 0), at(1, 0, 0))).isEqualTo(Rig.NONE);
    }

    @Seeded
    void aRayEndsWhereASegmentAlongItFirstOverlaps(@ForAll("turns") Point from, @ForAll("turns") Point toward) {
        Vector3f origin = at(from.x(), from.y(), from.z()).div(60);
        Vector3f direction = at(toward.x() / 250, 1 + toward.y() / 100, 1e-3f + toward.z() / 250)
                .sub(origin)
                .normalize();
        float distance = shapes.distanceAlong(ARM, origin, direction);
        if (distance > 1e-3f)
            assertThat(shapes.overlaps(
                            ARM, origin, new Vector3f(origin).fma(Math.min(distance, 99) - 1e-3f, direction), 0))
                    .isFalse();
        if (Float.isFinite(distance))
            assertThat(shapes.overlaps(ARM, origin, new Vector3f(origin).fma(distance, direction), 1e-4f))
                    .isTrue();
    }

    @Test
    void thePlacementScalesARadiusAndTheJointDoesNot() {
        character.placement().setScale(2);
        character.base().setScale(1, 3, 3, 3);
        Vector3f centre = new Vector3f();
        assertThat(shapes.capsule(HEAD, centre, new Vector3f())).isEqualTo(2);
        assertThat(centre).isEqualTo(at(26, 0, 0));
    }

    @Test
    void twoCharactersMeetWhereTheirShapesTouch() {
        Character3D other = Character3D.of(RIG);
        int[] found = new int[1];
        other.placement().setPosition(5, 0, 1.5);
        assertThat(shapes.overlapping(HEAD, other.hitShapes(), found)).isOne();
        assertThat(found).containsExactly(ARM);
        other.placement().setPosition(5, 0, 1.51);
        assertThat(shapes.overlaps(HEAD, other.hitShapes(), ARM)).isFalse();
        assertThat(shapes.overlapping(HEAD, shapes, found)).isZero();
    }

    @Test
    void theGameAClipAndAWindowEachSwitchAShape() {
        character.constraints().setWeight(HEAD, 0.49f);
        character.update(0);
        assertThat(shapes.firstAlong(at(9, 0, 0), at(-1, 0, 0))).isEqualTo(ARM);

        Rig3D rig = RIG.toBuilder()
                .constraint(HitShape3D.sphere("fist", "tip", at(0, 0, 0), 1).window("punch"))
                .build();
        Character3D boxer = (Character3D) Space.playing(Playback.of(Clip.of(
                rig,
                Animation.builder("jab")
                        .track(Track.of("arm", Property.WEIGHT).linear(0, 1).linear(1, 0))
                        .window(0.375, 0.625, Event.named("punch"))
                        .build())));
        List<String> seen = new ArrayList<>();
        for (int step = 0; step < 3; step++) {
            boxer.update(0.25);
            seen.add(boxer.hitShapes().isOn(ARM) + " " + boxer.hitShapes().isOn(rig.constraint("fist")));
        }
        assertThat(seen).containsExactly("true false", "true true", "false false");
    }

    @Test
    void badArgumentsAreRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> shapes.isOn(AIM)).withMessageContaining("a hit shape");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> shapes.firstAlong(at(0, 0, 0), at(0, 0, 0)))
                .withMessageContaining("direction");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> shapes.overlaps(ARM, at(Float.NaN, 0, 0), at(0, 0, 0), 1));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> HitShape3D.sphere("a", "tip", at(0, 0, 0), -1))
                .withMessageContaining("radius");
        assertThatIllegalArgumentException().isThrownBy(() -> HitShape3D.sphere("a", "tip", at(Float.NaN, 0, 0), 1));
    }
}
