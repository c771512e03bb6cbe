package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.characters.Character3D;
import dev.karakuri.clip.Track;
import dev.karakuri.formats.Asset3D;
import dev.karakuri.formats.AssetException;
import dev.karakuri.formats.Assets;
import dev.karakuri.mix.Playback;
import dev.karakuri.rig.Rig;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BvhTest {
    private static final Path KICK = Path.of("src/test/resources/kick.bvh");

    private static String kick() throws IOException {
        return Files.readString(KICK).replace("\r", "");
    }

    private static Asset3D read(String text) throws AssetException {
        return read(text.getBytes(StandardCharsets.UTF_8));
    }

    private static Asset3D read(byte[] bytes) throws AssetException {
        return Assets.reader()
                .read3D(new ByteArrayInputStream(bytes), "kick.bvh", path -> InputStream.nullInputStream());
    }

    private static float[] worlds(Asset3D asset, double time) {
        Character3D character = asset.newCharacter();
        character.mixer().play(Playback.of(asset.clip("take")));
        character.update(time);
        float[] worlds = new float[16 * asset.rig().jointCount()];
        character.worlds(worlds, 0);
        return worlds;
    }

    private static void assertAt(Asset3D asset, double time, String joint, float... place) {
        int origin = 16 * asset.rig().joint(joint) + 12;
        assertThat(Arrays.copyOfRange(worlds(asset, time), origin, origin + 3)).containsExactly(place, within(2e-3f));
    }

    @Test
    void aCaptureIsARigWithOneClip() throws IOException {
        Asset3D kick = Assets.read3D(KICK);
        assertThat(kick.rig().jointNames()).containsExactlyInAnyOrder("Hips", "Left Leg", "Left Leg_end", "Chest");
        assertThat(kick.clip("take").duration()).isEqualTo(0.5);
        assertThat(kick.warnings()).isEmpty();
    }

    @Test
    void positionChannelsReplaceTheOffsetAxisByAxis() throws IOException {
        assertAt(read(kick()), 0.25, "Chest", 1, 12, 0.5f);
    }

    @Test
    void rotationsMultiplyInTheOrderListed() throws IOException {
        assertAt(read(kick()), 0.25, "Left Leg_end", 2, 8, 8);
        // About x, (0, 3, 0.5) becomes (0, -0.5, 3); then about z, (0.5, 0, 3).
        assertAt(read(kick()), 0.5, "Chest", 2.5f, 8, 4.5f);
    }

    @Test
    void aJointTurnsTheShortWayBetweenFrames() throws IOException {
        assertAt(
                read(kick().replace("0 8 0 0 0 0 0", "0 8 0 0 0 0 170").replace("-90", "-170")),
                0.125,
                "Left Leg_end",
                1.5f,
                16,
                0);
    }

    @Test
    void aNameThatIsTakenGetsItsIndex() throws IOException {
        assertThat(read(kick().replace("Chest", "Hips")).rig().jointNames()).contains("Hips", "Hips#3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE"})
    void encodingCaseAndBlanksChangeNothing(String encoding) throws IOException {
        float[] plain = worlds(read(kick()), 0.4);
        for (String lineEnd : List.of("\r", " \r\n\r\n\t")) {
            String loose = "\uFEFF"
                    + kick().strip().toLowerCase(Locale.ROOT).replace(": ", ":").replace("\n", lineEnd);
            assertThat(worlds(read(loose.getBytes(Charset.forName(encoding))), 0.4))
                    .isEqualTo(plain);
        }
    }

    @Test
    void aNameInAnotherEncodingGetsAWarning() throws IOException {
        assertThat(read(kick().replace("Chest", "Tête").getBytes(StandardCharsets.ISO_8859_1))
                        .warnings())
                .singleElement()
                .asString()
                .startsWith("kick.bvh: line 15: the name is not UTF-8");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Frames: 3 | Frames: 2          | 0.25 | line 25: the file states 2 frames, so the rows from here on are skipped
            Frames: 3 | Frames: 2000000000 | 0.5  | line 25: the file states 2000000000 frames, but ends after 3
            10 5 3    | 10                 | 0.25 | line 25: the last row is unfinished, and is dropped
            10 5 3    | 10 5 -             | 0.25 | line 25: the last row is unfinished, and is dropped
            """)
    void theWholeRowsPlayUpToTheStatedCount(String right, String wrong, double duration, String warning)
            throws IOException {
        Asset3D asset = read(kick().strip().replace(right, wrong));
        assertThat(asset.clip("take").duration()).isEqualTo(duration);
        assertThat(asset.warnings()).contains("kick.bvh: " + warning);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            HIERARCHY   | HIERARCH              | line 1: expected "HIERARCHY", but found "HIERARCH"
            1 Yposition | 1 Yscale              | line 17: expected a channel
            1 Yposition | 2 Yposition Yposition | line 17: the joint has the channel Yposition twice
            1 Yposition | 9 Yposition           | line 17: expected 0 to 6 channels
            MOTION      | } MOTION              | line 20: this "}" closes nothing
            1 Yposition | 0 JOINT Neck          | line 18: expected "{", but found "}"
            0 3 .5      | 0 3 .5 MOTION         | line 16: expected JOINT, End Site or the "}" that closes "Chest" of line 15
            Frames: 3   | Frames: -3            | line 21: expected a whole number
            0.25        | 0                     | line 22: expected a frame time above 0
            0.25        | 0,25                  | line 22: expected a number with a decimal point
            -90 0       | -90                   | line 24: the row has 9 numbers, but there are 10 channels
            -90         | -90 0                 | line 24: the row has more numbers than the 10 channels
            -90         | NaN                   | line 24: expected a finite number, but found "NaN"
            -90         | 1e99                  | line 24: expected a number within the limit
            """)
    void aMistakeIsRefusedWithItsLine(String right, String wrong, String message) {
        assertThatThrownBy(() -> read(kick().replace(right, wrong)))
                .isInstanceOf(AssetException.class)
                .hasMessageStartingWith("kick.bvh: " + message);
    }

    @Test
    void whatIsPastALimitIsRefused() {
        assertThatThrownBy(() ->
                        read("HIERARCHY ROOT a {\nOFFSET 0 0 0\n" + "JOINT a {\nOFFSET 0 0 0\n".repeat(Rig.MAX_JOINTS)))
                .hasMessageContaining("more joints than the limit");
        assertThatThrownBy(() -> read(kick().replace("Chest", "a".repeat(2000))))
                .hasMessageContaining("line 15: a word or a name is longer than the limit");
        assertThatThrownBy(() -> read(
                        "HIERARCHY ROOT a {\nOFFSET 0 0 0 CHANNELS 1 Xrotation } MOTION Frames: 2e6 Frame Time: 1\n"
                                + "0\n".repeat(Track.MAX_KEYS + 1)))
                .hasMessageContaining("more frames than the limit");
    }
}
