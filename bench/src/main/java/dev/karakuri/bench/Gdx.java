package dev.karakuri.bench;

import com.badlogic.gdx.graphics.g3d.Model;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.model.Node;
import com.badlogic.gdx.graphics.g3d.utils.AnimationController;
import dev.karakuri.characters.Character3D;
import dev.karakuri.formats.AssetException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** libGDX's g3d, on the same rig and keys. */
public class Gdx extends SceneSuite {
    /** How many clips each character plays. */
    @Param({"1", "2"})
    public int clips;

    private final AnimationController[] controllers = new AnimationController[Scene.CHARACTERS];
    private final Node[][] nodes = new Node[Scene.CHARACTERS][];
    private float[] output = new float[0];

    /** libGDX's own {@code animate} freezes the outgoing clip, so this blends two that both play. */
    private static final class Blender extends AnimationController {
        private final com.badlogic.gdx.graphics.g3d.model.Animation first;
        private final com.badlogic.gdx.graphics.g3d.model.Animation second;
        private float firstTime;
        private float secondTime;

        Blender(ModelInstance instance, float phase) {
            super(instance);
            first = instance.animations.get(0);
            second = instance.animations.get(1);
            firstTime = phase * first.duration;
            secondTime = phase * second.duration;
        }

        @Override
        public void update(float dt) {
            firstTime = (firstTime + dt) % first.duration;
            secondTime = (secondTime + dt) % second.duration;
            applyAnimations(first, firstTime, second, secondTime, 0.5f);
        }
    }

    @Setup
    public void setUp() throws AssetException {
        Scene scene = Scene.load(this.scene);
        Model model = GdxModel.of(scene);
        for (int i = 0; i < Scene.CHARACTERS; i++) {
            ModelInstance instance = new ModelInstance(model);
            nodes[i] = scene.rig().jointNames().stream().map(instance::getNode).toArray(Node[]::new);
            controllers[i] = start(instance, scene, clips, i);
        }
        output = scene.newOutput();
        frame();
        for (int i = 0; i < Scene.CHARACTERS; i++) {
            Character3D ours = controllers[i] instanceof Blender blender
                    ? scene.evenMixAt(blender.firstTime, blender.secondTime)
                    : scene.characterAt(Scene.phaseOf(i) * scene.clip().duration() + DT);
            scene.checkAgrees("libGDX", ours, output, i, clips == 2 ? Scene.AGREEMENT_OF_GDX_BLEND : Scene.AGREEMENT);
        }
    }

    static AnimationController start(ModelInstance instance, Scene scene, int clips, int index) {
        if (clips == 2) return new Blender(instance, Scene.phaseOf(index));
        AnimationController controller = new AnimationController(instance);
        controller.setAnimation(scene.clip().name(), -1);
        controller.update(Scene.phaseOf(index) * (float) scene.clip().duration());
        return controller;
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
