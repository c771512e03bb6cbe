package dev.karakuri.formats.own;

import dev.karakuri.clip.Animation;
import dev.karakuri.formats.internal.BadInput;
import dev.karakuri.formats.internal.Contents;
import dev.karakuri.formats.internal.Controls;
import dev.karakuri.formats.internal.Json;
import dev.karakuri.formats.internal.JsonObject;
import dev.karakuri.formats.internal.ReadOptions;
import dev.karakuri.formats.internal.Source;
import dev.karakuri.formats.internal.Text;
import dev.karakuri.motion.Motion;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.Rig3D;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The top level of a {@code .karakuri.json} file. */
public final class OwnFormat {
    /** The newest version. A file is written with the oldest that holds it, so that older releases open what they can. */
    private static final int VERSION = 2;

    private static final String MARK = "karakuri";

    private OwnFormat() {}

    public static boolean matches(Json root) {
        return root.has(MARK);
    }

    /** Finds the model that a file refers to, if there is such a file and it does. */
    public static Optional<Path> modelOf(Path file) {
        if (!Files.isRegularFile(file)) return Optional.empty();
        try (Source source = Source.of(file, null)) {
            if (!Text.start(source).stripLeading().startsWith("{")) return Optional.empty();
            Json root = Json.parse(source, Text.decode(source, source.bytes()));
            return matches(root) && root.has("model")
                    ? Optional.of(file.resolveSibling(root.get("model").string().replace('\\', '/'))
                            .normalize())
                    : Optional.empty();
        } catch (BadInput | InvalidPathException notOurs) {
            return Optional.empty();
        }
    }

    /** Writes the text of a file that is to lie in a folder, from which its images' paths then count. */
    public static String write(Contents contents, Path folder) {
        JsonObject root = new JsonObject().put(MARK, VERSION);
        if (contents.rig() instanceof Rig2D rig)
            root.put("rig2d", Rig2DSection.write(rig, image -> relative(image, folder)));
        if (contents.rig() instanceof Rig3D rig) {
            root.put("rig3d", Rig3DSection.write(rig));
            if (!contents.nodes().equals(Contents.Node.plain(rig)))
                root.lines("nodes", contents.nodes(), Rig3DSection::write);
            root.put("humanoid", HumanoidSection.write(contents.humanoid())).since(2, "humanoid");
        }
        root.lines("animations", contents.animations(), AnimationSection::write)
                .lines("motions", contents.motions(), MotionSection::write);
        new ControlsWriter(contents.controls()).writeTo(root);
        return root.put(MARK, root.version()).text();
    }

    /** Gives the way from a folder to a file, as our files spell it. */
    public static String relative(String image, Path folder) {
        try {
            Path path = folder.getFileSystem().getPath(image);
            if (Source.isAbsolute(image) && !path.isAbsolute()) return image;
            String relative = folder.relativize(path.toAbsolutePath().normalize())
                    .toString()
                    .replace(folder.getFileSystem().getSeparator(), "/");
            return Source.isAbsolute(relative) || relative.startsWith("#") ? "./" + relative : relative;
        } catch (IllegalArgumentException noWayThere) {
            // It is on another drive, or is no path of this system's.
            return image;
        }
    }

    public static Contents read(Source source, Json root, ReadOptions options) {
        int version = root.get(MARK).count();
        if (version < 1 || version > VERSION) {
            throw source.error("it is of format version %s, and this release reads versions 1 to %s%s"
                    .formatted(version, VERSION, version > VERSION ? "; use a newer Karakuri" : ""));
        }
        if (root.has("model")) {
            root.allowing(
                    MARK,
                    "$schema",
                    "model",
                    "clips",
                    "animations",
                    "feet",
                    "humanoid",
                    "joints",
                    "constraints",
                    "withoutConstraints",
                    "masks",
                    "spaces",
                    "machines");
            return Sidecar.read(source, root, options);
        }
        root.allowing(
                MARK,
                "$schema",
                "rig2d",
                "rig3d",
                "nodes",
                "humanoid",
                "animations",
                "motions",
                "masks",
                "spaces",
                "machines");
        if (root.has("rig2d") && root.has("rig3d"))
            throw source.error("it holds both \"rig2d\" and \"rig3d\"; keep one");
        Rig rig = root.has("rig2d")
                ? Rig2DSection.read(root.get("rig2d"), source, options.gameKinds())
                : root.has("rig3d") ? Rig3DSection.read(root.get("rig3d"), options.gameKinds()) : null;
        List<Motion> motions = root.get("motions").map(motion -> MotionSection.read(motion, options.language()));
        if (rig instanceof Rig3D && !motions.isEmpty())
            root.get("motions").warn("motions need a 2D rig, and do not play on this one");
        List<Animation> animations = root.get("animations").map(AnimationSection::read);
        if (rig == null && Stream.of("masks", "spaces", "machines").anyMatch(root::has))
            throw source.error("masks, spaces and machines need a rig; name its file as \"model\"");
        return new Contents(
                        rig,
                        animations,
                        motions,
                        rig instanceof Rig3D solid ? Rig3DSection.nodes(root.get("nodes"), solid) : List.of())
                .with(HumanoidSection.read(root.get("humanoid"), rig))
                .with(rig == null ? Controls.NONE : new ControlsReader(root, rig, animations).read());
    }
}
