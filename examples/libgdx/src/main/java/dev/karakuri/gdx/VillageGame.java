package dev.karakuri.gdx;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.karakuri.libgdx.DrawListRenderer;
import dev.karakuri.samples.SwingVillage;
import dev.karakuri.samples.Village;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Plays the {@link Village} in libGDX. The arrow keys walk. */
@SuppressWarnings("NullAway.Init") // libGDX calls create() first.
public class VillageGame extends ApplicationAdapter {
    private final Color grass = new Color(Village.GRASS << 8 | 0xFF);
    private OrthographicCamera camera;
    private DrawListRenderer renderer;
    Village village;

    @Override
    public void create() {
        try {
            village = new Village(path -> Gdx.files.internal(path).read());
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
        camera = new OrthographicCamera();
        camera.setToOrtho(true, Village.WIDTH, Village.HEIGHT);
        renderer = new DrawListRenderer();
        renderer.setSmooth(false);
    }

    @Override
    public void render() {
        village.hero().setKeys(held(Keys.UP), held(Keys.DOWN), held(Keys.LEFT), held(Keys.RIGHT));
        village.update(Gdx.graphics.getDeltaTime());
        draw();
    }

    private static boolean held(int key) {
        return Gdx.input.isKeyPressed(key);
    }

    final void draw() {
        ScreenUtils.clear(grass, true);
        renderer.draw(village.drawList(), camera.combined);
    }

    @Override
    public void dispose() {
        renderer.dispose();
    }

    final void play() {
        Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
        window.setTitle("Karakuri in libGDX: walk with the arrow keys");
        window.setWindowedMode(Village.WIDTH * SwingVillage.ZOOM, Village.HEIGHT * SwingVillage.ZOOM);
        window.setResizable(false);
        window.disableAudio(true);
        new Lwjgl3Application(this, window);
    }

    /** Starts the game. */
    public static void main(String[] args) {
        new VillageGame().play();
    }
}
