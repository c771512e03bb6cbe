package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Character2D;
import dev.karakuri.characters.Character3D;
import dev.karakuri.characters.Snapshot;
import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Clip;
import dev.karakuri.clip.Event;
import dev.karakuri.clip.Track;
import dev.karakuri.mix.Playback;
import dev.karakuri.mix.RootMotion;
import dev.karakuri.rig.HitShape3D;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.Mesh;
import dev.karakuri.rig.Part;
import dev.karakuri.rig.Picture;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.Rig3D;
import dev.karakuri.spec.arbitrary.Actor;
import dev.karakuri.spec.arbitrary.Call;
import dev.karakuri.spec.arbitrary.Point;
import dev.karakuri.spec.arbitrary.Readings;
import dev.karakuri.spec.arbitrary.Repertoire;
import dev.karakuri.spec.arbitrary.Scene;
import dev.karakuri.spec.arbitrary.Sketches;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Sweeps, in 2D and in 3D. */
class SweepTest implements Sketches {
    private static final int BLADE = 0;

    /** A rig with a thin shape from the joint "hilt" to each of some points, given by x and y. */
    private static Rig rig(Space space, float... tips) {
        Rig2D.Builder flat = Rig2D.builder().yUp(true).joint(Joint2D.named("hilt"));
        Rig3D.Builder solid = Rig3D.builder().joint(Joint3D.named("hilt"));
        for (int i = 0; i < tips.length; i += 2) {
            flat.part(Part.on("hilt")
                    .name("s" + i)
                    .picture("on", Picture.ofHitShape("s" + i, Mesh.of(0, 0, tips[i], tips[i + 1]))));
            solid.constraint(
                    HitShape3D.capsule("s" + i, "hilt", new Vector3f(), new Vector3f(tips[i], tips[i + 1], 0), 0));
        }
        return space == Space.FLAT ? flat.build() : solid.build();
    }

    private static AnimatedCharacter sweeping(AnimatedCharacter character) {
        Readings.hits(character).setSweeping(true);
        return character;
    }

    private static Playback swing(Space space, Rig rig) {
        return Playback.of(Space.clip(rig, "swing", space.angles("hilt", 0, 0, 1, 90)));
    }

    private static AnimatedCharacter swinging(Space space) {
        return sweeping(Space.playing(swing(space, rig(space, 1, 0))));
    }

    /** An upright post of height 2. */
    private static AnimatedCharacter post(Space space, double x, double y) {
        AnimatedCharacter post = Space.character(rig(space, 0, 2));
        Space.setPosition(post, x, y);
        return post;
    }

    private static void translate(AnimatedCharacter character, double x) {
        if (character instanceof Character2D flat) flat.placement().translate(x, 0);
        else ((Character3D) character).placement().translate(x, 0, 0);
    }

    private static boolean hitsBall(AnimatedCharacter character, double degrees, double distance, float radius) {
        double angle = Math.toRadians(degrees);
        return Readings.sweepHits(
                character, BLADE, (float) (distance * Math.cos(angle)), (float) (distance * Math.sin(angle)), radius);
    }

    private static float impact(AnimatedCharacter attacker, AnimatedCharacter target) {
        return attacker instanceof Character2D flat
                ? flat.hitShapes().timeOfImpact(BLADE, ((Character2D) target).hitShapes(), 0)
                : ((Character3D) attacker).hitShapes().timeOfImpact(BLADE, ((Character3D) target).hitShapes(), 0);
    }

    private static int sweep(AnimatedCharacter attacker, AnimatedCharacter target, int[] dest) {
        return attacker instanceof Character2D flat
                ? flat.hitShapes().sweep(BLADE, ((Character2D) target).hitShapes(), dest)
                : ((Character3D) attacker).hitShapes().sweep(BLADE, ((Character3D) target).hitShapes(), dest);
    }

    @ParameterizedTest
    @EnumSource
    void aFastBladeHitsAlongItsArcInOneStepOrInSixteen(Space space) {
        for (int steps : new int[] {1, 16}) {
            AnimatedCharacter blade = swinging(space);
            boolean near = false, far = false;
            for (int step = 0; step < steps; step++) {
                blade.update(1.0 / steps);
                near |= hitsBall(blade, 45, 0.9, 0.05f);
                far |= hitsBall(blade, 45, 1.1, 0.05f);
            }
            assertThat(near).isTrue();
            assertThat(far).isFalse();
        }
    }

