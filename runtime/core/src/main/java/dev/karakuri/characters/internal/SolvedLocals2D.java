package dev.karakuri.characters.internal;

import dev.karakuri.rig.Rig;
import dev.karakuri.rig.internal.Chain2D;
import dev.karakuri.rig.internal.CompiledRig2D;
import dev.karakuri.rig.internal.LocalsView2D;

/** A 2D character's locals after its constraints, with a pinned joint's position in its parent's space like any other's. */
final class SolvedLocals2D implements LocalsView2D {
    private final CompiledRig2D rig;
    private final Frame frame;

    SolvedLocals2D(CompiledRig2D rig, Frame frame) {
        this.rig = rig;
        this.frame = frame;
    }

    @Override
    public CompiledRig2D rig() {
        return rig;
    }

    @Override
    public float channel(int channel) {
        return frame.solvedChannel(channel);
    }

    @Override
    public float x(int joint) {
        return isConstrained(joint) ? LocalsView2D.super.x(joint) : Chain2D.x(rig, frame.local(), joint);
    }

    @Override
    public float y(int joint) {
        return isConstrained(joint) ? LocalsView2D.super.y(joint) : Chain2D.y(rig, frame.local(), joint);
    }

    private boolean isConstrained(int joint) {
        return rig.constraints.placeOf(rig.x + rig.checked(joint)) != Rig.NONE;
    }
}
