package dev.karakuri.bench;

import com.jme3.asset.DesktopAssetManager;
import com.jme3.asset.ModelKey;
import com.jme3.asset.plugins.ClasspathLocator;
import com.jme3.asset.plugins.FileLocator;
import com.jme3.material.plugins.J3MLoader;
import com.jme3.scene.Spatial;
import com.jme3.scene.plugins.gltf.BinLoader;
import com.jme3.scene.plugins.gltf.GlbLoader;
import com.jme3.scene.plugins.gltf.GltfLoader;
import com.jme3.shader.plugins.GLSLLoader;
import com.jme3.texture.plugins.AWTLoader;
import dev.karakuri.formats.Asset3D;
import dev.karakuri.formats.AssetException;
import dev.karakuri.formats.Assets;
import java.nio.file.Path;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;

/** Loading the 3D file that was given. jMonkeyEngine also builds its meshes, and we also compile its clips. */
public class Loading extends Suite {
    private static final Logger JME_LOG = Logger.getLogger("com.jme3");

    private final Path file = Path.of(System.getProperty(Scene.FILE, "")).toAbsolutePath();
    private final DesktopAssetManager assets = new DesktopAssetManager(false);

    @Setup
    public void setUp() {
        JME_LOG.setLevel(Level.SEVERE);
        assets.registerLocator("/", ClasspathLocator.class);
        assets.registerLocator(String.valueOf(file.getParent()), FileLocator.class);
        assets.registerLoader(J3MLoader.class, "j3md");
        assets.registerLoader(GLSLLoader.class, "vert", "frag", "glsllib");
        assets.registerLoader(AWTLoader.class, "png", "jpg");
        assets.registerLoader(GlbLoader.class, "glb");
        assets.registerLoader(GltfLoader.class, "gltf");
        assets.registerLoader(BinLoader.class, "bin");
    }

    @Benchmark
    public Asset3D ours() throws AssetException {
        return Assets.read3D(file);
    }

    @Benchmark
    public Spatial jme() {
        String name = String.valueOf(file.getFileName());
        assets.deleteFromCache(new ModelKey(name));
        return assets.loadModel(name);
    }
}
