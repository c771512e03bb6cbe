package dev.karakuri.libgdx;

import com.badlogic.gdx.assets.AssetDescriptor;
import com.badlogic.gdx.assets.AssetLoaderParameters;
import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.assets.loaders.AsynchronousAssetLoader;
import com.badlogic.gdx.assets.loaders.FileHandleResolver;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.utils.Array;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Reads a file off the render thread, and then finishes it on that thread.
 *
 * @param <R> what is read
 * @param <T> what is made of that
 */
final class Loader<R, T> extends AsynchronousAssetLoader<T, AssetLoaderParameters<T>> {
    private final Function<String, R> read;
    private final Function<R, T> finish;
    private @Nullable R pending;

    Loader(FileHandleResolver files, Function<String, R> read, Function<R, T> finish) {
        super(files);
        this.read = read;
        this.finish = finish;
    }

    @Override
    public void loadAsync(AssetManager manager, String path, FileHandle file, AssetLoaderParameters<T> parameters) {
        pending = read.apply(path);
    }

    @Override
    public T loadSync(AssetManager manager, String path, FileHandle file, AssetLoaderParameters<T> parameters) {
        R result = Objects.requireNonNull(pending);
        pending = null;
        return finish.apply(result);
    }

    @Override
    @SuppressWarnings("rawtypes") // So libGDX declares it.
    public @Nullable Array<AssetDescriptor> getDependencies(
            String path, FileHandle file, AssetLoaderParameters<T> parameters) {
        return null;
    }
}
