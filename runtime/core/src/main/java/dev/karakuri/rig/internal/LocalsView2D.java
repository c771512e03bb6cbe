package dev.karakuri.rig.internal;

import dev.karakuri.rig.Locals2D;
import dev.karakuri.rig.Rig;

/** Reads 2D joints' local transforms from wherever their channels are kept. */
public abstract class LocalsView2D implements Locals2D {
    protected abstract CompiledRig2D rig();

    protected abstract float channel(int channel);

    @Override
    public float x(int joint) {
        return row(rig().x, joint);
    }

    @Override
    public float y(int joint) {
        return row(rig().y, joint);
    }

    @Override
    public final float angle(int joint) {
        return row(rig().angle, joint);
    }

    @Override
    public final float scaleX(int joint) {
        return row(rig().scaleX, joint);
    }

    @Override
    public final float scaleY(int joint) {
        return row(rig().scaleY, joint);
    }

    @Override
    public final float shearX(int joint) {
        return row(rig().shearX, joint);
    }

    @Override
    public final float shearY(int joint) {
        return row(rig().shearY, joint);
    }

    /** A row that the rig lacks holds zeros. */
    private float row(int row, int joint) {
        rig().checked(joint);
        return row == Rig.NONE ? 0 : channel(row + joint);
    }
}
