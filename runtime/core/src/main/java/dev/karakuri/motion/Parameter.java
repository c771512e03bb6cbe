package dev.karakuri.motion;

import java.util.Arrays;
import java.util.List;

/**
 * A named value that a kind of move takes. Its name is also its word in a script and its key in a file. Immutable.
 */
public final class Parameter {
    /** The kinds of value. Later releases may add more. */
    public enum Type {
        /** One number. */
        NUMBER,
        /** Two numbers, for x and y. */
        PAIR,
        /** Any text, or one of a few words. */
        TEXT,
        /** Nothing: it is either given or not. */
        FLAG
    }

    private final String name;
    private final Type type;
    private final boolean required;
    private final List<String> choices;

    private Parameter(String name, Type type, boolean required, List<String> choices) {
        this.name = MoveKind.checkedWord("parameter", name);
        this.type = type;
        this.required = required;
        this.choices = choices;
    }

    /** Makes a parameter that a move must be given. */
    public static Parameter required(String name, Type type) {
        return new Parameter(name, type, true, List.of());
    }

    /** Makes a parameter that a move may be given. */
    public static Parameter optional(String name, Type type) {
        return new Parameter(name, type, false, List.of());
    }

    /** Makes a parameter that may be given one of a few words. */
    public static Parameter choice(String name, String... words) {
        return new Parameter(
                name,
                Type.TEXT,
                false,
                Arrays.stream(words)
                        .map(word -> MoveKind.checkedWord("choice", word))
                        .toList());
    }

    /** Returns the name. */
    public String name() {
        return name;
    }

    /** Returns the kind of value. */
    public Type type() {
        return type;
    }

    /** Tells whether a move must be given it. */
    public boolean isRequired() {
        return required;
    }

    /** Lists the words that it may be given; none where any text will do. */
    public List<String> choices() {
        return choices;
    }

    @Override
    public String toString() {
        return name;
    }
}
