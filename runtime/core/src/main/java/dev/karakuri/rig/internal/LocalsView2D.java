package dev.karakuri.rig.internal;

import dev.karakuri.rig.Locals2D;
import dev.karakuri.rig.Rig;

/** Reads 2D joints' local transforms from wherever their channels are kept. */
public interface LocalsView2D extends Locals2D {
    CompiledRig2D rig();

    float channel(int channel);

    @Override
    default float x(int joint) {
        return row(rig().x, joint);
    }

    @Override
    default float y(int joint) {
        return row(rig().y, joint);
    }

    @Override
    default float angle(int joint) {
        return row(rig().angle, joint);
    }

    @Override
    default float scaleX(int joint) {
        return row(rig().scaleX, joint);
    }

    @Override
    default float scaleY(int joint) {
        return row(rig().scaleY, joint);
    }

    @Override
    default float shearX(int joint) {
        return row(rig().shearX, joint);
    }

    @Override
    default float shearY(int joint) {
        return row(rig().shearY, joint);
    }

    /** A row that the rig lacks holds zeros. */
    private float row(int row, int joint) {
        rig().checked(joint);
        return row == Rig.NONE ? 0 : channel(row + joint);
    }
}
