package dev.karakuri.spec;

import static dev.karakuri.spec.ModifierTest.rig;
import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Character2D;
import dev.karakuri.characters.Snapshot;
import dev.karakuri.mix.Mask;
import dev.karakuri.mix.Playback;
import dev.karakuri.mix.RootMotion;
import dev.karakuri.motion.BoundMotion;
import dev.karakuri.motion.Motion;
import dev.karakuri.motion.Moves;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.spec.arbitrary.Actor;
import dev.karakuri.spec.arbitrary.Call;
import dev.karakuri.spec.arbitrary.Scene;
import dev.karakuri.spec.arbitrary.Sketches;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import net.jqwik.api.ForAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Two machines can compare their characters' states, whether or not they pose them. */
class StateChecksumTest implements Sketches {

    @Seeded
    void aServerThatOnlyAdvancesAgreesWithAClientThatBuiltItsOwnDefinitions(
            @ForAll("scenes") Scene scene, @ForAll("changes") List<Call<Actor>> changes) {
        Actor server = scene.build().newActor(), client = scene.build().newActor();
        for (Call<Actor> change : changes) {
            change.on(server);
            change.on(client);
            server.character().advance(0.03);
            client.character().update(0.03);
            assertThat(server.character().stateChecksum())
                    .isEqualTo(client.character().stateChecksum());
        }
    }

    private static Playback slide(Rig rig, Space space, float end) {
        return Playback.of(Space.clip(rig, "slide", space.xs("tip", 0, 0, 1, 1, 2, end)));
    }

    @ParameterizedTest
    @EnumSource
    void itShowsADesyncThatThePoseDoesNotShowYet(Space space) {
        Rig rig = rig(space, ModifierTest.sliding(space, "still", 0, pose -> 0).on("own", "root"));
        Playback slide = slide(rig, space, 2), other = slide(rig, space, 3);
        List<Consumer<AnimatedCharacter>> desyncs = List.of(
                character -> {},
                character -> character.mixer().queue(slide),
                character -> character.mixer().queue(other),
                character -> character.mixer().queue(other.fadeIn(0.1)),
                character -> character.mixer().layer(0).setSpeed(slide.clip(), 2),
                character -> character.mixer().layer(0).setPaused(slide.clip(), true),
                character -> character.mixer().layer(0).setMask(Mask.below(rig, 1)),
                character -> character.mixer().addLayer(),
                character -> character.constraints().setTarget(0, 1, 2, 3),
                character -> character.setTimeScale(2),
                character -> Space.setPosition(character, 100 + 1e-9, 0));
        List<AnimatedCharacter> characters = new ArrayList<>();
        for (Consumer<AnimatedCharacter> desync : desyncs) {
            AnimatedCharacter character = Space.playing(slide);
            Space.setPosition(character, 100, 0);
            character.update(0.5);
            desync.accept(character);
            character.update(0);
            characters.add(character);
        }
        assertThat(characters)
                .extracting(AnimatedCharacter::checksum)
                .containsOnly(characters.get(0).checksum());
        assertThat(characters).extracting(AnimatedCharacter::stateChecksum).doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @EnumSource
    void slotsAreLeftOutSoThatAServerNeedNotSolve(Space space) {
        Rig rig = rig(
                space,
                ModifierTest.sliding(space, "count", 1, pose -> {
                            pose.setSlot(0, pose.slot(0) + 1);
                            return 1;
                        })
                        .on("own", "tip"));
        AnimatedCharacter server = Space.character(rig), client = Space.character(rig);
        client.update(1);
        server.advance(1);
        server.solve();
        assertThat(server.stateChecksum()).isEqualTo(client.stateChecksum());
        client.update(1);
        server.advance(1);
        client.update(1);
        server.update(1);
        assertThat(server.stateChecksum()).isEqualTo(client.stateChecksum());
    }

    @ParameterizedTest
    @EnumSource
    void itNeedsNoSolveAndMakesNoGarbage(Space space) {
        Rig rig = rig(
                space,
                ModifierTest.sliding(space, "never", 1, pose -> {
                            throw new AssertionError("solved");
                        })
                        .on("own", "tip"));
        Playback slide = slide(rig, space, 2).looping();
        AnimatedCharacter character = Space.playing(slide);
        character.mixer().addLayer().play(slide(rig, space, 3).looping());
        character.mixer().layer(1).setMask(Mask.below(rig, 1));
        character.mixer().setRootMotion(RootMotion.of(rig, 0, RootMotion.Axis.X));
        long[] sums = new long[50];
        assertThat(Garbage.onceCompiled(sums.length, frame -> {
                    character.advance(0.01);
                    sums[frame] = character.stateChecksum();
                }))
                .isZero();
        assertThat(sums).doesNotHaveDuplicates();
    }

    @Test
    void aMotionThatWasRolledBackLeavesNoTrace() {
        Rig2D rig = (Rig2D) rig(Space.FLAT);
        BoundMotion beep =
                Motion.builder("beep").add(Moves.sound("beep")).build().bind(rig);
        Character2D fresh = Character2D.of(rig), rolledBack = Character2D.of(rig);
        Snapshot start = new Snapshot();
        start.save(rolledBack);
        rolledBack.motions().play(beep);
        start.restore(rolledBack);
        for (Character2D each : List.of(fresh, rolledBack)) each.motions().play(beep);
        assertThat(rolledBack.stateChecksum()).isEqualTo(fresh.stateChecksum());
    }
}
