package dev.karakuri.spec;

import static dev.karakuri.spec.arbitrary.Values.lists;
import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.spec.arbitrary.Call;
import dev.karakuri.spec.arbitrary.Reading;
import dev.karakuri.spec.arbitrary.Repertoire;
import dev.karakuri.spec.arbitrary.Scene;
import dev.karakuri.spec.arbitrary.Sketches;
import dev.karakuri.spec.arbitrary.Troupe;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Provide;

/**
 * Reading never changes a result. Two troupes get the same calls, with attachments, rollbacks and every kind of update
 * among them, and only the inquisitive one makes the reads and the repeated solves.
 */
class ReadingTest implements Sketches {
    private record Twins(Troupe inquisitive, Troupe incurious) {
        static Twins of(Scene scene) {
            Repertoire repertoire = scene.build();
            return new Twins(
                    new Troupe(repertoire, repertoire, Troupe.Manner.INQUISITIVE),
                    new Troupe(repertoire, repertoire, Troupe.Manner.IN_A_CROWD));
        }

        void perform(List<Call<Troupe>> calls) {
            assertThat(inquisitive.perform(calls)).isEqualTo(incurious.perform(calls));
        }

        void assertAlike() {
            for (int member = 0; member < Troupe.ACTORS; member++) assertSameReadings(inquisitive, incurious, member);
        }
    }

    private static void assertSameReadings(Troupe one, Troupe other, int member) {
        for (Reading reading : Reading.values())
            assertThat(reading.of(one.actor(member)))
                    .as("%s of member %s", reading, member)
                    .isEqualTo(reading.of(other.actor(member)));
    }

    @Provide
    Arbitrary<Call<Troupe>> updates() {
        return Troupe.updates();
    }

    /** Attaching and restoring are left out: they leave a character with no last solve, so reading it works one out. */
    @Provide
    Arbitrary<List<Call<Troupe>>> callsBetweenUpdates() {
        return lists(
                Troupe.calls()
                        .filter(call -> !List.of("update", "attach", "restore").contains(call.name())),
                0,
                20);
    }

    @Seeded
    void readingNeverChangesAResultIn2D(
            @ForAll("scenes2D") Scene scene,
            @ForAll("troupeCalls") List<Call<Troupe>> calls,
            @ForAll("updates") Call<Troupe> last) {
        assertReadingChangesNothing(scene, calls, last);
    }

    @Seeded
    void readingNeverChangesAResultIn3D(
            @ForAll("scenes3D") Scene scene,
            @ForAll("troupeCalls") List<Call<Troupe>> calls,
            @ForAll("updates") Call<Troupe> last) {
        assertReadingChangesNothing(scene, calls, last);
    }

    private static void assertReadingChangesNothing(Scene scene, List<Call<Troupe>> calls, Call<Troupe> last) {
        Twins twins = Twins.of(scene);
        twins.perform(calls);
        twins.perform(List.of(last));
        twins.assertAlike();
    }

    @Seeded
    void whatAnUpdateLeftIsTheSameWheneverItIsFirstRead(
            @ForAll("scenes") Scene scene,
            @ForAll("troupeCalls") List<Call<Troupe>> before,
            @ForAll("updates") Call<Troupe> update,
            @ForAll("callsBetweenUpdates") List<Call<Troupe>> after) {
        Twins twins = Twins.of(scene);
        twins.perform(before);
        twins.perform(List.of(update));
        for (int member = 0; member < Troupe.ACTORS; member++)
            Reading.allOf(twins.inquisitive().actor(member));
        twins.perform(after);
        twins.assertAlike();
    }

    @Seeded
    void aReadingIsTheSameWhateverWasReadJustBeforeIt(
            @ForAll("scenes") Scene scene, @ForAll("troupeCalls") List<Call<Troupe>> calls, @ForAll("picks") int pick) {
        Repertoire repertoire = scene.build();
        Troupe first = new Troupe(repertoire, repertoire, Troupe.Manner.IN_A_CROWD),
                last = new Troupe(repertoire, repertoire, Troupe.Manner.IN_A_CROWD);
        first.perform(calls);
        last.perform(calls);
        for (int member = 0; member < Troupe.ACTORS; member++) Reading.allOf(last.actor(member));
        for (int turn = 0; turn < Troupe.ACTORS; turn++) {
            int member = (pick + turn) % Troupe.ACTORS;
            assertSameReadings(first, last, member);
        }
    }
}
