package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Character2D;
import dev.karakuri.characters.Character3D;
import dev.karakuri.characters.MatrixLayout;
import dev.karakuri.characters.Snapshot;
import dev.karakuri.crowd.Crowd;
import dev.karakuri.draw.DrawList;
import dev.karakuri.rig.Box;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.Mesh;
import dev.karakuri.rig.Part;
import dev.karakuri.rig.Picture;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.Rig3D;
import dev.karakuri.rig.Skin;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import org.joml.Matrix4f;
import org.joml.Vector2d;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** An attached character is where its host's joint is, whichever of them is read first and however deep it hangs. */
class AttachmentTest {
    private static final int LINKS = 10_000;
    private static final int SMALL_STACK = 256 * 1024;

    /** One joint at x = 1. In 2D it has a square and a hit shape, and the rig a hitbox; in 3D it has a skin. */
    private static Rig link(Space space) {
        if (space == Space.SOLID) {
            return Rig3D.builder()
                    .joint(Joint3D.named("end").at(1, 0, 0))
                    .skin(Skin.of("skin", List.of("end"), List.of(new Matrix4f())))
                    .build();
        }
        return Rig2D.builder()
                .hitbox(new Box(2, 2, 1, 1))
                .joint(Joint2D.named("end").at(1, 0))
                .part(Part.on("end").size(1, 1).pivot(0, 0).picture("square", Picture.ofColor(0xFFFFFF)))
                .part(Part.on("end").name("tip").picture("tip", Picture.ofHitShape("tip", Mesh.of(0, 0))))
                .build();
    }

    /** The ways to learn the x of a link's joint. */
    enum Probe {
        WORLD_2D,
        HITBOX,
        HIT_SHAPE,
        BOUNDS,
        DRAW_LIST,
        WORLD_3D,
        PALETTE;

        Space space() {
            return this == WORLD_3D || this == PALETTE ? Space.SOLID : Space.FLAT;
        }

        double x(AnimatedCharacter link) {
            float[] floats = new float[16];
            return switch (this) {
                case WORLD_2D, WORLD_3D -> Space.world(link, 0).m30();
                case HITBOX -> ((Character2D) link).hitbox().point(1, 0.5f, new Vector2d()).x;
                case HIT_SHAPE -> {
                    ((Character2D) link).hitShapes().positions(1, floats, 0);
                    yield floats[0];
                }
                case BOUNDS -> {
                    Vector2f min = new Vector2f();
                    ((Character2D) link).bounds(min, new Vector2f());
                    yield min.x;
                }
                case DRAW_LIST -> {
                    // The topmost host draws them all, and the deepest rider last.
                    AnimatedCharacter top = link;
                    while (top.host() != null) top = top.host();
                    DrawList list = DrawList.yDown();
                    list.add((Character2D) top);
                    list.positions(list.size() - 1, floats, 0);
                    yield floats[0];
                }
                case PALETTE -> {
                    ((Character3D) link).palette(0, MatrixLayout.COLUMNS_4X4, floats, 0);
                    yield floats[12];
                }
            };
        }
    }

    private static AnimatedCharacter linkAt(Rig rig, double x) {
        AnimatedCharacter link = Space.character(rig);
        Space.setPosition(link, x, 0);
        return link;
    }

    private static AnimatedCharacter hungFrom(AnimatedCharacter host) {
        AnimatedCharacter rider = Space.character(host.rig());
        Space.attach(host, rider, 0);
        return rider;
    }

    private static Snapshot saved(AnimatedCharacter character) {
        Snapshot snapshot = new Snapshot();
        snapshot.save(character);
        return snapshot;
    }

    @ParameterizedTest
    @EnumSource
    void aRiderOfANewHostIsAtItsJointAtOnce(Probe probe) {
        assertThat(probe.x(hungFrom(linkAt(link(probe.space()), 100)))).isEqualTo(102);
    }

    @ParameterizedTest
    @EnumSource
    void aRiderOfANewRiderIsAtItsJointAtOnce(Probe probe) {
        assertThat(probe.x(hungFrom(hungFrom(linkAt(link(probe.space()), 100)))))
                .isEqualTo(103);
    }

    @ParameterizedTest
    @EnumSource
    void aRiderOfAHostThatACrowdWroteIsWhereThatHostWasWritten(Probe probe) {
        Crowd<AnimatedCharacter> crowd = new Crowd<>();
        crowd.add(linkAt(link(probe.space()), 100));
        crowd.updateWorlds(0.1, new float[16], 0, 16);
        Space.setPosition(crowd.get(0), 500, 0);
        assertThat(probe.x(hungFrom(crowd.get(0)))).isEqualTo(102);
    }

    @ParameterizedTest
    @EnumSource
    void aRiderComesAlongWhenItsHostIsAttached(Probe probe) {
        AnimatedCharacter host = linkAt(link(probe.space()), 0), rider = hungFrom(host);
        host.frame();
        Space.attach(linkAt(host.rig(), 100), host, 0);
        assertThat(probe.x(rider)).isEqualTo(103);
    }

