package dev.karakuri.bench;

import com.badlogic.gdx.graphics.g3d.Model;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.model.Node;
import com.badlogic.gdx.graphics.g3d.utils.AnimationController;
import dev.karakuri.formats.AssetException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** libGDX's g3d, on the same rig and keys. */
public class Gdx extends Suite {
    /** How many clips each character plays. */
    @Param("1")
    public int clips;

    private final AnimationController[] controllers = new AnimationController[Scene.CHARACTERS];
    private final Node[][] nodes = new Node[Scene.CHARACTERS][];
    private float[] output = new float[0];

    @Setup
    public void setUp() throws AssetException {
        Scene scene = Scene.load();
        Model model = GdxModel.of(scene);
        for (int i = 0; i < Scene.CHARACTERS; i++) {
            ModelInstance instance = new ModelInstance(model);
            nodes[i] = scene.rig().jointNames().stream().map(instance::getNode).toArray(Node[]::new);
            controllers[i] = new AnimationController(instance);
            controllers[i].setAnimation(scene.clip().name(), -1);
            controllers[i].update(Scene.phaseOf(i) * (float) scene.clip().duration());
        }
        output = scene.newOutput();
        frame();
        for (int i = 0; i < Scene.CHARACTERS; i++) {
            scene.checkAgrees(
                    "libGDX", scene.characterAt(Scene.phaseOf(i) * scene.clip().duration() + DT), output, i);
        }
    }

    @Benchmark
    public float[] frame() {
        int offset = 0;
        for (int i = 0; i < controllers.length; i++) {
            controllers[i].update((float) DT);
            for (Node node : nodes[i]) {
                System.arraycopy(node.globalTransform.val, 0, output, offset, Scene.MATRIX);
                offset += Scene.MATRIX;
            }
        }
        return output;
    }
}
