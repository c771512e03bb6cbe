package dev.karakuri.formats;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.karakuri.characters.Character3D;
import dev.karakuri.clip.Animation;
import dev.karakuri.formats.internal.Contents;
import dev.karakuri.internal.Require;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig3D;
import java.util.List;

/**
 * A 3D rig with its clips, and how they line up with the nodes of the file that an engine draws meshes from. The rig's
 * skins are in the file's order. Immutable.
 */
public final class Asset3D extends Asset {
    private final Rig3D rig;
    private final List<Contents.Node> nodes;
    private final int[] nodeOfJoint;

    Asset3D(Rig3D rig, List<Animation> animations, List<Contents.Node> nodes, List<String> warnings) {
        super(rig, animations, warnings);
        this.rig = rig;
        this.nodes = List.copyOf(nodes);
        nodeOfJoint = new int[rig.jointCount()];
        for (int node = 0; node < nodes.size(); node++) nodeOfJoint[jointOfNode(node)] = node;
    }

    /** Bundles a rig and animations that were made in code. Each joint is the node of the same number. */
    public static Asset3D of(Rig3D rig, List<Animation> animations) {
        return new Asset3D(rig, animations, Contents.Node.plain(rig), List.of());
    }

    /** Returns an asset of the same rig and nodes, with other animations. */
    @CheckReturnValue
    public Asset3D withAnimations(List<Animation> animations) {
        return new Asset3D(rig, animations, nodes, warnings());
    }

    @Override
    public Rig3D rig() {
        return rig;
    }

    @Override
    public Character3D newCharacter() {
        return Character3D.of(rig);
    }

    /** Returns the joint that stands for the file's node with this index. Every node has one. */
    public int jointOfNode(int node) {
        return rig.joint(node(node).joint());
    }

    /** Returns the index in the file of the node that a joint stands for. */
    public int nodeOfJoint(int joint) {
        return nodeOfJoint[Require.index("joint", joint, nodeOfJoint.length)];
    }

    /** Returns the index in the file of the mesh that a node draws, or {@link Rig#NONE}. */
    public int meshOfNode(int node) {
        return node(node).mesh();
    }

    /** Returns the skin whose palette deforms a node's mesh, or {@link Rig#NONE}. */
    public int skinOfNode(int node) {
        return node(node).skin();
    }

    private Contents.Node node(int node) {
        return nodes.get(Require.index("node", node, nodes.size()));
    }

    @Override
    Contents contents() {
        return new Contents(rig, animations(), List.of(), nodes);
    }
}
