package dev.karakuri.rig.internal;

import dev.karakuri.math.internal.Matrix2D;
import dev.karakuri.math.internal.Trig;
import dev.karakuri.rig.Follow2D.Aspect;

/** Reads and writes one aspect of a 2D joint as a plain number, among its local values or in model space. */
public final class Aspects2D {
    private Aspects2D() {}

    /** Where an aspect of a joint is among the local values. */
    public static int channel(CompiledRig2D rig, Aspect aspect, int joint) {
        return joint
                + switch (aspect) {
                    case ANGLE -> rig.angle;
                    case X -> rig.x;
                    case Y -> rig.y;
                    case SCALE_X -> rig.scaleX;
                    case SCALE_Y -> rig.scaleY;
                    case SHEAR -> rig.shearY;
                };
    }

    /** Reads an aspect of a joint as the modifiers have left it so far. */
    public static float read(ModelPose2D pose, int joint, Aspect aspect, boolean local) {
        return local
                ? pose.locals[channel(pose.rig, aspect, joint)]
                : (float) read(pose.model, pose.matrix(joint), aspect, 0);
    }

    /** Reads an aspect of a matrix. Its angle is first turned by so much, and comes out from 0 to 360. */
    static double read(float[] m, int at, Aspect aspect, float turn) {
        return switch (aspect) {
            case ANGLE -> {
                double degrees = Matrix2D.direction(m, at) + (Matrix2D.determinant(m, at) > 0 ? turn : -turn);
                yield degrees < 0 ? degrees + 360 : degrees;
            }
            case X -> m[at + Matrix2D.OX];
            case Y -> m[at + Matrix2D.OY];
            case SCALE_X -> Matrix2D.length(m, at + Matrix2D.XX);
            case SCALE_Y -> Matrix2D.length(m, at + Matrix2D.YX);
            case SHEAR -> Matrix2D.direction(m, at + Matrix2D.YX) - Matrix2D.direction(m, at) - 90;
        };
    }

    /** What takes a local value to a goal; or, if relative, what adds the goal to it, or multiplies a scale by it. */
    public static float change(Aspect aspect, float own, float goal, boolean relative) {
        return !relative ? goal - own : aspect == Aspect.SCALE_X || aspect == Aspect.SCALE_Y ? own * (goal - 1) : goal;
    }

    /** Takes an aspect of a matrix a share of the way to a goal, or if relative adds that share of it. Angles go the short way. */
    static void write(float[] m, int at, Aspect aspect, double goal, float share, boolean relative) {
        double gap = relative ? goal : goal - read(m, at, aspect, 0);
        switch (aspect) {
            case ANGLE -> {
                Matrix2D.turn(m, at + Matrix2D.XX, share * (float) Trig.wrap(gap), 1);
                Matrix2D.turn(m, at + Matrix2D.YX, share * (float) Trig.wrap(gap), 1);
            }
            case X -> m[at + Matrix2D.OX] += share * (float) gap;
            case Y -> m[at + Matrix2D.OY] += share * (float) gap;
            case SCALE_X -> resize(m, at + Matrix2D.XX, goal, share, relative);
            case SCALE_Y -> resize(m, at + Matrix2D.YX, goal, share, relative);
            case SHEAR -> Matrix2D.turn(m, at + Matrix2D.YX, share * (float) (relative ? gap : Trig.wrap(gap)), 1);
        }
    }

    /** Takes the length of the axis that starts at an index a share of the way to a goal, or if relative to that multiple of itself. */
    public static void resize(float[] m, int axis, double goal, float share, boolean relative) {
        double length = Matrix2D.length(m, axis);
        if (length > 0) Matrix2D.turn(m, axis, 0, (float) (1 + ((relative ? goal : goal / length) - 1) * share));
    }
}
