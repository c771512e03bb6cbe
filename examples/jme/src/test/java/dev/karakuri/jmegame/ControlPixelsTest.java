package dev.karakuri.jmegame;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AppState;
import com.jme3.asset.AssetManager;
import com.jme3.asset.plugins.FileLocator;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import dev.karakuri.clip.Clip;
import dev.karakuri.formats.Asset3D;
import dev.karakuri.formats.Assets;
import dev.karakuri.java2d.ModelPainter;
import dev.karakuri.jme.KarakuriControl;
import dev.karakuri.mix.Playback;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What the engine draws of a driven model is what the CPU paints. */
@Tag("display")
@Timeout(120)
class ControlPixelsTest {
    private final List<KarakuriControl> controls = new ArrayList<>();
    private final org.joml.Matrix4f view = new org.joml.Matrix4f();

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

    @Test
    void theGettingStartedHeroTurnsAndRunsWhereTheKeysPoint() throws Exception {
        WalkGame game = new WalkGame();
        game.held.addAll(List.of("right", "run"));
        BufferedImage frame = Screen.after(20, game, "walk-game", number -> {});
        assertThat(game.hero.getSpatial().getLocalTranslation().x).isBetween(2f, 3f);
        assertThat(game.hero.getSpatial().getLocalRotation().getRotationColumn(2).x)
                .isGreaterThan(0.999f);
        assertThat(IntStream.of(frame.getRGB(0, 0, Window.WIDTH, Window.HEIGHT, null, 0, Window.WIDTH))
                        .mapToObj(Color::new)
                        .filter(color -> color.getRed() > 2 * color.getBlue())
                        .count())
                .as("pixels of his red shirt")
                .isGreaterThan(500);
    }

    @ParameterizedTest
    @MethodSource("models")
    void aModelAndItsLaterCloneShowTheirOwnPoses(Path file) throws Exception {
        Asset3D asset = Assets.reader().meshes(true).read3D(file);
        SimpleApplication game = new SimpleApplication(new AppState[0]) {
            @Override
            public void simpleInitApp() {}
        };
        BufferedImage actual = Screen.after(4, game, file.getFileName().toString(), frame -> {
            if (frame == 0) stage(game, file, asset);
            if (frame == 2) addClone(game);
        });

        BufferedImage expected = new BufferedImage(Window.WIDTH, Window.HEIGHT, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = expected.createGraphics();
        graphics.setColor(Color.GREEN);
        graphics.fillRect(0, 0, Window.WIDTH, Window.HEIGHT);
        ModelPainter painter = ModelPainter.ofFiles();
        painter.setLit(false);
        controls.forEach(control -> painter.paint(graphics, control.character(), asset.meshes(), view));
        Screen.assertNearlyAlike(actual, expected);
    }

    private void stage(SimpleApplication game, Path file, Asset3D asset) {
        game.getAssetManager().registerLocator(file.getParent().toString(), FileLocator.class);
        Spatial model = game.getAssetManager().loadModel(file.getFileName().toString());
        model.depthFirstTraversal(each -> {
            if (each instanceof Geometry geometry)
                geometry.setMaterial(unlit(geometry.getMaterial(), game.getAssetManager()));
        });
        KarakuriControl control = KarakuriControl.drive(model, asset);
        Clip clip = asset.clips().get(asset.clips().size() - 1);
        control.character().mixer().play(Playback.of(clip));
        control.character().update(0.3 * clip.duration());
        game.getRootNode().attachChild(model.rotate(0, 0.9f, 0));
        control.update(0);
        controls.add(control);

        org.joml.Vector3f min = new org.joml.Vector3f(Float.MAX_VALUE), max = new org.joml.Vector3f(-Float.MAX_VALUE);
        asset.meshes().forEach(mesh -> mesh.growBounds(control.character(), min, max));
        float size = min.distance(max),
                x = (min.x + max.x + size) / 2,
                y = (min.y + max.y) / 2,
                high = 0.65f * size,
                wide = high * Window.WIDTH / Window.HEIGHT;
        game.getViewPort().setBackgroundColor(ColorRGBA.Green);
        game.getCamera().setParallelProjection(true);
        game.getCamera().setFrustum(size, 9 * size, -wide, wide, high, -high);
        game.getCamera().setLocation(new Vector3f(x, y, 5 * size));
        view.translation(Window.WIDTH / 2f, Window.HEIGHT / 2f, 0)
                .scale(1, -1, 1)
                .scale(Window.HEIGHT / (2 * high))
                .translate(-x, -y, 0);
    }

    /** It shares the first one's materials, and is made after that was drawn. */
    private void addClone(SimpleApplication game) {
        Spatial clone = controls.get(0).getSpatial().clone(false);
        KarakuriControl control = clone.getControl(KarakuriControl.class);
        control.character()
                .update(0.3
                        * Objects.requireNonNull(control.character().mixer().current())
                                .duration());
        game.getRootNode().attachChild(clone.move(game.getCamera().getFrustumRight(), 0, 0));
        controls.add(control);
    }

    private static Material unlit(Material shaded, AssetManager manager) {
        Material plain = new Material(manager, "Common/MatDefs/Misc/Unshaded.j3md");
        plain.setColor("Color", Objects.requireNonNullElse(shaded.getParamValue("BaseColor"), ColorRGBA.White));
        if (shaded.getTextureParam("BaseColorMap") != null)
            plain.setTexture("ColorMap", shaded.getTextureParam("BaseColorMap").getTextureValue());
        plain.getAdditionalRenderState().set(shaded.getAdditionalRenderState());
        return plain;
    }
}
