package dev.karakuri.libgdx;

import com.badlogic.gdx.assets.loaders.FileHandleResolver;
import com.badlogic.gdx.assets.loaders.resolvers.InternalFileHandleResolver;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.Model;
import com.badlogic.gdx.graphics.g3d.model.MeshPart;
import com.badlogic.gdx.graphics.g3d.model.Node;
import com.badlogic.gdx.graphics.g3d.model.NodePart;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.utils.ArrayMap;
import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.characters.Character3D;
import dev.karakuri.formats.Asset3D;
import dev.karakuri.mesh.BoundMesh;
import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig3D;
import dev.karakuri.rig.Skin;
import java.util.ArrayList;
import java.util.List;

/**
 * A 3D asset's meshes as a libGDX {@link Model}, with a node for each joint. A plain {@code ModelBatch} draws it: a mesh with more
 * bones than the shader takes is split, and a vertex keeps its four heaviest joints.
 *
 * <p>Make it once on the render thread, and dispose of it after its instances. It owns the meshes and the textures.
 */
public final class GdxModel implements Disposable {
    /** The bones that libGDX's default shader takes, which is also the most that one triangle can need. */
    public static final int DEFAULT_BONES = 12;

    final List<MorphedPiece> morphed = new ArrayList<>();
    private final Asset3D asset;
    private final Model model = new Model();
    private final Node[] nodes;

    private GdxModel(Asset3D asset, FileHandleResolver files, int maxBones) {
        this.asset = asset;
        Rig3D rig = asset.rig();
        nodes = new Node[rig.jointCount()];
        for (int joint = 0; joint < nodes.length; joint++) {
            nodes[joint] = node(rig.restJoint(joint));
            if (rig.parent(joint) == Rig.NONE) model.nodes.add(nodes[joint]);
            else nodes[rig.parent(joint)].addChild(nodes[joint]);
        }
        try {
            Materials materials = new Materials(model, files);
            for (BoundMesh mesh : asset.meshes()) {
                VertexLayout layout = new VertexLayout(mesh);
                for (MeshPiece piece : MeshPiece.split(mesh, maxBones))
                    add(mesh, layout, piece, materials.of(mesh.material()));
            }
        } catch (RuntimeException failed) {
            model.dispose();
            throw failed;
        }
        model.calculateTransforms();
    }

    /**
     * Reads a glTF file from among the game's internal files.
     *
     * @throws com.badlogic.gdx.utils.GdxRuntimeException if it or one of its images cannot be read
     */
    public static GdxModel load(String path) {
        FileHandleResolver files = new InternalFileHandleResolver();
        return of(GdxAssets.read3D(files, path), files, DEFAULT_BONES);
    }

    /**
     * Makes the model of an asset that was read with its meshes.
     *
     * @param files finds the images that do not lie in the asset
     * @param maxBones the shader's {@code numBones}: at least {@link #DEFAULT_BONES}. With more, there are fewer draw calls.
     */
    public static GdxModel of(Asset3D asset, FileHandleResolver files, int maxBones) {
        if (maxBones < DEFAULT_BONES)
            throw new IllegalArgumentException(
                    "a triangle may need " + DEFAULT_BONES + " bones, but the shader takes " + maxBones);
        if (asset.meshes().isEmpty())
            throw new IllegalArgumentException("the asset has no meshes; read it with Assets.reader().meshes(true)");
        return new GdxModel(asset, files, maxBones);
    }

    private static Node node(Joint3D rest) {
        Node node = new Node();
        node.id = rest.name();
        node.translation.set(rest.position().x, rest.position().y, rest.position().z);
        node.rotation.set(rest.rotation().x, rest.rotation().y, rest.rotation().z, rest.rotation().w);
        node.scale.set(rest.scale().x, rest.scale().y, rest.scale().z);
        return node;
    }

    private void add(BoundMesh bound, VertexLayout layout, MeshPiece piece, Material material) {
        Mesh mesh = layout.upload(layout.vertices(piece), piece.indices(), true);
        MeshPart meshPart =
                new MeshPart("part" + model.meshParts.size, mesh, 0, mesh.getNumIndices(), GL20.GL_TRIANGLES);
        meshPart.update();
        model.meshes.add(mesh);
        model.meshParts.add(meshPart);
        model.manageDisposable(mesh);
        NodePart part = new NodePart(meshPart, material);
        if (bound.skin() != Rig.NONE) addBones(part, asset.rig().skins().get(bound.skin()), piece);
        nodes[bound.joint()].parts.add(part);
        if (bound.mesh().morphCount() > 0) morphed.add(new MorphedPiece(meshPart.id, bound, layout, piece));
    }

    private void addBones(NodePart part, Skin skin, MeshPiece piece) {
        part.invBoneBindTransforms = new ArrayMap<>(true, piece.bones.size(), Node.class, Matrix4.class);
        part.bones = new Matrix4[piece.bones.size()];
        piece.bones.forEach((entry, place) -> {
            // Unlike put, this lets a node come twice, as one that others were collapsed into does.
            part.invBoneBindTransforms.insert(
                    place,
                    nodes[asset.rig().joint(skin.joints().get(entry))],
                    new Matrix4(skin.inverseBind(entry, new org.joml.Matrix4f()).get(new float[ModelDriver.MATRIX])));
            part.bones[place] = new Matrix4();
        });
    }

    /** Returns the rig, the clips and the meshes. */
    public Asset3D asset() {
        return asset;
    }

    /** Returns the engine's model, whose materials the game may change before it makes instances. */
    public Model model() {
        return model;
    }

    /** Makes an instance with a new character. */
    public CharacterInstance newInstance() {
        return newInstance(asset.newCharacter());
    }

    /** Makes an instance that shows a character of the asset's rig. */
    public CharacterInstance newInstance(Character3D character) {
        if (character.rig() != asset.rig())
            throw new IllegalArgumentException("the character is of another rig than the model's");
        return new CharacterInstance(this, character);
    }

    @Override
    public void dispose() {
        model.dispose();
    }
}
