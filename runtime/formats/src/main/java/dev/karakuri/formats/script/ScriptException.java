package dev.karakuri.formats.script;

import java.util.List;
import java.util.stream.Collectors;

/** A script does not compile. The message has a line for each error. */
public final class ScriptException extends Exception {
    private static final long serialVersionUID = 1;

    @SuppressWarnings("serial") // Its message is all that needs to travel.
    private final List<Problem> problems;

    ScriptException(List<Problem> problems) {
        super(problems.stream().map(Problem::toString).collect(Collectors.joining("\n")));
        this.problems = List.copyOf(problems);
    }

    /** Lists the errors, in the text's order. */
    public List<Problem> problems() {
        return problems;
    }
}
