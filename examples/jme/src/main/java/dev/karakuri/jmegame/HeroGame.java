package dev.karakuri.jmegame;

import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AppState;
import com.jme3.input.KeyInput;
import com.jme3.input.controls.ActionListener;
import com.jme3.input.controls.KeyTrigger;
import com.jme3.material.Material;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import com.jme3.scene.debug.Grid;
import dev.karakuri.formats.Asset3D;
import dev.karakuri.jme.JmeAssets;
import dev.karakuri.jme.KarakuriControl;
import dev.karakuri.mix.machine.BoundMachine;
import dev.karakuri.mix.machine.NumberParameter;
import dev.karakuri.mix.machine.Parameters;
import dev.karakuri.mix.machine.Trigger;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Steers the hero by the machines in the file beside his model. The game says how fast he goes, and names no clip. */
@SuppressWarnings("NullAway.Init") // The engine calls simpleInitApp() first.
public class HeroGame extends SimpleApplication {
    private static final float WALK = 2, RUN = 6, ACCELERATION = 12, RADIANS_A_SECOND = 3, ARENA = 5;
    private static final Map<String, Integer> KEYS = Map.of(
            "forward",
            KeyInput.KEY_W,
            "left",
            KeyInput.KEY_A,
            "right",
            KeyInput.KEY_D,
            "run",
            KeyInput.KEY_LSHIFT,
            "jump",
            KeyInput.KEY_SPACE,
            "wave",
            KeyInput.KEY_E);

    private final Set<String> held = new HashSet<>();
    private final Vector3f step = new Vector3f();
    KarakuriControl hero;
    private NumberParameter pace;
    private Trigger jump, wave;

    HeroGame() {
        super(new AppState[0]);
    }

    @Override
    public void simpleInitApp() {
        Asset3D asset = JmeAssets.read(assetManager, "hero/hero.karakuri.json");
        hero = KarakuriControl.drive(assetManager.loadModel("hero/hero.glb"), asset);
        rootNode.attachChild(hero.getSpatial());
        BoundMachine moves = asset.machine("moves"), gestures = asset.machine("gestures");
        hero.character().mixer().play(moves);
        hero.character().mixer().addLayer(asset.mask("gestures")).play(gestures);
        pace = moves.number("speed");
        jump = moves.trigger("jump");
        wave = gestures.trigger("wave");

        Geometry floor = new Geometry("floor", new Grid(13, 13, 1));
        floor.setMaterial(new Material(assetManager, "Common/MatDefs/Misc/Unshaded.j3md"));
        rootNode.attachChild(floor.center());
        Lights.addTo(rootNode, viewPort);
        cam.setLocation(new Vector3f(5, 3, 7));
        KEYS.forEach((name, key) -> {
            inputManager.addMapping(name, new KeyTrigger(key));
            inputManager.addListener((ActionListener) (action, pressed, tpf) -> press(action, pressed), name);
        });
    }

    void press(String action, boolean pressed) {
        if (pressed) held.add(action);
        else held.remove(action);
        if (pressed && action.equals("jump")) hero.character().parameters().fire(jump);
        if (pressed && action.equals("wave")) hero.character().parameters().fire(wave);
    }

    @Override
    public void simpleUpdate(float tpf) {
        Parameters parameters = hero.character().parameters();
        float wanted = !held.contains("forward") ? 0 : held.contains("run") ? RUN : WALK, now = parameters.get(pace);
        now += Math.max(-ACCELERATION * tpf, Math.min(ACCELERATION * tpf, wanted - now));
        parameters.set(pace, now);

        Spatial body = hero.getSpatial();
        body.rotate(
                0, ((held.contains("left") ? 1 : 0) - (held.contains("right") ? 1 : 0)) * RADIANS_A_SECOND * tpf, 0);
        body.getLocalRotation().mult(Vector3f.UNIT_Z, step).multLocal(now * tpf).addLocal(body.getLocalTranslation());
        body.setLocalTranslation(step.length() > ARENA ? step.normalizeLocal().multLocal(ARENA) : step);
        cam.lookAt(step.multLocal(0.8f).setY(1), Vector3f.UNIT_Y);
    }

    /** Starts it. */
    public static void main(String[] args) {
        Window.open(new HeroGame(), "W walks, Shift runs, A and D turn, Space jumps, E waves");
    }
}
