package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.karakuri.characters.Character2D;
import dev.karakuri.draw.DrawList;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Part;
import dev.karakuri.rig.Picture;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A draw list's order and indices hold for large characters, deep attachments and full batches. */
class DrawOrderTest {
    private static final Picture SCALE = Picture.ofColor(0x00FF00);

    private static Character2D withDepths(IntStream depths) {
        Rig2D.Builder rig = Rig2D.builder().joint(Joint2D.named("body"));
        int[] all = depths.toArray();
        for (int part = 0; part < all.length; part++)
            rig.part(Part.on("body")
                    .name("scale" + part)
                    .size(2, 2)
                    .depth((float) all[part])
                    .picture("scale", SCALE));
        return Character2D.of(rig.build());
    }

    private static int[] partsOf(DrawList list) {
        return IntStream.range(0, list.size()).map(list::part).toArray();
    }

    @Test
    void reversedDepthsSortByDepthAndThenByIndexAtEverySize() {
        for (int count : new int[] {2, 30, 44, 60, 4000}) {
            Character2D dragon = withDepths(IntStream.range(0, count).map(part -> part / 2));
            dragon.base().scaleDepths(-1);
            dragon.frame();
            DrawList list = DrawList.yDown();
            list.add(dragon, 0);
            assertThat(partsOf(list))
                    .isEqualTo(IntStream.range(0, count)
                            .map(place -> (count - 1 - place) ^ 1)
                            .toArray());
        }
    }

    /** Sorting by insertion alone would take two billion shifts a frame. */
    @Test
    void theMostPartsInReverseAreListedWithNoGarbage() {
        Character2D dragon = withDepths(IntStream.range(0, Rig.MAX_JOINTS));
        dragon.base().scaleDepths(-1);
        dragon.frame();
        DrawList list = DrawList.yDown();
        assertThat(Garbage.onceCompiled(30, frame -> {
                    list.clear();
                    list.add(dragon, 0);
                }))
                .isZero();
        assertThat(list.part(0)).isEqualTo(Rig.MAX_JOINTS - 1);
    }

    @Test
    void attachmentsNestBetweenTheirHostsPartsToAnyDepth() throws Exception {
        Rig2D rig = withDepths(IntStream.of(0, 2)).rig();
        List<Character2D> links =
                Stream.generate(() -> Character2D.of(rig)).limit(5000).toList();
        for (int link = links.size() - 1; link > 0; link--) links.get(link - 1).attach(links.get(link), 0, 1);
        links.get(0).update(0);
        DrawList list = DrawList.yDown();
        onStackOf(
                256 << 10,
                () -> assertThat(Garbage.onceCompiled(2, frame -> {
                            list.clear();
                            list.add(links.get(0));
                        }))
                        .isZero());
        assertThat(list.size()).isEqualTo(2 * links.size());
        for (int link = 0; link < links.size(); link++) {
            assertThat(list.owner(link)).isSameAs(links.get(link));
            assertThat(list.owner(list.size() - 1 - link)).isSameAs(links.get(link));
        }
    }

    private static void onStackOf(int bytes, Runnable work) throws Exception {
        FutureTask<Boolean> task = new FutureTask<>(work, true);
        new Thread(null, task, "game", bytes).start();
        task.get();
    }

    @Test
    void indicesReachTheLastUnsignedShortAndNoFurther() {
        DrawList list = DrawList.yDown();
        list.add(withDepths(IntStream.of(0)));
        short[] indices = new short[6];
        list.indices(0, 65_532, indices, 0);
        for (int first : new int[] {65_533, Integer.MAX_VALUE, -1})
            assertThatIllegalArgumentException().isThrownBy(() -> list.indices(0, first, indices, 0));
        assertThat(IntStream.range(0, 6).map(i -> Short.toUnsignedInt(indices[i])))
                .containsExactly(65_532, 65_533, 65_534, 65_534, 65_535, 65_532);
    }
}
