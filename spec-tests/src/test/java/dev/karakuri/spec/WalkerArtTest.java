package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.characters.Character2D;
import dev.karakuri.formats.Asset2D;
import dev.karakuri.formats.SpriteGrid;
import dev.karakuri.walk.Direction;
import dev.karakuri.walk.Gait;
import dev.karakuri.walk.Walker;
import java.util.Objects;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which clips show where a gait has none for the facing. */
class WalkerArtTest {
    private final Asset2D art = SpriteGrid.of("villagers.png", 96, 128).rpg(0).toAsset();
    private final Character2D hero = art.newCharacter();
    private final Gait sideOn = Gait.of(Direction.RIGHT, art.clip("idle_right"), art.clip("walk_right"))
            .mirroring(Direction.RIGHT);

    private String clipAfterLeaning(Walker walker, double degrees) {
        walker.setStick((float) Math.cos(Math.toRadians(degrees)), (float) Math.sin(Math.toRadians(degrees)));
        walker.update(0.1);
        hero.update(0.1);
        return Objects.requireNonNull(hero.mixer().current()).name();
    }

    private Walker eightWay() {
        Walker walker = Walker.of(hero, Gait.byName(art));
        walker.setEightWay(true);
        return walker;
    }

    @ParameterizedTest
    @CsvSource({"30, walk_right", "60, walk_up", "120, walk_up", "150, walk_left", "-30, walk_right", "-140, walk_left"
    })
    void anEightWayWalkerWithFourSidesShowsTheNearest(double degrees, String clip) {
        assertThat(clipAfterLeaning(eightWay(), degrees)).isEqualTo(clip);
    }

    @Test
    void theArtDoesNotFlickerAtABoundary() {
        Walker walker = eightWay();
        assertThat(DoubleStream.of(40, 50, 55, 40, 35).mapToObj(degrees -> clipAfterLeaning(walker, degrees)))
                .containsExactly("walk_right", "walk_right", "walk_up", "walk_up", "walk_right");
    }

    @Test
    void aSideOnWalkerTurnsForTheNewerKeyAndStaysTurned() {
        Walker walker = Walker.of(hero, sideOn);
        walker.press(Direction.UP);
        walker.update(0.1);
        assertThat(hero.placement().mirrored()).isFalse();
        walker.press(Direction.LEFT);
        walker.update(0.1);
        assertThat(hero.placement().mirrored()).isTrue();
        walker.releaseAll();
        walker.update(0.1);
        assertThat(hero.placement().mirrored()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"0.1", "10"})
    void aSideOnWalkerFacesASteepGoalEvenIfItArrivesAtOnce(double seconds) {
        Walker walker = Walker.of(hero, sideOn);
        walker.walkTo(hero.placement().x() - 20, hero.placement().y() - 100);
        walker.update(seconds);
        assertThat(hero.placement().mirrored()).isTrue();
    }
}