    @ParameterizedTest
    @EnumSource
    void ridersGoBackWithAHostThatIsRestored(Probe probe) {
        for (int depth = 1; depth <= 2; depth++) {
            AnimatedCharacter host = linkAt(link(probe.space()), 100),
                    rider = depth == 1 ? hungFrom(host) : hungFrom(hungFrom(host));
            host.frame();
            Snapshot snapshot = saved(host);
            Space.setPosition(host, 500, 0);
            host.frame();
            snapshot.restore(host);
            assertThat(probe.x(rider)).isEqualTo(101 + depth);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aHostAndItsRiderCanBeRestoredInEitherOrder(Probe probe) {
        for (boolean hostFirst : new boolean[] {true, false}) {
            AnimatedCharacter host = linkAt(link(probe.space()), 100), rider = hungFrom(host);
            host.frame();
            Snapshot ofHost = saved(host), ofRider = saved(rider);
            Space.setPosition(host, 500, 0);
            Space.setPosition(rider, 20, 0);
            host.frame();
            if (hostFirst) ofHost.restore(host);
            ofRider.restore(rider);
            if (!hostFirst) {
                // A look between the two must not stick.
                probe.x(rider);
                ofHost.restore(host);
            }
            assertThat(probe.x(rider)).isEqualTo(102);
        }
    }

    @Test
    void aNewRidersHitboxIsPlacedInTheWorld() {
        Character2D rider = (Character2D) hungFrom(linkAt(link(Space.FLAT), 100));
        rider.hitbox().placePivot(111, 0);
        assertThat(rider.placement().x()).isEqualTo(10);
    }

    /** Runs a job on a rope of up to {@link #LINKS} links, top first. A limit may refuse some, but what it allows must work. */
    private static void withARope(Space space, boolean fromTheTop, Consumer<List<AnimatedCharacter>> job)
            throws Exception {
        FutureTask<Void> task = new FutureTask<>(() -> job.accept(rope(link(space), fromTheTop)), null);
        new Thread(null, task, "small stack", SMALL_STACK).start();
        task.get();
    }

    private static List<AnimatedCharacter> rope(Rig rig, boolean fromTheTop) {
        List<AnimatedCharacter> rope = new ArrayList<>(List.of(Space.character(rig)));
        try {
            while (rope.size() < LINKS) {
                AnimatedCharacter last = rope.get(rope.size() - 1), next = Space.character(rig);
                Space.attach(fromTheTop ? last : next, fromTheTop ? next : last, 0);
                rope.add(next);
            }
        } catch (IllegalArgumentException | IllegalStateException tooDeep) {
            assertThat(tooDeep).hasMessageContaining("limit");
        }
        if (!fromTheTop) Collections.reverse(rope);
        return rope;
    }

    private static float endOf(List<AnimatedCharacter> rope) {
        return Space.world(rope.get(rope.size() - 1), 0).m30();
    }

    @ParameterizedTest
    @CsvSource({"FLAT, true", "FLAT, false", "SOLID, true", "SOLID, false"})
    void aLongRopeIsUpdatedOnASmallStack(Space space, boolean fromTheTop) throws Exception {
        withARope(space, fromTheTop, rope -> {
            AnimatedCharacter top = rope.get(0);
            Space.setPosition(top, 1, 0);
            top.frame();
            assertThat(endOf(rope)).isEqualTo(rope.size() + 1f);
            Space.setPosition(top, 2, 0);
            top.advance(0.1);
            top.evaluate();
            top.solve();
            assertThat(endOf(rope)).isEqualTo(rope.size() + 2f);
        });
    }

    @ParameterizedTest
    @EnumSource
    void theEndOfALongRopeCanBeReadBeforeAnyUpdateAndAfterARollback(Space space) throws Exception {
        withARope(space, false, rope -> {
            assertThat(endOf(rope)).isEqualTo((float) rope.size());
            saved(linkAt(rope.get(0).rig(), 5)).restore(rope.get(0));
            assertThat(endOf(rope)).isEqualTo(rope.size() + 5f);
        });
    }

    @ParameterizedTest
    @EnumSource
    void aLongRopeIsWrittenByACrowd(Space space) throws Exception {
        withARope(space, false, rope -> {
            Crowd<AnimatedCharacter> crowd = new Crowd<>();
            rope.forEach(crowd::add);
            float[] floats = new float[16 * rope.size()];
            int lastX = floats.length - 16 + (space == Space.FLAT ? 4 : 12);
            crowd.updateInTurns(0.1, 2, 1);
            crowd.updateWorlds(0.1, floats, 0, 16);
            assertThat(floats[lastX]).isEqualTo((float) rope.size());
            Space.setPosition(rope.get(0), 1, 0);
            crowd.updatePalettes(0.1, 0, MatrixLayout.COLUMNS_4X4, FloatBuffer.wrap(floats), 0, 16);
            assertThat(space == Space.FLAT ? endOf(rope) : floats[lastX]).isEqualTo(rope.size() + 1f);
        });
    }

    @Test
    void aLongRopeIsDrawnAndMeasured() throws Exception {
        withARope(Space.FLAT, false, rope -> {
            Character2D top = (Character2D) rope.get(0);
            DrawList list = DrawList.yDown();
            list.add(top);
            assertThat(list.size()).isEqualTo(rope.size());
            Vector2f max = new Vector2f();
            top.bounds(new Vector2f(), max);
            assertThat(max.x).isEqualTo(rope.size() + 1f);
        });
    }
}
