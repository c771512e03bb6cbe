package dev.karakuri.bench;

import com.jme3.anim.AnimComposer;
import com.jme3.anim.Armature;
import com.jme3.anim.SkinningControl;
import com.jme3.scene.Node;
import dev.karakuri.formats.AssetException;
import dev.karakuri.jme.CrowdState;
import dev.karakuri.jme.KarakuriControl;
import dev.karakuri.kernels.Kernels;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Setup;

/** jMonkeyEngine's scene graph, with its own composers or with our controls. */
public class InJme extends EngineSuite {
    private final Node root = new Node();
    private final CrowdState crowd = new CrowdState();
    private final Armature[] armatures = new Armature[Scene.CHARACTERS];

    @Setup
    public void setUp() throws AssetException {
        Scene scene = Scene.load(this.scene);
        Kernels.warmUp();
        Node model = JmeModel.of(scene);
        if (driven) KarakuriControl.drive(model);
        for (int i = 0; i < armatures.length; i++) {
            Node character = model.clone(false);
            root.attachChild(character);
            armatures[i] = character.getControl(SkinningControl.class).getArmature();
            KarakuriControl control = character.getControl(KarakuriControl.class);
            if (driven) start(control.character(), control.asset(), scene, i);
            else Jme.start(character.getControl(AnimComposer.class), scene, clips, i);
        }
        crowd.add(root);
    }

    @Benchmark
    @Fork(jvmArgsPrepend = VECTOR)
    public Armature[] frame() {
        crowd.update((float) DT);
        root.updateLogicalState((float) DT);
        for (Armature armature : armatures) armature.computeSkinningMatrices();
        return armatures;
    }
}
