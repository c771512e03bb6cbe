package dev.karakuri.rig.internal;

import dev.karakuri.internal.Names;
import dev.karakuri.math.internal.Matrix2D;
import dev.karakuri.rig.Box;
import dev.karakuri.rig.Mesh;
import dev.karakuri.rig.Picture;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Spline;
import java.util.List;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** A picture of one rig, with its mesh bound to that rig's joints and channels. */
public final class CompiledPicture {
    public static final int QUAD_FLOATS = 8;
    private static final short[] QUAD = {0, 1, 2, 2, 3, 0};

    public final Picture picture;
    public final boolean hitShape;
    public final boolean drawn;
    public final @Nullable Box box;

    /** Counts x and y of every vertex. */
    public final int floats;

    public final short[] triangles;

    /** Red, green, blue and opacity. */
    public final float[] tint;

    /** The x and y of each vertex of a mesh that is not weighted; otherwise empty. */
    public final float[] points;

    /** Null unless this is a weighted mesh. */
    final @Nullable Influences influences;

    /** The first of the channels that are added to the points or the influences, or {@link Rig#NONE}. */
    public final int deform;

    /** Null unless this is a path. */
    public final @Nullable Spline path;

    /** A path's stated distances. */
    final float[] distances;

    /** Null unless this stands for a sequence. */
    public final @Nullable FrameRange frames;

    /** Where a sequence's frames lie among the rig's pictures, and the channel that chooses one. */
    public record FrameRange(int first, int count, int rest, int channel) {
        /** The index of the picture that a pose shows. */
        public int shown(float[] pose) {
            int frame = (int) pose[channel];
            return first + (frame >= 0 && frame < count ? frame : rest);
        }
    }

    CompiledPicture(Picture picture, Names joints, int deform, @Nullable FrameRange frames) {
        this.picture = picture;
        this.deform = deform;
        hitShape = picture.isHitShape();
        drawn = picture.isDrawn();
        this.frames = frames;
        box = picture.box();
        path = picture.path();
        distances = path == null ? new float[0] : path.distances();
        Vector4f color = picture.tint();
        tint = new float[] {color.x, color.y, color.z, color.w};
        Mesh mesh = picture.mesh();
        floats = mesh == null ? QUAD_FLOATS : 2 * mesh.vertexCount();
        triangles = mesh == null ? QUAD : shorts(mesh.triangles());
        points = mesh == null ? new float[0] : mesh.vertices();
        influences = mesh == null || mesh.influences().isEmpty()
                ? null
                : new Influences(
                        mesh.influences(),
                        joint -> (joints.referredBy(() -> "the mesh of \"" + picture + "\" follows", joint) + 1)
                                * Matrix2D.SIZE);
    }

    /** Counts the numbers in one key of a mesh's deform. */
    static int deformWidth(Mesh mesh) {
        return 2
                * (mesh.influences().isEmpty()
                        ? mesh.vertexCount()
                        : mesh.influences().stream().mapToInt(List::size).sum());
    }

    private static short[] shorts(int[] indices) {
        short[] shorts = new short[indices.length];
        for (int i = 0; i < shorts.length; i++) shorts[i] = (short) indices[i];
        return shorts;
    }
}
