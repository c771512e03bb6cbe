package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.networknt.schema.InputFormat;
import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Character2D;
import dev.karakuri.formats.Asset;
import dev.karakuri.formats.Asset2D;
import dev.karakuri.formats.Asset3D;
import dev.karakuri.formats.AssetReader;
import dev.karakuri.formats.Assets;
import dev.karakuri.formats.Library;
import dev.karakuri.formats.script.MotionScript;
import dev.karakuri.formats.script.ScriptException;
import dev.karakuri.motion.Motion;
import dev.karakuri.rig.Rig;
import dev.karakuri.spec.arbitrary.GameModifiers;
import dev.karakuri.spec.arbitrary.Readings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The files in {@code version-2} were saved by 0.2.0, and must open in every later release. Add to them, and change none. */
class SavedFilesTest {
    private static final Path RESOURCES = Path.of("src/test/resources");
    private static final Path VERSION_2 = RESOURCES.resolve("version-2");
    private static final AssetReader READER = GameModifiers.READER;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"flat", "solid"})
    void aWholeFileLoadsAndSavesUnchanged(String name) throws IOException {
        Path file = copyOf(name);
        Asset asset = READER.read(file);
        assertThat(asset.warnings()).isEmpty();
        Assets.write(asset, file);
        assertThat(file).hasSameBinaryContentAs(fixture(name));
    }

    @Test
    void aFileBesideAModelLoadsAndSavesUnchanged() throws IOException {
        copyOf("figure");
        Path file = copyOf("beside");
        Asset3D asset = READER.read3D(file);
        assertThat(asset.warnings()).isEmpty();
        assertThat(asset.clipNames()).containsExactly("idle", "walk", "run", "nod");
        assertThat(asset.rig().constraints()).extracting(each -> each.name()).containsExactly("feet", "reach");
        Assets.writeBesideModel(asset, file, file);
        assertThat(file).hasSameBinaryContentAs(fixture("beside"));
    }

    @Test
    void aLibraryLoadsAndSavesUnchanged() throws IOException {
        Path file = copyOf("library");
        Library library = Assets.readLibrary(file);
        assertThat(library.warnings()).isEmpty();
        Assets.write(library, file);
        assertThat(file).hasSameBinaryContentAs(fixture("library"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"flat", "solid", "beside"})
    void itsMachinePlaysThroughEveryState(String name) throws IOException {
        Asset asset = READER.read(fixture(name));
        AnimatedCharacter character = asset.newCharacter();
        character.mixer().run(asset.machine("moves"));
        List<String> heard = new ArrayList<>();
        Set<Long> poses = new HashSet<>();
        for (int frame = 0; frame < 30; frame++) {
            heard.addAll(Readings.heardOver(character, 1, 0.1));
            poses.add(character.checksum());
            for (float number : Space.worlds(character)) assertThat(number).isFinite();
        }
        assertThat(heard).containsSubsequence("enter stand", "enter move", "enter strafe", "enter rise", "enter fall");
        assertThat(poses).hasSizeGreaterThan(10);
    }

    @Test
    void itsScriptSwitchesAHitShapeOnAndOff() throws IOException, ScriptException {
        Asset2D asset = READER.read2D(fixture("flat"));
        Motion punch = asset.motion("punch").motion();
        assertThat(MotionScript.standard().compile("punch", punch.script()).playsLike(punch))
                .isTrue();
        Character2D character = asset.newCharacter();
        int fist = asset.rig().part("fist");
        character.motions().play(asset.motion("punch"));
        character.frame(1);
        assertThat(character.parts().picture(fist)).isZero();
        character.frame(3);
        assertThat(character.parts().picture(fist)).isEqualTo(Rig.NONE);
    }

    @Test
    void theFilesOfAllVersionsUseEveryPropertyOfTheSchemaAndEveryKindOfConstraint() throws IOException {
        SchemaUse use = new SchemaUse(OwnFormatTest.SCHEMA.getSchemaNode());
        try (Stream<Path> files =
                Files.find(RESOURCES, 2, (file, unused) -> file.toString().endsWith(".karakuri.json"))) {
            for (Path file : files.toList()) {
                String text = Files.readString(file);
                assertThat(OwnFormatTest.SCHEMA.validate(text, InputFormat.JSON))
                        .as("%s", file)
                        .isEmpty();
                use.add(new ObjectMapper().readTree(text));
            }
        }
        assertThat(use.unusedProperties()).isEmpty();
        assertThat(use.unusedChoices("/$defs/constraint/properties/kind")).isEmpty();
    }

    private static Path fixture(String name) {
        return VERSION_2.resolve(name + ".karakuri.json");
    }

    @CanIgnoreReturnValue
    private Path copyOf(String name) throws IOException {
        return Files.copy(fixture(name), folder.resolve(fixture(name).getFileName()));
    }
}
