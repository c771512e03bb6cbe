package dev.karakuri.rig;

/** How a part's pixels combine with those behind it. Later releases may add more. */
public enum BlendMode {
    /** It covers them. */
    NORMAL,
    /** It adds its light to theirs. */
    ADDITIVE,
    /** It darkens them, as a filter would. */
    MULTIPLY,
    /** It lightens them, never past white. */
    SCREEN
}
