package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.characters.Character2D;
import dev.karakuri.draw.DrawList;
import dev.karakuri.formats.Asset2D;
import dev.karakuri.mix.Playback;
import dev.karakuri.rig.Clipping;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Mesh;
import dev.karakuri.rig.Part;
import dev.karakuri.rig.Picture;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ClippingTest {
    /** An L, which leaves 75 of a square of 10 by 10 and reaches past it. */
    private static final float[] L = {-1, -1, 11, -1, 11, 5, 5, 5, 5, 11, -1, 11};

    private static Rig2D squares(Mesh outline, Clipping clipping) {
        Rig2D.Builder rig = Rig2D.builder().joint(Joint2D.named("root"));
        for (String name : List.of("before", "window", "first", "last", "after")) {
            Picture picture = name.equals("window") ? Picture.ofClipping(name, outline, clipping) : Picture.of("a.png");
            rig.part(Part.on("root").name(name).size(10, 10).picture("p", picture));
        }
        return rig.build();
    }

    private static DrawList drawn(Character2D character) {
        DrawList list = DrawList.yDown();
        list.add(character);
        return list;
    }

    private static List<Path2D> triangles(DrawList list, int part) {
        List<Path2D> triangles = new ArrayList<>();
        for (int entry = 0; entry < list.size(); entry++) {
            if (list.part(entry) != part) continue;
            float[] points = new float[2 * list.vertexCount(entry)];
            short[] indices = new short[list.indexCount(entry)];
            list.positions(entry, points, 0);
            list.indices(entry, 0, indices, 0);
            for (int i = 0; i < indices.length; i += 3) {
                int a = 2 * indices[i], b = 2 * indices[i + 1], c = 2 * indices[i + 2];
                triangles.add(outline(points[a], points[a + 1], points[b], points[b + 1], points[c], points[c + 1]));
            }
        }
        return triangles;
    }

    private static Path2D outline(float... points) {
        Path2D path = new Path2D.Double();
        path.moveTo(points[0], points[1]);
        for (int i = 2; i < points.length; i += 2) path.lineTo(points[i], points[i + 1]);
        return path;
    }

    private static long layersAt(List<Path2D> triangles, double x, double y) {
        return triangles.stream().filter(triangle -> triangle.contains(x, y)).count();
    }

    /** Counts, for each part, the layers that it draws at a point in each of the square's 100 cells. */
    private static long[] cells(Character2D character) {
        DrawList list = drawn(character);
        return IntStream.range(0, 5)
                .mapToObj(part -> triangles(list, part))
                .mapToLong(own -> IntStream.range(0, 100)
                        .mapToLong(cell -> layersAt(own, (cell % 10) + 0.43, Math.floorDiv(cell, 10) + 0.51))
                        .sum())
                .toArray();
    }

    @Test
    void aPolygonCutsTheLaterPartsUpToItsLast() {
        assertThat(cells(Character2D.of(squares(Mesh.of(L), Clipping.inside("last")))))
                .containsExactly(100, 0, 75, 75, 100);
    }

    @Test
    void aLastPartThatShowsNothingStillEndsTheClipping() {
        Character2D character = Character2D.of(squares(Mesh.of(L), Clipping.inside("last")));
        character.parts().setPicture(3, Rig.NONE);
        assertThat(cells(character)).containsExactly(100, 0, 75, 0, 100);
    }

    @Test
    void aLastPartThatIsDrawnEarlierLeavesAllLaterPartsCut() {
        Character2D character = Character2D.of(squares(Mesh.of(L), Clipping.inside("last")));
        character.parts().setDepth(3, -1);
        assertThat(cells(character)).containsExactly(100, 0, 75, 100, 75);
    }

    @Test
    void anInversePolygonKeepsWhatLiesOutsideItsHull() {
        Mesh notched = Mesh.of(2, 2, 6, 2, 4, 4, 6, 7, 2, 7);
        assertThat(cells(Character2D.of(squares(notched, Clipping.outside("first")))))
                .containsExactly(100, 0, 80, 100, 100);
    }

    @Test
    void aPolygonOfNoAreaKeepsNothingAndItsInverseEverything() {
        Mesh line = Mesh.of(1, 1, 2, 2, 3, 3);
        assertThat(drawn(Character2D.of(squares(line, Clipping.inside(null)))).size())
                .isEqualTo(1);
        assertThat(cells(Character2D.of(squares(line, Clipping.outside(null))))).containsExactly(100, 0, 100, 100, 100);
    }

    @Test
    void anyStarOfEitherWindingCoversItsInsideOnceWithThePicturesOwnTexels() {
        Random random = new Random(1);
        for (int round = 0; round < 200; round++) {
            float[] star = new float[2 * (3 + random.nextInt(20))];
            for (int i = 0; i < star.length; i += 2) {
                double angle = 2 * Math.PI * i / star.length * (round % 2 == 0 ? 1 : -1),
                        radius = 1 + 7 * random.nextDouble();
                star[i] = (float) (5 + radius * Math.cos(angle));
                star[i + 1] = (float) (5 + radius * Math.sin(angle));
            }
            DrawList list = drawn(Character2D.of(squares(Mesh.of(star), Clipping.inside("last"))));
            List<Path2D> triangles = triangles(list, 3);
            for (int i = 0; i < 100; i++) {
                double x = 10 * random.nextDouble(), y = 10 * random.nextDouble();
                assertThat(layersAt(triangles, x, y)).isEqualTo(outline(star).contains(x, y) ? 1 : 0);
            }
            float[] vertices = new float[list.vertexCount(2) * DrawList.VERTEX_FLOATS];
            list.vertices(2, vertices, 0);
            for (int at = 0; at < vertices.length; at += DrawList.VERTEX_FLOATS) {
                assertThat(10 * vertices[at + 3]).isCloseTo(vertices[at], within(1e-5f));
                assertThat(10 * vertices[at + 4]).isCloseTo(vertices[at + 1], within(1e-5f));
            }
        }
    }

    @Test
    void aPartThatIsLeftWithTooManyVerticesForOneBatchGetsSeveralEntries() {
        int[] triangles = IntStream.range(0, 3 * 10_000).map(i -> i % 3).toArray();
        Mesh pile = Mesh.of(0, 0, 20, 0, 0, 20).textured(new float[6], triangles);
        Rig2D rig = squares(Mesh.of(1, 1, 2, 1, 2, 2, 1, 2), Clipping.inside(null)).toBuilder()
                .part(Part.on("root")
                        .name("pile")
                        .picture("p", Picture.of("a.png").mesh(pile)))
                .build();
        DrawList list = drawn(Character2D.of(rig));
        assertThat(IntStream.range(0, list.size())
                        .filter(entry -> list.part(entry) == 5)
                        .map(list::vertexCount))
                .containsExactly(32_768, 7232);
        assertThat(layersAt(triangles(list, 5), 1.2, 1.7)).isEqualTo(10_000);
    }

    @Test
    void aListCanLeaveThePartsWhole() {
        DrawList list = DrawList.yDown();
        list.setClipping(false);
        list.add(Character2D.of(squares(Mesh.of(L), Clipping.inside(null))));
        assertThat(IntStream.range(0, list.size()).mapToObj(list::isClipped))
                .containsExactly(false, false, false, false);
    }

    @Test
    void theLastPartIsFollowedWhenItIsRenamedAndMustExist() {
        Rig2D renamed = squares(Mesh.of(L), Clipping.inside("last")).toBuilder()
                .renamePart("last", "end")
                .build();
        assertThat(cells(Character2D.of(renamed))).containsExactly(100, 0, 75, 75, 100);
        assertThatThrownBy(() -> squares(Mesh.of(L), Clipping.inside("lost")))
                .hasMessageContainingAll("window", "lost");
    }

    @Test
    void clippingAndSteppingAllocateNothing() {
        Asset2D portal = Portal.create(false);
        Character2D character = portal.newCharacter();
        character.mixer().play(Playback.of(portal.clip("burn")).looping());
        DrawList list = DrawList.yDown();
        IntConsumer frame = unused -> {
            character.frame();
            list.clear();
            list.add(character);
        };
        assertThat(Garbage.onceCompiled(200, frame)).isZero();
    }
}
