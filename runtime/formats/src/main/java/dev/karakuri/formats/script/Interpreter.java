package dev.karakuri.formats.script;

import dev.karakuri.motion.Motion;
import dev.karakuri.motion.Move;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Runs a script's statements, which fills a motion. Used once. */
final class Interpreter {
    /** Running a statement costs its length, so that repeats which make no moves still end soon. */
    private static final long MOST_WORK = 2L * MotionScript.MAX_LENGTH;

    final Map<String, Double> variables = new HashMap<>();
    final Motion.Builder motion;
    /** Where each move that was added is written. */
    final List<MoveSpan> spans = new ArrayList<>();

    private final Problems problems;
    private long work;
    private int moves;
    private int outerEnd;
    private boolean overLimit;

    Interpreter(Motion.Builder motion, Problems problems) {
        this.motion = motion;
        this.problems = problems;
    }

    void repeat(int times, List<Parser.Statement> statements) {
        int errors = problems.errors();
        for (int pass = 0; pass < times && !statements.isEmpty() && problems.errors() == errors; pass++) {
            for (Parser.Statement statement : statements) {
                if (!overLimit && !problems.isFull()) run(statement);
            }
        }
    }

    private void run(Parser.Statement statement) {
        work += statement.span().end() - statement.span().start();
        try {
            overLimit = work > MOST_WORK;
            if (overLimit)
                throw new IllegalArgumentException(
                        "the repeats run more of the script than the limit of " + MOST_WORK + " characters");
            statement.action().accept(this);
        } catch (IllegalArgumentException refused) {
            problems.error(statement.span().mistake(String.valueOf(refused.getMessage())));
        } catch (Span.Mistake mistake) {
            problems.error(mistake);
        }
    }

    /** Notes that a repeat which ends at an index is about to run. */
    void enter(int end) {
        outerEnd = Math.max(outerEnd, end);
    }

    void add(Move move, boolean stop, Span whole, Span length) {
        overLimit = ++moves > Motion.MAX_MOVES;
        motion.add(stop ? move.andWait() : move);
        spans.add(new MoveSpan(
                whole.start(), whole.end(), length.start(), length.end(), Math.max(outerEnd, whole.end())));
    }
}
