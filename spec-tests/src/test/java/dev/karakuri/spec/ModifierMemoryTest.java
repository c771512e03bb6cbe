package dev.karakuri.spec;

import static dev.karakuri.spec.ModifierTest.rig;
import static dev.karakuri.spec.ModifierTest.tip;
import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Catalog;
import dev.karakuri.characters.Character2D;
import dev.karakuri.characters.Character3D;
import dev.karakuri.characters.RigChange;
import dev.karakuri.characters.Snapshot;
import dev.karakuri.crowd.Crowd;
import dev.karakuri.crowd.CrowdWorkers;
import dev.karakuri.rig.Modifier;
import dev.karakuri.rig.ModifierContext;
import dev.karakuri.rig.Rig;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** A modifier's slots are stepped by a solve that the game asks for, and committed by the next advance. */
class ModifierMemoryTest {
    /** Shows 100 for each step that it has taken, and 1 for each second that they covered. */
    private static Modifier clock(Space space, String kind) {
        return ModifierTest.sliding(space, kind, 1, pose -> {
                    pose.setSlot(0, pose.slot(0) + 100 + (float) pose.elapsed());
                    return pose.slot(0);
                })
                .on("clock", "tip");
    }

    private static AnimatedCharacter afterOneSecond(Space space) {
        AnimatedCharacter character = Space.character(rig(space, clock(space, "clock")));
        character.update(1);
        return character;
    }

    private static float afterAnother(AnimatedCharacter character) {
        character.update(1);
        return tip(character);
    }

    @ParameterizedTest
    @EnumSource
    void eachUpdateIsOneStepOfTheCharactersOwnTime(Space space) {
        AnimatedCharacter character = afterOneSecond(space);
        assertThat(tip(character)).isEqualTo(101);
        character.setTimeScale(0.5);
        assertThat(afterAnother(character)).isEqualTo(201.5f);
    }

    @ParameterizedTest
    @EnumSource
    void aRepeatedSolveChangesNothing(Space space) {
        AnimatedCharacter character = afterOneSecond(space);
        character.solve();
        character.evaluate();
        character.solve();
        assertThat(tip(character)).isEqualTo(101);
        assertThat(afterAnother(character)).isEqualTo(202);
    }

    @ParameterizedTest
    @EnumSource
    void theNextSolveCoversTheTimeOfSkippedOnes(Space space) {
        AnimatedCharacter character = afterOneSecond(space);
        character.advance(2);
        character.advance(3);
        assertThat(tip(character)).isEqualTo(101);
        assertThat(afterAnother(character)).isEqualTo(207);
    }

    @ParameterizedTest
    @EnumSource
    void aSolveThatAGetterCausesCommitsNothing(Space space) {
        AnimatedCharacter character = Space.character(rig(space, clock(space, "clock")));
        for (int second = 1; second <= 3; second++) {
            character.advance(1);
            assertThat(tip(character)).isEqualTo(100 + second);
        }
        assertThat(afterAnother(character)).isEqualTo(104);
    }

    @ParameterizedTest
    @EnumSource
    void aSolveAtAWeightOfZeroClearsTheSlotsUnlessAnotherReplacesIt(Space space) {
        AnimatedCharacter character = afterOneSecond(space);
        character.constraints().setWeight(0, 0);
        assertThat(afterAnother(character)).isEqualTo(1);
        character.constraints().setWeight(0, 1);
        AnimatedCharacter solvedAgain = character.copy();
        solvedAgain.solve();
        assertThat(afterAnother(character)).isEqualTo(101);
        assertThat(afterAnother(solvedAgain)).isEqualTo(303);
    }

