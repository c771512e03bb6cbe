package dev.karakuri.mix;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.karakuri.internal.Require;
import dev.karakuri.mix.internal.CompiledMask;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.internal.CompiledRig;

/**
 * A weight from 0 to 1 for each joint of one rig, which limits how much of a layer shows there. Parts go with their
 * joints, and what belongs to no joint goes with joint 0.
 *
 * <p>Immutable: build it once and share it between characters and threads.
 */
@CheckReturnValue
public sealed interface Mask permits CompiledMask {
    /** Makes a mask that lets nothing through. */
    static Mask none(Rig rig) {
        return new CompiledMask((CompiledRig) rig, new float[rig.jointCount()]);
    }

    /** Makes a mask from a weight for each joint. */
    static Mask of(Rig rig, float... weights) {
        Require.between("the number of weights", weights.length, rig.jointCount(), rig.jointCount());
        for (float weight : weights) Require.fraction("weight", weight);
        return new CompiledMask((CompiledRig) rig, weights.clone());
    }

    /** Makes a mask that lets through a joint and its descendants alone. */
    static Mask below(Rig rig, int joint) {
        return none(rig).withSubtree(joint, 1);
    }

    /** Returns the rig. */
    Rig rig();

    /** Returns a joint's weight. */
    float weight(int joint);

    /** Returns a copy with another weight for one joint. */
    Mask with(int joint, float weight);

    /** Returns a copy with another weight for a joint and its descendants. */
    Mask withSubtree(int joint, float weight);

    /** Returns a mask that lets through what this one holds back. */
    Mask inverse();

    /**
     * Returns a copy that blends rotations as they are within the rig, and not within each joint's parent. An upper body then points
     * where its clip points it, however the hips beneath it sway. An additive layer takes no notice of this.
     */
    Mask inModelSpace();

    /** Tells whether it blends rotations as they are within the rig. */
    boolean isInModelSpace();
}
