package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Catalog;
import dev.karakuri.characters.Character2D;
import dev.karakuri.characters.Character3D;
import dev.karakuri.characters.Snapshot;
import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Clip;
import dev.karakuri.clip.Track;
import dev.karakuri.math.Easing;
import dev.karakuri.mix.BlendSpace;
import dev.karakuri.mix.Layer;
import dev.karakuri.mix.Mask;
import dev.karakuri.mix.Mixer;
import dev.karakuri.mix.Playback;
import dev.karakuri.mix.RootMotion;
import dev.karakuri.motion.BoundMotion;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What holds over random sequences of calls, and for rollback. */
class MixerPropertiesTest {
    private static final double STEP = 1.0 / 64;

    /** A character's repertoire, and someone who calls on it at random. */
    private static final class Director {
        final Rig rig;
        final List<Clip> clips;
        final Mask mask;
        final BlendSpace space;
        final RootMotion rootMotion;
        final List<BoundMotion> motions = new ArrayList<>();

        Director(long seed) {
            Dice dice = new Dice(seed);
            rig = dice.rig(true);
            clips = Stream.generate(() -> dice.eventful(dice.clip(rig, true)))
                    .limit(5)
                    .toList();
            mask = Mask.below(rig, 0).with(dice.below(rig.jointCount()), 0.5f);
            space = BlendSpace.of(clips.get(0), 0).and(clips.get(1), 1);
            rootMotion = RootMotion.of(rig, 0, RootMotion.Axis.X, RootMotion.Axis.HEADING);
            if (rig instanceof Rig2D flat) motions.add(dice.motion(flat).bind(flat));
        }

        Catalog catalog() {
            Catalog.Builder catalog =
                    Catalog.builder().addAll(clips).add(mask).add(space).add(rootMotion);
            motions.forEach(catalog::add);
            return catalog.build();
        }

        Playback playback(Dice dice) {
            Playback playback = dice.below(6) == 0 ? Playback.of(space) : Playback.of(dice.oneOf(clips));
            playback = playback.fadeIn(dice.below(4) * 0.2)
                    .fadeOut(dice.below(3) * 0.2)
                    .delay(dice.below(4) == 0 ? 0.1 : 0)
                    .ending(dice.oneOf(List.of(Playback.Ending.values())))
                    .easing(dice.oneOf(List.of(Easing.values())))
                    .speed(dice.oneOf(List.of(1.0, 1.0, -1.0, 0.0, 3.5)))
                    .weight(dice.oneOf(List.of(1f, 1f, 0.3f, 0f)));
            return dice.below(4) == 0 ? playback.range(0.25, 0.75).keepingPhase() : playback;
        }

        void call(Dice dice, AnimatedCharacter character) {
            Mixer mixer = character.mixer();
            Layer layer = mixer.layer(dice.below(mixer.layerCount()));
            Clip clip = dice.oneOf(clips);
            switch (dice.below(20)) {
                case 0, 1, 2, 3, 4 -> layer.play(playback(dice));
                case 5, 6 -> layer.blend(playback(dice));
                case 7 -> layer.queue(playback(dice));
                case 8 -> layer.stop(dice.below(2) * 0.3);
                case 9 -> layer.stop(clip);
                case 10 -> layer.seek(clip, dice.between(-1, 2));
                case 11 -> layer.setSpeed(clip, dice.between(-2, 2));
                case 12 -> layer.setPaused(clip, dice.coin());
                case 13 -> layer.setWeight(dice.below(3) / 2f);
                case 14 -> layer.setMask(dice.coin() ? mask : null);
                case 15 -> layer.setAdditive(clip, 0.5);
                case 16 -> layer.setBlendPosition(dice.between(-1, 2));
                case 17 -> mixer.setRootMotion(dice.coin() ? rootMotion : null);
                case 18 ->
                    motions.forEach(
                            motion -> ((Character2D) character).motions().play(motion));
                default -> (mixer.layerCount() < 3 ? mixer.addLayer() : layer).setOverride();
            }
        }

        /** Calls and updates at random, and returns all that a game could see of it. */
        List<Object> run(long seed, int frames, AnimatedCharacter character) {
            Dice dice = new Dice(seed);
            List<Object> seen = new ArrayList<>();
            for (int frame = 0; frame < frames; frame++) {
                call(dice, character);
                character.update(dice.oneOf(List.of(STEP, STEP, STEP, 0.0, 0.1, 1.7)));
                seen.addAll(List.of(
                        character.checksum(),
                        Space.heard(character),
                        character.travel().x(),
                        character.travel().turn()));
            }
            return seen;
        }
    }

    @Seeded
    void posesStayFiniteAndRotationsStayUnit(@ForAll long seed) {
        Director director = new Director(seed);
        AnimatedCharacter character = Space.character(director.rig);
        for (int round = 0; round < 60; round++) {
            director.run(seed + round, 2, character);
            for (float number : Space.worlds(character)) assertThat(number).isFinite();
            if (character instanceof Character3D solid) {
                float scale = Math.abs(solid.pose().scale(0, new Vector3f()).x);
                assertThat(Space.world(solid, 0).getScale(new Vector3f()).x).isCloseTo(scale, within(1e-4f));
                assertThat(solid.pose().rotation(0, new Quaternionf()).lengthSquared())
                        .isCloseTo(1, within(1e-5f));
            }
        }
    }

