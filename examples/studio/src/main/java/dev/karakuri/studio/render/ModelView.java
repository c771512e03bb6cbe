package dev.karakuri.studio.render;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Character3D;
import dev.karakuri.java2d.ModelPainter;
import dev.karakuri.mesh.BoundMesh;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Draws a 3D character's meshes, with no perspective, and if asked its skeleton over them. */
public final class ModelView implements View {
    private final ModelPainter painter;
    private final List<BoundMesh> meshes;
    private final Matrix4f toCamera;
    private final @Nullable View skeleton;

    /** Looks from so many degrees round from +z toward +x, and so many above the ground. */
    public ModelView(ModelPainter painter, List<BoundMesh> meshes, double yaw, double pitch, boolean joints) {
        this.painter = painter;
        this.meshes = meshes;
        toCamera = new Matrix4f(StickView.toCamera(yaw, pitch));
        skeleton = joints ? new StickView(yaw, pitch, StickView.OVER_MESHES) : null;
    }

    @Override
    public Rectangle2D bounds(AnimatedCharacter character) {
        Vector3f min = new Vector3f(Float.MAX_VALUE), max = new Vector3f(-Float.MAX_VALUE), point = new Vector3f();
        for (BoundMesh mesh : meshes) {
            float[] positions = new float[3 * mesh.mesh().vertexCount()];
            mesh.positions((Character3D) character, positions, 0);
            for (int at = 0; at < positions.length; at += 3) {
                min.min(toCamera.transformPosition(positions[at], positions[at + 1], positions[at + 2], point));
                max.max(point);
            }
        }
        Rectangle2D bounds = new Rectangle2D.Float(min.x, min.y, max.x - min.x, max.y - min.y);
        return skeleton == null ? bounds : bounds.createUnion(skeleton.bounds(character));
    }

    @Override
    public void paint(Graphics2D graphics, AnimatedCharacter character) {
        painter.paint(graphics, (Character3D) character, meshes, toCamera);
        if (skeleton != null) skeleton.paint(graphics, character);
    }
}
