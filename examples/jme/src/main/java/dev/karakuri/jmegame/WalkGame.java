package dev.karakuri.jmegame;

import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AppState;
import com.jme3.input.KeyInput;
import com.jme3.input.controls.ActionListener;
import com.jme3.input.controls.KeyTrigger;
import com.jme3.material.Material;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.debug.Grid;
import dev.karakuri.jme.KarakuriControl;
import dev.karakuri.pose.Placement3D;
import dev.karakuri.samples.Steering;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** The getting-started game in jMonkeyEngine: W, A, S and D steer the hero, who runs while Shift is held. */
@SuppressWarnings("NullAway.Init") // The engine calls simpleInitApp() first.
public class WalkGame extends SimpleApplication {
    private static final Vector3f CAMERA_OFFSET = new Vector3f(0, 2.2f, 4), CHEST = new Vector3f(0, 1, 0);
    private static final Map<String, Integer> KEYS = Map.of(
            "up",
            KeyInput.KEY_W,
            "left",
            KeyInput.KEY_A,
            "down",
            KeyInput.KEY_S,
            "right",
            KeyInput.KEY_D,
            "run",
            KeyInput.KEY_LSHIFT);

    final Set<String> held = new HashSet<>();
    KarakuriControl hero;
    private Steering steering;

    WalkGame() {
        super(new AppState[0]);
    }

    @Override
    public void simpleInitApp() {
        hero = KarakuriControl.load(assetManager, "hero/hero.glb");
        rootNode.attachChild(hero.getSpatial());
        steering = new Steering(hero.asset(), hero.character());

        Geometry floor = new Geometry("floor", new Grid(201, 201, 1));
        floor.setMaterial(new Material(assetManager, "Common/MatDefs/Misc/Unshaded.j3md"));
        rootNode.attachChild(floor.move(-100, 0, -100));
        Lights.addTo(rootNode, viewPort);
        KEYS.forEach((name, key) -> {
            inputManager.addMapping(name, new KeyTrigger(key));
            inputManager.addListener((ActionListener) (action, pressed, tpf) -> press(action, pressed), name);
        });
    }

    private void press(String action, boolean pressed) {
        if (pressed) held.add(action);
        else held.remove(action);
    }

    private int axis(String negative, String positive) {
        return (held.contains(positive) ? 1 : 0) - (held.contains(negative) ? 1 : 0);
    }

    @Override
    public void simpleUpdate(float tpf) {
        steering.steer(axis("left", "right"), axis("up", "down"), held.contains("run"), tpf);

        Placement3D at = hero.character().placement();
        Vector3f position = new Vector3f((float) at.x(), 0, (float) at.z());
        cam.setLocation(position.add(CAMERA_OFFSET));
        cam.lookAt(position.add(CHEST), Vector3f.UNIT_Y);
    }

    /** Starts it. */
    public static void main(String[] args) {
        Window.open(new WalkGame(), "Karakuri in jMonkeyEngine: W, A, S and D steer, Shift runs");
    }
}
