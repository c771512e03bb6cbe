package dev.karakuri.jmegame;

import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AppState;
import com.jme3.input.KeyInput;
import com.jme3.input.controls.ActionListener;
import com.jme3.input.controls.KeyTrigger;
import com.jme3.math.Vector3f;
import dev.karakuri.jme.KarakuriControl;
import dev.karakuri.mix.Playback;

/** The least that puts a walking character on jMonkeyEngine's screen. He runs while Space is held. */
@SuppressWarnings("NullAway.Init") // The engine calls simpleInitApp() first.
public class WalkGame extends SimpleApplication {
    boolean hurrying;
    private KarakuriControl hero;
    private Playback walk, run;

    WalkGame() {
        super(new AppState[0]);
    }

    @Override
    public void simpleInitApp() {
        hero = KarakuriControl.load(assetManager, "hero/hero.glb");
        rootNode.attachChild(hero.getSpatial());
        walk = Playback.of(hero.asset().clip("walk")).looping().fadeIn(0.3).keepingPhase();
        run = Playback.of(hero.asset().clip("run")).looping().fadeIn(0.3).keepingPhase();

        Lights.addTo(rootNode, viewPort);
        cam.setLocation(new Vector3f(2, 1.3f, 2.6f));
        cam.lookAt(new Vector3f(0, 0.9f, 0), Vector3f.UNIT_Y);
        inputManager.addMapping("hurry", new KeyTrigger(KeyInput.KEY_SPACE));
        inputManager.addListener((ActionListener) (name, pressed, tpf) -> hurrying = pressed, "hurry");
    }

    @Override
    public void simpleUpdate(float tpf) {
        hero.character().mixer().play(hurrying ? run : walk);
    }

    /** Starts it. */
    public static void main(String[] args) {
        Window.open(new WalkGame(), "Karakuri in jMonkeyEngine: hold Space to run");
    }
}