    @Seeded
    void fadesExplainEveryChange(@ForAll long seed) {
        Dice dice = new Dice(seed);
        Space space = dice.oneOf(List.of(Space.values()));
        Rig rig = space.chain("arm");
        AnimatedCharacter character = Space.character(rig);
        character.mixer().addLayer();
        List<Clip> poses = IntStream.range(0, 6)
                .mapToObj(i -> i == 0
                        ? Space.clip(rig, "empty")
                        : Space.clip(rig, "pose", space.xs("arm", 0, i * 2), space.angles("arm", 0, i * 30)))
                .toList();
        for (int step = 0; step < 200; step++) {
            double x = Space.x(character, "arm"), angle = Space.angle(character, "arm");
            Layer layer = character.mixer().layer(dice.below(2));
            Playback playback = Playback.of(dice.oneOf(poses))
                    .fadeIn(1)
                    .fadeOut(1)
                    .looping()
                    .delay(dice.below(4) == 0 ? 0.1 : 0);
            switch (dice.below(12)) {
                case 0, 1, 2 -> layer.play(playback);
                case 3, 4 -> layer.blend(playback);
                case 5 -> layer.queue(playback);
                case 6 -> layer.stop(1);
                case 7 -> layer.stop(playback.clip());
                default -> {}
            }
            character.update(0);
            assertThat(Space.x(character, "arm")).isCloseTo(x, within(1e-4));
            assertThat(Space.angle(character, "arm")).isCloseTo(angle, within(1e-3));
            character.update(STEP);
            // Each fade that is followed covers at most 1/64 of the range of 10 in a step.
            assertThat(Space.x(character, "arm")).isCloseTo(x, within(2 * (Layer.MAX_FADES + 1) * 10 * STEP));
        }
    }

    @Seeded
    void weightsOfZeroAndOneGiveTheExactEndPoses(@ForAll long seed) {
        Director director = new Director(seed);
        Playback lower = Playback.of(director.clips.get(0));
        Playback upper = Playback.of(director.clips.get(1));
        AnimatedCharacter layered = Space.playing(lower), alone = Space.playing(lower);
        Layer layer = layered.mixer().addLayer();
        layer.play(upper);
        layer.setWeight(0);
        layered.update(0.3);
        alone.update(0.3);
        assertThat(Space.worlds(layered)).containsExactly(Space.worlds(alone), within(0f));
        layer.setWeight(1);
        layered.mixer().play(upper.speed(0));
        layered.update(0);
        alone.mixer().play(upper);
        alone.update(0.3);
        assertThat(Space.worlds(layered)).containsExactly(Space.worlds(alone), within(0f));
    }

    @Seeded
    void aRestoredCharacterReplaysToTheSameBits(@ForAll long seed) {
        Director director = new Director(seed);
        AnimatedCharacter original = Space.character(director.rig), other = Space.character(director.rig);
        director.run(seed, 40, original);
        director.run(~seed, 40, other);
        Snapshot saved = new Snapshot(), decoded = new Snapshot();
        saved.save(original);
        director.catalog().decode(director.catalog().encode(saved), decoded);
        decoded.restore(other);
        assertThat(other.checksum()).isEqualTo(original.checksum());
        List<Object> future = director.run(seed + 1, 40, original);
        saved.restore(original);
        assertThat(director.run(seed + 1, 40, other)).isEqualTo(future).isEqualTo(director.run(seed + 1, 40, original));
    }

    @Seeded
    void skippingEvaluationChangesNoLaterBit(@ForAll long seed) {
        Director director = new Director(seed);
        AnimatedCharacter seen = Space.character(director.rig), hidden = Space.character(director.rig);
        Dice forSeen = new Dice(seed), forHidden = new Dice(seed);
        for (int frame = 1; frame <= 100; frame++) {
            director.call(forSeen, seen);
            director.call(forHidden, hidden);
            seen.evaluate();
            seen.update(0.03);
            hidden.advance(0.03);
            if (frame % 10 != 0) continue;
            hidden.evaluate();
            hidden.solve();
            assertThat(hidden.checksum()).isEqualTo(seen.checksum());
        }
    }

    @Seeded
    void eventsDoNotDependOnHowTimeWasSplit(@ForAll long seed) {
        Director director = new Director(seed);
        Dice dice = new Dice(seed);
        AnimatedCharacter whole = Space.playing(director.playback(dice));
        for (int i = 0; i < 2; i++) whole.mixer().queue(director.playback(dice));
        AnimatedCharacter split = whole.copy();
        whole.update(5);
        List<String> heard = new ArrayList<>();
        for (int step = 0; step < 300; step++) {
            split.frame();
            heard.addAll(Space.heard(split));
        }
        assertThat(heard).isNotEmpty().isEqualTo(Space.heard(whole));
    }

