package dev.karakuri.characters.internal;

import dev.karakuri.rig.internal.CompiledRig3D;
import dev.karakuri.rig.internal.LocalsView3D;

/** A 3D character's locals after its constraints. */
final class SolvedLocals3D implements LocalsView3D {
    private final CompiledRig3D rig;
    private final Frame frame;

    SolvedLocals3D(CompiledRig3D rig, Frame frame) {
        this.rig = rig;
        this.frame = frame;
    }

    @Override
    public CompiledRig3D rig() {
        return rig;
    }

    @Override
    public float channel(int channel) {
        return frame.solvedChannel(channel);
    }
}
