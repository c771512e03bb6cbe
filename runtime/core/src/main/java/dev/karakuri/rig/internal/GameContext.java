package dev.karakuri.rig.internal;

import dev.karakuri.internal.Require;

/** What a game's modifier is given in 2D and 3D alike. It refuses every call once the modifier has returned. */
abstract class GameContext<R extends CompiledRig, P extends ModelPose<R>> {
    final P pose;

    GameContext(P pose) {
        this.pose = pose;
    }

    public R rig() {
        return running().rig;
    }

    public float channel(int channel) {
        return running().locals[channel];
    }

    public float weight() {
        return running().weight();
    }

    public double elapsed() {
        return running().elapsed();
    }

    public float slot(int slot) {
        return pose.inputs[running().slot(slot)];
    }

    public void setSlot(int slot, float value) {
        pose.inputs[running().slot(slot)] = Require.finite("a slot", value);
    }

    final P running() {
        pose.requireGuest();
        return pose;
    }
}
