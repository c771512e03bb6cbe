package dev.karakuri.formats;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.clip.Animation;
import dev.karakuri.formats.gltf.GlbWriter;
import dev.karakuri.formats.internal.BadInput;
import dev.karakuri.formats.internal.Contents;
import dev.karakuri.formats.internal.Formats;
import dev.karakuri.formats.internal.ReadOptions;
import dev.karakuri.formats.internal.Source;
import dev.karakuri.formats.own.OwnFormat;
import dev.karakuri.formats.own.SidecarWriter;
import dev.karakuri.formats.script.MotionScript;
import dev.karakuri.formats.sprites.Sheet;
import dev.karakuri.motion.BoundMotion;
import dev.karakuri.rig.ModifierKind;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.Rig3D;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Reads assets from files or streams, telling their format by their content. It never prints, opens no network address,
 * no image except to {@linkplain #writeGlb embed it}, and no file outside the asset's root folder.
 *
 * <p>Immutable, and any thread may use it; each setter returns a changed copy. Start from {@link Assets#reader()}.
 */
public final class AssetReader {
    private final @Nullable Path root;
    private final ReadOptions options;

    AssetReader(@Nullable Path root, ReadOptions options) {
        this.root = root;
        this.options = options;
    }

    /** Lets a file name others anywhere under a folder, and not only under its own. */
    @CheckReturnValue
    public AssetReader root(Path root) {
        return new AssetReader(root, options);
    }

    /** Reads motions with a language that knows the game's own moves. */
    @CheckReturnValue
    public AssetReader language(MotionScript language) {
        return new AssetReader(root, options.withLanguage(language));
    }

    /** Also knows a game's own kind of modifier, whose name must be new to this reader. */
    @CheckReturnValue
    public AssetReader modifier(ModifierKind kind) {
        if (options.gameKinds().stream().map(ModifierKind::name).anyMatch(kind.name()::equals))
            throw new IllegalArgumentException("there is already a kind of modifier named \"" + kind + "\"");
        return new AssetReader(root, options.withGameKind(kind));
    }

    /** Names a Spine skeleton's atlas, by a path from the skeleton's folder, in place of the one that would be found. */
    @CheckReturnValue
    public AssetReader atlas(String atlas) {
        return new AssetReader(root, options.withAtlas(atlas));
    }

    /** Says whether to read a 3D model's triangles and materials too, for {@link Asset3D#meshes()}. At first it does not. */
    @CheckReturnValue
    public AssetReader meshes(boolean meshes) {
        return new AssetReader(root, options.withMeshes(meshes));
    }

    /** Reads a file that holds a rig. */
    public Asset read(Path file) throws AssetException {
        return load(() -> Source.of(file, root), asset(Asset.class));
    }

    /**
     * Reads a stream that holds a rig to its end, and leaves it open.
     *
     * @param path where the stream's file lies under the resolver's root, such as {@code models/fox.gltf}
     */
    public Asset read(InputStream stream, String path, Resolver resolver) throws AssetException {
        return load(() -> Source.of(stream, path, resolver), asset(Asset.class));
    }

    /** Reads a file that must hold a 2D rig. */
    public Asset2D read2D(Path file) throws AssetException {
        return load(() -> Source.of(file, root), asset(Asset2D.class));
    }

    /** Reads a stream that must hold a 2D rig; see {@link #read(InputStream, String, Resolver)}. */
    public Asset2D read2D(InputStream stream, String path, Resolver resolver) throws AssetException {
        return load(() -> Source.of(stream, path, resolver), asset(Asset2D.class));
    }

    /** Reads a file that must hold a 3D rig. */
    public Asset3D read3D(Path file) throws AssetException {
        return load(() -> Source.of(file, root), asset(Asset3D.class));
    }

    /** Reads a stream that must hold a 3D rig; see {@link #read(InputStream, String, Resolver)}. */
    public Asset3D read3D(InputStream stream, String path, Resolver resolver) throws AssetException {
        return load(() -> Source.of(stream, path, resolver), asset(Asset3D.class));
    }

    /** Reads the animations and motions of a file, which need hold no rig and may be a script. */
    public Library readLibrary(Path file) throws AssetException {
        return load(() -> Source.of(file, root), AssetReader::library);
    }

    /** Reads the animations and motions of a stream; see {@link #read(InputStream, String, Resolver)}. */
    public Library readLibrary(InputStream stream, String path, Resolver resolver) throws AssetException {
        return load(() -> Source.of(stream, path, resolver), AssetReader::library);
    }

    /** Reads Aseprite's or TexturePacker's JSON, or libGDX's atlas, as a sheet, to give it a pivot or more clips before it becomes an asset. */
    public SpriteSheet readSheet(Path file) throws AssetException {
        return load(() -> Source.of(file, root), AssetReader::sheet);
    }

    /** Reads a sheet from a stream; see {@link #read(InputStream, String, Resolver)}. */
    public SpriteSheet readSheet(InputStream stream, String path, Resolver resolver) throws AssetException {
        return load(() -> Source.of(stream, path, resolver), AssetReader::sheet);
    }

    /**
     * Reads a {@code .gltf}, {@code .glb} or {@code .vrm} model, and saves it as one binary file with animations added, each in
     * place of one of its name. Its buffers and images are embedded, and all else stays as it was. A failure leaves the old file whole.
     *
     * @return warnings of what the new file lacks
     */
    public List<String> writeGlb(Path model, List<Animation> animations, Path file) throws AssetException {
        List<String> warnings = new ArrayList<>();
        byte[] bytes = open(
                () -> Source.of(model, root),
                source -> GlbWriter.write(source, animations, warning -> warnings.add(file + ": " + warning)));
        WholeFiles.write(Map.of(file, bytes));
        return List.copyOf(warnings);
    }

    /**
     * Saves what an asset adds to its model, in a file that refers to the model: its constraints, the events, windows, markers and
     * travel speeds of the model's clips, and any clip or joint that the model lacks. The model's own joints and keys
     * stay as it has them, and it is never written. A failure leaves the old file whole.
     *
     * @param origin what the asset was read from: the model, or a file beside it. Such a file's feet, humanoid corrections, masks,
     *     spaces and machines are kept as it has them, whatever the asset's are
     * @param file where to save, which may be such an origin. The model must lie under its folder, or under the {@link #root}
     */
    public void writeBesideModel(Asset3D asset, Path origin, Path file) throws AssetException {
        Optional<Path> referred = OwnFormat.modelOf(origin);
        Path model = referred.orElse(origin).toAbsolutePath().normalize();
        Path folder = file.toAbsolutePath().resolveSibling(".").normalize();
        if (!model.startsWith(root == null ? folder : root.toAbsolutePath().normalize()))
            throw new AssetException(file + ": it could not reach its model from there; save it beside " + model, null);
        if (isSame(file, model)) throw new AssetException(file + ": it is the model itself; choose another name", null);
        String path = OwnFormat.relative(model.toString(), folder);
        String text = open(
                () -> Source.of(origin, root),
                source -> SidecarWriter.write(asset.contents(), source, referred.isPresent(), path, options));
        WholeFiles.write(Map.of(file, text.getBytes(StandardCharsets.UTF_8)));
    }

    private static boolean isSame(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (IOException missing) {
            return false;
        }
    }

    private static SpriteSheet sheet(Source source, Contents contents) {
        Sheet sheet = contents.sheet();
        if (sheet == null) throw source.error("it is not a sprite sheet");
        return new SpriteSheet(sheet, source.warnings());
    }

    private static Library library(Source source, Contents contents) {
        return source.checked(() ->
                new Library(contents.notedAnimations(), contents.motions(), source.warnings(), contents.rig() != null));
    }

    private static <A extends Asset> BiFunction<Source, Contents, A> asset(Class<A> wanted) {
        return (source, contents) -> {
            Asset asset = source.checked(() -> compile(source, contents));
            if (!wanted.isInstance(asset))
                throw source.error(
                        asset instanceof Asset2D
                                ? "it holds a 2D rig, not a 3D one"
                                : "it holds a 3D rig, not a 2D one");
            requireFiniteRestPose(source, asset);
            return wanted.cast(asset);
        };
    }

    private static Asset compile(Source source, Contents contents) {
        contents.controls()
                .machines()
                .values()
                .forEach(machine -> machine.warnings().forEach(warning -> source.warn("", warning)));
        if (contents.rig() instanceof Rig3D rig)
            return new Asset3D(
                    rig,
                    contents.notedAnimations(),
                    contents.nodes(),
                    contents.meshes(),
                    new LazyHumanoid(rig, contents.animations(), contents.humanoid()),
                    contents.controls(),
                    source.warnings());
        if (!(contents.rig() instanceof Rig2D rig))
            throw source.error("it holds no rig, only motions or animations to use with one");
        List<BoundMotion> motions =
                contents.motions().stream().map(motion -> motion.bind(rig)).toList();
        motions.forEach(motion -> motion.warnings().forEach(warning -> source.warn("", warning)));
        return new Asset2D(rig, contents.notedAnimations(), motions, contents.controls(), source.warnings());
    }

    /** Numbers that each fit a float can still overflow one when they are added or multiplied down a chain of joints. */
    private static void requireFiniteRestPose(Source source, Asset asset) {
        int floatsPerJoint = asset instanceof Asset2D ? 6 : 16;
        float[] worlds = new float[floatsPerJoint * asset.rig().jointCount()];
        AnimatedCharacter character = asset.newCharacter();
        character.solve();
        character.worlds(worlds, 0);
        for (int i = 0; i < worlds.length; i++) {
            if (!Float.isFinite(worlds[i]))
                throw source.error("at rest, the world transform of the joint \""
                        + asset.rig().jointNames().get(i / floatsPerJoint)
                        + "\" is too large for a float; check its numbers, its parents' and their constraints'");
        }
    }

    private <T> T load(Supplier<Source> opener, BiFunction<Source, Contents, T> finish) throws AssetException {
        return open(opener, source -> finish.apply(source, Formats.read(source, options)));
    }

    private static <T> T open(Supplier<Source> opener, Function<Source, T> use) throws AssetException {
        try (Source source = opener.get()) {
            try {
                return use.apply(source);
            } catch (OutOfMemoryError full) {
                // All that was being built is garbage by now, so the game can go on.
                throw new BadInput(
                        source.error("it needs more memory than this JVM has free")
                                .getMessage(),
                        full);
            }
        } catch (BadInput bad) {
            throw new AssetException(Objects.requireNonNull(bad.getMessage()), bad.getCause());
        }
    }
}
