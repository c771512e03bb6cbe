package dev.karakuri.gdx;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.graphics.VertexAttributes.Usage;
import com.badlogic.gdx.graphics.g3d.Environment;
import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.ModelBatch;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.attributes.ColorAttribute;
import com.badlogic.gdx.graphics.g3d.environment.DirectionalLight;
import com.badlogic.gdx.graphics.g3d.utils.ModelBuilder;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.karakuri.libgdx.CharacterInstance;
import dev.karakuri.libgdx.GdxModel;
import dev.karakuri.pose.Placement3D;
import dev.karakuri.samples.Steering;

/** The getting-started game in libGDX: W, A, S and D steer the hero, who runs while Shift is held. */
@SuppressWarnings("NullAway.Init") // libGDX calls create() first.
public class GdxWalkGame extends ApplicationAdapter {
    static final int WIDTH = 800, HEIGHT = 500;

    private final Environment lights = new Environment();
    CharacterInstance hero;
    private GdxModel model;
    private Steering steering;
    private ModelInstance floor;
    private PerspectiveCamera camera;
    private ModelBatch batch;

    @Override
    public void create() {
        model = GdxModel.load("hero/hero.glb");
        hero = model.newInstance();
        steering = new Steering(model.asset(), hero.character());

        Material white = new Material(ColorAttribute.createDiffuse(Color.WHITE));
        floor = new ModelInstance(new ModelBuilder().createLineGrid(200, 200, 1, 1, white, Usage.Position));
        batch = new ModelBatch();
        camera = new PerspectiveCamera(45, WIDTH, HEIGHT);
        camera.direction.set(0, -1.2f, -4).nor();
        lights.set(ColorAttribute.createAmbientLight(0.45f, 0.45f, 0.45f, 1));
        lights.add(new DirectionalLight().set(0.65f, 0.65f, 0.65f, 0.4f, -0.6f, -0.7f));
    }

    @Override
    public void render() {
        show(
                axis(Keys.A, Keys.D),
                axis(Keys.W, Keys.S),
                Gdx.input.isKeyPressed(Keys.SHIFT_LEFT),
                Gdx.graphics.getDeltaTime());
    }

    private static int axis(int negative, int positive) {
        return (Gdx.input.isKeyPressed(positive) ? 1 : 0) - (Gdx.input.isKeyPressed(negative) ? 1 : 0);
    }

    final void show(float x, float z, boolean running, float dt) {
        steering.steer(x, z, running, dt);
        hero.update(dt);

        Placement3D at = hero.character().placement();
        camera.position.set((float) at.x(), 2.2f, (float) at.z() + 4);
        camera.update();
        ScreenUtils.clear(0.55f, 0.7f, 0.85f, 1, true);
        batch.begin(camera);
        batch.render(floor);
        batch.render(hero, lights);
        batch.end();
    }

    @Override
    public void dispose() {
        batch.dispose();
        floor.model.dispose();
        model.dispose();
    }

    final void play() {
        Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
        window.setTitle("Karakuri in libGDX: W, A, S and D steer, Shift runs");
        window.setWindowedMode(WIDTH, HEIGHT);
        window.setResizable(false);
        window.disableAudio(true);
        new Lwjgl3Application(this, window);
    }

    /** Starts it. */
    public static void main(String[] args) {
        new GdxWalkGame().play();
    }
}
