package dev.karakuri.jmegame;

import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AppState;
import com.jme3.collision.CollisionResult;
import com.jme3.input.KeyInput;
import com.jme3.input.controls.ActionListener;
import com.jme3.input.controls.KeyTrigger;
import com.jme3.light.DirectionalLight;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import com.jme3.renderer.queue.RenderQueue.ShadowMode;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import com.jme3.scene.shape.Sphere;
import com.jme3.shadow.DirectionalLightShadowRenderer;
import dev.karakuri.characters.Feet;
import dev.karakuri.formats.Asset3D;
import dev.karakuri.jme.KarakuriControl;
import dev.karakuri.mix.machine.BoundMachine;
import dev.karakuri.mix.machine.NumberParameter;
import dev.karakuri.mix.machine.Parameters;
import dev.karakuri.mix.machine.Trigger;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Steers the hero by the machines in the file beside his model. The game says how fast he goes, and names no clip. The same file plants his feet, turns his head and swings his ponytail, for which the game gives only the ground and a point to look at. */
@SuppressWarnings("NullAway.Init") // The engine calls simpleInitApp() first.
public class HeroGame extends SimpleApplication {
    private static final float WALK = 1.4f, RUN = 6, ACCELERATION = 12, RADIANS_A_SECOND = 3;

    /** The highest ledge that he steps up, and how quickly his body follows the ground, as a rate a second. */
    private static final float HIGHEST_STEP = 0.3f, SETTLING = 15;

    static final Vector3f LANTERN = new Vector3f(1, 3, 7.4f);
    private static final Vector3f CAMERA_OFFSET = new Vector3f(3.6f, 0.1f, 0.2f);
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
    private final org.joml.Vector3f foot = new org.joml.Vector3f();
    KarakuriControl hero;
    private Course course;
    private Feet feet;
    private float groundHeight;
    private NumberParameter pace;
    private Trigger jump, wave;

    HeroGame() {
        super(new AppState[0]);
    }

    @Override
    public void simpleInitApp() {
        hero = KarakuriControl.load(assetManager, "hero/hero.karakuri.json");
        Asset3D asset = hero.asset();
        rootNode.attachChild(hero.getSpatial());
        BoundMachine moves = asset.machine("moves"), gestures = asset.machine("gestures");
        hero.character().mixer().run(moves);
        hero.character().mixer().addLayer(asset.mask("gestures")).run(gestures);
        pace = moves.number("speed");
        jump = moves.trigger("jump");
        wave = gestures.trigger("wave");

        feet = hero.character().feet(asset.rig().constraint("feet"));
        hero.setBeforeSolve(character -> findGround());
        hero.character().constraints().setTarget(asset.rig().constraint("look"), LANTERN.x, LANTERN.y, LANTERN.z);

        course = new Course(assetManager);
        rootNode.attachChild(course.node);
        Geometry lantern = new Geometry("lantern", new Sphere(12, 16, 0.12f));
        lantern.setMaterial(new Material(assetManager, "Common/MatDefs/Misc/Unshaded.j3md"));
        lantern.getMaterial().setColor("Color", ColorRGBA.Yellow);
        rootNode.attachChild(lantern.move(LANTERN));
        Lights.addTo(rootNode, viewPort);
        DirectionalLightShadowRenderer shadows = new DirectionalLightShadowRenderer(assetManager, 1024, 1);
        shadows.setLight((DirectionalLight) rootNode.getLocalLightList().get(0));
        shadows.setShadowZExtend(8);
        viewPort.addProcessor(shadows);
        hero.getSpatial().setShadowMode(ShadowMode.Cast);
        course.node.setShadowMode(ShadowMode.Receive);
        KEYS.forEach((name, key) -> {
            inputManager.addMapping(name, new KeyTrigger(key));
            inputManager.addListener((ActionListener) (action, pressed, tpf) -> press(action, pressed), name);
        });
    }

    private void findGround() {
        for (int leg = 0; leg < feet.count(); leg++) {
            feet.position(leg, foot);
            CollisionResult ground = course.groundAt(foot.x, foot.z);
            if (ground == null) {
                feet.clearGround(leg);
            } else {
                Vector3f point = ground.getContactPoint(), normal = ground.getContactNormal();
                feet.setGround(leg, point.x, point.y, point.z, normal.x, normal.y, normal.z);
            }
        }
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
        CollisionResult ahead = course.groundAt(step.x, step.z);
        if (ahead != null && ahead.getContactPoint().y < groundHeight + HIGHEST_STEP)
            groundHeight = ahead.getContactPoint().y;
        else step.set(body.getLocalTranslation());
        body.setLocalTranslation(step.setY(groundHeight + (step.y - groundHeight) * FastMath.exp(-SETTLING * tpf)));

        step.y += 1;
        cam.setLocation(step.add(CAMERA_OFFSET));
        cam.lookAt(step, Vector3f.UNIT_Y);
    }

    /** Starts it. */
    public static void main(String[] args) {
        Window.open(new HeroGame(), "W walks, Shift runs, A and D turn, Space jumps, E waves");
    }
}
