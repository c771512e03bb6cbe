package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Character2D;
import dev.karakuri.clip.Clip;
import dev.karakuri.formats.Asset2D;
import dev.karakuri.formats.SpriteGrid;
import dev.karakuri.mix.BlendSpace;
import dev.karakuri.mix.Playback;
import dev.karakuri.rig.Rig;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A blend is the same in whatever order its clips were listed. */
class BlendOrderTest {
    private static final int[][] ORDERS = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};
    private static final float[][] POINTS = {{0, 1}, {-1, -0.5f}, {1, -0.5f}};

    private static List<AnimatedCharacter> blendedInEveryOrder(List<Clip> clips) {
        List<AnimatedCharacter> all = new ArrayList<>();
        for (int[] order : ORDERS) {
            AnimatedCharacter hero = Space.character(clips.get(0).rig());
            hero.mixer().setBlendLimit(3);
            for (int i : order) hero.mixer().blend(Playback.of(clips.get(i)).weight(i == 2 ? 0.5f : 0.4f));
            hero.update(0.01);
            all.add(hero);
        }
        return all;
    }

    private static List<AnimatedCharacter> spacedInEveryOrder(List<Clip> clips) {
        List<AnimatedCharacter> all = new ArrayList<>();
        for (int[] order : ORDERS) {
            BlendSpace space = BlendSpace.of(clips.get(order[0]), POINTS[order[0]][0], POINTS[order[0]][1]);
            for (int i = 1; i < 3; i++)
                space = space.and(clips.get(order[i]), POINTS[order[i]][0], POINTS[order[i]][1]);
            AnimatedCharacter hero = Space.playing(Playback.of(space));
            hero.mixer().setBlendPosition(0.1f, -0.1f);
            hero.update(0.01);
            all.add(hero);
        }
        return all;
    }

    @ParameterizedTest
    @EnumSource(Space.class)
    void rotationsThatLieFarApartMixAlike(Space space) {
        Rig rig = space.chain("arm");
        List<Clip> clips = IntStream.range(0, 3)
                .mapToObj(i -> Space.clip(rig, "c" + i, space.angles("arm", 0, 10 + 120 * i)))
                .toList();
        for (List<AnimatedCharacter> all : List.of(blendedInEveryOrder(clips), spacedInEveryOrder(clips)))
            assertThat(all.stream().map(hero -> Space.angle(hero, "arm")).distinct())
                    .hasSize(1);
    }

    @Test
    void thePictureIsTheHeaviestClipsThoughItHasLessThanHalf() {
        Asset2D art = SpriteGrid.of("hero.png", 128, 32)
                .sheet()
                .clip("a", 1, 1)
                .clip("b", 1, 2)
                .clip("c", 1, 3)
                .toAsset();
        List<Clip> clips = List.of(art.clip("a"), art.clip("b"), art.clip("c"));
        for (List<AnimatedCharacter> all : List.of(blendedInEveryOrder(clips), spacedInEveryOrder(clips)))
            assertThat(all.stream().map(hero -> ((Character2D) hero).parts().picture(0)))
                    .containsOnly(3);
    }
}
