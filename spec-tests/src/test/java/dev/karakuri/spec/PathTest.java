package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.karakuri.characters.Character2D;
import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Clip;
import dev.karakuri.clip.Track;
import dev.karakuri.mix.Playback;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Mesh;
import dev.karakuri.rig.Outfit;
import dev.karakuri.rig.Part;
import dev.karakuri.rig.PathFollow2D;
import dev.karakuri.rig.PathFollow2D.PositionMode;
import dev.karakuri.rig.PathFollow2D.SpacingMode;
import dev.karakuri.rig.PathFollow2D.TurnMode;
import dev.karakuri.rig.Picture;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.Spline;
import java.util.List;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The road runs straight up from (5, 0) to (5, 100). The joints a, b and c are a chain, and 10, 20 and 30 long. */
class PathTest {
    private static final Spline ROAD = Spline.through(5, 0, 5, 50, 5, 100);
    private static final Spline RING = Spline.loopThrough(10, 0, 0, 10, -10, 0, 0, -10);
    private static final PathFollow2D FOLLOW =
            PathFollow2D.of("follow", "road", "a", "b", "c").lengths(10, 20, 30);

    private static Rig2D.Builder rig(Spline path, PathFollow2D follow) {
        return Rig2D.builder()
                .joint(Joint2D.named("ground"))
                .joint(Joint2D.named("a"))
                .joint(Joint2D.named("b").under("a"))
                .joint(Joint2D.named("c").under("b"))
                .part(Part.on("ground").name("road").picture("way", Picture.ofPath("way", path)))
                .constraint(follow);
    }

    private static Character2D on(Spline path, PathFollow2D follow) {
        return Character2D.of(rig(path, follow).build());
    }

    /** Checks where the point of a joint that lies so far along its x axis is. */
    private static void assertAt(Character2D character, String joint, float along, float x, float y) {
        character.frame();
        Vector2f point = character.toWorld(character.rig().joint(joint), along, 0, new Vector2f());
        Space.assertClose(new float[] {point.x, point.y}, new float[] {x, y}, 0.01f);
    }

    @ParameterizedTest
    @CsvSource({"LENGTH, 2, 22, 44", "DISTANCE, 7, 17, 24", "FRACTION, 0.25, 35, 60", "PROPORTIONAL, 0.6, 30, 70"})
    void theSpacingMakesTheGaps(SpacingMode mode, float spacing, float second, float third) {
        Character2D character = on(ROAD, FOLLOW.position(0.1f).spacingMode(mode).spacing(spacing));
        assertAt(character, "a", 0, 5, 10);
        assertAt(character, "b", 0, 5, second);
        assertAt(character, "c", 1, 5, third + 1);
    }

    @ParameterizedTest
    @CsvSource({
        "FRACTION, 0.3, 30",
        "DISTANCE, 30, 30",
        "STATED_DISTANCE, 30, 60",
        "DISTANCE, -8, -8",
        "FRACTION, 1.5, 150"
    })
    void thePositionMayLieBeyondTheEnds(PositionMode mode, float position, float y) {
        assertAt(on(ROAD.distances(25, 50), FOLLOW.positionMode(mode).position(position)), "a", 0, 5, y);
    }

    @Test
    void withoutConstantSpeedTheStatedDistancesAreTrusted() {
        Spline uneven = ROAD.constantSpeed(false).distances(10, 100);
        assertAt(on(uneven, FOLLOW.position(0.1f)), "a", 0, 5, 50);
        assertAt(on(uneven, FOLLOW.position(0.55f)), "a", 0, 5, 75);
    }

    @ParameterizedTest
    @CsvSource({"0.25, -1, 10", "3.25, -1, 10", "-0.25, 1, -10", "1, 10, 1"})
    void aLoopGoesRound(float position, float x, float y) {
        assertAt(on(RING, FOLLOW.position(position)), "a", 1, x, y);
    }

    @Test
    void aChainStaysJoinedAndAStretchedOneStaysOnThePath() {
        PathFollow2D quarters = FOLLOW.spacingMode(SpacingMode.FRACTION).spacing(0.25f);
        Character2D chain = on(RING, quarters.turnMode(TurnMode.CHAIN));
        assertAt(chain, "a", 10, 2.929f, 7.071f);
        assertAt(chain, "b", 0, 2.929f, 7.071f);
        Character2D stretched = on(RING, quarters.turnMode(TurnMode.STRETCH));
        assertAt(stretched, "a", 10, 0, 10);
        assertAt(stretched, "c", 30, 0, -10);
    }

    @Test
    void aJointOfNoLengthCanHaveNoGap() {
        PathFollow2D follow = FOLLOW.lengths(0, 20, 30).spacing(4);
        assertAt(on(ROAD, follow), "b", 0, 5, 4);
        assertAt(on(ROAD, follow.spacesPoints(false)), "b", 0, 5, 0);
    }

