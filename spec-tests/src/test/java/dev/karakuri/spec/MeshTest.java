package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.characters.Character2D;
import dev.karakuri.characters.HitShapes;
import dev.karakuri.characters.RigChange;
import dev.karakuri.draw.DrawList;
import dev.karakuri.formats.Asset2D;
import dev.karakuri.mix.Playback;
import dev.karakuri.rig.BlendMode;
import dev.karakuri.rig.Picture;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;

class MeshTest {
    private final Asset2D asset = Dressed.create();
    private final Rig2D rig = asset.rig();
    private final Character2D hero = asset.newCharacter();
    private final int fist = rig.part("fist");

    private static DrawList drawn(Character2D character) {
        DrawList list = DrawList.yDown();
        list.add(character);
        return list;
    }

    private static List<String> pictures(Character2D character) {
        DrawList list = drawn(character);
        return IntStream.range(0, list.size())
                .mapToObj(entry -> list.picture(list.pictureId(entry)).name())
                .toList();
    }

    @Test
    void aWeightedMeshFollowsItsJointsAndItsDeformKeys() {
        hero.mixer().play(Playback.of(asset.clip("punch")));
        hero.update(0.5);
        float[] positions = new float[6];
        drawn(hero).positions(0, positions, 0);
        assertThat(positions).containsExactly(1, 0, 10, 2, 10, 8);
        assertThat(hero.partAt(9, 4)).isEqualTo(rig.part("body"));
        assertThat(hero.partAt(2, 7)).isEqualTo(Rig.NONE);
    }

    @Test
    void outfitsCombineAndTheLastOnCoversTheOthers() {
        assertThat(pictures(hero)).containsExactly("red");
        hero.outfits().wear(rig.outfit("blue"));
        assertThat(pictures(hero)).containsExactly("blue", "sleeve");
        hero.outfits().wear(rig.outfit("festive"));
        assertThat(pictures(hero)).containsExactly("green", "sleeve", "feather");
        assertThat(pictures(hero.copy())).isEqualTo(pictures(hero));
        hero.outfits().takeOff(rig.outfit("festive"));
        assertThat(pictures(hero)).containsExactly("blue", "sleeve");
    }

    @Test
    void anOutfitsConstraintRunsOnlyWhileItIsWorn() {
        assertThat(hero.worldPosition(rig.joint("feather"), new Vector2f()).x).isZero();
        hero.outfits().wear(rig.outfit("festive"));
        hero.solve();
        assertThat(hero.worldPosition(rig.joint("feather"), new Vector2f()).x).isEqualTo(7.5f);
    }

    @Test
    void theDrawListCarriesBlendModesAndBothTints() {
        hero.outfits().wear(0);
        hero.outfits().wear(1);
        DrawList list = drawn(hero);
        assertThat(list.darkColor(0, new Vector3f())).isEqualTo(new Vector3f(0.25f, 0, 0));
        assertThat(list.blendMode(1)).isEqualTo(BlendMode.ADDITIVE);
        assertThat(list.color(2, new Vector4f())).isEqualTo(new Vector4f(1, 0.5f, 1, 1));
    }

    @Test
    void aConcaveHitShapeMeetsPointsAndSegments() {
        HitShapes shapes = hero.hitShapes();
        assertThat(shapes.at(11, 1)).isEqualTo(fist);
        assertThat(shapes.contains(fist, 14, 2)).as("on an edge").isTrue();
        assertThat(shapes.contains(fist, 12, 3)).as("in the notch").isFalse();
        assertThat(shapes.crosses(fist, 0, 3, 20, 3)).isTrue();
        assertThat(shapes.crosses(fist, 15, 0, 20, 0))
                .as("in line with an edge")
                .isFalse();
        assertThat(shapes.along(12, 2, 12, 9)).isEqualTo(Rig.NONE);
    }

    @Test
    void aClipSwitchesHitShapesWhichMeetEachOther() {
        Character2D other = asset.newCharacter();
        other.mixer().play(Playback.of(asset.clip("punch")));
        other.update(0);
        assertThat(other.hitShapes().vertexCount(fist)).isOne();
        assertThat(hero.hitShapes().overlaps(fist, other.hitShapes(), fist)).isTrue();
        other.update(0.9);
        assertThat(hero.hitShapes().overlaps(fist, other.hitShapes(), fist)).isFalse();
        other.update(0.1);
        assertThat(other.hitShapes().vertexCount(fist)).isZero();
    }

    @Test
    void meshesAndOutfitsFollowARename() {
        hero.outfits().wear(0);
        Rig2D renamed = rig.toBuilder().rename("arm", "wing").build();
        assertThat(Space.drawing(
                        RigChange.of(rig, renamed, Map.of("arm", "wing")).carry(hero)))
                .isEqualTo(Space.drawing(hero));
        assertThat(rig.toBuilder().remove("arm").build().pictures())
                .extracting(Picture::name)
                .containsExactly("feather");
    }
}
