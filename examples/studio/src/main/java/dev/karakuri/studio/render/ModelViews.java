package dev.karakuri.studio.render;

import dev.karakuri.formats.Asset3D;
import dev.karakuri.java2d.ModelPainter;
import dev.karakuri.mesh.BoundMesh;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig3D;
import java.util.List;

/** Makes views of a model whose rig may have been given other constraints, and keeps its textures between frames. For one thread. */
public final class ModelViews {
    private ModelPainter painter = ModelPainter.ofFiles();
    private List<BoundMesh> original = List.of();
    private List<BoundMesh> bound = List.of();

    /** Returns a view of the meshes, or of sticks if there are none, for characters of a rig with the model's joints. */
    public View of(Asset3D model, Rig3D rig, double yaw, double pitch, boolean joints) {
        if (!model.meshes().equals(original)) {
            original = model.meshes();
            painter = ModelPainter.ofFiles();
            bound = original.stream()
                    .filter(mesh -> mesh.mesh().vertexCount() > 0)
                    .toList();
        }
        if (bound.isEmpty()) return new StickView(yaw, pitch);
        if (!bound.get(0).rig().equals(rig))
            bound = bound.stream().map(mesh -> rebound(mesh, rig)).toList();
        return new ModelView(painter, bound, yaw, pitch, joints);
    }

    private static BoundMesh rebound(BoundMesh mesh, Rig3D rig) {
        int joint = rig.joint(mesh.rig().jointNames().get(mesh.joint()));
        return mesh.skin() == Rig.NONE
                ? BoundMesh.rigid(rig, mesh.mesh(), mesh.material(), joint)
                : BoundMesh.skinned(rig, mesh.mesh(), mesh.material(), joint, mesh.skin());
    }
}
