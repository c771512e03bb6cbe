package dev.karakuri.motion.internal;

import dev.karakuri.math.internal.Trig;
import dev.karakuri.motion.Move;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.internal.CompiledRig2D;

/**
 * Holds a displacement that follows a sine wave. Each step takes the last one away, so that nothing is left at the end.
 * It is held along the axes that it was added in, the parent's or the world's, which no turn or mirroring changes.
 */
public final class Shake extends Action {
    private static final int HELD_X = 0;
    private static final int HELD_Y = 1;
    private static final int REACH_X = 2;
    private static final int REACH_Y = 3;
    private static final int SLOTS = 4;

    private final int joint;
    private final float length;
    private final float distance;
    private final float speed;
    private final float along;
    private final boolean turned;
    private final boolean inSizes;
    private final int width;
    private final int height;

    public Shake(Move move, CompiledRig2D rig, int joint) {
        this.joint = joint;
        length = move.ticks();
        distance = move.number("by", 0);
        speed = move.number("at", 0);
        along = move.number("along", 0);
        turned = move.has("turned");
        inSizes = move.has("sizes");
        width = sizeChannel(rig, joint, 0);
        height = sizeChannel(rig, joint, 1);
    }

    @Override
    public int slots() {
        return SLOTS;
    }

    @Override
    void begin(Stage stage) {
        holdNothing(stage.slots, stage.at);
        measure(stage);
    }

    /** Works out the displacement at the top of the wave. */
    private void measure(Stage stage) {
        float angle = stage.rig.totalAngle(stage.pose, joint);
        double direction = turned ? along + angle : along;
        double across = joint == Rig.NONE ? direction : direction - angle;
        double reach = distance;
        if (inSizes)
            reach *= width == Rig.NONE
                    ? 0
                    : Math.abs(stage.pose[width] * Trig.cos(across) + stage.pose[height] * Trig.sin(across));
        stage.slots[stage.at + REACH_X] = (float) (reach * Trig.cos(direction));
        stage.slots[stage.at + REACH_Y] = (float) (reach * Trig.sin(direction));
    }

    @Override
    void advance(Stage stage, float ticks) {
        if (joint != Rig.NONE) measure(stage);
        float wave = stage.elapsed >= length ? 0 : (float) Trig.sin((double) speed * stage.elapsed);
        float x = stage.slots[stage.at + REACH_X] * wave, y = stage.slots[stage.at + REACH_Y] * wave;
        if (joint != Rig.NONE) hold(stage, x, y);
        else hold(stage, (float) stage.placement.along(0, 0, x, y), (float) stage.placement.along(1, 0, x, y));
    }

    private void hold(Stage stage, float x, float y) {
        if (!Float.isFinite(x) || !Float.isFinite(y)) return;
        float[] slots = stage.slots;
        double moveX = (double) x - slots[stage.at + HELD_X], moveY = (double) y - slots[stage.at + HELD_Y];
        slots[stage.at + HELD_X] = x;
        slots[stage.at + HELD_Y] = y;
        if (joint == Rig.NONE) {
            stage.scheduler.travel(moveX, moveY);
        } else {
            stage.pose[stage.rig.x + joint] += (float) moveX;
            stage.pose[stage.rig.y + joint] += (float) moveY;
        }
    }

    @Override
    void release(Stage stage) {
        hold(stage, 0, 0);
    }

    @Override
    void restored(float[] slots, int at, float elapsed) {
        // The character's position is no part of the baseline.
        if (joint != Rig.NONE) holdNothing(slots, at);
    }

    @Override
    void copied(float[] slots, int at) {
        holdNothing(slots, at);
    }

    private static void holdNothing(float[] slots, int at) {
        slots[at + HELD_X] = 0;
        slots[at + HELD_Y] = 0;
    }
}
