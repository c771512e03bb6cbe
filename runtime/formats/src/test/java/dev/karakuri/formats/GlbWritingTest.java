package dev.karakuri.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.characters.Character3D;
import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Clip;
import dev.karakuri.clip.Event;
import dev.karakuri.clip.Track;
import dev.karakuri.mix.Playback;
import dev.karakuri.rig.Property;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GlbWritingTest {
    private static final String KEPT =
            "\"extras\":{\"big\":12345678901234567890123,\"exact\":1.10e-400,\"none\":null,\"text\":\"腕\\\"\\n\",\"empty\":[]}";

    /** An arm that slides by 8 under a matrix that mirrors and lifts it. The keys lie in a second buffer, after one of three bytes. */
    private static final String ARM = """
            {"asset": {"version": "2.0"}, %s,
             "nodes": [{"name": "arm"}, {"name": "base", "children": [0], "matrix": [-1,0,0,0, 0,1,0,0, 0,0,1,0, 0,5,0,1]}],
             "images": [{"uri": "a%%20skin.png"}],
             "buffers": [{"uri": "data:application/octet-stream;base64,AQID", "byteLength": 3}, {"uri": "keys.bin", "byteLength": 32}],
             "bufferViews": [{"buffer": 1, "byteLength": 32}],
             "accessors": [{"bufferView": 0, "componentType": 5126, "count": 2, "type": "SCALAR"},
                           {"bufferView": 0, "byteOffset": 8, "componentType": 5126, "count": 2, "type": "VEC3"}],
             "animations": [{"name": "slide", "samplers": [{"input": 0, "output": 1}],
                             "channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}]}]}
            """.formatted(KEPT);

    private static final String IMAGE = "\u0089PNG and its pixels";

    @TempDir
    Path folder;

    private Path model, out;

    @BeforeEach
    void saveTheModel() throws IOException {
        ByteBuffer keys = ByteBuffer.allocate(32).order(ByteOrder.LITTLE_ENDIAN);
        keys.asFloatBuffer().put(new float[] {0, 1, 0, 0, 0, 8, 0, 0});
        Files.write(folder.resolve("keys.bin"), keys.array());
        Files.writeString(folder.resolve("a skin.png"), IMAGE, StandardCharsets.ISO_8859_1);
        model = Files.writeString(folder.resolve("arm.gltf"), ARM);
        out = Files.createDirectory(folder.resolve("out")).resolve("arm.glb");
    }

    private Asset3D written(Animation... animations) throws AssetException {
        assertThat(Assets.writeGlb(model, List.of(animations), out)).isEmpty();
        Asset3D asset = Assets.read3D(out);
        assertThat(asset.warnings()).isEmpty();
        return asset;
    }

    private static Animation lift(String name, String joint) {
        return Animation.builder(name)
                .track(Track.of(joint, Property.TRANSLATION).linear(0, 0, 0, 0).linear(1, 0, 2, 0))
                .build();
    }

    private static float[] worlds(Asset3D asset, Animation animation, double time) {
        Character3D character = asset.newCharacter();
        character.mixer().play(Playback.of(Clip.of(asset.rig(), animation)));
        character.update(time);
        float[] worlds = new float[16 * asset.rig().jointCount()];
        character.worlds(worlds, 0);
        return worlds;
    }

    private void assertPlaysTheSame(Asset3D copy, Animation animation, double... times) throws AssetException {
        Asset3D original = Assets.read3D(model);
        for (double time : times) {
            assertThat(worlds(copy, copy.animation(animation.name()), time))
                    .as("at %s s", time)
                    .containsExactly(worlds(original, animation, time), within(2e-3f));
        }
    }

    @Test
    void buffersAndImagesAreEmbeddedAndAllElseIsKept() throws IOException {
        Asset3D copy = written(lift("lift", "arm"));
        assertThat(copy.clipNames()).containsExactly("slide", "lift");
        assertPlaysTheSame(copy, Assets.read(model).animation("slide"), 0.25, 1);
        assertThat(new String(Files.readAllBytes(out), StandardCharsets.UTF_8))
                .contains(KEPT, "\"matrix\":[-1,0,", "\"byteOffset\":4", "image/png")
                .doesNotContain("uri");
        assertThat(Files.readString(out, StandardCharsets.ISO_8859_1)).contains(IMAGE);
        assertThat(Files.size(out) % 4).isZero();
    }

    @Test
    void aBinaryFileWithNothingAddedComesOutTheSameWithItsUnknownChunks() throws IOException {
        written(lift("lift", "arm"));
        byte[] plain = Files.readAllBytes(out);
        ByteBuffer more = ByteBuffer.allocate(plain.length + 12).order(ByteOrder.LITTLE_ENDIAN);
        Files.write(
                out,
                more.put(plain)
                        .putInt(4)
                        .putInt(77)
                        .putInt(123)
                        .putInt(8, more.capacity())
                        .array());
        Assets.writeGlb(out, List.of(), out);
        assertThat(out).hasBinaryContent(more.array());
    }

    @Test
    void anAnimatedNodeLosesItsMatrixAndKeepsItsPose() throws IOException {
        Asset3D copy = written(lift("lift", "base"));
        assertThat(Files.readString(out, StandardCharsets.ISO_8859_1)).doesNotContain("matrix");
        assertPlaysTheSame(copy, lift("lift", "base"), 0.5);
        assertPlaysTheSame(copy, Assets.read(model).animation("slide"), 0.5);
    }

    @Test
    void aClipTakesThePlaceOfOneOfItsName() throws IOException {
        Asset3D copy = written(lift("lift", "arm"), lift("slide", "arm"));
        assertThat(copy.clipNames()).containsExactly("slide", "lift");
        assertPlaysTheSame(copy, lift("slide", "arm"), 0.5);
    }

    @Test
    void eventsAndLengthSurviveEvenWithNoTracks() throws IOException {
        Event step = Event.named("\"step\"").integer(-3).number(0.1f).text("左");
        Animation copy = written(Animation.builder("wait")
                        .event(0.1, step)
                        .lastingAtLeast(2.5)
                        .build())
                .animation("wait");
        assertThat(copy.duration()).isEqualTo(2.5);
        assertThat(copy.event(0)).isEqualTo(step);
        assertThat(copy.eventTime(0)).isEqualTo(0.1);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void anyMixOfStepsLinesCurvesAndJumpsPlaysTheSameOnRisingTimesAndUnitQuaternions(int kinds) throws IOException {
        Random random = new Random(kinds);
        Animation[] animations = IntStream.range(0, 25)
                .mapToObj(index -> Animation.builder("clip" + index)
                        .track(track(random, Property.ROTATION, kinds))
                        .track(track(random, Property.TRANSLATION, kinds))
                        .build())
                .toArray(Animation[]::new);
        Asset3D copy = written(animations);
        for (Animation animation : animations) {
            assertPlaysTheSame(copy, animation, 0, 0.1, 0.25, 0.3, 0.49, 0.5, 0.6, 0.75, 0.9, 1.1, 1.4, 2);
            for (Track track : copy.animation(animation.name()).tracks()) {
                for (int key = 0; key < track.keyCount(); key++) {
                    if (key > 0) assertThat(track.time(key)).isGreaterThan(track.time(key - 1));
                    if (track.property() == Property.ROTATION)
                        assertThat(new Quaternionf(
                                                track.value(key, 0),
                                                track.value(key, 1),
                                                track.value(key, 2),
                                                track.value(key, 3))
                                        .lengthSquared())
                                .isCloseTo(1, within(1e-5f));
                }
            }
        }
    }

    private static Track.Builder track(Random random, Property property, int kinds) {
        Track.Builder track = Track.of("arm", property);
        double time = 0;
        for (int left = random.nextInt(8); left >= 0; left--) {
            time += 0.25 * random.nextInt(2);
            float[] value = numbers(random, property.width());
            if (property == Property.ROTATION && kinds == 3) {
                Quaternionf unit = new Quaternionf(value[0], value[1], value[2], value[3]).normalize();
                value = new float[] {unit.x, unit.y, unit.z, unit.w};
            }
            switch (random.nextInt(kinds)) {
                case 0 -> track.step(time, value);
                case 1 -> track.linear(time, value);
                default -> track.cubic(time, numbers(random, value.length), value, numbers(random, value.length));
            }
        }
        return track;
    }

    private static float[] numbers(Random random, int count) {
        float[] numbers = new float[count];
        for (int i = 0; i < count; i++) numbers[i] = random.nextFloat(-1, 1);
        return numbers;
    }

    @Test
    void whatTheNewFileLacksIsWarnedOf() throws IOException {
        Files.delete(folder.resolve("a skin.png"));
        Path sidecar =
                Files.writeString(folder.resolve("arm.karakuri.json"), "{\"karakuri\": 2, \"model\": \"arm.gltf\"}");
        Animation marked = lift("lift", "arm").toBuilder()
                .marker(0.5, "left")
                .track(Track.of("ik", Property.WEIGHT).linear(0, 1))
                .build();
        assertThat(String.join("\n", Assets.writeGlb(sidecar, List.of(marked), out)))
                .contains("only the model is copied", "a skin.png", "markers", "weight of \"ik\" is left out");
        assertThat(Assets.read(out).clipNames()).containsExactly("slide", "lift");
    }

    @Test
    void aRefusalSaysWhyAndLeavesTheOldFileWhole() throws IOException {
        Files.writeString(out, "old");
        assertThatThrownBy(() -> written(lift("lift", "arms")))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll("arm.gltf", "fits no node", "\"arm\"");
        assertThatThrownBy(() -> written(lift("lift", "arm"), lift("lift", "base")))
                .hasMessageContaining("are named \"lift\"");
        Assets.write(Assets.read(model), model);
        assertThatThrownBy(this::written)
                .isInstanceOf(AssetException.class)
                .hasMessageContaining("it is no .gltf, .glb or .vrm file");
        assertThat(out).hasContent("old");
    }
}
