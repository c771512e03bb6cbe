package dev.karakuri.motion;

import dev.karakuri.clip.Event;
import dev.karakuri.motion.internal.Stage;
import dev.karakuri.pose.Parts;
import dev.karakuri.pose.Pose2D;

/** What a move can see and change during one call. It is valid during that call alone. */
public sealed interface MoveContext permits Stage {
    /** Returns the joints of the base pose, as the earlier moves of this tick left them. */
    Pose2D base();

    /** Returns the parts of the base pose. */
    Parts parts();

    /** Returns how many of the move's ticks have passed, this step included. */
    float elapsed();

    /** Returns one of the move's slots. */
    float slot(int slot);

    /** Sets one of the move's slots to a finite number. */
    void setSlot(int slot, float value);

    /** Moves the character, along its placement's axes: a mirrored character goes the other way. */
    void travel(double x, double y);

    /** Reports an event. Make it when binding, not here. */
    void fire(Event event);
}
