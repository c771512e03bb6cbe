package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Named.named;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Character2D;
import dev.karakuri.characters.MatrixLayout;
import dev.karakuri.characters.Snapshot;
import dev.karakuri.clip.Track;
import dev.karakuri.crowd.Crowd;
import dev.karakuri.crowd.CrowdWorkers;
import dev.karakuri.mix.Playback;
import dev.karakuri.rig.Aim3D;
import dev.karakuri.rig.Box;
import dev.karakuri.rig.Ik2D;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.Rig3D;
import java.nio.FloatBuffer;
import java.util.EnumSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The pose is that of the last evaluation and the matrices those of the last solve, however late they are first read. */
class LastSolveTest {
    /** The ways to bring a crowd's one member to a state in which it has been posed and solved. */
    enum Arrival {
        UPDATE,
        UPDATE_WORLDS,
        UPDATE_PALETTES,
        WORKERS_WITH_WORLDS,
        RESTORE,
        COPY;

        void take(Crowd<AnimatedCharacter> crowd, double dt) {
            float[] floats = new float[64];
            switch (this) {
                case UPDATE, RESTORE, COPY -> crowd.update(dt);
                case UPDATE_WORLDS -> crowd.updateWorlds(dt, floats, 0, 64);
                case UPDATE_PALETTES ->
                    crowd.updatePalettes(dt, 0, MatrixLayout.COLUMNS_4X4, FloatBuffer.wrap(floats), 0, 64);
                case WORKERS_WITH_WORLDS -> {
                    try (CrowdWorkers workers = new CrowdWorkers(2)) {
                        workers.run(crowd, (from, to) -> crowd.updateWorlds(dt, floats, 0, 64, from, to));
                    }
                }
            }
            AnimatedCharacter member = crowd.get(0);
            if (this == COPY) {
                crowd.remove(member);
                crowd.add(member.copy());
            } else if (this == RESTORE) {
                Snapshot snapshot = new Snapshot();
                snapshot.save(member);
                member.update(0.3);
                snapshot.restore(member);
            }
        }
    }

    private static Crowd<AnimatedCharacter> crowdOf(AnimatedCharacter member) {
        Crowd<AnimatedCharacter> crowd = new Crowd<>();
        crowd.add(member);
        return crowd;
    }

    /** A hand that slides 100 a second along x, and has a constraint with no target yet. */
    private static AnimatedCharacter sliding(Space space) {
        Rig chain = space.chain("hand", "finger");
        Rig rig = chain instanceof Rig2D flat
                ? flat.toBuilder().constraint(Ik2D.of("point", "hand")).build()
                : ((Rig3D) chain)
                        .toBuilder()
                                .constraint(Aim3D.of("point", "hand").forward(1, 0, 0))
                                .build();
        return Space.playing(Playback.of(Space.clip(rig, "slide", space.xs("hand", 0, 0, 1, 100))));
    }

    private static Named<Consumer<Crowd<AnimatedCharacter>>> onMember(String name, Consumer<AnimatedCharacter> call) {
        return named(name, crowd -> call.accept(crowd.get(0)));
    }

    static Stream<Arguments> callsThatDoNotSolve() {
        List<Named<Consumer<Crowd<AnimatedCharacter>>>> calls = List.of(
                named("another's turn", crowd -> crowd.updateInTurns(0.1, 4, 1)),
                onMember("advance", member -> member.advance(0.1)),
                onMember("stop", member -> member.mixer().stop()),
                onMember("seek", member -> member.mixer().seek(member.mixer().current(), 0.5)),
                onMember("weigh", member -> member.mixer().setWeight(0.5f)),
                onMember("move", member -> Space.setPosition(member, 7, 0)),
                onMember("mirror", member -> member.placement().setMirrored(true)),
                onMember("turn the base", member -> Space.setAngle(member, "hand", 90)),
                onMember("aim", member -> member.constraints().setTarget(0, 0, 50, 0)));
        return Stream.of(Space.values()).flatMap(space -> calls.stream().map(call -> Arguments.of(space, call)));
    }

    @ParameterizedTest
    @MethodSource("callsThatDoNotSolve")
    void worldMatricesStayAsACrowdLeftThem(Space space, Consumer<Crowd<AnimatedCharacter>> call) {
        for (Arrival arrival : EnumSet.range(Arrival.UPDATE, Arrival.WORKERS_WITH_WORLDS)) {
            Crowd<AnimatedCharacter> crowd = crowdOf(sliding(space));
            arrival.take(crowd, 0.1);
            call.accept(crowd);
            assertThat(Space.world(crowd.get(0), 1).m30())
                    .as("after %s", arrival)
                    .isCloseTo(11, within(1e-3f));
        }
    }

    @ParameterizedTest
    @EnumSource
    void thePoseDoesNotShowAClipThatWasStartedSince(Arrival arrival) {
        for (Space space : Space.values()) {
            Crowd<AnimatedCharacter> crowd = crowdOf(sliding(space));
            arrival.take(crowd, 0.1);
            AnimatedCharacter member = crowd.get(0);
            member.mixer().play(Playback.of(Space.clip(member.rig(), "far", space.xs("hand", 0, 70))));
            assertThat(Space.x(member, "hand")).as("%s", space).isCloseTo(10, within(1e-3));
        }
    }

    /** A box of 20 by 60 that stands on its pivot, and is about to become one of 60 by 30. */
    private static Character2D aboutToCrouch(Arrival arrival) {
        Rig2D rig = Rig2D.builder()
                .hitbox(new Box(20, 60, 10, 0))
                .joint(Joint2D.named("body"))
                .build();
        Crowd<AnimatedCharacter> crowd = crowdOf(Character2D.of(rig));
        arrival.take(crowd, 0.1);
        crowd.get(0)
                .mixer()
                .play(Playback.of(Space.clip(
                        rig,
                        "crouch",
                        Track.of("", Property.HITBOX_WIDTH).step(0, 60).build(),
                        Track.of("", Property.HITBOX_HEIGHT).step(0, 30).build(),
                        Track.of("", Property.HITBOX_ANGLE).step(0, 90).build())));
        return (Character2D) crowd.get(0);
    }

    @ParameterizedTest
    @EnumSource
    void theHitboxMovesACharacterByItsShapeAtTheLastUpdate(Arrival arrival) {
        Character2D placed = aboutToCrouch(arrival), turned = aboutToCrouch(arrival), slid = aboutToCrouch(arrival);
        placed.hitbox().place(0.5f, 1, 0, 200);
        turned.hitbox().setMirrored(true);
        slid.hitbox().slide(5, 0);
        assertThat(List.of(
                        placed.placement().y(),
                        turned.placement().x(),
                        slid.placement().x()))
                .containsExactly(140.0, 0.0, 5.0);
    }
}
