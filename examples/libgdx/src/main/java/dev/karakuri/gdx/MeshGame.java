package dev.karakuri.gdx;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.graphics.g3d.Environment;
import com.badlogic.gdx.graphics.g3d.ModelBatch;
import com.badlogic.gdx.graphics.g3d.attributes.ColorAttribute;
import com.badlogic.gdx.graphics.g3d.environment.DirectionalLight;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.karakuri.characters.Character2D;
import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Clip;
import dev.karakuri.clip.Track;
import dev.karakuri.draw.DrawList;
import dev.karakuri.libgdx.CharacterInstance;
import dev.karakuri.libgdx.DrawListRenderer;
import dev.karakuri.libgdx.GdxModel;
import dev.karakuri.mix.Playback;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Mesh;
import dev.karakuri.rig.Part;
import dev.karakuri.rig.Picture;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Shows meshes in libGDX: a picture that sways on a weighted 2D mesh, and a 3D hero who walks, or runs while Space is held. */
@SuppressWarnings("NullAway.Init") // libGDX calls create() first.
public class MeshGame extends ApplicationAdapter {
    static final int WIDTH = 640, HEIGHT = 400;

    private static final int ROWS = 8;
    private static final float PICTURE_WIDTH = 220, PICTURE_HEIGHT = 240;

    private final DrawList list = DrawList.yDown();
    private final Character2D swaying = swaying();
    private final Matrix4 screen = new Matrix4().setToOrtho(0, WIDTH, HEIGHT, 0, -1, 1);
    private final Environment lights = new Environment();

    private PerspectiveCamera camera;
    private DrawListRenderer renderer;
    private ModelBatch batch;
    private GdxModel model;
    private CharacterInstance hero;
    private Playback walk, run;

    /** The mesh's bottom follows one joint and its top another, with a blend between. */
    private static Character2D swaying() {
        List<List<Mesh.Influence>> vertices = new ArrayList<>();
        float[] uvs = new float[4 * (ROWS + 1)];
        for (int i = 0; i < uvs.length / 2; i++) {
            float u = (float) (i % 2),
                    up = (float) Math.floorDiv(i, 2) / ROWS,
                    x = (u - 0.5f) * PICTURE_WIDTH,
                    y = -up * PICTURE_HEIGHT;
            vertices.add(List.of(new Mesh.Influence("base", x, y, 1 - up), new Mesh.Influence("top", x, y, up)));
            uvs[2 * i] = u;
            uvs[2 * i + 1] = 1 - up;
        }
        Mesh strip = Mesh.weighted(vertices)
                .textured(
                        uvs,
                        IntStream.range(0, 2 * ROWS)
                                .flatMap(first -> IntStream.range(first, first + 3))
                                .toArray());
        Rig2D rig = Rig2D.builder()
                .start(180, 340)
                .joint(Joint2D.named("base"))
                .joint(Joint2D.named("top").under("base"))
                .part(Part.on("base")
                        .picture("face", Picture.of("puppet/head-smile.png").mesh(strip)))
                .build();
        Animation sway = Animation.builder("sway")
                .track(Track.of("top", Property.ANGLE).linear(0, -25).linear(1, 25))
                .build();
        Character2D character = Character2D.of(rig);
        character.mixer().play(Playback.of(Clip.of(rig, sway)).pingPong());
        return character;
    }

    @Override
    public void create() {
        model = GdxModel.load("hero/hero.glb");
        hero = model.newInstance();
        walk = Playback.of(model.asset().clip("walk")).looping().fadeIn(0.3).keepingPhase();
        run = Playback.of(model.asset().clip("run")).looping().fadeIn(0.3).keepingPhase();

        renderer = new DrawListRenderer();
        batch = new ModelBatch();
        camera = new PerspectiveCamera(40, WIDTH, HEIGHT);
        camera.position.set(-0.8f, 0.95f, 3.2f);
        camera.update();
        lights.set(ColorAttribute.createAmbientLight(0.45f, 0.45f, 0.45f, 1));
        lights.add(new DirectionalLight().set(0.65f, 0.65f, 0.65f, 0.4f, -0.6f, -0.7f));
    }

    @Override
    public void render() {
        show(Gdx.graphics.getDeltaTime(), Gdx.input.isKeyPressed(Input.Keys.SPACE));
    }

    final void show(float dt, boolean hurrying) {
        ScreenUtils.clear(1, 1, 1, 1, true);
        swaying.update(dt);
        list.clear();
        list.add(swaying);
        renderer.draw(list, screen);

        hero.character().placement().rotate(40 * dt, 0, 1, 0);
        hero.character().mixer().play(hurrying ? run : walk);
        hero.update(dt);
        batch.begin(camera);
        batch.render(hero, lights);
        batch.end();
    }

    @Override
    public void dispose() {
        renderer.dispose();
        batch.dispose();
        model.dispose();
    }

    final void play() {
        Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
        window.setTitle("Karakuri in libGDX: hold Space to run");
        window.setWindowedMode(WIDTH, HEIGHT);
        window.setResizable(false);
        window.disableAudio(true);
        new Lwjgl3Application(this, window);
    }

    /** Starts it. */
    public static void main(String[] args) {
        new MeshGame().play();
    }
}
