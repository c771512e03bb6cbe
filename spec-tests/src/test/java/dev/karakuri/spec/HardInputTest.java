package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.karakuri.characters.Character2D;
import dev.karakuri.formats.AssetException;
import dev.karakuri.formats.Assets;
import dev.karakuri.motion.Motion;
import dev.karakuri.motion.Moves;
import dev.karakuri.samples.BlockFigure;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

class HardInputTest {
    private static final List<String> AWKWARD =
            List.of("0", "-1", "3e38", "-3e38", "1e-44", "2147483647", "99999", "0.5");
    private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?");

    /** Where an encoded state has its three counts, and where what they count begins. */
    private static final int STATE_COUNTS = 16, STATE_BODY = 28;

    @ParameterizedTest
    @FieldSource("dev.karakuri.spec.Fuzzing#TARGETS")
    void everySeedIsAccepted(String target) throws IOException {
        assertThat(Fuzzing.seeds(target)).isNotEmpty().allMatch(seed -> Fuzzing.tryInput(target, seed));
    }

    /** The damage is seeded, so a count changes only if its files do, or a reader grows stricter or more lenient. */
    @ParameterizedTest
    @CsvSource({
        "own,        src/test/resources/version-1,  188, 73",
        "gltf,       ../examples/samples/assets,    179, 184",
        "charamaker, src/test/resources/charamaker, 132, 33",
        "sprites,    src/test/resources/sprites.seed, 175, 70",
        "sprites,    src/test/resources,            167, 97",
        "spine,      src/test/resources,            180, 122",
        "script,     ../examples/samples/assets,    184, 26"
    })
    void aKnownNumberOfDamagedFilesIsRefusedAndTheRestGiveAFinitePose(
            String target, Path folder, int refusedForAByte, int refusedForNumbers) throws IOException {
        List<byte[]> seeds = Fuzzing.seeds(target, folder);
        Dice dice = new Dice(1);
        assertThat(List.of(
                        refusals(target, () -> withAWrongByte(dice.oneOf(seeds), dice)),
                        refusals(target, () -> withAwkwardNumbers(dice.oneOf(seeds), dice))))
                .containsExactly(refusedForAByte, refusedForNumbers);
    }

    private static int refusals(String target, Supplier<byte[]> inputs) {
        return (int) Stream.generate(inputs)
                .limit(200)
                .filter(input -> !Fuzzing.tryInput(target, input))
                .count();
    }

    private static byte[] withAWrongByte(byte[] seed, Dice dice) {
        byte[] input = seed.clone();
        input[dice.below(input.length)] = (byte) dice.below(256);
        return input;
    }

    private static byte[] withAwkwardNumbers(byte[] seed, Dice dice) {
        return NUMBER.matcher(new String(seed, StandardCharsets.ISO_8859_1))
                .replaceAll(number -> dice.below(30) == 0 ? dice.oneOf(AWKWARD) : number.group())
                .getBytes(StandardCharsets.ISO_8859_1);
    }

    @Test
    void aRigWhoseRestPoseOverflowsIsRefusedByItsJoint() {
        byte[] file = """
                {"asset": {"version": "2.0"}, "nodes": [
                  {"name": "hip", "scale": [1e20, 1, 1], "children": [1]}, {"name": "knee", "scale": [1e20, 1, 1]}]}
                """.getBytes(StandardCharsets.UTF_8);
        assertThatThrownBy(() -> Assets.reader()
                        .read(new ByteArrayInputStream(file), "leg.gltf", path -> InputStream.nullInputStream()))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll("leg.gltf", "\"knee\" is too large for a float");
    }

    @Test
    void aStateOfAnyOtherLengthIsRefused() throws IOException {
        for (byte[] state : Fuzzing.seeds("state")) {
            for (int length = 0; length < state.length + 9; length++) {
                assertThat(Fuzzing.tryInput("state", Arrays.copyOf(state, length)))
                        .as("%d bytes", length)
                        .isEqualTo(length == state.length);
            }
        }
    }

