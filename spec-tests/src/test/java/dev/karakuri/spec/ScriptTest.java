package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.formats.script.MotionScript;
import dev.karakuri.formats.script.Problem;
import dev.karakuri.formats.script.ScriptException;
import dev.karakuri.motion.Motion;
import dev.karakuri.samples.BlockFigure;
import dev.karakuri.spec.arbitrary.MotionSketch;
import dev.karakuri.spec.arbitrary.Sketches;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class ScriptTest implements Sketches {
    private static final MotionScript LANGUAGE = MotionScript.standard();

    private static String expanded(String script) throws ScriptException {
        return MotionScript.print(LANGUAGE.compile("m", script));
    }

    private static List<String> problems(String script) {
        return LANGUAGE.check(script, BlockFigure.create().rig()).stream()
                .map(Problem::toString)
                .toList();
    }

    @Seeded
    void printingAndCompilingChangesNothing(@ForAll("motions") MotionSketch sketch) throws ScriptException {
        Motion motion = sketch.build("m", 6)
                .renamed(Map.of(
                        "j0",
                        "to",
                        "j1",
                        "左 腕",
                        "j2",
                        "mixamorig:arm-L.001",
                        "j3",
                        "a#\"b\"\\",
                        "j4",
                        "wait",
                        "j5",
                        "12"));
        Motion back = LANGUAGE.compile("m", MotionScript.print(motion));
        assertThat(back.moves()).isEqualTo(motion.moves());
        assertThat(back.playsLike(motion)).isTrue();
    }

    @Test
    void variablesArithmeticAndRepeatsAreWorkedOut() throws ScriptException {
        assertThat(expanded("""
                let 拍 = 8\u3000# ticks\r
                show 頭 "smile"
                repeat 2 {
                  let 拍 = 拍 / 2
                  slide arm by -拍 * (1 + 2), 1, wait
                  repeat 1 { wait 拍 }
                }
                loop
                speed 1.5""")).isEqualTo("""
                speed 1.5
                loop
                show 頭 "smile"
                slide arm by -12, 1, wait
                wait 4
                slide arm by -6, 1, wait
                wait 2
                """);
    }

    @Test
    void severalProblemsAreReportedAtOnceWithSuggestions() {
        assertThat(problems("""
                let beat = 8
                trun head to 5
                repeat two {
                  turn haed to 5 for baet
                }
                turn head to 1,5
                turn head at 3 for 2
                spin head by 1 ease smoth
                show head “smile”
                turn head to 1 / 0 wait
                """))
                .containsExactly(
                        "line 2, column 1: there is no move \"trun\"; did you mean \"turn\"?",
                        "line 3, column 8: there is no variable \"two\"; give a number, or set it first with let",
                        "line 4, column 8: the rig has no joint \"haed\"; did you mean \"head\"?",
                        "line 4, column 22: there is no variable \"baet\"; did you mean \"beat\"?",
                        "line 6, column 16: expected \"wait\" (a decimal takes a point, as in 1.5), but found \"5\"",
                        "line 7, column 1: turn \"head\" needs \"to\"",
                        "line 8, column 21: there is no choice \"smoth\"; did you mean \"smooth\"?",
                        "line 9, column 11: expected the picture, but found \"“\"; put text in straight double quotes",
                        "line 10, column 20: put a comma before wait");
    }

    @Test
    @Timeout(30)
    void aScriptPastALimitIsRefused() {
        assertThat(problems("repeat 100000 { repeat 100000 { wait 1 } }"))
                .singleElement()
                .asString()
                .contains("limit of 100000 moves");
        assertThat(problems("repeat 100000 { repeat 100000 { repeat 100000 { let a = 1 } } }"))
                .singleElement()
                .asString()
                .contains("limit");
        assertThat(problems("repeat 1 {\n".repeat(100_000)).toString()).contains("deeper than the limit of 32");
        assertThat(problems("wait " + "(".repeat(100_000)))
                .singleElement()
                .asString()
                .contains("deeper than the limit of 32");
        assertThat(problems("wait 0" + "+0".repeat(100_000))).isEmpty();
    }

    @Test
    void renamingAJointLeavesAllElseAsItWasTyped() {
        assertThat(LANGUAGE.rename(
                        "turn  arm to 1 # arm\nshow head \"arm\"\ndepth by 1 from \"arm\"\nspin arm oops",
                        "arm",
                        "left arm"))
                .isEqualTo(
                        "turn  \"left arm\" to 1 # arm\nshow head \"arm\"\ndepth by 1 from \"left arm\"\nspin \"left arm\" oops");
    }
}
