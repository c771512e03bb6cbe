package dev.karakuri.rig.internal;

import dev.karakuri.rig.Box;

/** The first channels of the rows that hold boxes: the parts' boxes, or the hitbox alone. */
public record BoxRows(int width, int height, int pivotX, int pivotY) {
    void put(float[] pose, int owner, Box box) {
        pose[width + owner] = box.width();
        pose[height + owner] = box.height();
        pose[pivotX + owner] = box.pivotX();
        pose[pivotY + owner] = box.pivotY();
    }

    /** The row of widths for axis 0, and of heights for axis 1. */
    public int size(int axis) {
        return axis == 0 ? width : height;
    }

    public int pivot(int axis) {
        return axis == 0 ? pivotX : pivotY;
    }
}
