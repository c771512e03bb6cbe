package dev.karakuri.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.g3d.ModelBatch;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.math.collision.BoundingBox;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.karakuri.characters.Character2D;
import dev.karakuri.clip.Clip;
import dev.karakuri.draw.DrawList;
import dev.karakuri.formats.Asset2D;
import dev.karakuri.formats.Assets;
import dev.karakuri.java2d.ModelPainter;
import dev.karakuri.java2d.Painter;
import dev.karakuri.libgdx.CharacterInstance;
import dev.karakuri.libgdx.DrawListRenderer;
import dev.karakuri.libgdx.GdxAssets;
import dev.karakuri.libgdx.GdxModel;
import dev.karakuri.mix.Playback;
import dev.karakuri.rig.BlendMode;
import dev.karakuri.rig.Box;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Mesh;
import dev.karakuri.rig.Part;
import dev.karakuri.rig.Picture;
import dev.karakuri.rig.Rig2D;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What OpenGL draws through the adapter is what the CPU paints. */
@Tag("display")
@Timeout(120)
class AdapterPixelsTest {
    private static final int SIDE = 400;
    private static final Color BACKGROUND = new Color(0x8090A0);

    private final BufferedImage byOpenGl = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_RGB),
            byCpu = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_RGB);
    private final Graphics2D graphics = byCpu.createGraphics();

    /** Our own model, and real ones where they are at hand. */
    static Stream<Path> models() throws IOException {
        Path own = Path.of("../samples/assets/hero/hero.glb"),
                real = Path.of("../../../shared/conformance/gltf/models");
        if (!Files.isDirectory(real)) return Stream.of(own);
        try (Stream<Path> all = Files.walk(real)) {
            return Stream.concat(
                    Stream.of(own),
                    all.filter(
                                    file -> file.getFileName()
                                            .toString()
                                            .matches(
                                                    "(Fox|CesiumMan|Mannequin|Platformer|AnimatedMorphCube|BoxAnimated)\\.gl(b|tf)"))
                            .sorted())
                    .toList()
                    .stream();
        }
    }

    private void draw(String name, Runnable drawing) throws IOException {
        graphics.setColor(BACKGROUND);
        graphics.fillRect(0, 0, SIDE, SIDE);
        Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
        window.setWindowedMode(SIDE, SIDE);
        window.setBackBufferConfig(8, 8, 8, 8, 24, 0, 0);
        window.disableAudio(true);
        new Lwjgl3Application(
                new ApplicationAdapter() {
                    @Override
                    public void render() {
                        ScreenUtils.clear(
                                BACKGROUND.getRed() / 255f,
                                BACKGROUND.getGreen() / 255f,
                                BACKGROUND.getBlue() / 255f,
                                1,
                                true);
                        drawing.run();
                        Pictures.copyFrameBuffer(byOpenGl);
                        Gdx.app.exit();
                    }
                },
                window);
        ImageIO.write(byOpenGl, "png", new File("target/" + name + "-opengl.png"));
        Pictures.assertNearlyAlike(byOpenGl, byCpu);
    }

    @ParameterizedTest
    @MethodSource("models")
    void twoInstancesOfAModelShowTheirOwnPosesWithinTheirBounds(Path file) throws IOException {
        draw(file.getFileName().toString(), () -> {
            AssetManager manager = new AssetManager(path -> Gdx.files.absolute(path));
            GdxAssets.registerLoaders(manager);
            manager.load(file.toString(), GdxModel.class);
            GdxModel model = manager.finishLoadingAsset(file.toString());
            ModelBatch batch = new ModelBatch();
            CharacterInstance first = model.newInstance();
            Clip clip = model.asset().clips().get(model.asset().clips().size() - 1);
            first.character().mixer().play(Playback.of(clip));
            first.character().placement().rotate(50, 0, 1, 0);
            first.update(0.3 * clip.duration());
            BoundingBox box = first.calculateBoundingBox(new BoundingBox());
            float size = box.getDimensions(new Vector3()).len();
            OrthographicCamera camera = new OrthographicCamera(1.6f * size, 1.6f * size);
            camera.position.set(box.getCenterX() + 0.35f * size, box.getCenterY(), 5 * size);
            camera.far = 10 * size;
            camera.update();
            batch.begin(camera);
            batch.render(first);
            batch.end();

            CharacterInstance second = first.copy();
            second.character().placement().setMirrored(true);
            second.character().placement().setPosition(2 * box.getCenterX() + 0.7 * size, 0, 0);
            second.update(0.3 * clip.duration());
            ScreenUtils.clear(
                    BACKGROUND.getRed() / 255f, BACKGROUND.getGreen() / 255f, BACKGROUND.getBlue() / 255f, 1, true);
            ModelPainter painter = ModelPainter.ofFiles();
            painter.setLit(false);
            Matrix4f view = new Matrix4f()
                    .translation(SIDE / 2f, SIDE / 2f, 0)
                    .scale(1, -1, 1)
                    .scale(SIDE / camera.viewportWidth)
                    .translate(-camera.position.x, -camera.position.y, 0);
            for (CharacterInstance each : List.of(first, second)) {
                batch.begin(camera);
                batch.render(each);
                batch.end();
                Gdx.gl.glClear(GL20.GL_DEPTH_BUFFER_BIT);
                painter.paint(graphics, each.character(), model.asset().meshes(), view);
            }
            assertThat(second.calculateBoundingBox(new BoundingBox()).getCenterX())
                    .isGreaterThan(box.getCenterX() + size / 4);
            Stream.of(first, second, batch, manager).forEach(Disposable::dispose);
        });
    }

    @Test
    void blendModesTintsAndEntriesOfTheGamesOwnAreDrawnInOrder() throws IOException {
        Rig2D.Builder rig = Rig2D.builder().joint(Joint2D.named("root"));
        int column = 0;
        for (BlendMode mode : BlendMode.values()) {
            rig.joint(Joint2D.named(mode.name()).under("root").at(40 + 60 * column++, 80))
                    .part(Part.on(mode.name())
                            .picture("face", Picture.of("puppet/head-smile.png"))
                            .box(new Box(90, 120, 45, 60))
                            .blendMode(mode)
                            .color(1, 0.8f, 0.6f)
                            .darkColor(0, 0.1f, 0.5f)
                            .opacity(0.8f));
        }
        DrawList list = DrawList.yDown();
        list.add(Character2D.of(rig.build()), 0);
        list.addOwn("mine", 1);
        list.add(Character2D.of(fine()), 2);
        List<Object> own = new ArrayList<>();
        draw("modes", () -> paint(list, own::add));
        assertThat(own).containsExactly("mine");
    }

    /** A keyed picture on a mesh with more vertices than a batch starts with. */
    private static Rig2D fine() {
        int columns = 3000;
        float[] vertices = new float[4 * columns], uvs = new float[vertices.length];
        for (int i = 0; i < 2 * columns; i++) {
            uvs[2 * i] = Math.floorDiv(i, 2) / (columns - 1f);
            uvs[2 * i + 1] = Math.floorMod(i, 2);
            vertices[2 * i] = 20 + 250 * uvs[2 * i];
            vertices[2 * i + 1] = 160 + 120 * uvs[2 * i + 1];
        }
        Mesh strip = Mesh.of(vertices)
                .textured(
                        uvs,
                        IntStream.range(0, 2 * columns - 2)
                                .flatMap(first -> IntStream.range(first, first + 3))
                                .toArray());
        return Rig2D.builder()
                .joint(Joint2D.named("root"))
                .part(Part.on("root")
                        .picture(
                                "face",
                                Picture.of("puppet/head-smile.png")
                                        .colorKey(middleOfFace())
                                        .mesh(strip)))
                .build();
    }

    private static int middleOfFace() {
        try {
            BufferedImage face = ImageIO.read(new File("../samples/assets/puppet/head-smile.png"));
            return face.getRGB(face.getWidth() / 2, face.getHeight() * 6 / 10) & 0xFFFFFF;
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
    }

    @Test
    void aSpineExportIsDrawnAsItIsPainted() throws IOException {
        Path file = Path.of("../../../shared/conformance/spine/models/spineboy/spineboy-pro.json");
        Assumptions.assumeTrue(Files.exists(file));
        Asset2D asset = Assets.read2D(file);
        Character2D boy = asset.newCharacter();
        boy.placement().setPosition(150, 280);
        boy.placement().setScale(0.38f);
        boy.mixer().play(Playback.of(asset.clip("run")));
        boy.update(0.2);
        DrawList list = DrawList.yDown();
        list.add(boy);
        draw("spineboy", () -> paint(list, owner -> {}));
    }

    private void paint(DrawList list, Consumer<Object> game) {
        DrawListRenderer renderer = new DrawListRenderer();
        renderer.draw(list, new Matrix4().setToOrtho(0, SIDE, SIDE, 0, -1, 1), game);
        renderer.dispose();
        Painter.of(path -> Gdx.files.internal(path).read()).paint(graphics, list);
    }
}
