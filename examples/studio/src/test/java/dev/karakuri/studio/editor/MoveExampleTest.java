package dev.karakuri.studio.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.formats.script.MotionScript;
import dev.karakuri.formats.script.ScriptException;
import dev.karakuri.motion.Move;
import dev.karakuri.motion.MoveKind;
import dev.karakuri.motion.Moves;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class MoveExampleTest {
    @Test
    void helpExplainsEveryWordOfTheLanguage() {
        String page = Help.words();
        for (MoveKind kind : Moves.all()) assertThat(page).contains("<code>" + kind.name());
        for (String word : MotionScript.KEYWORDS) assertThat(page).containsPattern("<code>[^<]*\\b" + word + "\\b");
        assertThat(page).contains("turn [JOINT]", "[by X, Y]");
    }

    @Test
    void theExamplesCompileAndShowEveryKindOfMove() throws ScriptException {
        String script = MoveExample.ALL.stream()
                .map(example -> example.lineFor("left arm").replace("{ }", "{\n}"))
                .collect(Collectors.joining("\n"));
        List<Move> moves = MotionScript.standard().compile("examples", script).moves();
        assertThat(moves).extracting(Move::kind).containsAll(Moves.all());
        assertThat(moves).extracting(Move::joint).containsOnly("left arm", null);
    }
}
