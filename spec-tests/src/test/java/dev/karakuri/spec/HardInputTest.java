package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.characters.Character2D;
import dev.karakuri.motion.Motion;
import dev.karakuri.motion.Moves;
import dev.karakuri.samples.BlockFigure;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class HardInputTest {
    private static final List<String> AWKWARD =
            List.of("0", "-1", "3e38", "-3e38", "1e-44", "2147483647", "99999", "0.5");
    private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?");

    static List<String> targets() {
        return Fuzzing.TARGETS;
    }

    @ParameterizedTest
    @MethodSource("targets")
    void aDamagedInputPlaysOrIsRefusedWithOurOwnError(String target) throws IOException {
        List<byte[]> seeds = Fuzzing.seeds(target);
        assertThat(seeds).isNotEmpty().allMatch(seed -> Fuzzing.tryInput(target, seed));
        Dice dice = new Dice(1);
        int refused = 0;
        for (int round = 0; round < 400; round++) {
            byte[] input = dice.oneOf(seeds).clone();
            if (round % 2 == 0 || target.equals("state")) {
                input[dice.below(input.length)] = (byte) dice.below(256);
            } else {
                String text = new String(input, StandardCharsets.ISO_8859_1);
                input = NUMBER.matcher(text)
                        .replaceAll(number -> dice.below(30) == 0 ? dice.oneOf(AWKWARD) : number.group())
                        .getBytes(StandardCharsets.ISO_8859_1);
            }
            if (!Fuzzing.tryInput(target, input)) refused++;
        }
        assertThat(refused).isBetween(1, 399);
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
}
