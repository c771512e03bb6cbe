package dev.karakuri.motion;

import dev.karakuri.motion.internal.Program;
import dev.karakuri.rig.Rig2D;
import java.util.List;

/** A motion whose names were looked up in one rig, ready to play. Immutable: share it between characters and threads. */
public sealed interface BoundMotion permits Program {
    /** Returns the motion that was bound. */
    Motion motion();

    /** Returns the rig that it was bound to. */
    Rig2D rig();

    /** Lists the names that the rig lacks, each with the nearest that it has. */
    List<String> warnings();
}
