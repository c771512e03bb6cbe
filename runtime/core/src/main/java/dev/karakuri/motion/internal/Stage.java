package dev.karakuri.motion.internal;

import dev.karakuri.clip.Event;
import dev.karakuri.event.internal.EventQueue;
import dev.karakuri.event.internal.Notice;
import dev.karakuri.internal.Require;
import dev.karakuri.math.internal.Trig;
import dev.karakuri.motion.MoveContext;
import dev.karakuri.pose.Parts;
import dev.karakuri.pose.Pose2D;
import dev.karakuri.pose.internal.HitboxView;
import dev.karakuri.pose.internal.PartsView;
import dev.karakuri.pose.internal.PlacementState2D;
import dev.karakuri.pose.internal.PoseLevel;
import dev.karakuri.pose.internal.PoseView2D;
import dev.karakuri.pose.internal.Poses;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.internal.CompiledRig2D;

/** One character, as the move that is running sees it. The scheduler aims it at each move in turn. */
public final class Stage implements MoveContext {
    final CompiledRig2D rig;
    final Poses poses;
    final PlacementState2D placement;
    final Scheduler scheduler;
    final HitboxView hitbox;

    /** The base pose, which the scheduler gives before each tick. */
    float[] pose;
    /** The running motion's memory, and where this move's slots start in it. */
    float[] slots;

    int at;
    /** The move's ticks that had passed before this step, and that have after it. */
    float before;

    float elapsed;
    /** The seconds into the update at which this tick falls; infinity between updates. */
    double moment;

    private final EventQueue events;
    private final Pose2D base;
    private final Parts parts;
    private int openSlots;

    Stage(CompiledRig2D rig, Poses poses, PlacementState2D placement, EventQueue events, Scheduler scheduler) {
        this.rig = rig;
        this.poses = poses;
        this.placement = placement;
        this.events = events;
        this.scheduler = scheduler;
        pose = new float[0];
        slots = new float[0];
        base = new PoseView2D(rig, poses, PoseLevel.BASE);
        parts = new PartsView(rig, poses, PoseLevel.BASE);
        hitbox = new HitboxView(rig, poses, PoseLevel.BASE, placement);
    }

    void openSlots(int count) {
        openSlots = count;
    }

    /** Aims at a move of the running motion, between its steps. */
    void aim(int at, float elapsed) {
        this.at = at;
        this.elapsed = elapsed;
        before = elapsed;
    }

    void report(Notice notice) {
        events.add(moment, notice);
    }

    /** Turns a joint, or the hitbox, further. */
    void turn(int joint, float degrees) {
        float angle = pose[rig.angle + joint] + degrees;
        pose[rig.angle + joint] = Math.abs(angle) <= 180 ? angle : (float) Trig.wrap(angle);
    }

    /** Moves the character along the hitbox's axes, with y down the box. */
    void travelAlongHitbox(double x, double y) {
        travel(pose[rig.angle + Rig.NONE], x, y * rig.down);
    }

    private void travel(float degrees, double x, double y) {
        scheduler.travel(placement.along(0, degrees, x, y), placement.along(1, degrees, x, y));
    }

    @Override
    public void travel(double x, double y) {
        travel(0, x, y);
    }

    @Override
    public Pose2D base() {
        return base;
    }

    @Override
    public Parts parts() {
        return parts;
    }

    @Override
    public float elapsed() {
        return elapsed;
    }

    @Override
    public float slot(int slot) {
        return slots[at + Require.index("slot", slot, openSlots)];
    }

    @Override
    public void setSlot(int slot, float value) {
        slots[at + Require.index("slot", slot, openSlots)] = Require.finite("a slot", value);
    }

    @Override
    public void fire(Event event) {
        events.add(moment, EventQueue.Kind.EVENT, event);
    }
}
