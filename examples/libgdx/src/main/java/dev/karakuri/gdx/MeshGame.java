package dev.karakuri.gdx;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.g2d.PolygonSpriteBatch;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.karakuri.characters.Character2D;
import dev.karakuri.characters.Character3D;
import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Clip;
import dev.karakuri.clip.Track;
import dev.karakuri.draw.DrawList;
import dev.karakuri.formats.Asset3D;
import dev.karakuri.mix.Playback;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Mesh;
import dev.karakuri.rig.Part;
import dev.karakuri.rig.Picture;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.samples.Humanoid;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Shows meshes in libGDX: a picture that sways on a weighted 2D mesh, and a walking 3D figure that the GPU skins. */
@SuppressWarnings("NullAway.Init") // libGDX calls create() first.
public class MeshGame extends ApplicationAdapter {
    static final int WIDTH = 640, HEIGHT = 400;

    /** The 3D figure's pixels a metre, and the pixel that it stands on, from the bottom left. */
    static final float ZOOM = 180, FOOT_X = 470, FOOT_Y = 30;

    private static final int ROWS = 8;
    private static final float PICTURE_WIDTH = 220, PICTURE_HEIGHT = 240;

    final DrawList list = DrawList.yDown();
    final Character2D swaying = swaying();
    final Character3D walker;

    private final Matrix4 camera = new Matrix4()
            .setToOrtho(-FOOT_X / ZOOM, (WIDTH - FOOT_X) / ZOOM, -FOOT_Y / ZOOM, (HEIGHT - FOOT_Y) / ZOOM, -9, 9);
    private final ListRenderer renderer = new ListRenderer();
    private PolygonSpriteBatch batch;
    private SkinnedMesh limbs;

    MeshGame() {
        Asset3D humanoid = Humanoid.create();
        walker = humanoid.newCharacter();
        walker.mixer().play(Playback.of(humanoid.clip("walk")).looping());
    }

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
        batch = new PolygonSpriteBatch();
        batch.setProjectionMatrix(new Matrix4().setToOrtho(0, WIDTH, HEIGHT, 0, -1, 1));
        limbs = new SkinnedMesh(walker.rig(), Limbs.of(walker.rig()));
    }

    @Override
    public void render() {
        show(Gdx.graphics.getDeltaTime());
    }

    final void show(float dt) {
        walker.placement().rotate(40 * dt, 0, 1, 0);
        walker.update(dt);
        swaying.update(dt);
        list.clear();
        list.add(swaying);

        ScreenUtils.clear(1, 1, 1, 1, true);
        batch.begin();
        renderer.draw(list, batch);
        batch.end();
        Gdx.gl.glEnable(GL20.GL_DEPTH_TEST);
        limbs.draw(walker, camera);
        Gdx.gl.glDisable(GL20.GL_DEPTH_TEST);
    }

    @Override
    public void dispose() {
        renderer.dispose();
        batch.dispose();
        limbs.dispose();
    }

    final void play() {
        Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
        window.setTitle("Karakuri in libGDX: meshes");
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