    @Test
    void aStateWithNanForAnyOfItsFloatsIsRefused() throws IOException {
        for (byte[] state : Fuzzing.seeds("state")) {
            ByteBuffer counts = ByteBuffer.wrap(state).position(STATE_COUNTS);
            int words = counts.getInt(), floats = counts.getInt(), first = STATE_BODY + words * Long.BYTES;
            assertThat(floats).isPositive();
            for (int i = 0; i < floats; i++) {
                byte[] damaged = ByteBuffer.wrap(state.clone())
                        .putFloat(first + i * Float.BYTES, Float.NaN)
                        .array();
                assertThat(Fuzzing.tryInput("state", damaged)).as("float %d", i).isFalse();
            }
        }
    }

    /** Which bytes of the body matter changes with every field that a character gains, so only the head's are pinned. */
    @Test
    void aStateWithAWrongByteIsRefusedOrGivesAFinitePose() throws IOException {
        List<byte[]> states = Fuzzing.seeds("state");
        Dice dice = new Dice(1);
        for (int round = 0; round < 400; round++) {
            byte[] state = dice.oneOf(states), damaged = withAWrongByte(state, dice);
            boolean accepted = Fuzzing.tryInput("state", damaged);
            int wrong = Arrays.mismatch(state, damaged);
            if (wrong < STATE_BODY) assertThat(accepted).as("byte %d", wrong).isEqualTo(wrong < 0);
        }
    }

    @Test
    void aStateWhosePlacementHasNoRotationIsRefused() throws IOException {
        String state = HexFormat.of().formatHex(Fuzzing.seeds("state").get(0)), zero = "00000000";
        assertThat(state).contains(zero.repeat(3) + "3f800000");
        assertThat(Fuzzing.tryInput(
                        "state", HexFormat.of().parseHex(state.replace(zero.repeat(3) + "3f800000", zero.repeat(4)))))
                .isFalse();
    }

    @Test
    void aMotionWhoseTravelOverflowsLeavesTheCharacterWhereItWas() {
        Character2D figure = BlockFigure.create().newCharacter();
        figure.hitbox().setSize(3e38f, 1);
        figure.base().resize(9);
        figure.motions()
                .play(Motion.builder("burst")
                        .add(Moves.TRAVEL.onCharacter().by(1, 1).with("sizes").over(2))
                        .build()
                        .bind(figure.rig()));
        double x = figure.placement().x();
        figure.frame(3);
        assertThat(figure.placement().x()).isEqualTo(x);
    }

    /** Such a bit turns a time of 0 into one of 2 s, among them that of a switch which an older fade could never make. */
    @Test
    @Timeout(value = 2, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void noWrongExponentInAStateMakesAnUpdateEndless() throws IOException {
        int accepted = 0;
        for (byte[] state : Fuzzing.seeds("state")) {
            for (int at = STATE_BODY; at < state.length; at++) {
                if (state[at] != 0) continue;
                byte[] damaged = state.clone();
                damaged[at] = 0x40;
                if (Fuzzing.tryInput("state", damaged)) accepted++;
            }
        }
        assertThat(accepted).isPositive();
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e300, -3e38})
    void aStateWithAHugeNumberAnywhereIsRefusedOrGivesAFinitePose(double huge) throws IOException {
        for (byte[] state : Fuzzing.seeds("state")) {
            int words = ByteBuffer.wrap(state).getInt(STATE_COUNTS), accepted = 0;
            for (int word = 0; word < words; word++) {
                ByteBuffer changed = ByteBuffer.wrap(state.clone()).putDouble(STATE_BODY + word * Long.BYTES, huge);
                if (Fuzzing.tryInput("state", changed.array())) accepted++;
            }
            assertThat(accepted).isLessThan(words);
        }
    }
}
