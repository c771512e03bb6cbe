package dev.karakuri.formats;

import dev.karakuri.formats.internal.Contents;
import dev.karakuri.mesh.BoundMesh;
import dev.karakuri.mesh.Mesh3D;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig3D;
import dev.karakuri.rig.Skin;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Matrix4f;

/** Gives rigid meshes entries of their own in a model's first skin. */
final class RigidMeshes {
    private RigidMeshes() {}

    static Asset3D skinned(Asset3D asset, List<Contents.Node> nodes, LazyHumanoid humanoid) {
        Rig3D rig = asset.rig();
        Skin first = rig.skins().isEmpty()
                ? Skin.of("", List.of(), List.of())
                : rig.skins().get(0);
        List<String> joints = new ArrayList<>(first.joints());
        List<Matrix4f> binds = IntStream.range(0, joints.size())
                .mapToObj(entry -> first.inverseBind(entry, new Matrix4f()))
                .collect(Collectors.toCollection(ArrayList::new));
        Map<Integer, Integer> entries = new HashMap<>();
        for (BoundMesh mesh : asset.meshes()) {
            if (mesh.skin() != Rig.NONE || entries.putIfAbsent(mesh.joint(), joints.size()) != null) continue;
            joints.add(rig.jointNames().get(mesh.joint()));
            binds.add(new Matrix4f());
        }
        if (entries.isEmpty()) return asset;

        Rig3D.Builder builder = Rig3D.builder().skin(Skin.of(first.name(), joints, binds));
        IntStream.range(0, rig.jointCount()).mapToObj(rig::restJoint).forEach(builder::joint);
        rig.skins().stream().skip(1).forEach(builder::skin);
        rig.constraints().forEach(builder::constraint);
        Rig3D derived = builder.build();
        List<BoundMesh> meshes = asset.meshes().stream()
                .map(mesh -> BoundMesh.skinned(
                        derived,
                        mesh.skin() == Rig.NONE
                                ? following(mesh.mesh(), Objects.requireNonNull(entries.get(mesh.joint())))
                                : mesh.mesh(),
                        mesh.material(),
                        mesh.joint(),
                        Math.max(0, mesh.skin())))
                .toList();
        return new Asset3D(
                derived, asset.animations(), nodes, meshes, humanoid, asset.controls(), asset.readerWarnings());
    }

    private static Mesh3D following(Mesh3D mesh, int entry) {
        int[] joints = new int[mesh.vertexCount()];
        float[] weights = new float[joints.length];
        Arrays.fill(joints, entry);
        Arrays.fill(weights, 1);
        return mesh.toBuilder().skinned(1, joints, weights).build();
    }
}
