package dev.karakuri.formats.script;

/**
 * Where a move is written in its script, as indices of characters, for an editor. The moves that one line makes in a
 * repeat have equal spans. Immutable.
 *
 * @param start the move's first character
 * @param end the index after its last, before any comment
 * @param lengthStart the first character of the value that gives its ticks; with none, where {@code for} would go
 * @param lengthEnd the index after that value, which is {@code lengthStart} if there is none
 * @param outerEnd the index after the brace of the outermost repeat around it, or {@code end} if there is none
 */
public record MoveSpan(int start, int end, int lengthStart, int lengthEnd, int outerEnd) {}
