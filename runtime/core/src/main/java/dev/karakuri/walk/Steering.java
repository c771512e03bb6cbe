package dev.karakuri.walk;

import dev.karakuri.math.internal.Trig;

/** Turns a walker's input into where it wants to go and which way it faces. */
final class Steering {
    /** A stick or a goal must pass a boundary by this much before the facing changes. */
    static final double STICKY_DEGREES = 8;

    private static final double KEEPS_FOUR_WAY = Trig.cos(45 + STICKY_DEGREES);
    private static final double KEEPS_EIGHT_WAY = Trig.cos(22.5 + STICKY_DEGREES);

    boolean eightWay;
    double deadZone = 0.2;
    int keys = HeldKeys.NONE;
    double stickRight;
    double stickUp;
    Direction facing = Direction.DOWN;

    /** The unit vector along which the input points, and the share of the full speed: 0 with no input. */
    double right;

    double up;
    double effort;

    /** Takes in a change of the input or of the settings. Keys beat the stick. */
    void settle() {
        double keysRight = HeldKeys.right(keys), keysUp = HeldKeys.up(keys);
        double deflection = Math.sqrt(stickRight * stickRight + stickUp * stickUp);
        if (keysRight != 0 || keysUp != 0) {
            Direction way = Direction.nearest(keysRight, keysUp, Direction.ALL.length);
            facing = eightWay ? way : HeldKeys.leader(keys);
            right = way.right;
            up = way.up;
            effort = 1;
        } else if (deflection > deadZone) {
            right = stickRight / deflection;
            up = stickUp / deflection;
            effort = Math.min(1, (deflection - deadZone) / (1 - deadZone));
            faceToward(right, up);
        } else {
            effort = 0;
            if (!eightWay) facing = Direction.nearest(facing.right, facing.up, Direction.KEYS);
        }
    }

    /** Faces along a unit vector, unless it lies near enough to the present facing. */
    void faceToward(double right, double up) {
        boolean allowed = eightWay || facing.index() < Direction.KEYS;
        if (allowed && facing.along(right, up) >= (eightWay ? KEEPS_EIGHT_WAY : KEEPS_FOUR_WAY)) return;
        facing = Direction.nearest(right, up, eightWay ? Direction.ALL.length : Direction.KEYS);
    }
}
