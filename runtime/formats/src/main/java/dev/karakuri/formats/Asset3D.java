package dev.karakuri.formats;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.karakuri.characters.Character3D;
import dev.karakuri.clip.Animation;
import dev.karakuri.formats.internal.Contents;
import dev.karakuri.formats.internal.Controls;
import dev.karakuri.formats.internal.HumanoidHints;
import dev.karakuri.internal.Require;
import dev.karakuri.mesh.BoundMesh;
import dev.karakuri.mix.Mask;
import dev.karakuri.mix.machine.ClipSpace;
import dev.karakuri.mix.machine.StateMachine;
import dev.karakuri.retarget.HumanoidMap;
import dev.karakuri.retarget.Retargeter;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig3D;
import dev.karakuri.rig.Skin;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A 3D rig with its clips, and how they line up with the nodes of the file that an engine draws meshes from. The rig's
 * skins are in the file's order. Immutable.
 */
public final class Asset3D extends Asset {
    private final Rig3D rig;
    private final List<Contents.Node> nodes;
    private final List<BoundMesh> meshes;
    private final int[] nodeOfJoint;
    private final LazyHumanoid humanoid;

    Asset3D(
            Rig3D rig,
            List<Animation> animations,
            List<Contents.Node> nodes,
            List<BoundMesh> meshes,
            LazyHumanoid humanoid,
            Controls controls,
            List<String> warnings) {
        super(rig, animations, controls, warnings);
        this.rig = rig;
        this.humanoid = humanoid.carriedTo(rig, animations);
        this.nodes = List.copyOf(nodes);
        this.meshes = List.copyOf(meshes);
        if (meshes.stream().anyMatch(mesh -> mesh.rig() != rig))
            throw new IllegalArgumentException("a mesh was bound to another rig than the asset's");
        nodeOfJoint = new int[rig.jointCount()];
        Arrays.fill(nodeOfJoint, Rig.NONE);
        for (int node = 0; node < nodes.size(); node++) {
            if (jointOfNode(node) != Rig.NONE) nodeOfJoint[jointOfNode(node)] = node;
        }
    }

    /** Bundles a rig and animations that were made in code. Each joint is the node of the same number. */
    public static Asset3D of(Rig3D rig, List<Animation> animations) {
        return new Asset3D(
                rig,
                animations,
                Contents.Node.plain(rig),
                List.of(),
                new LazyHumanoid(rig, animations, HumanoidHints.NONE),
                Controls.NONE,
                List.of());
    }

    /** Returns an asset of the same rig and nodes, with other animations. */
    @CheckReturnValue
    public Asset3D withAnimations(List<Animation> animations) {
        return new Asset3D(rig, animations, nodes, meshes, humanoid, controls(), readerWarnings());
    }

    @Override
    @CheckReturnValue
    public Asset3D withAnimationsAdded(List<Animation> more) {
        return withAnimations(animationsWith(more));
    }

    /**
     * Returns a copy that also has another humanoid's animations, retargeted, each in place of one of its name. To take only some, or to
     * keep feet planted, use a {@link Retargeter} and {@link #withAnimationsAdded}.
     *
     * @throws IllegalArgumentException if either is no {@linkplain #humanoid() humanoid}
     */
    @CheckReturnValue
    public Asset3D withAnimationsFrom(Asset3D source) {
        Retargeter retargeter = Retargeter.between(source.humanoid(), humanoid());
        return withAnimationsAdded(
                source.animations().stream().map(retargeter::apply).toList());
    }

    @Override
    @CheckReturnValue
    public Asset3D withMachine(StateMachine machine) {
        return with(controls().withMachine(machine));
    }

    @Override
    @CheckReturnValue
    public Asset3D withSpace(String name, ClipSpace space) {
        return with(controls().withSpace(name, space));
    }

    @Override
    @CheckReturnValue
    public Asset3D withMask(String name, Mask mask) {
        return with(controls().withMask(name, mask));
    }

    private Asset3D with(Controls controls) {
        return new Asset3D(rig, animations(), nodes, meshes, humanoid, controls, readerWarnings());
    }

    /**
     * Returns an asset of a rig that was derived from this one's, say with constraints, with the clips compiled for it. Joints, and
     * the skins of nodes, are matched by name. A node whose joint or skin is gone has no mesh, and a new joint has no node.
     */
    @CheckReturnValue
    public Asset3D withRig(Rig3D derived) {
        int[] skins = skinsIn(derived);
        return new Asset3D(
                derived,
                animations(),
                nodes.stream().map(node -> carried(node, derived, skins)).toList(),
                meshes.stream().flatMap(mesh -> carried(mesh, derived, skins)).toList(),
                humanoid,
                controls(),
                readerWarnings());
    }

