package dev.karakuri.gdx;

import dev.karakuri.characters.Character3D;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig3D;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** A mesh for any skeleton, in place of one from an artist: a square tube along each bone, which bends at its joints. */
final class Limbs {
    private static final float THICKEST = 0.05f;
    private static final int SIDES = 4;

    private Limbs() {}

    /** A corner of a triangle in the rest pose. It follows two entries of the skin, half each. */
    record Vertex(Vector3f position, int first, int second, float shade) {}

    /** Three vertices for each triangle, for a rig whose first skin lists its joints in their own order. */
    static List<Vertex> of(Rig3D rig) {
        Character3D rest = Character3D.of(rig);
        List<Vertex> triangles = new ArrayList<>();
        for (int joint = 0; joint < rig.jointCount(); joint++) {
            int parent = rig.parent(joint);
            if (parent == Rig.NONE || rig.parent(parent) == Rig.NONE) continue;
            Vector3f from = rest.worldPosition(parent, new Vector3f()), to = rest.worldPosition(joint, new Vector3f());
            Quaternionf along = new Quaternionf().rotationTo(new Vector3f(0, 0, 1), new Vector3f(to).sub(from));
            float radius = Math.min(THICKEST, from.distance(to) / 3);
            for (int side = 0; side < SIDES; side++) {
                for (int corner : new int[] {0, 1, 2, 2, 1, 3}) {
                    Vector3f offset = new Vector3f(radius, 0, 0)
                            .rotateZ((float) (2 * Math.PI * (side + corner % 2) / SIDES))
                            .rotate(along);
                    triangles.add(new Vertex(
                            offset.add(corner < 2 ? from : to),
                            parent,
                            corner < 2 ? rig.parent(parent) : joint,
                            1 - 0.17f * side));
                }
            }
        }
        return triangles;
    }
}
