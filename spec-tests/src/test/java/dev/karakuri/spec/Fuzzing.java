package dev.karakuri.spec;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Catalog;
import dev.karakuri.characters.Character2D;
import dev.karakuri.characters.Character3D;
import dev.karakuri.characters.Snapshot;
import dev.karakuri.draw.DrawList;
import dev.karakuri.formats.Asset;
import dev.karakuri.formats.Asset2D;
import dev.karakuri.formats.Asset3D;
import dev.karakuri.formats.AssetException;
import dev.karakuri.formats.Library;
import dev.karakuri.formats.Resolver;
import dev.karakuri.mix.BlendSpace;
import dev.karakuri.mix.Mask;
import dev.karakuri.mix.Playback;
import dev.karakuri.mix.RootMotion;
import dev.karakuri.samples.BlockFigure;
import dev.karakuri.samples.Humanoid;
import dev.karakuri.spec.arbitrary.GameModifiers;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/** What Jazzer calls; see {@code spec-tests/fuzz}. Any input must give a finite pose, or be refused with our own error. */
public final class Fuzzing {
    static final List<String> TARGETS =
            List.of("own", "gltf", "bvh", "charamaker", "sprites", "spine", "script", "state");

    private static final String TARGET = System.getProperty("fuzz.target", "");

    /** What follows this in an input is the file beside it: a skeleton's atlas, or a sheet's other page. */
    private static final String ATLAS_MARK = "\n\f\n";

    private static final Asset2D DRESSED = Dressed.create();
    private static final Asset3D HUMANOID = Humanoid.create();
    private static final Asset2D FIGURE = BlockFigure.create();
    private static final Mask MASK = Mask.below(HUMANOID.rig(), 3);
    private static final RootMotion ROOT = RootMotion.of(HUMANOID.rig(), 0, RootMotion.Axis.X, RootMotion.Axis.HEADING);
    private static final BlendSpace SPACE =
            BlendSpace.of(HUMANOID.clip("walk"), 0).and(HUMANOID.clip("wave"), 1);
    private static final Catalog CATALOG = Catalog.builder()
            .addAll(DRESSED.clips())
            .add(SPACE)
            .add(MASK)
            .add(ROOT)
            .add(FIGURE.motions().get(0))
            .add(FIGURE.motions().get(1))
            .build();

    private Fuzzing() {}

    public static void fuzzerTestOneInput(byte[] input) {
        tryInput(TARGET, input);
    }

    /** Tells whether the input was accepted. */
    static boolean tryInput(String target, byte[] input) {
        if (target.equals("state")) return decode(input);
        int mark = new String(input, StandardCharsets.ISO_8859_1).indexOf(ATLAS_MARK);
        int end = mark < 0 ? input.length : mark, next = mark < 0 ? input.length : mark + ATLAS_MARK.length();
        Resolver beside = path -> new ByteArrayInputStream(input, next, input.length - next);
        String name = target.equals("script") ? "a.motion" : "a.json";
        try {
            Library library = GameModifiers.READER.readLibrary(new ByteArrayInputStream(input, 0, end), name, beside);
            Asset asset = library.hasRig()
                    ? GameModifiers.READER.read(new ByteArrayInputStream(input, 0, end), name, beside)
                    : Asset2D.of(
                            FIGURE.rig(),
                            List.of(),
                            library.motions().stream().limit(1).toList());
            AnimatedCharacter character = asset.newCharacter();
            asset.clips().stream()
                    .limit(2)
                    .forEach(clip -> character.mixer().blend(Playback.of(clip).looping()));
            if (asset instanceof Asset2D figure)
                figure.motions().stream().limit(2).forEach(((Character2D) character).motions()::play);
            play(character);
            return true;
        } catch (AssetException refused) {
            if (refused.getCause() instanceof Error error) throw error;
            return false;
        }
    }

    private static void play(AnimatedCharacter character) {
        float[] worlds = new float[16 * character.rig().jointCount()];
        for (int frame = 0; frame < 3; frame++) {
            character.update(0.11);
            int floats = character.worlds(worlds, 0);
            for (int i = 0; i < floats; i++) {
                if (!Float.isFinite(worlds[i]))
                    throw new AssertionError(
                            "the input was accepted, but in frame " + frame + " a world transform holds " + worlds[i]);
            }
        }
        if (character instanceof Character2D figure) DrawList.yUp().add(figure);
    }

    private static boolean decode(byte[] input) {
        // With the check put right, the fuzzer gets past it.
        CRC32 crc = new CRC32();
        crc.update(input);
        Snapshot snapshot = new Snapshot();
        try {
            CATALOG.decode(
                    ByteBuffer.allocate(input.length + Integer.BYTES)
                            .put(input)
                            .putInt((int) crc.getValue())
                            .array(),
                    snapshot);
        } catch (IllegalArgumentException refused) {
            return false;
        }
        AnimatedCharacter character = Space.character(snapshot.rig());
        snapshot.restore(character);
        play(character);
        return true;
    }

    /** Inputs that are accepted, from the project's own files. */
    static List<byte[]> seeds(String target) throws IOException {
        return seeds(target, Path.of(".."));
    }

    /** The same, from the files in one folder. */
    static List<byte[]> seeds(String target, Path folder) throws IOException {
        if (target.equals("state")) return states();
        try (Stream<Path> files =
                Files.walk(folder).filter(file -> !file.toString().matches(".*[/\\\\](target|\\.git|docs)[/\\\\].*"))) {
            String pattern = Map.of(
                            "own",
                            ".*\\.karakuri\\.json",
                            "gltf",
                            ".*\\.gltf",
                            "bvh",
                            ".*\\.bvh",
                            "charamaker",
                            ".*\\.c3[cm]",
                            "script",
                            ".*\\.motion")
                    .getOrDefault(target, ".*" + target + "\\.seed");
            List<byte[]> seeds = new ArrayList<>();
            for (Path file : files.filter(path -> path.toString().matches(pattern))
                    .sorted()
                    .toList()) seeds.add(Files.readAllBytes(file));
            // A seed is read with no files beside it.
            seeds.removeIf(seed -> new String(seed, StandardCharsets.UTF_8).contains("\"model\":"));
            return seeds;
        }
    }

    private static List<byte[]> states() {
        Character3D solid = HUMANOID.newCharacter();
        solid.mixer().setRootMotion(ROOT);
        solid.mixer().play(Playback.of(SPACE).fadeIn(1));
        solid.mixer().addLayer(MASK).queue(Playback.of(HUMANOID.clip("wave")));
        Character2D dressed = DRESSED.newCharacter(), figure = FIGURE.newCharacter();
        dressed.outfits().wear(1);
        for (int i = 0; i < 6; i++) {
            dressed.mixer().restart(Playback.of(DRESSED.clip("punch")).fadeIn(1));
            dressed.frame();
        }
        figure.motions().setSmoothing(true);
        FIGURE.motions().stream().limit(2).forEach(figure.motions()::play);
        return Stream.of(HUMANOID.newCharacter(), solid, dressed, figure)
                .map(character -> {
                    character.update(0.21);
                    Snapshot snapshot = new Snapshot();
                    snapshot.save(character);
                    byte[] bytes = CATALOG.encode(snapshot);
                    return Arrays.copyOf(bytes, bytes.length - Integer.BYTES);
                })
                .toList();
    }

    /** Writes a target's seeds into a folder. */
    public static void main(String[] args) throws IOException {
        int number = 0;
        for (byte[] seed : seeds(args[0])) Files.write(Path.of(args[1], "seed" + number++), seed);
    }
}
