package dev.karakuri.formats.script;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;

/** Gathers one script's errors and warnings. */
final class Problems {
    private static final int MOST = 50;

    private final String text;
    private final List<Problem> found = new ArrayList<>();
    private int errors;

    Problems(String text) {
        this.text = text;
    }

    void error(Span.Mistake mistake) {
        if (errors++ < MOST) found.add(new Problem(text, mistake.span, mistake.problem, true));
    }

    void warn(Span span, Supplier<String> message) {
        if (hasRoom()) found.add(new Problem(text, span, message.get(), false));
    }

    boolean hasRoom() {
        return found.size() < MOST;
    }

    int errors() {
        return errors;
    }

    boolean isFull() {
        return errors >= MOST;
    }

    List<Problem> inOrder() {
        return found.stream().sorted(Comparator.comparingInt(Problem::start)).toList();
    }
}
