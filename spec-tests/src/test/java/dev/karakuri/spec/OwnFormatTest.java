package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Character2D;
import dev.karakuri.formats.Asset;
import dev.karakuri.formats.Asset2D;
import dev.karakuri.formats.Asset3D;
import dev.karakuri.formats.AssetException;
import dev.karakuri.formats.AssetReader;
import dev.karakuri.formats.Assets;
import dev.karakuri.formats.Library;
import dev.karakuri.formats.script.MotionScript;
import dev.karakuri.mix.Mask;
import dev.karakuri.mix.Playback;
import dev.karakuri.mix.machine.ClipSpace;
import dev.karakuri.motion.Motion;
import dev.karakuri.motion.MoveKind;
import dev.karakuri.motion.Parameter;
import dev.karakuri.rig.Aim3D;
import dev.karakuri.rig.Constraint;
import dev.karakuri.rig.Follow2D;
import dev.karakuri.rig.Ik2D;
import dev.karakuri.rig.Ik3D;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Modifier;
import dev.karakuri.rig.ModifierBehavior;
import dev.karakuri.rig.ModifierContext3D;
import dev.karakuri.rig.ModifierKind;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.Rig3D;
import dev.karakuri.samples.Humanoid;
import dev.karakuri.spec.arbitrary.Actor;
import dev.karakuri.spec.arbitrary.Call;
import dev.karakuri.spec.arbitrary.GameModifiers;
import dev.karakuri.spec.arbitrary.MachineSketch;
import dev.karakuri.spec.arbitrary.Repertoire;
import dev.karakuri.spec.arbitrary.Scene;
import dev.karakuri.spec.arbitrary.Sketches;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AfterProperty;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OwnFormatTest implements Sketches {
    private static final Path VERSION_1 = Path.of("src/test/resources/version-1");
    static final Schema SCHEMA = schema();

    /** It has the name of a built-in kind, and numbers named like the keys of every constraint. */
    private static final ModifierKind SPIN =
            ModifierKind.define2D("ik2d", Map.of("weight", 1f, "kind", 2f), (modifier, rig) -> {
                int joint = rig.joint(modifier.joints().get(0));
                float degrees = modifier.number("weight") + 2 * modifier.number("kind");
                return context -> context.setAngle(joint, context.angle(joint) + degrees * context.weight());
            });

    private static final ModifierKind DRIFT = ModifierKind.define3D(
            "drift", Map.of("speed", 1f, "height", 2f), (modifier, rig) -> new ModifierBehavior<>() {
                @Override
                public int slots() {
                    return 1;
                }

                @Override
                public void apply(ModifierContext3D context) {
                    context.setSlot(0, context.slot(0) + modifier.number("speed") * (float) context.elapsed());
                    context.setPosition(
                            rig.joint(modifier.joints().get(0)),
                            context.slot(0),
                            modifier.number("height"),
                            context.weight());
                }
            });

    private static final AssetReader GAME_READER =
            Assets.reader().modifier(SPIN).modifier(DRIFT);

    private final Path folder = Files.createTempDirectory("karakuri");
    private final Path file = folder.resolve("a.karakuri.json");

    OwnFormatTest() throws IOException {}

    private static Schema schema() {
        try {
            return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                    .getSchema(Files.readString(Path.of("../docs/karakuri.schema.json")), InputFormat.JSON);
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
    }

    @AfterEach
    @AfterProperty
    void deleteFolder() throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            for (Path each : all.sorted(Comparator.reverseOrder()).toList()) Files.delete(each);
        }
    }

    private Asset read(String json) throws IOException {
        return Assets.read(Files.writeString(file, json.replace('\'', '"')));
    }

    /** Plays all that an asset holds. */
    private static long checksum(Asset asset) {
        AnimatedCharacter character = asset.newCharacter();
        if (asset instanceof Asset2D figure) figure.motions().forEach(((Character2D) character).motions()::play);
        long sum = 0;
        for (int step = 0; step < 8 + 4 * asset.clips().size(); step++) {
            if (step % 4 == 0 && step / 4 < asset.clips().size())
                character.mixer().play(Playback.of(asset.clips().get(step / 4)));
            if (character instanceof Character2D figure
                    && step < figure.rig().outfits().size()) figure.outfits().wear(step);
            character.update(0.13);
            sum = 31 * sum + character.checksum() + Space.heard(character).hashCode();
            if (character instanceof Character2D figure) sum += Arrays.hashCode(Space.drawing(figure));
        }
        return sum;
    }

    @Seeded
    void savingAndLoadingChangesNoBit(@ForAll("scenes") Scene scene, @ForAll("calls") List<Call<Actor>> calls)
            throws IOException {
        Asset asset = scene.asset();
        Assets.write(asset, file);
        String text = Files.readString(file);
        assertThat(SCHEMA.validate(text, InputFormat.JSON)).isEmpty();

        Asset loaded = GameModifiers.READER.read(file);
        assertThat(loaded.warnings()).hasSameSizeAs(asset.warnings());
        assertThat(checksum(loaded)).isEqualTo(checksum(asset));
        assertThat(new Repertoire(loaded).newActor().perform(calls))
                .isEqualTo(new Repertoire(asset).newActor().perform(calls));
        Assets.write(loaded, file);
        assertThat(file).hasContent(text);
    }

    @Provide
    Arbitrary<MachineSketch> machines() {
        return MachineSketch.any();
    }

    @Seeded
    void machinesSpacesAndMasksComeBack(@ForAll("scenes") Scene scene, @ForAll("machines") MachineSketch sketch)
            throws IOException {
        Asset plain = scene.asset();
        Asset asset = plain.withMachine(sketch.build(plain.clips().size()))
                .withSpace("space", ClipSpace.of("clip0", 1, 2))
                .withMask("mask", Mask.below(plain.rig(), 0).with(0, 0.25f).inModelSpace());
        Assets.write(asset, file);
        String text = Files.readString(file);
        assertThat(text).contains("\"karakuri\": 2");
        assertThat(SCHEMA.validate(text, InputFormat.JSON)).isEmpty();

        Asset loaded = GameModifiers.READER.read(file);
        assertThat(loaded.machine("machine").stateMachine())
                .usingRecursiveComparison()
                .ignoringCollectionOrderInFields("parameters")
                .isEqualTo(asset.machine("machine").stateMachine());
        for (int joint = 0; joint < asset.rig().jointCount(); joint++)
            assertThat(loaded.mask("mask").weight(joint))
                    .isEqualTo(asset.mask("mask").weight(joint));
        Assets.write(loaded, file);
        assertThat(file).hasContent(text);
    }

    @Test
    void meshesOutfitsAndConstraintsComeBack() throws IOException {
        Asset2D dressed = Dressed.create();
        Rig3D solid = ((Rig3D) Space.SOLID.chain("a", "b", "c", "d"))
                .toBuilder()
                        .constraint(Ik3D.of("ik", "a", "b", "c").pole("d").weight(0.5f))
                        .constraint(Aim3D.of("aim", "c")
                                .target("a")
                                .forward(0, 1, 0)
                                .limit(40))
                        .build();
        for (Asset asset : List.of(Asset3D.of(solid, List.of()), dressed)) {
            Assets.write(asset, file);
            assertThat(SCHEMA.validate(Files.readString(file), InputFormat.JSON))
                    .isEmpty();
            assertThat(Assets.read(file).rig().constraints())
                    .isEqualTo(asset.rig().constraints());
            assertThat(checksum(Assets.read(file))).isEqualTo(checksum(asset));
        }
        assertThat(Assets.read2D(file).rig().pictures()).isEqualTo(dressed.rig().pictures());
    }

    private static Asset2D flatWith(Constraint<?> constraint) {
        Rig2D rig = ((Rig2D) Space.FLAT.chain("a", "b", "c"))
                .toBuilder()
                        .constraint(constraint)
                        .constraint(Ik2D.of("ik", "b").target("a").weight(0.5f))
                        .build();
        return Asset2D.of(rig, List.of(), List.of());
    }

    private static Asset3D solidWith(Constraint<?> constraint) {
        Rig3D rig = ((Rig3D) Space.SOLID.chain("a", "b", "c"))
                .toBuilder()
                        .constraint(constraint)
                        .constraint(Aim3D.of("aim", "c").target("a"))
                        .build();
        return Asset3D.of(rig, List.of());
    }

    private void assertComesBack(Asset asset, Asset withDefaults) throws IOException {
        Assets.write(asset, file);
        String text = Files.readString(file);
        assertThat(SCHEMA.validate(text, InputFormat.JSON)).isEmpty();
        Asset loaded = GAME_READER.read(file);
        assertThat(loaded.warnings()).isEmpty();
        assertThat(checksum(loaded)).isEqualTo(checksum(asset)).isNotEqualTo(checksum(withDefaults));
        assertThat(loaded.rig().constraints()).isEqualTo(asset.rig().constraints());
        Assets.write(loaded, file);
        assertThat(file).hasContent(text);
    }

    @Test
    void aGames2DModifierPlaysTheSameThoughItsNamesAreOursToo() throws IOException {
        Modifier spin = SPIN.on("spin", "b", "c").target("a").weight(0.7f);
        assertComesBack(flatWith(spin.number("weight", 33.1f).number("kind", -0f)), flatWith(spin));
    }

    @Test
    void aGames3DModifierPlaysTheSameAndKeepsEvenItsDefaults() throws IOException {
        Modifier drift = DRIFT.on("wind", "b");
        assertComesBack(solidWith(drift.number("speed", 0.1f)), solidWith(drift));
        assertThat(file).content().contains("\"modifier\": \"drift\", \"numbers\": {\"height\": 2, \"speed\": 0.1}");
    }

    private Asset readSolid(String constraintKeys) throws IOException {
        String json = "{'karakuri':1,'rig3d':{'joints':[{'name':'a'}],'constraints':[{'name':'c','joints':['a'],"
                + constraintKeys + "}]}}";
        return GAME_READER.read(Files.writeString(file, json.replace('\'', '"')));
    }

    @Test
    void aNumberThatTheFileLacksTakesItsKindsDefault() throws IOException {
        assertThat(readSolid("'kind':'game','modifier':'drift','numbers':{'speed':5}")
                        .rig()
                        .constraints())
                .containsExactly(DRIFT.on("c", "a").number("speed", 5).number("height", 2));
    }

    @Test
    void anUnknownKindOfModifierSaysHowToRegisterIt() {
        assertThatThrownBy(() -> readSolid("'kind':'game','modifier':'drfit'"))
                .isInstanceOf(AssetException.class)
                .hasMessageStartingWith(file + ": rig3d.constraints[0].modifier: \"drfit\" is a game's own kind")
                .hasMessageContaining("AssetReader.modifier")
                .hasMessageEndingWith("did you mean \"drift\"?");
    }

    @Test
    void anUnknownNumberOfAModifierIsRefusedWithTheNearestName() {
        assertThatThrownBy(() -> readSolid("'kind':'game','modifier':'drift','numbers':{'sped':1}"))
                .hasMessageStartingWith(file + ": rig3d.constraints[0].numbers.sped: the kind \"drift\" has no number")
                .hasMessageEndingWith("did you mean \"speed\"?");
    }

    @Test
    void aGamesKindIsNeverTakenForOneOfOurs() {
        assertThatThrownBy(() -> readSolid("'kind':'drift'"))
                .hasMessageContaining("constraints[0].kind: cannot be \"drift\"");
        assertThatThrownBy(() -> readSolid("'kind':'game','modifier':'aim3d'"))
                .hasMessageContaining("\"aim3d\" is a game's own kind");
    }

    @Test
    void aModifierForTheOtherKindOfRigIsRefused() {
        assertThatThrownBy(() -> readSolid("'kind':'game','modifier':'ik2d'"))
                .hasMessage(file + ": rig3d: constraint \"c\" is not for a 3D rig");
    }

    @Test
    void aReaderRefusesTwoKindsOfOneName() {
        assertThatThrownBy(() -> GAME_READER.modifier(DRIFT))
                .hasMessage("there is already a kind of modifier named \"drift\"");
    }

    @Test
    void everyConformanceInputPlaysTheSameOnceConverted() throws IOException {
        Path suites = Path.of("../../shared/conformance");
        Assumptions.assumeTrue(Files.isDirectory(suites), "there are no conformance suites here");
        List<Path> inputs;
        try (Stream<Path> all = Files.walk(suites, FileVisitOption.FOLLOW_LINKS)) {
            inputs = all.filter(path -> path.toString().matches(".*\\.(glb|gltf|vrma?|bvh|c3c|c3m|json)")
                            && !path.getParent().endsWith("humanoid")
                            && !path.getParent().endsWith("cases"))
                    .toList();
        }
        assertThat(inputs).hasSizeGreaterThan(20);
        for (Path input : inputs) {
            Library library = Assets.readLibrary(input);
            if (library.hasRig()) {
                Asset asset = Assets.read(input);
                Assets.write(asset, file);
                assertThat(checksum(Assets.read(file))).as("%s", input).isEqualTo(checksum(asset));
            } else {
                Assets.write(library, file);
                assertThat(Assets.readLibrary(file)
                                .motions()
                                .get(0)
                                .playsLike(library.motions().get(0)))
                        .as("%s", input)
                        .isTrue();
            }
        }
    }

    @ParameterizedTest
    @ValueSource(floats = {-0f, 7.038531e-26f, Float.MIN_VALUE, Float.MAX_VALUE, 0.1f})
    void awkwardFloatsAndNamesComeBack(float x) throws IOException {
        String name = "\"腕\"\n\\\uD800";
        Assets.write(
                Asset2D.of(Rig2D.builder().joint(Joint2D.named(name).at(x, 0)).build(), List.of(), List.of()), file);
        Joint2D joint = Assets.read2D(file).rig().restJoint(0);
        assertThat(Float.floatToIntBits(joint.x())).isEqualTo(Float.floatToIntBits(x));
        assertThat(joint.name()).isEqualTo(name);
    }

    @ParameterizedTest
    @ValueSource(strings = {"flat", "solid", "dressed"})
    void aVersion1FileOpensWhole(String name) throws IOException {
        Path copy = Files.copy(VERSION_1.resolve(name + ".karakuri.json"), file);
        String text = Files.readString(copy);
        Asset asset = Assets.read(copy);
        assertThat(asset.warnings()).isEmpty();
        assertThat(SCHEMA.validate(text, InputFormat.JSON)).isEmpty();
        Assets.write(asset, copy);
        assertThat(copy).content(StandardCharsets.UTF_8).isEqualTo(text);
    }

    @Test
    void imagePathsStayRightWhenItIsSavedElsewhere() throws IOException {
        Path deeper = Files.createDirectory(folder.resolve("deeper")).resolve("b.karakuri.json");
        Assets.write(
                read(
                        "{'karakuri':1,'rig2d':{'joints':[{'name':'a'}],'parts':[{'joint':'a','pictures':[{'key':'k','image':'art/a.png'}]}]}}"),
                deeper);
        assertThat(deeper).content().contains("\"../art/a.png\"");
        assertThat(Path.of(Assets.read2D(deeper)
                        .rig()
                        .parts()
                        .get(0)
                        .pictures()
                        .get("k")
                        .image()))
                .isEqualTo(folder.resolve("art/a.png"));
    }

    @Test
    void aNewerVersionIsRefusedByNumber() {
        assertThatThrownBy(() -> read("{'karakuri':3,'rig2d':7}"))
                .hasMessageEndingWith(
                        "it is of format version 3, and this release reads versions 1 to 2; use a newer Karakuri");
    }

    @Test
    void aMisspeltKeyGetsTheNearestName() throws IOException {
        assertThat(read("{'karakuri':1,'rig2d':{'joints':[{'name':'a','angel':9}]}}")
                        .warnings())
                .containsExactly(
                        file
                                + ": rig2d.joints[0].angel: this key is not known here, and is ignored; did you mean \"angle\"?");
    }

    @Test
    void theSavedMovesCountAndNoScriptRuns() throws IOException {
        Files.writeString(
                file,
                "{'karakuri':1,'motions':[{'name':'m','script':['not a script'],'moves':[{'kind':'wait','ticks':3}]}]}"
                        .replace('\'', '"'));
        Motion motion = Assets.readLibrary(file).motions().get(0);
        assertThat(motion.ticks()).isEqualTo(3);
        assertThat(motion.script()).isEqualTo("not a script");
    }

    @Test
    void aGamesOwnMoveCompilesPrintsAndSaves() throws Exception {
        MoveKind drift = MoveKind.define(
                "drift",
                MoveKind.Target.CHARACTER,
                List.of(Parameter.required("wind", Parameter.Type.NUMBER)),
                (move, rig, joint) -> (context, ticks) -> context.travel(ticks, 0));
        MotionScript language = MotionScript.standard().with(drift);
        Motion motion = language.compile("gust", "drift wind 1 + 1 for 5 # gently");
        assertThat(MotionScript.print(motion)).isEqualTo("drift wind 2 for 5\n");
        Assets.write(Library.of(List.of(), List.of(motion)), file);
        assertThat(Assets.reader()
                        .language(language)
                        .readLibrary(file)
                        .motions()
                        .get(0)
                        .moves())
                .isEqualTo(motion.moves());
        assertThatThrownBy(() -> Assets.readLibrary(file)).hasMessageContaining("there is no move \"drift\"");
    }

    /** As a program, saves the humanoid over a file. */
    public static void main(String[] args) {
        System.out.println(catchThrowable(() -> Assets.write(Humanoid.create(), Path.of(args[0])))
                .getMessage());
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aWriteThatRunsOutOfRoomLeavesTheOldFileWhole() throws Exception {
        Files.writeString(file, "old");
        ProcessBuilder limited = new ProcessBuilder(
                "sh",
                "-c",
                "ulimit -f 64; exec \"$@\"",
                "sh",
                Jvm.JAVA,
                Jvm.BRIEF,
                "-XX:-UsePerfData",
                "-cp",
                System.getProperty("java.class.path"),
                getClass().getName(),
                file.toString());
        assertThat(Jvm.outputOf(limited)).contains("it cannot be written");
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).hasSize(1);
    }

    @Test
    void theSchemaAndTheReaderAgreeOnHowManyWeightsAConstraintHas() throws IOException {
        Path file = folder.resolve("weights.karakuri.json");
        Assets.write(flatWith(Follow2D.of("follow", "b").target("a")), file);
        String text = Files.readString(file).replace("\"follow2d\"", "\"follow2d\", \"weights\": [1, 1, 1]");
        Files.writeString(file, text);

        assertThat(SCHEMA.validate(text, InputFormat.JSON)).hasSize(1);
        assertThatThrownBy(() -> Assets.read(file)).hasMessageContaining("weights");
    }
}
