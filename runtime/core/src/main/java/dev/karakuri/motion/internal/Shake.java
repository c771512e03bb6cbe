package dev.karakuri.motion.internal;

import dev.karakuri.math.internal.Trig;
import dev.karakuri.motion.Move;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.internal.CompiledRig2D;

/** Holds a displacement that follows a sine wave. Each step takes the last one away, so that nothing is left at the end. */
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
        stage.slots[stage.at + HELD_X] = 0;
        stage.slots[stage.at + HELD_Y] = 0;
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
        float[] slots = stage.slots;
        float wave = stage.elapsed >= length ? 0 : (float) Trig.sin((double) speed * stage.elapsed);
        float x = slots[stage.at + REACH_X] * wave, y = slots[stage.at + REACH_Y] * wave;
        double moveX = (double) x - slots[stage.at + HELD_X], moveY = (double) y - slots[stage.at + HELD_Y];
        slots[stage.at + HELD_X] = x;
        slots[stage.at + HELD_Y] = y;
        if (joint == Rig.NONE) {
            stage.travel(moveX, moveY);
        } else {
            stage.pose[stage.rig.x + joint] += (float) moveX;
            stage.pose[stage.rig.y + joint] += (float) moveY;
        }
    }
}
