package dev.karakuri.jme;

import com.jme3.asset.AssetInfo;
import com.jme3.asset.AssetKey;
import com.jme3.asset.AssetLoadException;
import com.jme3.asset.AssetManager;
import com.jme3.scene.Spatial;
import dev.karakuri.formats.Asset3D;
import dev.karakuri.formats.Assets;
import dev.karakuri.formats.Resolver;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;
import java.util.function.Consumer;

/**
 * Gets rigs and clips through jMonkeyEngine.
 *
 * <p>Each call reads or converts a whole model, so make it when loading. It keeps nothing, and any thread may call it with a model
 * that no other is changing.
 */
public final class JmeAssets {
    private JmeAssets() {}

    /**
     * Reads a file that holds a 3D rig, and any files that it names, from the engine's locators.
     *
     * @throws AssetLoadException if it cannot be read
     */
    public static Asset3D read3D(AssetManager manager, String path) {
        return read3D(manager, path, name -> {});
    }

    /** Reads the same, and tells of each file that it opens. */
    static Asset3D read3D(AssetManager manager, String path, Consumer<String> opened) {
        Resolver resolver = name -> {
            opened.accept(name);
            AssetInfo found = manager.locateAsset(new AssetKey<>(name));
            if (found == null) throw new NoSuchFileException(name);
            return found.openStream();
        };
        try (InputStream stream = resolver.open(path)) {
            return Assets.reader().read3D(stream, path, resolver);
        } catch (NoSuchFileException missing) {
            throw new AssetLoadException(path + ": there is no such file", missing);
        } catch (IOException problem) {
            throw new AssetLoadException(problem.getMessage(), problem);
        }
    }

    /**
     * Makes a rig and clips from a model at rest that still has its {@code AnimComposer}s. Each joint of its armatures, and each spatial
     * below its own, becomes a joint. A track of any other thing is left out, with a warning in the engine's log.
     */
    public static Asset3D of(Spatial model) {
        return new ModelReader(model).read();
    }
}
