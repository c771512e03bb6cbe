package dev.karakuri.libgdx;

import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.assets.loaders.FileHandleResolver;
import com.badlogic.gdx.graphics.g3d.Model;
import com.badlogic.gdx.graphics.g3d.model.Node;
import com.badlogic.gdx.graphics.g3d.model.NodeAnimation;
import com.badlogic.gdx.graphics.g3d.model.NodeKeyframe;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.GdxRuntimeException;
import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Track;
import dev.karakuri.formats.Asset2D;
import dev.karakuri.formats.Asset3D;
import dev.karakuri.formats.AssetException;
import dev.karakuri.formats.AssetReader;
import dev.karakuri.formats.Assets;
import dev.karakuri.formats.Resolver;
import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig3D;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.joml.Quaternionf;
import org.jspecify.annotations.Nullable;

/**
 * Gets rigs and clips through libGDX.
 *
 * <p>Each call that gives an asset reads or converts a whole model, so make it when loading. It keeps nothing and needs no GL
 * context, so any thread may call it with a model that no other is changing.
 */
public final class GdxAssets {
    private GdxAssets() {}

    /** Lets a manager load {@link Asset2D}, {@link Asset3D} and {@link GdxModel}, with the reading done off the render thread. */
    public static void registerLoaders(AssetManager manager) {
        registerLoaders(manager, Assets.reader());
    }

    /** Does the same with a reader that knows the game's own moves or modifiers. */
    public static void registerLoaders(AssetManager manager, AssetReader reader) {
        FileHandleResolver files = manager.getFileHandleResolver();
        manager.setLoader(
                Asset2D.class,
                new Loader<Asset2D, Asset2D>(files, path -> read(files, path, reader::read2D), asset -> asset));
        manager.setLoader(
                Asset3D.class,
                new Loader<Asset3D, Asset3D>(files, path -> read(files, path, reader::read3D), asset -> asset));
        manager.setLoader(
                GdxModel.class,
                new Loader<Asset3D, GdxModel>(
                        files,
                        path -> read(files, path, reader.meshes(true)::read3D),
                        asset -> GdxModel.of(asset, files, GdxModel.DEFAULT_BONES)));
    }

    /**
     * Reads a file that holds a 2D rig.
     *
     * @throws GdxRuntimeException if it cannot be read
     */
    public static Asset2D read2D(FileHandleResolver files, String path) {
        return read(files, path, Assets.reader()::read2D);
    }

    /**
     * Reads a file that holds a 3D rig, with its meshes.
     *
     * @throws GdxRuntimeException if it cannot be read
     */
    public static Asset3D read3D(FileHandleResolver files, String path) {
        return read(files, path, Assets.reader().meshes(true)::read3D);
    }

    private interface Reading<A> {
        A read(InputStream stream, String path, Resolver resolver) throws AssetException;
    }

    private static <A> A read(FileHandleResolver files, String path, Reading<A> reading) {
        Resolver resolver = name -> {
            try {
                return files.resolve(name).read();
            } catch (GdxRuntimeException missing) {
                throw new IOException(missing.getMessage(), missing);
            }
        };
        try (InputStream stream = resolver.open(path)) {
            return reading.read(stream, path, resolver);
        } catch (IOException problem) {
            throw new GdxRuntimeException(problem.getMessage(), problem);
        }
    }

    /** Makes a rig and clips from a model that another loader made, for a {@link ModelDriver}. Each node becomes a joint. */
    public static Asset3D of(Model model) {
        List<Node> nodes = allNodes(model.nodes);
        List<String> ids = uniqueIds(nodes);
        Map<Node, String> names = new HashMap<>();
        Rig3D.Builder rig = Rig3D.builder();
        for (Node node : nodes) {
            String name = ids.get(names.size());
            names.put(node, name);
            rig.joint(Joint3D.named(name)
                    .under(names.get(node.getParent()))
                    .at(node.translation.x, node.translation.y, node.translation.z)
                    .rotation(new Quaternionf(node.rotation.x, node.rotation.y, node.rotation.z, node.rotation.w))
                    .scale(node.scale.x, node.scale.y, node.scale.z));
        }
        Rig3D built = rig.build();
        List<Animation> animations = new ArrayList<>();
        for (var clip : model.animations) {
            Animation.Builder animation =
                    Animation.builder(clip.id).madeFor(built).lastingAtLeast(clip.duration);
            for (NodeAnimation keys : clip.nodeAnimations) {
                String joint = Objects.requireNonNull(names.get(keys.node));
                add(animation, Track.of(joint, Property.TRANSLATION), keys.translation, v ->
                        new float[] {v.x, v.y, v.z});
                add(animation, Track.of(joint, Property.ROTATION), keys.rotation, q ->
                        new float[] {q.x, q.y, q.z, q.w});
                add(animation, Track.of(joint, Property.SCALE), keys.scaling, v -> new float[] {v.x, v.y, v.z});
            }
            animations.add(animation.build());
        }
        return Asset3D.of(built, animations);
    }

    private static <T> void add(
            Animation.Builder animation,
            Track.Builder track,
            @Nullable Array<NodeKeyframe<T>> keys,
            Function<T, float[]> numbers) {
        if (keys == null || keys.isEmpty()) return;
        for (NodeKeyframe<T> key : keys) track.linear(key.keytime, numbers.apply(key.value));
        animation.track(track.build());
    }

    /** Some nodes and all below them, parents first. */
    static List<Node> allNodes(Iterable<Node> roots) {
        List<Node> all = new ArrayList<>();
        roots.forEach(all::add);
        for (int next = 0; next < all.size(); next++)
            all.get(next).getChildren().forEach(all::add);
        return all;
    }

    /** Each node's id, with its place in the list added where that is missing or taken. */
    static List<String> uniqueIds(List<Node> nodes) {
        Set<String> ids = new LinkedHashSet<>();
        for (Node node : nodes) {
            StringBuilder id = new StringBuilder(node.id == null || node.id.isEmpty() ? "node" + ids.size() : node.id);
            while (!ids.add(id.toString())) id.append('#').append(ids.size());
        }
        return List.copyOf(ids);
    }
}
