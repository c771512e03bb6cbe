package dev.karakuri.formats.script;

import dev.karakuri.formats.internal.Decimals;
import dev.karakuri.motion.Motion;
import dev.karakuri.motion.Move;
import dev.karakuri.motion.MoveKind;
import dev.karakuri.motion.Moves;
import dev.karakuri.motion.Parameter;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.joml.Vector2f;

/** Writes moves as script. */
final class Printer {
    private Printer() {}

    static String print(Motion motion) {

        StringBuilder script = new StringBuilder();
        if (motion.speed() != 1)
            script.append("speed ").append(Decimals.of(motion.speed())).append('\n');
        if (motion.loops()) script.append("loop\n");
        if (motion.gap() != 0) script.append("gap ").append(motion.gap()).append('\n');
        return script + lines(motion.moves());
    }

    private static String lines(List<Move> moves) {
        return moves.stream().map(move -> print(move) + "\n").collect(Collectors.joining());
    }

    private static String print(Move move) {
        MoveKind kind = move.kind();
        if (kind == Moves.WAIT) return (move.isStop() ? "wait " : "linger ") + Decimals.of(move.ticks());
        StringJoiner line = new StringJoiner(" ").add(kind.name());
        String joint = move.joint();
        if (joint != null) line.add(name(joint, kind));
        for (Parameter parameter : kind.parameters()) {
            if (!move.has(parameter.name())) continue;
            if (parameter != MotionScript.unnamedParameter(kind)) line.add(parameter.name());
            if (parameter.type() != Parameter.Type.FLAG) line.add(value(move, parameter));
        }
        if (Float.compare(move.ticks(), 0) != 0) line.add("for").add(Decimals.of(move.ticks()));
        return line + (move.isStop() ? ", wait" : "");
    }

    private static String value(Move move, Parameter parameter) {
        if (parameter.type() == Parameter.Type.NUMBER) return Decimals.of(move.number(parameter.name(), 0));
        if (parameter.type() == Parameter.Type.PAIR) {
            Vector2f pair = move.pair(parameter.name());
            return Decimals.of(pair.x) + ", " + Decimals.of(pair.y);
        }
        String text = move.text(parameter.name(), "");
        return parameter.choices().isEmpty() ? quoted(text) : text;
    }

    static String name(String name, MoveKind kind) {
        return Cursor.NAME.matcher(name).matches() && !MotionScript.isWordOf(kind, name) ? name : quoted(name);
    }

    private static String quoted(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (int i = 0; i < text.length(); i++) {
            int escape = Cursor.ESCAPED.indexOf(text.charAt(i));
            if (escape < 0) quoted.append(text.charAt(i));
            else quoted.append('\\').append(Cursor.ESCAPES.charAt(escape));
        }
        return quoted.append('"').toString();
    }
}
