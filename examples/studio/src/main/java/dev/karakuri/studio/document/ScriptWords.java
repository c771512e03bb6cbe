package dev.karakuri.studio.document;

import dev.karakuri.motion.MoveKind;
import dev.karakuri.motion.Parameter;
import java.util.stream.Collectors;

/** Describes the script's moves from their own definitions. */
public final class ScriptWords {
    /** The word for a {@code show} of no picture, which is neither a kind of move nor a keyword. */
    public static final String HIDE = "hide";

    private ScriptWords() {}

    /** All that a move takes, as it is written. What may be left out is in square brackets. */
    public static String usage(MoveKind kind) {
        String joint = switch (kind.target()) {
            case CHARACTER -> "";
            case JOINT -> " JOINT";
            case EITHER -> " [JOINT]";
        };
        return kind.name()
                + joint
                + kind.parameters().stream().map(ScriptWords::usage).collect(Collectors.joining());
    }

    private static String usage(Parameter parameter) {
        String words = parameter.name()
                + switch (parameter.type()) {
                    case NUMBER -> " N";
                    case PAIR -> " X, Y";
                    case TEXT ->
                        parameter.choices().isEmpty() ? " \"TEXT\"" : " " + String.join(" | ", parameter.choices());
                    case FLAG -> "";
                };
        return parameter.isRequired() ? " " + words : " [" + words + "]";
    }
}
