package dev.karakuri.formats.script;

import dev.karakuri.formats.internal.Text;

/** Something that is wrong with a script, and where. Immutable. */
public final class Problem {
    private final int start;
    private final int end;
    private final int line;
    private final int column;
    private final String message;
    private final boolean error;

    Problem(String text, Span span, String message, boolean error) {
        start = span.start();
        end = span.end();
        Text.Place place = Text.Place.of(text, start);
        line = place.line();
        column = place.column();
        this.message = message;
        this.error = error;
    }

    /** Returns the index in the text of its first character. */
    public int start() {
        return start;
    }

    /** Returns the index after its last character, which is its start where something is missing. */
    public int end() {
        return end;
    }

    /** Returns the line, from 1. */
    public int line() {
        return line;
    }

    /** Returns the column, from 1. */
    public int column() {
        return column;
    }

    /** Says what is wrong, and where it can, what to write instead. */
    public String message() {
        return message;
    }

    /** Tells whether it stops the script from compiling. Otherwise it is a warning. */
    public boolean isError() {
        return error;
    }

    @Override
    public String toString() {
        return new Text.Place(line, column) + ": " + message;
    }
}
