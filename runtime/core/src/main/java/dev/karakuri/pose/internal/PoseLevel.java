package dev.karakuri.pose.internal;

/** Which of a character's poses a view reads and writes. */
public enum PoseLevel {
    BASELINE,
    BASE,
    LOCAL,
    /** Reads the local pose. Writes the base pose, and the local one too so that the change can be read back. */
    SHOWN,
    /** Writes likewise, and reads what is drawn, which a modifier may have changed. */
    DRAWN
}
