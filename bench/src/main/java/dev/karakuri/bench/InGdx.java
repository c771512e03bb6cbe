package dev.karakuri.bench;

import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.Model;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.model.MeshPart;
import com.badlogic.gdx.graphics.g3d.model.Node;
import com.badlogic.gdx.graphics.g3d.model.NodePart;
import com.badlogic.gdx.graphics.g3d.utils.AnimationController;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.utils.ArrayMap;
import dev.karakuri.formats.AssetException;
import dev.karakuri.kernels.Kernels;
import dev.karakuri.libgdx.ModelDriver;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Setup;

/** libGDX's model instances, with its own controllers or with our drivers. Each has one part that all its nodes deform. */
public class InGdx extends EngineSuite {
    private final AnimationController[] controllers = new AnimationController[Scene.CHARACTERS];
    private final ModelDriver[] drivers = new ModelDriver[Scene.CHARACTERS];

    @Setup
    public void setUp() throws AssetException {
        Scene scene = Scene.load(this.scene);
        Kernels.warmUp();
        Model model = GdxModel.of(scene);
        model.calculateTransforms();
        NodePart skin = new NodePart(new MeshPart(), new Material());
        skin.invBoneBindTransforms = new ArrayMap<>(Node.class, Matrix4.class);
        scene.rig().jointNames().stream()
                .map(model::getNode)
                .forEach(node -> skin.invBoneBindTransforms.put(
                        node, node.globalTransform.cpy().inv()));
        model.nodes.first().parts.add(skin);
        for (int i = 0; i < Scene.CHARACTERS; i++) {
            ModelInstance instance = new ModelInstance(model);
            if (driven) {
                drivers[i] = ModelDriver.of(instance, scene.asset().newCharacter());
                start(drivers[i].character(), scene.asset(), scene, i);
            } else {
                controllers[i] = Gdx.start(instance, scene, clips, i);
            }
        }
    }

    @Benchmark
    @Fork(jvmArgsPrepend = VECTOR)
    public ModelDriver[] frame() {
        for (int i = 0; i < Scene.CHARACTERS; i++) {
            if (driven) {
                drivers[i].character().update(DT);
                drivers[i].pose();
            } else {
                controllers[i].update((float) DT);
            }
        }
        return drivers;
    }
}