    @Seeded
    void rootMotionMovesThePlacementAndNotTheJoints(@ForAll long seed) {
        Dice dice = new Dice(seed);
        Rig rig = dice.coin() ? dice.rig2D(4, false) : dice.rig3D(4, false);
        int joint = dice.below(4);
        // Only that joint moves, since its ancestors are taken to be at rest.
        Animation.Builder own = Animation.builder("own").lastingAtLeast(1);
        dice.clip(rig, true).animation().tracks().stream()
                .filter(track -> track.target().equals(rig.jointNames().get(joint)))
                .forEach(own::track);
        Playback playback = Playback.of(Clip.of(rig, own.build()));
        AnimatedCharacter plain = Space.playing(playback), travelling = Space.playing(playback);
        travelling.mixer().setRootMotion(RootMotion.of(rig, joint, RootMotion.Axis.X, RootMotion.Axis.values()));
        boolean mirrored = dice.coin();
        for (AnimatedCharacter each : List.of(plain, travelling)) {
            each.placement().setMirrored(mirrored);
            each.placement().setScale(2);
            for (int step = 0; step < 7; step++) each.update(0.11);
        }
        Space.assertClose(Space.world(travelling, joint), Space.world(plain, joint), 1e-3f);
    }

    @Seeded
    void aBakedMotionShowsWhatTheMotionDoesOnEveryTick(@ForAll long seed) {
        Dice dice = new Dice(seed);
        Rig2D rig = dice.figure(1 + dice.below(6));
        BoundMotion motion = dice.motion(rig).toBuilder().looping(false).build().bind(rig);
        Character2D moved = Character2D.of(rig), played = Character2D.of(rig);
        played.mixer().play(Playback.of(Clip.of(rig, moved.bake(motion))));
        moved.motions().play(motion);
        while (moved.motions().count() > 0) {
            moved.frame();
            played.frame();
            assertThat(Space.drawing(played)).containsExactly(Space.drawing(moved), within(0.02f));
            assertThat(Space.heard(played).stream().filter(word -> !word.matches("(start|end) .*")))
                    .isEqualTo(Space.heard(moved));
        }
    }

    @Test
    void steppedValuesSwitchHalfwayThroughAFade() {
        Rig2D rig = new Dice(1).figure(1);
        Character2D figure = (Character2D) Space.playing(Playback.of(Space.clip(
                        rig, "b", Track.of("j0", Property.PICTURE).show(0, "b").build()))
                .fadeIn(1));
        figure.update(0.49);
        assertThat(figure.parts().picture(0)).isZero();
        figure.update(0.01);
        assertThat(figure.parts().picture(0)).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4})
    void e5StateSavedInMidFadeReplaysInASecondJvm(long seed) throws Exception {
        Director director = new Director(seed);
        AnimatedCharacter character =
                Space.playing(Playback.of(director.clips.get(0)).looping());
        character.mixer().setRootMotion(director.rootMotion);
        character.mixer().play(Playback.of(director.clips.get(1)).looping().fadeIn(0.5));
        character.update(0.125);
        Snapshot snapshot = new Snapshot();
        snapshot.save(character);
        String bytes = HexFormat.of().formatHex(director.catalog().encode(snapshot));
        assertThat(Jvm.run(Jvm.VECTOR, Replay.class, String.valueOf(seed), bytes))
                .isEqualTo(director.run(seed, 60, character).toString());
    }

    static final class Replay {
        private Replay() {}

        public static void main(String[] args) {
            long seed = Long.parseLong(args[0]);
            Director director = new Director(seed);
            Snapshot snapshot = new Snapshot();
            director.catalog().decode(HexFormat.of().parseHex(args[1]), snapshot);
            AnimatedCharacter character = Space.character(director.rig);
            snapshot.restore(character);
            System.out.println(director.run(seed, 60, character));
        }
    }

    @Test
    void bytesThatAreDamagedOrFromAnotherCatalogAreRefused() {
        Director director = new Director(1);
        Snapshot snapshot = new Snapshot();
        snapshot.save(Space.playing(Playback.of(director.clips.get(0))));
        byte[] bytes = director.catalog().encode(snapshot);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Director(2).catalog().decode(bytes, snapshot))
                .withMessageContaining("another catalog");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Catalog.builder().add(director.rig).build().encode(snapshot))
                .withMessageContaining("which the catalog lacks");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> snapshot.restore(Space.character(new Director(1).rig)))
                .withMessageContaining("another rig");
        for (int at = 0; at < bytes.length; at++) {
            byte[] damaged = bytes.clone(), cut = Arrays.copyOf(bytes, at);
            damaged[at] ^= 1;
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> director.catalog().decode(damaged, snapshot));
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> director.catalog().decode(cut, snapshot));
        }
        assertThat(director.catalog().encode(snapshot)).isEqualTo(bytes);
    }
}
