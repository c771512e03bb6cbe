package dev.karakuri.spec;

import static dev.karakuri.spec.arbitrary.Call.call;
import static dev.karakuri.spec.arbitrary.Values.anyOf;
import static dev.karakuri.spec.arbitrary.Values.flags;
import static dev.karakuri.spec.arbitrary.Values.lists;
import static dev.karakuri.spec.arbitrary.Values.numbers;
import static dev.karakuri.walk.Direction.DOWN;
import static dev.karakuri.walk.Direction.LEFT;
import static dev.karakuri.walk.Direction.RIGHT;
import static dev.karakuri.walk.Direction.UP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Character2D;
import dev.karakuri.characters.Character3D;
import dev.karakuri.characters.Snapshot;
import dev.karakuri.clip.Clip;
import dev.karakuri.formats.Asset2D;
import dev.karakuri.formats.Asset3D;
import dev.karakuri.formats.Assets;
import dev.karakuri.formats.SpriteGrid;
import dev.karakuri.samples.Humanoid;
import dev.karakuri.spec.arbitrary.Call;
import dev.karakuri.spec.arbitrary.Point;
import dev.karakuri.walk.Direction;
import dev.karakuri.walk.Gait;
import dev.karakuri.walk.Walker;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Provide;
import org.joml.Quaternionf;
import org.joml.Vector2d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class WalkerTest {
    private static final List<Direction> KEYS = List.of(UP, DOWN, LEFT, RIGHT);
    private static final Map<Direction, Direction> OPPOSITE = Map.of(UP, DOWN, DOWN, UP, LEFT, RIGHT, RIGHT, LEFT);
    private static final Asset2D RPG = SpriteGrid.of("hero.png", 96, 128).rpg(0).toAsset();

    private static Vector2d position(Walker walker) {
        return walker.position(new Vector2d());
    }

    private static String frameOf(Character2D character) {
        return List.copyOf(character.rig().parts().get(0).pictures().keySet())
                .get(character.parts().picture(0));
    }

    private static void step(Walker walker, AnimatedCharacter character, double dt) {
        walker.update(dt);
        character.update(dt);
    }

    /** Gives a walker its input, or the mirror image of it. */
    record Player(Walker walker, boolean mirrored) {
        Direction key(Direction key) {
            return mirrored ? key.mirrored() : key;
        }

        float x(Point point) {
            return mirrored ? -point.x() : point.x();
        }

        void hold(Set<Direction> keys) {
            walker.setKeys(keys.contains(UP), keys.contains(DOWN), keys.contains(key(LEFT)), keys.contains(key(RIGHT)));
        }
    }

    record Stroke(Direction key, boolean presses) {}

    @Provide
    Arbitrary<List<Call<Player>>> inputs() {
        Arbitrary<Direction> keys = Arbitraries.of(KEYS);
        Arbitrary<Call<Player>> presses =
                call("press", keys, (player, key) -> player.walker().press(player.key(key)));
        Arbitrary<Call<Player>> inputs = anyOf(List.of(
                presses,
                presses,
                call("release", keys, (player, key) -> player.walker().release(player.key(key))),
                call("setKeys", Arbitraries.subsetOf(KEYS), Player::hold),
                call(
                        "setStick",
                        Point.within(1),
                        (player, to) -> player.walker().setStick(player.x(to), to.y())),
                call("walkTo", Point.within(50), (player, to) -> player.walker().walkTo(player.x(to), to.y())),
                call("face", keys, (player, key) -> player.walker().face(player.key(key))),
                call("releaseAll", player -> player.walker().releaseAll())));
        return lists(inputs, 0, 100);
    }

    @Provide
    Arbitrary<List<Stroke>> strokes() {
        return lists(Combinators.combine(Arbitraries.of(KEYS), flags()).as(Stroke::new), 0, 120);
    }

    @Provide
    Arbitrary<List<Float>> cuts() {
        return lists(numbers(0, 0.5), 1, 30);
    }

    @Seeded
    void itGoesAtFullSpeedOrStandsAndFacesTheOldestKeyThatCounts(
            @ForAll("strokes") List<Stroke> strokes, @ForAll boolean yUp) {
        Walker walker = yUp ? Walker.yUp() : Walker.yDown();
        Set<Direction> held = new LinkedHashSet<>();
        Direction facing = DOWN;
        for (Stroke stroke : strokes) {
            Direction key = stroke.key();
            if (stroke.presses()) {
                walker.press(key);
                held.add(key);
            } else {
                walker.release(key);
                held.remove(key);
            }
            Optional<Direction> leader = held.stream()
                    .filter(each -> !held.contains(OPPOSITE.get(each)))
                    .findFirst();
            facing = leader.orElse(facing);
            walker.update(0.5);
            assertThat(walker.facing()).isEqualTo(facing);
            assertThat(walker.movement(new Vector2d()).length()).isCloseTo(leader.isPresent() ? 60 : 0, within(1e-9));
        }
    }

    @Seeded
    void mirroredInputGivesTheMirroredPath(@ForAll("inputs") List<Call<Player>> inputs, @ForAll boolean eightWay) {
        Walker plain = Walker.yDown(), mirrored = Walker.yDown();
        plain.setEightWay(eightWay);
        mirrored.setEightWay(eightWay);
        for (Call<Player> input : inputs) {
            input.on(new Player(plain, false));
            input.on(new Player(mirrored, true));
            plain.update(0.1);
            mirrored.update(0.1);
            assertThat(position(mirrored).mul(-1, 1).distance(position(plain))).isZero();
            assertThat(mirrored.facing()).isEqualTo(plain.facing().mirrored());
            assertThat(plain.movement(new Vector2d()).length()).isLessThan(12.001);
        }
    }

    @Seeded
    void anySplitOfATimeGivesTheSamePosition(
            @ForAll("inputs") List<Call<Player>> inputs, @ForAll("cuts") List<Float> cuts) {
        Walker whole = Walker.yUp(), split = Walker.yUp();
        for (int i = 0; i < inputs.size(); i++) {
            inputs.get(i).on(new Player(whole, false));
            inputs.get(i).on(new Player(split, false));
            double first = cuts.get(i % cuts.size());
            whole.update(0.5);
            split.update(first);
            split.update(0.5 - first);
            assertThat(position(split).distance(position(whole))).isLessThan(1e-9);
        }
    }

    @Seeded
    void aRestoredWalkerGoesOnWithTheSameBits(
            @ForAll("inputs") List<Call<Player>> past, @ForAll("inputs") List<Call<Player>> future) {
        Character2D hero = RPG.newCharacter(), twin = RPG.newCharacter();
        Walker walker = Walker.of(hero, Gait.byName(RPG)), twinWalker = Walker.of(twin, Gait.byName(RPG));
        ByteBuffer state = ByteBuffer.allocate(Walker.stateBytes());
        Snapshot snapshot = new Snapshot();
        for (Call<Player> input : past) {
            input.on(new Player(walker, false));
            step(walker, hero, 0.1);
        }
        walker.save(state);
        snapshot.save(hero);
        snapshot.restore(twin);
        twinWalker.restore(state.flip());
        for (Call<Player> input : future) {
            input.on(new Player(walker, false));
            input.on(new Player(twinWalker, false));
            step(walker, hero, 0.1);
            step(twinWalker, twin, 0.1);
            assertThat(twin.checksum()).isEqualTo(hero.checksum());
        }
    }

    @Test
    void bytesThatAreNoStateAreRefused() {
        byte[] noise = new byte[Walker.stateBytes()];
        Arrays.fill(noise, (byte) 0x3F);
        assertThatIllegalArgumentException().isThrownBy(() -> Walker.yUp().restore(ByteBuffer.wrap(noise)));
    }

    @Test
    void upIsWhereTheWorldSaysItIs() {
        Character2D hero = RPG.newCharacter();
        Walker walker = Walker.of(hero);
        walker.press(UP);
        walker.update(1);
        assertThat(hero.placement().y()).isEqualTo(-120);
        hero.placement().setYUp(true);
        walker.setAutomatic(false);
        walker.update(1);
        assertThat(walker.movement(new Vector2d()).y).isEqualTo(120);
        assertThat(hero.placement().y()).isEqualTo(-120);
    }

    @Test
    void keysThatArePolledUpTogetherLeaveTheFacing() {
        Walker walker = Walker.yDown();
        walker.setKeys(true, false, false, false);
        walker.setKeys(true, false, true, false);
        walker.setKeys(false, false, false, false);
        assertThat(walker.facing()).isEqualTo(UP);
    }

    @Test
    void theStickHasARoundDeadZoneAndDoesNotFlicker() {
        Walker walker = Walker.yUp();
        walker.setStick(0.14f, 0.14f);
        walker.update(1);
        assertThat(walker.isMoving()).isFalse();
        walker.setStick(0.6f, 0);
        walker.update(1);
        assertThat(position(walker).x).isCloseTo(60, within(1e-4));
        for (float up : new float[] {0.69f, 0.71f, 0.69f, 0.8f}) {
            walker.setStick(0.7f, up);
            assertThat(walker.facing()).isEqualTo(RIGHT);
        }
        walker.setStick(0.5f, 0.8f);
        assertThat(walker.facing()).isEqualTo(UP);
    }

    @Test
    void itWalksToAPointAndStandsThereInTheNeutralPose() {
        Character2D hero = RPG.newCharacter();
        Walker walker = Walker.of(hero, Gait.byName(RPG));
        walker.walkTo(-80, 60);
        step(walker, hero, 0.5);
        assertThat(frameOf(hero)).isEqualTo("left2");
        step(walker, hero, 0.5);
        assertThat(position(walker).distance(-80, 60)).isLessThan(1e-9);
        assertThat(frameOf(hero)).isEqualTo("left1");
        assertThat(walker.hasGoal()).isFalse();
    }

    @Test
    void turningKeepsTheCyclesPhase() {
        Asset2D asset = SpriteGrid.of("hero.png", 128, 64)
                .sheet()
                .clip("idle_down", 1, 0)
                .clip("walk_down", 0.1, 0, 1, 2, 3)
                .clip("idle_right", 1, 4)
                .clip("walk_right", 0.1, 4, 5, 6, 7)
                .toAsset();
        Character2D hero = asset.newCharacter();
        Walker walker = Walker.of(hero, Gait.byName(asset));
        walker.press(DOWN);
        step(walker, hero, 0.25);
        walker.setKeys(false, false, true, false);
        step(walker, hero, 0);
        assertThat(frameOf(hero)).isEqualTo("cell6");
        assertThat(hero.placement().mirrored()).isTrue();
        step(walker, hero, 0.049);
        assertThat(frameOf(hero)).isEqualTo("cell6");
        step(walker, hero, 0.001);
        assertThat(frameOf(hero)).isEqualTo("cell7");
    }

    @Test
    void aFigureDrawnFromTheSideKeepsItsSideGoingUp() {
        Character2D hero = RPG.newCharacter();
        Walker walker = Walker.of(
                hero,
                Gait.of(RIGHT, RPG.clip("idle_right"), RPG.clip("walk_right")).mirroring(RIGHT));
        for (Direction side : List.of(LEFT, RIGHT)) {
            for (Direction facing : List.of(side, UP)) {
                walker.face(facing);
                step(walker, hero, 0.1);
                assertThat(hero.placement().mirrored()).isEqualTo(side == LEFT);
            }
        }
    }

    @Test
    void aSolidCharacterTurnsTowardItsHeadingAtItsRate() {
        Asset3D humanoid = Humanoid.create();
        Character3D hero = humanoid.newCharacter();
        Walker walker = Walker.of(
                hero, Gait.of(humanoid.clip("idle"), humanoid.clip("walk")).fade(0.2));
        walker.setTurnRate(90);
        walker.press(RIGHT);
        for (double expected : new double[] {45, 90, 90}) {
            step(walker, hero, 0.5);
            Vector3f front = hero.placement().rotation(new Quaternionf()).transform(new Vector3f(0, 0, 1));
            assertThat(Math.toDegrees(Math.atan2(front.x, front.z))).isCloseTo(expected, within(1e-3));
        }
        assertThat(hero.placement().x()).isEqualTo(180);
        assertThat(hero.mixer().current()).isSameAs(humanoid.clip("walk"));
    }

    @Test
    void aBakedLoopClosesAndItsWalkerStartsFacingTheWayItWasDrawn() throws IOException {
        Asset2D doll = Assets.read2D(Path.of("../examples/samples/assets/puppet/puppet.karakuri.json"));
        Character2D hero = doll.newCharacter(), live = doll.newCharacter();
        Clip walk = Clip.of(doll.rig(), hero.bakeLoop(doll.motion("walk")));
        Walker.of(hero, Gait.of(Direction.RIGHT, walk, walk).mirroring(Direction.RIGHT));
        live.motions().play(doll.motion("walk"));
        live.frame(40);
        for (int tick = 0; tick < 90; tick++) {
            hero.frame();
            live.frame();
            assertThat(Space.worlds(hero)).containsExactly(Space.worlds(live), within(0.05f));
        }
    }
}
