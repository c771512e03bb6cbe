package dev.karakuri.formats.script;

import java.util.function.Supplier;

/** A stretch of a script's text. */
record Span(int start, int end) {
    Mistake mistake(String message) {
        return new Mistake(this, message);
    }

    /** Ends the reading or the running of one statement. */
    static final class Mistake extends RuntimeException {
        private static final long serialVersionUID = 1;

        final transient Span span;
        final String problem;

        private Mistake(Span span, String problem) {
            super(problem, null, false, false);
            this.span = span;
            this.problem = problem;
        }
    }

    /** Runs a step, and reports what a builder refuses as a mistake here. */
    <T> T checked(Supplier<T> step) {
        try {
            return step.get();
        } catch (IllegalArgumentException refused) {
            throw mistake(String.valueOf(refused.getMessage()));
        }
    }
}
