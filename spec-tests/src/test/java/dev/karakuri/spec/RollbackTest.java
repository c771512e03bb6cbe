package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.karakuri.characters.Catalog;
import dev.karakuri.characters.Snapshot;
import dev.karakuri.mix.Mixer;
import dev.karakuri.mix.Playback;
import dev.karakuri.spec.arbitrary.Actor;
import dev.karakuri.spec.arbitrary.Call;
import dev.karakuri.spec.arbitrary.Repertoire;
import dev.karakuri.spec.arbitrary.Scene;
import dev.karakuri.spec.arbitrary.Sketches;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.sessions.JqwikSession;
import org.junit.jupiter.api.Test;

/** A character's state can be saved, sent and copied, whatever it was doing. */
class RollbackTest implements Sketches {
    @Seeded
    void aRestoredCharacterReplaysToTheSameBits(
            @ForAll("scenes") Scene scene,
            @ForAll("calls") List<Call<Actor>> past,
            @ForAll("calls") List<Call<Actor>> otherPast,
            @ForAll("calls") List<Call<Actor>> future) {
        Repertoire repertoire = scene.build();
        Actor original = repertoire.newActor(), other = repertoire.newActor();
        original.perform(past);
        other.perform(otherPast);
        // The checksum is that of the last update, and a restored character works its own out from the state.
        original.character().update(0);
        Snapshot saved = new Snapshot(), decoded = new Snapshot();
        saved.save(original.character());
        repertoire.catalog().decode(repertoire.catalog().encode(saved), decoded);
        decoded.restore(other.character());
        assertThat(other.character().checksum()).isEqualTo(original.character().checksum());
        assertThat(other.character().stateChecksum())
                .isEqualTo(original.character().stateChecksum());
        List<Object> seen = original.perform(future);
        saved.restore(original.character());
        assertThat(other.perform(future)).isEqualTo(seen).isEqualTo(original.perform(future));
    }

    @Seeded
    void aCopyGoesOnAsTheOriginalWhateverAnotherCopyDoes(
            @ForAll("scenes") Scene scene,
            @ForAll("calls") List<Call<Actor>> past,
            @ForAll("calls") List<Call<Actor>> future) {
        Actor original = scene.build().newActor();
        original.perform(past);
        Actor copy = original.copy();
        original.copy().perform(past);
        assertThat(copy.character().stateChecksum())
                .isEqualTo(original.character().stateChecksum());
        // A copy holds the state, and works its pose out from that; the original's is still that of its last update.
        copy.character().evaluate();
        original.character().evaluate();
        assertThat(copy.perform(future)).isEqualTo(original.perform(future));
    }

    /** A scene and some calls, which any JVM draws alike from a seed. */
    private record Take(Scene scene, List<Call<Actor>> calls) {
        static Take of(long seed) {
            Sketches sketches = new Sketches() {};
            Arbitrary<Take> takes = Combinators.combine(
                            sketches.scenes(), sketches.calls().filter(calls -> calls.size() >= 120))
                    .as(Take::new);
            JqwikSession.start();
            try {
                return takes.generator(1)
                        .next(new Random(new SplittableRandom(seed).nextLong()))
                        .value();
            } finally {
                JqwikSession.finish();
            }
        }

        /** One line of ASCII, since the other JVM's output may be in any charset. */
        String futureOf(Actor actor) {
            return actor.perform(calls).toString().replaceAll("[^ -~]", "?");
        }

        Actor inMidFade() {
            Actor actor = scene.build().newActor();
            Repertoire repertoire = actor.repertoire();
            Mixer mixer = actor.character().mixer();
            mixer.play(Playback.of(repertoire.clip(0)).looping());
            mixer.setRootMotion(repertoire.rootMotion());
            mixer.restart(Playback.of(repertoire.clip(1)).looping().fadeIn(0.5));
            actor.character().update(0.125);
            return actor;
        }
    }

    @Test
    void stateSavedInMidFadeReplaysInASecondJvm() throws Exception {
        List<String> states = new ArrayList<>(), futures = new ArrayList<>();
        for (int seed = 0; seed < 4; seed++) {
            Take take = Take.of(seed);
            Actor actor = take.inMidFade();
            Snapshot snapshot = new Snapshot();
            snapshot.save(actor.character());
            states.add(HexFormat.of().formatHex(actor.repertoire().catalog().encode(snapshot)));
            futures.add(take.futureOf(actor));
        }
        assertThat(Jvm.run(Jvm.VECTOR, Replay.class, states.toArray(String[]::new))
                        .lines()
                        // JDK 25 warns of JOML's use of Unsafe.
                        .filter(line -> !line.startsWith("WARNING: ")))
                .isEqualTo(futures);
    }

    /** Takes a state for each seed from 0 on. */
    static final class Replay {
        private Replay() {}

        public static void main(String[] states) {
            for (int seed = 0; seed < states.length; seed++) {
                Take take = Take.of(seed);
                Repertoire repertoire = take.inMidFade().repertoire();
                Snapshot snapshot = new Snapshot();
                repertoire.catalog().decode(HexFormat.of().parseHex(states[seed]), snapshot);
                Actor actor = repertoire.newActor();
                snapshot.restore(actor.character());
                System.out.println(take.futureOf(actor));
            }
        }
    }

    @Test
    void bytesThatAreDamagedOrFromAnotherCatalogAreRefused() {
        Take take = Take.of(1);
        Repertoire repertoire = take.scene().build();
        Catalog catalog = repertoire.catalog();
        Snapshot snapshot = new Snapshot();
        snapshot.save(Space.playing(Playback.of(repertoire.clip(0))));
        byte[] bytes = catalog.encode(snapshot);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Take.of(2).scene().build().catalog().decode(bytes, snapshot))
                .withMessageContaining("another catalog");
        assertThatIllegalArgumentException()
                .isThrownBy(
                        () -> Catalog.builder().add(repertoire.rig()).build().encode(snapshot))
                .withMessageContaining("which the catalog lacks");
        assertThatIllegalArgumentException()
                .isThrownBy(() ->
                        snapshot.restore(Space.character(take.scene().rig().build())))
                .withMessageContaining("another rig");
        for (int at = 0; at < bytes.length; at++) {
            byte[] damaged = bytes.clone(), cut = Arrays.copyOf(bytes, at);
            damaged[at] ^= 1;
            assertThatIllegalArgumentException().isThrownBy(() -> catalog.decode(damaged, snapshot));
            assertThatIllegalArgumentException().isThrownBy(() -> catalog.decode(cut, snapshot));
        }
        assertThat(catalog.encode(snapshot)).isEqualTo(bytes);
    }
}
