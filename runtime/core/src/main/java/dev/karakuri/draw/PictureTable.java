package dev.karakuri.draw;

import dev.karakuri.internal.Require;
import dev.karakuri.rig.Mesh;
import dev.karakuri.rig.Picture;
import dev.karakuri.rig.Region;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.internal.CompiledPicture;
import dev.karakuri.rig.internal.CompiledRig2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Vector2f;

/** Gives equal pictures one id, and keeps what a draw list works out once for each picture and each rig. */
final class PictureTable {

    private static final float[] CORNERS = {0, 0, 1, 0, 1, 1, 0, 1};
    private static final short[] NO_TRIANGLES = {};
    private static final float[] NO_UVS = {};

    private final IdentityHashMap<CompiledRig2D, OfRig> rigs = new IdentityHashMap<>();
    private final Map<Picture, Integer> ids = new HashMap<>();
    private final List<CompiledPicture> pictures = new ArrayList<>();
    private float[][] uvs = new float[1][];

    /** What is kept for one rig. */
    static final class OfRig {
        /** The id of each of the rig's pictures. An unseen shape has none, and a sequence only those of its frames. */
        final int[] ids;
        /** The parts back to front at rest, from which few poses stray far. */
        final int[] restOrder;

        private OfRig(int[] ids, int[] restOrder) {
            this.ids = ids;
            this.restOrder = restOrder;
        }
    }

    OfRig of(CompiledRig2D rig) {
        OfRig known = rigs.get(rig);
        if (known == null) {
            known = register(rig);
            rigs.put(rig, known);
        }
        return known;
    }

    private OfRig register(CompiledRig2D rig) {
        return new OfRig(
                Arrays.stream(rig.parts.pictures)
                        .mapToInt(picture -> picture.drawn && picture.frames == null ? idOf(picture) : Rig.NONE)
                        .toArray(),
                IntStream.range(0, rig.parts.count)
                        .boxed()
                        .sorted(Comparator.comparingDouble(
                                part -> rig.parts().get(part).depth() + 0f))
                        .mapToInt(part -> part)
                        .toArray());
    }

    private int idOf(CompiledPicture picture) {
        return ids.computeIfAbsent(picture.picture, added -> {
            if (uvs.length == pictures.size()) uvs = Arrays.copyOf(uvs, 2 * uvs.length);
            uvs[pictures.size()] = uvsOf(added);
            pictures.add(picture);
            return pictures.size() - 1;
        });
    }

    private static float[] uvsOf(Picture picture) {
        Mesh mesh = picture.mesh();
        float[] uvs = mesh == null ? CORNERS.clone() : mesh.uvs();
        Region region = picture.region();
        for (int i = 0; region != null && i < uvs.length; i += 2) {
            Vector2f onPage = region.toPage(uvs[i], uvs[i + 1], new Vector2f());
            uvs[i] = onPage.x;
            uvs[i + 1] = onPage.y;
        }
        return uvs;
    }

    int size() {
        return pictures.size();
    }

    Picture picture(int id) {
        return pictures.get(Require.index("picture", id, pictures.size())).picture;
    }

    float[] uvs(int id) {
        return id == Rig.NONE ? NO_UVS : uvs[id];
    }

    short[] triangles(int id) {
        return id == Rig.NONE ? NO_TRIANGLES : pictures.get(id).triangles;
    }
}