    @Test
    void theWeightsMultiplyAndTheOffsetTurns() {
        assertAt(on(ROAD, FOLLOW.position(0.4f).weights(1, 0, 0.5f).weight(0.5f).angleOffset(-90)), "a", 1, 1, 10);
    }

    @Test
    void jointsNeedNotBeListedParentsFirst() {
        Character2D character =
                on(ROAD, PathFollow2D.of("follow", "road", "c", "a").spacing(9));
        assertAt(character, "c", 0, 5, 0);
        assertAt(character, "a", 0, 5, 9);
    }

    @Test
    void aClipKeysThePositionAndDeformsThePath() {
        Spline bent = Spline.of(Mesh.of(0, -1, 0, 0, 0, 1, 0, 2, 0, 3, 0, 4).deformedBy("bend"));
        Character2D character = on(bent, FOLLOW);
        Animation go = Animation.builder("go")
                .track(Track.of("follow", Property.POSITION).linear(0, 1f))
                .track(Track.of("bend", Property.DEFORM).linear(0, 0f, 0f, 0f, 0f, 0f, 0f, 7f, 0f, 7f, 0f, 7f, 0f))
                .build();
        character.mixer().play(Playback.of(Clip.of(character.rig(), go)));
        assertAt(character, "a", 0, 7, 3);
    }

    @Test
    void anOutfitChangesThePathAndWithNoneNothingMoves() {
        Outfit detour = Outfit.builder("detour")
                .picture("road", "way", Picture.ofPath("ring", RING))
                .build();
        Character2D character = Character2D.of(rig(ROAD, FOLLOW).outfit(detour).build());
        character.outfits().wear(0);
        assertAt(character, "a", 0, 10, 0);
        assertAt(character.copy(), "a", 0, 10, 0);
        character.outfits().takeOffAll();
        assertAt(character, "a", 0, 5, 0);
        character.parts().setPicture(0, Rig.NONE);
        assertAt(character, "a", 0, 0, 0);
        assertThat(character.pointOnPath(0, 0, new Vector2f())).isFalse();
    }

    @Test
    void aPathIsInTheWorldButIsNeitherDrawnNorHit() {
        Character2D character = on(RING, FOLLOW.position(0.5f));
        character.placement().setPosition(100, 0);
        character.placement().setMirrored(true);
        assertAt(character, "a", 0, 110, 0);
        Vector2f point = new Vector2f();
        assertThat(character.pointOnPath(0, 0.5f, point)).isTrue();
        assertThat(point.distance(110, 0)).isLessThan(0.01f);
        assertThat(Space.drawing(character)).isEmpty();
        assertThat(character.rig().pictures()).isEmpty();
        assertThat(character.hitShapes().at(100, 0)).isEqualTo(Rig.NONE);
    }

    @ParameterizedTest
    @CsvSource({"ground", "a"})
    void aScaleOfZeroGivesFiniteNumbers(String flattened) {
        for (Spline path : List.of(ROAD, RING, Spline.through(1, 1))) {
            for (SpacingMode mode : SpacingMode.values()) {
                Character2D character = Character2D.of(
                        rig(path, FOLLOW.spacingMode(mode).spacing(1).turnMode(TurnMode.STRETCH))
                                .changeJoint(flattened, joint -> joint.scale(0, 0))
                                .build());
                character.frame();
                for (float number : Space.worlds(character)) assertThat(number).isFinite();
            }
        }
    }

    @Test
    void theConstraintFollowsItsPartThroughEdits() {
        Rig2D renamed = rig(ROAD, FOLLOW)
                .renamePart("road", "lane")
                .rename("a", "first")
                .build();
        assertAt(Character2D.of(renamed), "first", 0, 5, 0);
        assertThat(renamed.toBuilder().removePart("lane").build().constraints()).isEmpty();
        assertThat(renamed.toBuilder().remove("ground").build().constraints()).isEmpty();
    }

    @Test
    void whatDoesNotFitIsRefused() {
        assertThatThrownBy(() -> on(ROAD, PathFollow2D.of("follow", "raod", "a")))
                .hasMessageContainingAll("\"follow\"", "\"raod\"");
        assertThatThrownBy(() -> on(Spline.of(Mesh.of(0, 0, 1, 1)), FOLLOW)).hasMessageContaining("has 2 vertices");
        assertThatThrownBy(() -> on(ROAD.distances(1), FOLLOW)).hasMessageContaining("each of its 2 curves");
        assertThatThrownBy(() -> on(ROAD.distances(2, 1), FOLLOW)).hasMessageContaining("must rise");
        assertThatThrownBy(() -> on(ROAD, FOLLOW.lengths(1))).hasMessageContaining("each of its 3 joints");
    }
}
