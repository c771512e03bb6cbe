package dev.karakuri.formats.script;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Where a move is written in its script, as indices of characters, for an editor. The moves that one line makes in a repeat have equal
 * spans. Immutable.
 */
public final class MoveSpan {
    private final int start;
    private final int end;
    private final int lengthStart;
    private final int lengthEnd;
    private final int outerEnd;

    MoveSpan(int start, int end, int lengthStart, int lengthEnd, int outerEnd) {
        this.start = start;
        this.end = end;
        this.lengthStart = lengthStart;
        this.lengthEnd = lengthEnd;
        this.outerEnd = outerEnd;
    }

    /** Returns the index of the move's first character. */
    public int start() {
        return start;
    }

    /** Returns the index after its last character, before any comment. */
    public int end() {
        return end;
    }

    /** Returns where the value that gives its ticks starts; with none, where {@code for} would go. */
    public int lengthStart() {
        return lengthStart;
    }

    /** Returns the index after that value, which is {@link #lengthStart} if there is none. */
    public int lengthEnd() {
        return lengthEnd;
    }

    /** Returns the index after the brace of the outermost repeat around it, or {@link #end} if there is none. */
    public int outerEnd() {
        return outerEnd;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof MoveSpan span
                && start == span.start
                && end == span.end
                && lengthStart == span.lengthStart
                && lengthEnd == span.lengthEnd
                && outerEnd == span.outerEnd;
    }

    @Override
    public int hashCode() {
        return Objects.hash(start, end, lengthStart, lengthEnd, outerEnd);
    }

    @Override
    public String toString() {
        return start + " to " + end;
    }
}