    /** Finds each skin in a derived rig. Names may repeat, but a builder keeps the order of the skins that stay. */
    private int[] skinsIn(Rig3D derived) {
        int[] places = new int[rig.skins().size()];
        boolean allStay = derived.skins().size() >= places.length;
        for (int skin = 0, next = 0; skin < places.length; skin++) {
            Skin own = rig.skins().get(skin),
                    other = next < derived.skins().size() ? derived.skins().get(next) : null;
            boolean stays = other != null
                    && other.name().equals(own.name())
                    && other.joints().size() == own.joints().size()
                    && (allStay
                            || IntStream.range(0, own.joints().size())
                                    .allMatch(entry ->
                                            derived.findJoint(own.joints().get(entry)) == Rig.NONE
                                                    || own.joints()
                                                            .get(entry)
                                                            .equals(other.joints()
                                                                    .get(entry))));
            places[skin] = stays ? next++ : Rig.NONE;
        }
        return places;
    }

    private static Contents.Node carried(Contents.Node node, Rig3D derived, int[] skins) {
        String joint = node.joint();
        if (joint == null || derived.findJoint(joint) == Rig.NONE) return new Contents.Node(null, Rig.NONE, Rig.NONE);
        if (node.skin() == Rig.NONE) return node;
        return new Contents.Node(joint, skins[node.skin()] == Rig.NONE ? Rig.NONE : node.mesh(), skins[node.skin()]);
    }

    private Stream<BoundMesh> carried(BoundMesh mesh, Rig3D derived, int[] skins) {
        int joint = derived.findJoint(rig.jointNames().get(mesh.joint()));
        if (joint == Rig.NONE || (mesh.skin() != Rig.NONE && skins[mesh.skin()] == Rig.NONE)) return Stream.empty();
        return Stream.of(
                mesh.skin() == Rig.NONE
                        ? BoundMesh.rigid(derived, mesh.mesh(), mesh.material(), joint)
                        : BoundMesh.skinned(derived, mesh.mesh(), mesh.material(), joint, skins[mesh.skin()]));
    }

    /**
     * Says which joint is which bone of a human body. That is a VRM file's own map, or else the one that is
     * {@linkplain HumanoidMap#detect(Rig3D) found}, with any corrections from the file beside the model. The first call makes it.
     * If the rig has no stance, the map takes one from the first of the clips it came with in which the body stands.
     *
     * @throws IllegalArgumentException if the rig is no humanoid, with the reason
     */
    public HumanoidMap humanoid() {
        return humanoid.get();
    }

    /** Returns the same asset with another humanoid map, which must be of its rig. Our format saves its bones. */
    @CheckReturnValue
    public Asset3D withHumanoid(HumanoidMap map) {
        if (map.rig() != rig) throw new IllegalArgumentException("the humanoid map is of another rig than the asset's");
        return new Asset3D(rig, animations(), nodes, meshes, new LazyHumanoid(map), controls(), readerWarnings());
    }

    /** Lists the meshes, in the order of their nodes; none unless they were read {@linkplain AssetReader#meshes on request}. */
    public List<BoundMesh> meshes() {
        return meshes;
    }

    /** Returns the same asset with other meshes, which must be bound to its rig. Our format does not save meshes. */
    @CheckReturnValue
    public Asset3D withMeshes(List<BoundMesh> others) {
        return new Asset3D(rig, animations(), nodes, others, humanoid, controls(), readerWarnings());
    }

    /**
     * Returns the same asset with every rigid mesh, such as a sword or a helmet, skinned to its joint. The first skin gains an entry
     * for each such joint, or is made if there is none, so one palette and one shader draw them with the body. The rig is a new one.
     */
    @CheckReturnValue
    public Asset3D withRigidMeshesSkinned() {
        return RigidMeshes.skinned(this, nodes, humanoid);
    }

    @Override
    public Rig3D rig() {
        return rig;
    }

    @Override
    public Character3D newCharacter() {
        return Character3D.of(rig);
    }

    /** Returns the joint that stands for the file's node with this index. Every node has one, unless {@link #withRig} removed it. */
    public int jointOfNode(int node) {
        String joint = node(node).joint();
        return joint == null ? Rig.NONE : rig.joint(joint);
    }

    /** Returns the index in the file of the node that a joint stands for, or {@link Rig#NONE} for a joint that was added. */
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
        return new Contents(rig, animations(), List.of(), nodes)
                .with(controls())
                .with(humanoid.hints);
    }
}
