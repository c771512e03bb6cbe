package dev.karakuri.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.characters.Character3D;
import dev.karakuri.clip.Animation;
import dev.karakuri.mix.Playback;
import dev.karakuri.rig.Rig;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GltfTest {
    /** An arm that slides from x = 0 to x = 8 in a second, under a matrix that mirrors it and lifts it by 5. */
    private static final String ARM = """
            {"asset": {"version": "2.0"},
             "nodes": [{"name": "腕", "mesh": 0, "skin": 0},
                       {"children": [0], "matrix": [-1,0,0,0, 0,1,0,0, 0,0,1,0, 0,5,0,1]}, {"name": "腕"}],
             "meshes": [{"primitives": [{"targets": [{}, {}]}], "weights": [0.25, 2]}],
             "skins": [{"joints": [1, 0]}],
             "buffers": [{"uri": "keys%20a+b.bin", "byteLength": 32}],
             "bufferViews": [{"buffer": 0, "byteLength": 32}],
             "accessors": [{"bufferView": 0, "componentType": 5126, "count": 2, "type": "SCALAR"},
                           {"bufferView": 0, "byteOffset": 8, "componentType": 5126, "count": 2, "type": "VEC3"}],
             "animations": [{"samplers": [{"input": 0, "output": 1}],
                             "channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}]}]}
            """;

    private static final byte[] KEYS = bytesOf(0, 1, 0, 0, 0, 8, 0, 0);

    @TempDir
    Path folder;

    private static byte[] bytesOf(float... floats) {
        ByteBuffer bytes = ByteBuffer.allocate(floats.length * Float.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asFloatBuffer().put(floats);
        return bytes.array();
    }

    private static Asset3D read(byte[] file, byte[] keys) throws AssetException {
        return Assets.reader().read3D(new ByteArrayInputStream(file), "models/arm.gltf", path -> {
            if (!path.equals("models/keys a+b.bin")) throw new NoSuchFileException(path);
            return new ByteArrayInputStream(keys);
        });
    }

    private static Asset3D read(String json) throws AssetException {
        return read(json.getBytes(StandardCharsets.UTF_8), KEYS);
    }

    private static byte[] glb() {
        byte[] json = ARM.replace("\"uri\": \"keys%20a+b.bin\",", "").getBytes(StandardCharsets.UTF_8);
        ByteBuffer glb = ByteBuffer.allocate(28 + json.length + KEYS.length).order(ByteOrder.LITTLE_ENDIAN);
        glb.putInt(0x46546C67).putInt(2).putInt(glb.capacity());
        return glb.putInt(json.length)
                .putInt(0x4E4F534A)
                .put(json)
                .putInt(KEYS.length)
                .putInt(0x004E4942)
                .put(KEYS)
                .array();
    }

    private static void assertSlides(Asset3D asset) {
        Character3D character = asset.newCharacter();
        character.mixer().play(Playback.of(asset.clip("animation0")));
        character.update(0.25);
        assertThat(character
                        .worldPosition(asset.rig().joint("腕"), new Vector3f())
                        .distance(-2, 5, 0))
                .isLessThan(1e-6f);
    }

    @Test
    void anEngineCanMatchItsNodesAndSkinsToOurs() throws AssetException {
        Asset3D asset = read(ARM);
        assertThat(asset.rig().jointNames()).containsExactly("node1", "腕#2", "腕");
        assertThat(List.of(
                        asset.jointOfNode(0),
                        asset.nodeOfJoint(2),
                        asset.meshOfNode(0),
                        asset.skinOfNode(0),
                        asset.skinOfNode(1)))
                .containsExactly(2, 0, 0, 0, Rig.NONE);
        assertThat(asset.rig().skins().get(0).joints()).containsExactly("node1", "腕");
        assertThat(asset.rig().restJoint(2).morphWeights()).containsExactly(0.25f, 2);
        assertThat(asset.warnings()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE"})
    void textLoadsHoweverItWasSaved(String charset) throws AssetException {
        assertSlides(read(ARM.getBytes(Charset.forName(charset)), KEYS));
        assertSlides(read(("\uFEFF" + ARM.replace("\n", "\r\n")).getBytes(Charset.forName(charset)), KEYS));
    }

    @Test
    void aGlbLoadsWholeAndIsRefusedWhereverItIsCut() throws AssetException {
        byte[] glb = glb();
        assertSlides(read(glb, new byte[0]));
        for (int length = 4; length < glb.length; length++) {
            byte[] cut = Arrays.copyOf(glb, length);
            assertThatThrownBy(() -> read(cut, KEYS))
                    .isInstanceOf(AssetException.class)
                    .hasMessageContaining("cut off");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            keys%20a+b.bin    | gone.bin                | buffers[0].uri: cannot read "gone.bin": there is no such file
            keys%20a+b.bin    | ../%2E%2E/keys.bin      | buffers[0].uri: "../../keys.bin" lies outside the asset's root folder
            keys%20a+b.bin    | https://localhost/k.bin | buffers[0].uri: "https://localhost/k.bin" is not a relative path
            "skin": 0}        | "children": [1]}        | nodes: the parents form a cycle
            "children": [0]   | "children": [7]         | nodes[1].children[0]: refers to nodes[7], but there are only 3
            "byteOffset": 8   | "byteOffset": 12        | accessors[1]: ends at byte 36 of bufferViews[0], which has only 32
            "count": 2        | "count": 2000000000     | accessors[0]: ends at byte 8000000000
            "2.0"             | "1.0"                   | asset.version: this is glTF 1.0
            "skins":          | "skins"                 | line 5, column 10: malformed JSON
            "mesh": 0         | "mesh": "body"          | nodes[0].mesh: must be a number, but is "body"
            "skins":          | "extensionsRequired": ["EXT_meshopt_compression"], "skins": | extensionsRequired[0]: EXT_meshopt_compression is not supported
            """)
    void aBadFileNamesThePlaceAndTheCause(String good, String bad, String message) {
        assertThatThrownBy(() -> read(ARM.replace(good, bad)))
                .isInstanceOf(AssetException.class)
                .hasMessageStartingWith("models/arm.gltf: " + message);
    }

    @Test
    void badKeysNameTheirSampler() {
        byte[] file = ARM.getBytes(StandardCharsets.UTF_8);
        String place = "animations[0].samplers[0]: key 1 of the translation of \"腕\" ";
        assertThatThrownBy(() -> read(file, bytesOf(0, 1, 0, 0, 0, Float.NaN, 0, 0)))
                .hasMessageContaining(place + "holds NaN");
        assertThatThrownBy(() -> read(file, bytesOf(1, 0, 0, 0, 0, 8, 0, 0)))
                .hasMessageContaining(place + "at 0.0 s is earlier");
    }

    @Test
    void aPointerToANodePlaysAndAnyOtherIsSkippedWithAWarning() throws AssetException {
        UnaryOperator<String> aimedAt = pointer -> ARM.replace(
                "\"node\": 0, \"path\": \"translation\"",
                "\"path\": \"pointer\", \"extensions\": {\"KHR_animation_pointer\": {\"pointer\": \"" + pointer
                        + "\"}}");
        assertSlides(read(aimedAt.apply("/nodes/0/translation")));
        assertThat(read(aimedAt.apply("/materials/0/emissiveFactor")).warnings())
                .singleElement()
                .asString()
                .contains("channels[0].target: skipped: /materials/0");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0,2,0,0, -3,0,0,0, 0,0,4,0",
                "0,0,0,0, 0,0,1,0, 0,1,0,0",
                "0,0,0,0, 0,0,0,0, 3,0,4,0",
                "0,0,0,0, 0,0,0,0, 0,0,0,0",
                "-1,0,0,0, 0,-1,0,0, 0,0,-1,0"
            })
    void aNodesMatrixSurvivesAlsoWhereItMirrorsOrFlattens(String axes) throws AssetException {
        Asset3D asset = read("{\"asset\": {\"version\": \"2.0\"}, \"nodes\": [{\"matrix\": [" + axes + ", 0,0,0,1]}]}");
        float[] world = new float[16];
        asset.newCharacter().worlds(world, 0);
        String[] expected = axes.split(",", -1);
        for (int i = 0; i < expected.length; i++)
            assertThat(world[i]).isCloseTo(Float.parseFloat(expected[i]), within(1e-5f));
    }

    @Test
    void aFileOutsideTheFolderOpensOnlyUnderAWiderRoot() throws IOException {
        Path models = Files.createDirectory(folder.resolve("models"));
        Path keys = Files.write(folder.resolve("keys.bin"), KEYS);
        Path climbing =
                Files.writeString(models.resolve("climbing.gltf"), ARM.replace("keys%20a+b.bin", "../keys.bin"));
        Path linked = Files.writeString(models.resolve("linked.gltf"), ARM);
        Files.createSymbolicLink(models.resolve("keys a+b.bin"), keys);
        for (Path file : List.of(climbing, linked)) {
            assertThatThrownBy(() -> Assets.read(file)).hasMessageContaining("outside the");
            assertSlides(Assets.reader().root(folder).read3D(file));
        }
    }

    @Test
    void aClipWithKeysBeforeZeroIsMovedLaterWithItsEvents() throws AssetException {
        String json = ARM.replace(
                "[{\"samplers\"", "[{\"extras\": {\"events\": [{\"name\": \"go\", \"time\": 0}]}, \"samplers\"");
        Asset3D arm = read(json.getBytes(StandardCharsets.UTF_8), bytesOf(-0.25f, 1, 0, 0, 0, 8, 0, 0));
        Animation clip = arm.animation("animation0");
        assertThat(clip.tracks().get(0).time(0)).isZero();
        assertThat(clip.duration()).isEqualTo(1.25);
        assertThat(clip.eventTime(0)).isEqualTo(0.25);
        assertThat(arm.warnings()).anyMatch(warning -> warning.contains("begin at -0.25 s"));
    }

    @Test
    void aSkippedChannelCountsTowardTheLengthIfItsTimesCanBeRead() throws AssetException {
        String skipped = ARM.replace("\"translation\"", "\"glow\"");
        assertThat(read(skipped).clip("animation0").duration()).isEqualTo(1);
        assertThat(read(skipped.replace("\"input\": 0", "\"input\": 1"))
                        .clip("animation0")
                        .duration())
                .isZero();
    }

    @Test
    void minVersionDecidesWhetherAFileCanBeRead() throws AssetException {
        assertThat(read(ARM.replace("\"2.0\"", "\"2.9\", \"minVersion\": \"2.0\""))
                        .clips())
                .hasSize(1);
        assertThatThrownBy(() -> read(ARM.replace("\"2.0\"", "\"2.10\", \"minVersion\": \"2.10\"")))
                .hasMessageContainingAll("minVersion", "glTF 2.10");
    }
}
