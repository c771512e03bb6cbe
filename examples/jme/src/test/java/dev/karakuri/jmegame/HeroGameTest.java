package dev.karakuri.jmegame;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.characters.Character3D;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Tag("display")
@Timeout(120)
class HeroGameTest {
    @Test
    void keysMakeTheHeroWalkAndJump() throws Exception {
        HeroGame game = new HeroGame();
        List<String> states = new ArrayList<>();
        Screen.after(40, game, "hero-game", frame -> {
            if (frame == 5) game.press("forward", true);
            if (frame == 25) game.press("jump", true);
            if (frame > 1) states.add(game.hero.character().mixer().state().name());
        });
        assertThat(states.stream().distinct()).containsExactly("idle", "move", "jump");
        assertThat(game.hero.getSpatial().getLocalTranslation().z).isBetween(1.5f, 2.5f);
    }

    /** What one frame showed of a foot: its ankle, that ankle's height in the clips, and the toe's over it with and without planting. */
    private record Footfall(Vector3f ankle, float lift, float toeAboveAnkle, float posedToeAboveAnkle) {}

    @Test
    void aFootThatStaysOverAStairStandsOnIt() throws Exception {
        List<Footfall> falls = walk(76, "hero-stairs", game -> {});
        Set<Integer> stoodOn = new HashSet<>();
        // The feet alternate in the list. Five frames are time enough to ease onto a tread.
        for (int i = 2 * 5; i < falls.size(); i++) {
            Footfall fall = falls.get(i);
            int stair = stairUnder(fall);
            if (stair != stairUnder(falls.get(i - (2 * 5)))) continue;
            assertThat(fall.ankle.y - fall.lift).as("%s", fall).isCloseTo(stair * Course.RISER, within(0.01f));
            stoodOn.add(stair);
        }
        assertThat(stoodOn).as("the floor and the stairs that he stood on").hasSizeGreaterThanOrEqualTo(4);
    }

    /** Counts the risers that a foot has passed. */
    private static int stairUnder(Footfall fall) {
        int passed = (int) Math.ceil((fall.ankle.z - Course.FIRST_STAIR) / Course.TREAD);
        return Math.max(0, Math.min(Course.STAIRS, passed));
    }

    @Test
    void onTheSlopeHisSolesTiltHeFacesTheLanternAndHisPonytailTrails() throws Exception {
        List<Footfall> falls = walk(134, "hero-slope", game -> {
            Character3D hero = game.hero.character();
            int head = hero.rig().joint("head");
            Vector3f lantern =
                    hero.toJoint(head, HeroGame.LANTERN.x, HeroGame.LANTERN.y, HeroGame.LANTERN.z, new Vector3f());
            assertThat(Math.toDegrees(lantern.angle(new Vector3f(0, 0, 1)))).isLessThan(10);
            assertThat(hero.solvedLocals()
                            .rotation(hero.rig().joint("ponytail1"), new Quaternionf())
                            .angle())
                    .isGreaterThan(0.1f);
        });
        assertThat(falls)
                .filteredOn(fall -> fall.ankle.z > Course.SLOPE_START + 0.6f)
                .hasSizeGreaterThan(10)
                .allSatisfy(fall -> {
                    float ground = Course.STAIRS * Course.RISER + (fall.ankle.z - Course.SLOPE_START) * Course.GRADE;
                    assertThat(fall.ankle.y - fall.lift).isCloseTo(ground, within(0.01f));
                    assertThat(fall.toeAboveAnkle).isGreaterThan(fall.posedToeAboveAnkle);
                });
    }

    /** Walks him forward beside a twin whose feet are not planted, and checks the last frame. */
    private static List<Footfall> walk(int frames, String picture, Consumer<HeroGame> atLast) throws Exception {
        HeroGame game = new HeroGame();
        List<Footfall> falls = new ArrayList<>();
        Screen.after(frames, game, picture, frame -> {
            if (frame == 1) game.press("forward", true);
            if (frame < 2) return;
            Character3D hero = game.hero.character(), twin = hero.copy();
            twin.constraints().setWeight(hero.rig().constraint("feet"), 0);
            for (String side : List.of(".L", ".R")) {
                Vector3f ankle = at(hero, "foot" + side), posed = at(twin, "foot" + side);
                falls.add(new Footfall(
                        ankle,
                        posed.y - (float) hero.placement().y(),
                        at(hero, "toe" + side).y - ankle.y,
                        at(twin, "toe" + side).y - posed.y));
            }
            if (frame == frames - 1) atLast.accept(game);
        });
        return falls;
    }

    private static Vector3f at(Character3D character, String joint) {
        return character.worldPosition(character.rig().joint(joint), new Vector3f());
    }
}