    @ParameterizedTest
    @EnumSource
    void aSwingDoesNotHitWhereTheLastOneEnded(Space space) {
        Rig rig = rig(space, 1, 0);
        Playback swing = swing(space, rig);
        Playback elsewhere = Playback.of(
                Space.clip(rig, "elsewhere", space.xs("hilt", 0, 10, 1, 10), space.angles("hilt", 0, 0, 1, 90)));
        List<Consumer<AnimatedCharacter>> jumps = List.of(blade -> blade.mixer().play(elsewhere), blade -> {
            Space.setPosition(blade, 10, 0);
            blade.mixer().restart(swing);
        });
        for (Consumer<AnimatedCharacter> jump : jumps) {
            AnimatedCharacter blade = sweeping(Space.playing(swing));
            blade.update(1);
            assertThat(hitsBall(blade, 0, 0, 0.05f)).isTrue();
            jump.accept(blade);
            blade.update(0.5);
            assertThat(Stream.of(0, 5, 10).filter(x -> hitsBall(blade, 0, x, 0.05f)))
                    .containsExactly(10);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aCutToAQueuedClipWithinAStepIsNotSwept(Space space) {
        Rig rig = rig(space, 0, 1);
        AnimatedCharacter blade =
                sweeping(Space.playing(Playback.of(Space.clip(rig, "here", space.xs("hilt", 0, 0, 0.31, 0)))));
        blade.mixer().queue(Playback.of(Space.clip(rig, "there", space.xs("hilt", 0, 10, 1, 10))));
        blade.update(0.5);
        assertThat(Stream.of(0, 5, 10).filter(x -> hitsBall(blade, 0, x, 0.05f)))
                .containsExactly(0, 10);
    }

    @ParameterizedTest
    @EnumSource
    void twoTargetsInOneSweepAreBothReportedOnce(Space space) {
        AnimatedCharacter blade = swinging(space),
                targets = Space.character(rig(space, -0.5f, -0.1f, 1, 1, -0.1f, -0.5f));
        Space.setPosition(targets, 0.9, 0.9);
        blade.update(1);
        int[] found = {-1, -1, -1};
        assertThat(sweep(blade, targets, found)).isEqualTo(2);
        assertThat(found).containsExactly(0, 2, -1);
        assertThat(sweep(blade, targets, new int[0])).isEqualTo(2);
    }

    @Test
    void aSweepIsCutToAWindowEvenOneBetweenTwoSamples() {
        Rig3D rig = Rig3D.builder()
                .joint(Joint3D.named("hilt"))
                .constraint(HitShape3D.capsule("blade", "hilt", new Vector3f(), new Vector3f(0, 1, 0), 0)
                        .window("cut"))
                .build();
        for (double[] window : new double[][] {{0.301, 0.602}, {0.501, 0.503}}) {
            Clip thrust = Clip.of(
                    rig,
                    Animation.builder("thrust")
                            .track(Space.SOLID.xs("hilt", 0, 0, 1, 100))
                            .window(window[0], window[1], Event.named("cut"))
                            .build());
            for (int steps : new int[] {1, 7, 60}) {
                AnimatedCharacter blade = sweeping(Space.playing(Playback.of(thrust)));
                double[] xs = {
                    100 * window[0] - 0.01, 100 * window[0] + 0.01, 100 * window[1] - 0.01, 100 * window[1] + 0.01
                };
                boolean[] hit = new boolean[xs.length];
                for (int step = 0; step < steps; step++) {
                    blade.update(1.0 / steps);
                    for (int i = 0; i < xs.length; i++) hit[i] |= hitsBall(blade, 0, xs[i], 0.001f);
                }
                assertThat(hit).as("in %s steps", steps).containsExactly(false, true, true, false);
            }
        }
    }

    @Test
    void aPolygonSweepsOnlyWhileItsPictureShows() {
        Rig2D rig = Rig2D.builder()
                .joint(Joint2D.named("hilt"))
                .part(Part.on("hilt").picture("on", Picture.ofHitShape("axe", Mesh.of(0, -1, 1, 0, 0, 1))))
                .build();
        AnimatedCharacter axe = sweeping(Space.playing(Playback.of(Space.clip(
                rig,
                "throw",
                Space.FLAT.xs("hilt", 0, 0, 1, 100),
                Track.of("hilt", Property.PICTURE)
                        .show(0, null)
                        .show(0.3, "on")
                        .show(0.6, null)
                        .build()))));
        axe.update(1);
        assertThat(Stream.of(29, 31, 45, 60, 62).filter(x -> hitsBall(axe, 0, x, 0)))
                .containsExactly(31, 45, 60);
    }

    @ParameterizedTest
    @EnumSource
    void aTranslationIsSweptAndATargetThatSweepsGoesItsOwnWay(Space space) {
        AnimatedCharacter runner = sweeping(post(space, 0, 0)), target = post(space, 4, 1);
        translate(runner, 10);
        runner.update(0.1);
        assertThat(impact(runner, target)).isCloseTo(0.4f, within(1e-3f));

        translate(sweeping(target), 2);
        target.update(0.1);
        assertThat(impact(runner, target)).isCloseTo(0.5f, within(1e-3f));

        // Now they run side by side, and the one behind passes where the other was.
        for (AnimatedCharacter each : List.of(runner, target)) {
            translate(each, 10);
            each.update(0.1);
        }
        assertThat(impact(target, runner)).isInfinite();
    }

    @ParameterizedTest
    @EnumSource
    void rootMotionIsSweptOnce(Space space) {
        Rig rig = rig(space, 0, 2);
        AnimatedCharacter runner =
                sweeping(Space.playing(Playback.of(Space.clip(rig, "run", space.xs("hilt", 0, 0, 1, 10)))
                        .looping()));
        runner.mixer().setRootMotion(RootMotion.of(rig, 0, RootMotion.Axis.X));
        runner.update(0.75);
        runner.update(0.5);
        assertThat(Stream.of(7, 8, 12, 13).filter(x -> hitsBall(runner, 0, x, 0.1f)))
                .containsExactly(8, 12);
    }

    @ParameterizedTest
    @EnumSource
    void aSwordSweepsWithTheHandThatHoldsIt(Space space) {
        AnimatedCharacter hand = Space.playing(swing(space, rig(space))),
                sword = sweeping(Space.character(rig(space, 1, 0)));
        Space.attach(hand, sword, 0);
        hand.update(0);
        assertThatIllegalStateException()
                .isThrownBy(() -> hitsBall(sword, 0, 0, 1))
                .withMessageContaining("each of its hosts");
        sweeping(hand).update(1);
        assertThat(hitsBall(sword, 45, 0.9, 0.05f)).isTrue();
        assertThat(hitsBall(sword, 45, 1.1, 0.05f)).isFalse();
        sword.detach();
        assertThat(hitsBall(sword, 45, 0.9, 0.05f)).isFalse();
    }

    @ParameterizedTest
    @EnumSource
    void aCharacterMustAskToSweepAndStandsStillUntilItsFirstStep(Space space) {
        AnimatedCharacter post = post(space, 0, 0);
        assertThatIllegalStateException()
                .isThrownBy(() -> hitsBall(post, 90, 1, 0.1f))
                .withMessageContaining("setSweeping(true)");
        assertThat(hitsBall(sweeping(post), 90, 1, 0.1f)).isTrue();
    }

    @Seeded
    void aTurnedOrMirroredWorldHasTheSameTimeOfImpact(
            @ForAll Space space, @ForAll("turns") Point turn, @ForAll boolean mirrored) {
        AnimatedCharacter blade = swinging(space), target = Space.character(rig(space, 1, 1));
        if (target instanceof Character2D flat) flat.base().setPosition(0, 0.5f, 0.5f);
        else ((Character3D) target).base().setPosition(0, 0.5f, 0.5f, 0);
        for (AnimatedCharacter each : List.of(blade, target)) {
            each.placement().setMirrored(mirrored);
            if (each instanceof Character3D solid) solid.placement().setRotation(turn.rotation());
            else ((Character2D) each).placement().setAngle(turn.z());
            each.update(1);
        }
        assertThat(impact(blade, target)).isCloseTo(0.5f, within(1e-3f));
    }

    @Seeded
    void theLastStepIsSavedAndCopiedAndChangesNothingElse(
            @ForAll("scenes") Scene scene, @ForAll("calls") List<Call<Actor>> past) {
        Repertoire repertoire = scene.build();
        Actor original = repertoire.newActor(), plain = repertoire.newActor(), restored = repertoire.newActor();
        for (Actor each : List.of(original, plain)) {
            each.perform(past);
            Readings.hits(each.character()).setSweeping(each.equals(original));
            each.character().update(0.07);
        }
        Snapshot saved = new Snapshot();
        saved.save(original.character());
        repertoire.catalog().decode(repertoire.catalog().encode(saved), saved);
        saved.restore(restored.character());
        assertThat(Readings.sweeps(original.character()))
                .isEqualTo(Readings.sweeps(restored.character()))
                .isEqualTo(Readings.sweeps(original.character().copy()));
        assertThat(original.perform(past)).isEqualTo(plain.perform(past));
    }

    @ParameterizedTest
    @EnumSource
    void aRollbackBringsBackTheSweepOfThatStep(Space space) {
        AnimatedCharacter blade = swinging(space);
        Snapshot saved = new Snapshot();
        blade.update(0.5);
        saved.save(blade);
        blade.update(0.5);
        assertThat(Stream.of(20, 70).filter(degrees -> hitsBall(blade, degrees, 0.9, 0.05f)))
                .containsExactly(70);
        saved.restore(blade);
        assertThat(Stream.of(20, 70).filter(degrees -> hitsBall(blade, degrees, 0.9, 0.05f)))
                .containsExactly(20);
    }
}
