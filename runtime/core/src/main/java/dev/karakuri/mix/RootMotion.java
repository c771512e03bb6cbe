package dev.karakuri.mix;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.karakuri.mix.internal.CompiledRootMotion;
import dev.karakuri.pose.Travel;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.internal.CompiledRig;
import java.util.EnumSet;

/**
 * Which of one joint's movements to take out of the pose and turn into the character's {@link Travel}. Axes are the
 * rig's, whatever lies above the joint. Each clip counts from its own start. Its travel is scaled as the joints above
 * are, and turned as they are at its start, whether the rig, the base pose or a clip puts them so.
 *
 * <p>Immutable: build it once and share it between characters and threads.
 */
@CheckReturnValue
public sealed interface RootMotion permits CompiledRootMotion {
    /** The movements that can be taken. */
    enum Axis {
        /** Along x. */
        X,
        /** Along y. */
        Y,
        /** Along z, in 3D. */
        Z,
        /** Turning: about y in 3D, and the angle in 2D. */
        HEADING
    }

    /** Takes some movements of a joint, which must not be pinned to a parent. */
    static RootMotion of(Rig rig, int joint, Axis first, Axis... more) {
        return new CompiledRootMotion((CompiledRig) rig, joint, EnumSet.of(first, more));
    }

    /** Returns the rig. */
    Rig rig();

    /** Returns the joint. */
    int joint();

    /** Tells whether a movement is taken. */
    boolean takes(Axis axis);
}
