package dev.karakuri.libgdx;

import com.badlogic.gdx.utils.ShortArray;
import dev.karakuri.mesh.BoundMesh;
import dev.karakuri.rig.Rig;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * Some triangles of a mesh that one draw call can take: they need no more bones than the shader has, nor more vertices than a short
 * can number. Filled while a mesh is being split, and never after.
 */
final class MeshPiece {
    /** libGDX's default shader takes no more for a vertex. */
    static final int INFLUENCES = 4;

    private static final int MOST_VERTICES = Short.MAX_VALUE, CORNERS = 3;

    /** The mesh's vertices that it has, and the entries of the palette that they follow, each with its place here. */
    final Map<Integer, Integer> vertices = new LinkedHashMap<>(), bones = new LinkedHashMap<>();

    private final ShortArray indices = new ShortArray();

    private MeshPiece() {}

    /** Puts each triangle in the piece that has room for it and lacks the fewest of its bones. */
    static List<MeshPiece> split(BoundMesh bound, int mostBones) {
        int[] triangles = bound.mesh().triangles(), joints = bound.mesh().joints();
        float[] weights = bound.mesh().weights();
        int each = bound.skin() == Rig.NONE ? 0 : bound.mesh().influencesPerVertex();
        List<MeshPiece> pieces = new ArrayList<>();
        Map<Set<Integer>, MeshPiece> chosen = new HashMap<>();
        for (int at = 0; at < triangles.length; at += CORNERS) {
            Set<Integer> needed = new TreeSet<>();
            for (int corner = at; corner < at + CORNERS; corner++) {
                for (int i = triangles[corner] * each;
                        i < triangles[corner] * each + Math.min(each, INFLUENCES) && weights[i] > 0;
                        i++) needed.add(joints[i]);
            }
            MeshPiece piece = chosen.get(needed);
            if (piece == null || piece.isFull()) {
                piece = pieces.stream()
                        .filter(other -> !other.isFull() && other.bones.size() + other.lacking(needed) <= mostBones)
                        .min(Comparator.comparingLong(other -> other.lacking(needed)))
                        .orElse(null);
                if (piece == null) {
                    piece = new MeshPiece();
                    pieces.add(piece);
                }
                chosen.put(needed, piece);
                for (int bone : needed) place(piece.bones, bone);
            }
            for (int corner = at; corner < at + CORNERS; corner++)
                piece.indices.add(place(piece.vertices, triangles[corner]));
        }
        return pieces;
    }

    private static int place(Map<Integer, Integer> places, int thing) {
        return places.computeIfAbsent(thing, unused -> places.size());
    }

    private boolean isFull() {
        return vertices.size() + CORNERS > MOST_VERTICES;
    }

    private long lacking(Set<Integer> needed) {
        return needed.stream().filter(bone -> !bones.containsKey(bone)).count();
    }

    short[] indices() {
        return indices.toArray();
    }
}
