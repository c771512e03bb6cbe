package dev.karakuri.rig;

import java.util.ArrayList;
import java.util.List;

/**
 * What the builders of 2D and 3D rigs share. For one thread at a time.
 *
 * @param <J> the kind of joint
 * @param <B> the builder itself
 */
public abstract sealed class RigBuilder<J extends Joint<J>, B extends RigBuilder<J, B>>
        permits Rig2D.Builder, Rig3D.Builder {
    final List<J> joints = new ArrayList<>();

    RigBuilder() {}

    /** Adds a joint. Its parent may be added before or after it. */
    public final B joint(J joint) {
        joints.add(joint);
        return self();
    }

    abstract B self();
}
