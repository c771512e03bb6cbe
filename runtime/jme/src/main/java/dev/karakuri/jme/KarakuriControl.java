package dev.karakuri.jme;

import com.jme3.anim.AnimComposer;
import com.jme3.anim.MorphControl;
import com.jme3.asset.AssetLoadException;
import com.jme3.asset.AssetManager;
import com.jme3.export.JmeExporter;
import com.jme3.material.MatParamOverride;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.control.AbstractControl;
import com.jme3.shader.VarType;
import com.jme3.util.clone.Cloner;
import dev.karakuri.characters.Character3D;
import dev.karakuri.formats.Asset3D;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Drives a model that jMonkeyEngine loaded, in place of its {@code AnimComposer}: its joints and nodes after the constraints, its
 * morph weights, and the bounds that it is culled by. The engine still skins it.
 *
 * <p>The character stands where the model's spatial does, so its targets and its joints are in the scene's world. Move either the
 * spatial or the placement; root motion moves both. The spatial's scale should be even, and the character not mirrored.
 *
 * <p>Cloning the spatial copies the character. A model that has this control cannot be exported. For the engine's update thread;
 * a frame allocates nothing.
 */
public final class KarakuriControl extends AbstractControl {
    private final Asset3D asset;
    private Character3D character;
    private Binding binding;
    private PlacementLink link = new PlacementLink();
    private List<Attachment> attachments = new ArrayList<>();
    private @Nullable Consumer<Character3D> beforeSolve;

    /** A clone's geometries are not ready while it is being made. */
    private boolean shares = true;

    /** Whether a {@link CrowdState} updates it, and whether that one's crowd has the character now. */
    boolean inCrowd, isMember;

    /** Its place in that state's list. */
    int placeInState;

    private record Attachment(int joint, Node node) {}

    private KarakuriControl(Asset3D asset, Binding binding) {
        this.asset = asset;
        this.binding = binding;
        character = asset.newCharacter();
    }

    /**
     * Loads a model and drives it. Karakuri reads the rig and the clips of a glTF file itself, and takes those of any other from the
     * engine. The path may also be that of a {@code .karakuri.json} file which names a glTF model. Load a model once, and clone its
     * spatial for more.
     *
     * @throws AssetLoadException if the file cannot be read
     */
    public static KarakuriControl load(AssetManager manager, String path) {
        if (path.matches("(?i).*\\.json")) {
            List<String> opened = new ArrayList<>();
            Asset3D asset = JmeAssets.read3D(manager, path, opened::add);
            String model = opened.stream()
                    .filter(KarakuriControl::isGltf)
                    .findFirst()
                    .orElseThrow(() ->
                            new AssetLoadException(path + ": it names no glTF model, so there is nothing to show"));
            return drive(manager.loadModel(model), asset);
        }
        Spatial model = manager.loadModel(path);
        return drive(model, isGltf(path) ? JmeAssets.read3D(manager, path) : JmeAssets.of(model));
    }

    private static boolean isGltf(String path) {
        return path.matches("(?i).*\\.(glb|gltf|vrm)");
    }

    /** Drives a model with the rig and the clips that it has in the engine, as one from a {@code .j3o} file does. */
    public static KarakuriControl drive(Spatial model) {
        return drive(model, JmeAssets.of(model));
    }

    /**
     * Drives a model with an asset that was read from the same file or made by {@link JmeAssets#of}, or derived from such a one. It
     * removes the model's {@code AnimComposer}s, and any earlier control of this kind.
     *
     * @throws IllegalArgumentException if the asset's rig is not the model's
     */
    public static KarakuriControl drive(Spatial model, Asset3D asset) {
        KarakuriControl control = new KarakuriControl(asset, Binding.of(model, asset.rig()));
        Scenes.controls(model, AnimComposer.class)
                .forEach(composer -> composer.getSpatial().removeControl(composer));
        model.removeControl(KarakuriControl.class);
        // It must come before the skinning, which chains the joints.
        model.addControlAt(0, control);
        if (control.binding.morphs()
                && Scenes.controls(model, MorphControl.class).isEmpty()) model.addControl(new MorphControl());
        return control;
    }

    /** Returns the rig and the clips. */
    public Asset3D asset() {
        return asset;
    }

    /** Returns the character, to play clips on and to read. */
    public Character3D character() {
        return character;
    }

    /**
     * Gives the game a turn in each frame when the clips have posed the character and the constraints are about to run, which is when to
     * set the ground under its feet. Null ends that. A clone calls the same step, with its own character. In a {@link CrowdState} the
     * step runs on the engine's thread after the crowd's update, and costs a second solve.
     */
    public void setBeforeSolve(@Nullable Consumer<Character3D> step) {
        beforeSolve = step;
    }

    /**
     * Returns a node that follows a joint, to hang a sword or a camera from. The first call for a joint makes it.
     *
     * @throws IllegalArgumentException if there is no such joint; the message suggests the nearest names
     */
    public Node attachmentNode(String joint) {
        int index = asset.rig().joint(joint);
        for (Attachment each : attachments) {
            if (each.joint == index) return each.node;
        }
        if (!(spatial instanceof Node model))
            throw new IllegalStateException("the model is no Node, so nothing can hang from it");
        Node node = new Node(joint + " attachments");
        // What hangs here is not deformed by the model's armature.
        node.addMatParamOverride(new MatParamOverride(VarType.Int, "NumberOfBones", null));
        model.attachChild(node);
        attachments.add(new Attachment(index, node));
        return node;
    }

    @Override
    protected void controlUpdate(float tpf) {
        if (!inCrowd) beforeUpdate();
        if (beforeSolve != null) {
            if (!inCrowd) {
                character.advance(tpf);
                character.evaluate();
            }
            beforeSolve.accept(character);
            character.solve();
        } else if (!inCrowd) {
            character.update(tpf);
        }
        // This waits till now in a crowd too, since the engine is about to chain the joints and they are then in the
        // cache.
        afterUpdate();
    }

    void beforeUpdate() {
        link.pull(spatial, character.placement());
    }

    private void afterUpdate() {
        if (shares) binding.unshare();
        shares = false;
        link.push(spatial, character.placement());
        binding.pose(character);
        for (int i = 0; i < attachments.size(); i++) binding.follow(attachments.get(i).joint, attachments.get(i).node);
    }

    @Override
    protected void controlRender(RenderManager manager, ViewPort view) {
        binding.morph(character);
    }

    @Override
    public void cloneFields(Cloner cloner, Object original) {
        super.cloneFields(cloner, original);
        character = character.copy();
        binding = binding.copy(cloner);
        link = new PlacementLink();
        link.note(character.placement());
        attachments = attachments.stream()
                .map(each -> new Attachment(each.joint, cloner.clone(each.node)))
                .collect(Collectors.toCollection(ArrayList::new));
        shares = true;
        inCrowd = false;
        isMember = false;
    }

    @Override
    public void write(JmeExporter exporter) throws IOException {
        throw new IOException("a model that Karakuri drives cannot be exported; export it as it was loaded");
    }
}
