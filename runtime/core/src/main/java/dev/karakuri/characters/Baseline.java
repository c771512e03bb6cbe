package dev.karakuri.characters;

import dev.karakuri.characters.internal.BaselineView;
import dev.karakuri.pose.Parts;
import dev.karakuri.pose.Pose2D;

/**
 * A 2D character's second pose, which motions measure against and never change. At first it is the rig's rest pose.
 * Nothing here moves the character or stops its motions. A shake or a pulse that runs through a restore ends at the
 * baseline.
 *
 * <p>It belongs to its character, and so to one thread at a time. Only the first change allocates.
 */
public sealed interface Baseline permits BaselineView {
    /** Returns the baseline's joints. To resize a character for good, resize both these and its base pose. */
    Pose2D pose();

    /** Returns the baseline's parts. */
    Parts parts();

    /** Makes the present base pose, and the facing, the baseline. */
    void capture();

    /** Returns the base pose and the facing to the baseline. */
    void restore();

    /** Returns all of the base pose but its angles to the baseline, and leaves the facing. */
    void restoreExceptAngles();
}
