package dev.karakuri.pose.internal;

/** A character's local pose, which may not have been worked out yet. */
public interface LocalPose {
    /** Returns it for reading. */
    float[] local();

    /** Returns that pose for drawing: what modifiers do to parts, deforms and morph weights is in it, as of the last solve. */
    float[] shown();

    /** Returns it for a change that lasts until the next evaluation. */
    float[] editLocal();

    /** Works out and keeps whatever would need the base pose as it is now. */
    void beforeBaseChanges();

    /** Shows a change to the base pose at once, where it would not show by itself. */
    void show(int channel, float value);
}