    @ParameterizedTest
    @CsvSource({"FLAT, true", "FLAT, false", "SOLID, true", "SOLID, false"})
    void slotsAreRolledBackCopiedAndSent(Space space, boolean beforeTheCommit) {
        AnimatedCharacter character = afterOneSecond(space);
        if (!beforeTheCommit) character.advance(5);
        AnimatedCharacter copy = character.copy(), remote = afterOneSecond(space);
        Snapshot saved = new Snapshot(), decoded = new Snapshot();
        saved.save(character);
        byte[] bytes = Catalog.builder().add(character.rig()).build().encode(saved);
        for (AnimatedCharacter each : List.of(character, remote)) each.update(30);
        saved.restore(character);
        Catalog.builder().add(remote.rig()).build().decode(bytes, decoded);
        decoded.restore(remote);
        for (AnimatedCharacter each : List.of(character, copy, remote))
            assertThat(afterAnother(each)).isEqualTo(beforeTheCommit ? 202 : 207);
    }

    private static AnimatedCharacter carried(AnimatedCharacter character, Rig to) {
        RigChange change = RigChange.of(character.rig(), to);
        return character instanceof Character2D flat ? change.carry(flat) : change.carry((Character3D) character);
    }

    @ParameterizedTest
    @EnumSource
    void slotsAreCarriedToAModifierOfTheSameNameAndKindAlone(Space space) {
        AnimatedCharacter character = afterOneSecond(space);
        character.update(1);
        Modifier earlier =
                ModifierTest.sliding(space, "still", 3, pose -> pose.slot(0)).on("earlier", "root");
        assertThat(afterAnother(carried(
                        character, rig(space, earlier, clock(space, "clock").number("gain", 2)))))
                .isEqualTo(606);
        AnimatedCharacter ofAnotherKind = carried(character, rig(space, clock(space, "watch")));
        assertThat(tip(ofAnotherKind)).isEqualTo(101);
        assertThat(afterAnother(ofAnotherKind)).isEqualTo(101);
    }

    @ParameterizedTest
    @EnumSource
    void nothingOfTheSlotsIsCarriedToARigWithNone(Space space) {
        Rig to = rig(
                space,
                ModifierTest.sliding(space, "timer", 0, ModifierContext::elapsed)
                        .on("clock", "tip"));
        AnimatedCharacter character = carried(afterOneSecond(space), to);
        assertThat(afterAnother(character)).isZero();
        assertThat(character.stateChecksum()).isEqualTo(Space.character(to).stateChecksum());
    }

    @ParameterizedTest
    @EnumSource
    void everyMemberOfACrowdHasItsOwnSlotsWhicheverWayItIsUpdated(Space space) {
        Rig rig = rig(space, clock(space, "clock"));
        Crowd<AnimatedCharacter> crowd = new Crowd<>();
        for (int member = 0; member < 70; member++) {
            crowd.add(Space.character(rig));
            crowd.get(member).advance(member);
        }
        crowd.updateWorlds(1, new float[70 * 32], 0, 32);
        crowd.updateInTurns(1, 2, 0);
        try (CrowdWorkers workers = new CrowdWorkers(2)) {
            workers.update(crowd, 1);
        }
        for (int member = 0; member < 70; member++)
            assertThat(tip(crowd.get(member))).isEqualTo((member % 2 == 0 ? 303 : 203) + member);
    }

    @ParameterizedTest
    @EnumSource
    void aRidersModifierStepsWithItsHost(Space space) {
        AnimatedCharacter host = Space.character(rig(space)), rider = afterOneSecond(space);
        Space.attach(host, rider, 0);
        host.setTimeScale(2);
        host.update(1);
        rider.update(1);
        assertThat(tip(rider)).isEqualTo(203);
    }

    @ParameterizedTest
    @EnumSource
    void steppingAndRollingBackMakeNoGarbage(Space space) {
        AnimatedCharacter character = afterOneSecond(space);
        Snapshot snapshot = new Snapshot();
        assertThat(Garbage.onceCompiled(50, frame -> {
                    snapshot.save(character);
                    character.frame();
                    snapshot.restore(character);
                    character.frame();
                }))
                .isZero();
    }
}
