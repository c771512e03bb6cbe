package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Character2D;
import dev.karakuri.characters.Character3D;
import dev.karakuri.characters.MatrixLayout;
import dev.karakuri.crowd.Crowd;
import dev.karakuri.crowd.CrowdWorkers;
import dev.karakuri.mix.Playback;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.Rig3D;
import dev.karakuri.spec.arbitrary.Call;
import dev.karakuri.spec.arbitrary.Repertoire;
import dev.karakuri.spec.arbitrary.Scene;
import dev.karakuri.spec.arbitrary.Sketches;
import dev.karakuri.spec.arbitrary.Troupe;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import org.junit.jupiter.api.Test;

class CrowdTest implements Sketches {
    private final Dice dice = new Dice(3);
    private final Rig3D rig = dice.rig3D(11, true);
    private final List<Playback> playbacks = List.of(
            Playback.of(dice.clip(rig, true)).looping(),
            Playback.of(dice.clip(dice.rig2D(6, true), true)).looping());

    private Crowd<AnimatedCharacter> crowdOf(int size) {
        Crowd<AnimatedCharacter> crowd = new Crowd<>();
        for (int i = 0; i < size; i++) {
            crowd.add(Space.playing(playbacks.get(i % 2)));
            crowd.get(i).update(i * 0.01);
        }
        return crowd;
    }

    private void assertSameBitsAsAlone(Crowd<AnimatedCharacter> crowd, int frames) {
        Crowd<AnimatedCharacter> alone = crowdOf(crowd.size());
        for (int i = 0; i < crowd.size(); i++) {
            for (int frame = 0; frame < frames; frame++) alone.get(i).frame();
            assertThat(Space.worlds(crowd.get(i))).isEqualTo(Space.worlds(alone.get(i)));
        }
    }

    @Test
    void fourThreadsGiveTheBitsOfOne() {
        Crowd<AnimatedCharacter> crowd = crowdOf(32);
        IntStream.range(0, 4)
                .mapToObj(range -> CompletableFuture.runAsync(
                        () -> {
                            for (int frame = 0; frame < 1000; frame++)
                                crowd.update(AnimatedCharacter.TICK, 8 * range, 8 * range + 8);
                        },
                        job -> new Thread(job).start()))
                .toList()
                .forEach(CompletableFuture::join);
        assertSameBitsAsAlone(crowd, 1000);
    }

    @Test
    void workersUpdateEveryMemberOnceAndMakeNoGarbage() {
        Crowd<AnimatedCharacter> crowd = crowdOf(201);
        try (CrowdWorkers workers = new CrowdWorkers(3)) {
            for (int frame = 0; frame < 200; frame++) workers.update(crowd, AnimatedCharacter.TICK);
            assertSameBitsAsAlone(crowd, 200);
            assertThat(Garbage.onceCompiled(100, frame -> workers.update(crowd, AnimatedCharacter.TICK)))
                    .isZero();
        }
    }

    @Test
    void aTasksFailureReachesTheCallerAndTheWorkersCarryOn() {
        Crowd<AnimatedCharacter> crowd = crowdOf(100);
        CrowdWorkers workers = new CrowdWorkers(2);
        assertThatThrownBy(() -> workers.run(crowd, (from, to) -> {
                    throw new ArithmeticException("mine");
                }))
                .hasMessage("mine");
        workers.update(crowd, AnimatedCharacter.TICK);
        assertSameBitsAsAlone(crowd, 1);
        workers.close();
        assertThatIllegalStateException().isThrownBy(() -> workers.update(crowd, 0));
    }

    @Test
    void theLastMemberTakesARemovedOnesNumber() {
        Crowd<AnimatedCharacter> crowd = crowdOf(3);
        AnimatedCharacter first = crowd.get(0);
        AnimatedCharacter last = crowd.get(2);
        assertThat(crowd.add(last)).isFalse();
        assertThat(crowd.remove(first)).isTrue();
        assertThat(crowd.remove(first)).isFalse();
        assertThat(List.of(crowd.size(), crowd.indexOf(last), crowd.indexOf(first)))
                .containsExactly(2, 0, -1);
    }

    @Test
    void palettesLandAtTheOffsetAndStrideOrNowhere() {
        Crowd<AnimatedCharacter> crowd = crowdOf(3);
        FloatBuffer buffer = FloatBuffer.allocate(5 + 2 * 140 + 132);
        assertThatThrownBy(() -> crowd.palettes(0, MatrixLayout.ROWS_3X4, buffer, 6, 140))
                .isInstanceOf(IndexOutOfBoundsException.class);
        assertThatIllegalArgumentException().isThrownBy(() -> crowd.palettes(0, MatrixLayout.ROWS_3X4, buffer, 0, 131));
        assertThat(buffer.array()).containsOnly(0);
        crowd.palettes(0, MatrixLayout.ROWS_3X4, buffer, 5, 140);
        float[] expected = new float[buffer.capacity()];
        for (int i : new int[] {0, 2})
            ((Character3D) crowd.get(i)).palette(0, MatrixLayout.ROWS_3X4, expected, 5 + 140 * i);
        assertThat(buffer.array()).isEqualTo(expected);
    }

    @Seeded
    void everyWayOfUpdatingACrowdGivesTheBitsOfUpdatingOneByOne(
            @ForAll("scenes") Scene one,
            @ForAll("scenes") Scene other,
            @ForAll("troupeCalls") List<Call<Troupe>> calls) {
        Repertoire first = one.build(), second = other.build();
        assertThat(new Troupe(first, second, Troupe.Manner.IN_A_CROWD).perform(calls))
                .isEqualTo(new Troupe(first, second, Troupe.Manner.ONE_BY_ONE).perform(calls));
    }

    @Test
    void aCrowdThatTakesTurnsPosesEachMemberNowAndThenAndLosesNoTime() {
        Rig rig = Space.FLAT.chain("a");
        Playback slide = Playback.of(Space.clip(rig, "slide", Space.FLAT.xs("a", 0, 0, 8, 8)));
        Crowd<AnimatedCharacter> crowd = new Crowd<>();
        for (int i = 0; i < 3; i++) {
            crowd.add(Space.playing(slide));
            crowd.get(i).update(0);
        }
        for (int frame = 0; frame < 4; frame++) crowd.updateInTurns(1, 3, frame);
        assertThat(IntStream.range(0, 3)
                        .mapToObj(i -> Space.world(crowd.get(i), 0).m30()))
                .containsExactly(4f, 2f, 3f);
    }

    @Test
    void attachedMembersAreWrittenWithTheirHostAndLeaveItIntoItsWorld() {
        Crowd<Character2D> crowd = new Crowd<>();
        for (int i = 0; i < 4; i++) {
            crowd.add(Character2D.of((Rig2D) Space.FLAT.chain("a")));
            crowd.get(i).placement().setPosition(1 << i, 0);
        }
        crowd.get(1).placement().setYUp(true);
        crowd.get(1).attach(crowd.get(0), 0, 0);
        crowd.get(1).attach(crowd.get(3), 0, 0);
        crowd.get(0).attach(crowd.get(2), 0, 0);
        float[] worlds = new float[24];
        crowd.updateWorlds(0, worlds, 0, 6);
        assertThat(new float[] {worlds[4], worlds[10], worlds[16], worlds[22]}).containsExactly(3, 2, 7, 10);
        crowd.get(2).detach();
        assertThat(crowd.get(2).placement().yUp()).isTrue();
    }
}
