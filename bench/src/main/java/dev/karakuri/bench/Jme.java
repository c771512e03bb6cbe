package dev.karakuri.bench;

import com.jme3.anim.AnimComposer;
import com.jme3.anim.Armature;
import com.jme3.anim.SkinningControl;
import com.jme3.anim.tween.action.BlendableAction;
import com.jme3.anim.tween.action.LinearBlendSpace;
import com.jme3.math.Matrix4f;
import com.jme3.scene.Node;
import dev.karakuri.characters.Character3D;
import dev.karakuri.formats.AssetException;
import java.nio.FloatBuffer;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** jMonkeyEngine, on the same rig and keys. */
public class Jme extends SceneSuite {
    /** How many clips each character plays. */
    @Param({"1", "2"})
    public int clips;

    private final AnimComposer[] composers = new AnimComposer[Scene.CHARACTERS];
    private final Armature[] armatures = new Armature[Scene.CHARACTERS];
    private final Matrix4f matrix = new Matrix4f();
    private float[] output = new float[0];
    private FloatBuffer cursor = FloatBuffer.wrap(output);

    @Setup
    public void setUp() throws AssetException {
        Scene scene = Scene.load(this.scene);
        Node model = JmeModel.of(scene);
        for (int i = 0; i < Scene.CHARACTERS; i++) {
            Node character = model.clone(false);
            composers[i] = character.getControl(AnimComposer.class);
            armatures[i] = character.getControl(SkinningControl.class).getArmature();
            start(composers[i], scene, clips, i);
        }
        output = scene.newOutput();
        cursor = FloatBuffer.wrap(output);
        frame();
        for (int i = 0; i < Scene.CHARACTERS; i++) {
            // It drops the overshoot at the end of a lap, so a character that has just wrapped is not compared.
            double time = composers[i].getTime();
            if (time > 0)
                scene.checkAgrees(
                        "jMonkeyEngine",
                        clips == 1 ? scene.characterAt(time) : blendAt(scene, time),
                        output,
                        i,
                        Scene.AGREEMENT);
        }
    }

    static void start(AnimComposer composer, Scene scene, int clips, int index) {
        String action = clips == 1 ? scene.clip().name() : addBlend(composer, scene);
        // Without this it fades in again on every lap.
        ((BlendableAction) composer.setCurrentAction(action)).setTransitionLength(0);
        composer.setTime(Scene.phaseOf(index) * scene.clip().duration());
    }

    private static String addBlend(AnimComposer composer, Scene scene) {
        String name = "both at once";
        composer.actionBlended(
                        name,
                        new LinearBlendSpace(0, 1),
                        scene.clip().name(),
                        scene.clips().get(1).name())
                .getBlendSpace()
                .setValue(0.5f);
        return name;
    }

    /** It stretches the shorter clip to the longer one's length. */
    private static Character3D blendAt(Scene scene, double time) {
        double first = scene.clip().duration(), second = scene.clips().get(1).duration();
        double phase = time / Math.max(first, second);
        return scene.evenMixAt(phase * first, phase * second);
    }

    @Benchmark
    public float[] frame() {
        cursor.clear();
        for (int i = 0; i < composers.length; i++) {
            composers[i].update((float) DT);
            armatures[i].update();
            for (int joint = 0; joint < armatures[i].getJointCount(); joint++) {
                armatures[i]
                        .getJoint(joint)
                        .getModelTransform()
                        .toTransformMatrix(matrix)
                        .fillFloatBuffer(cursor, true);
            }
        }
        return output;
    }
}
