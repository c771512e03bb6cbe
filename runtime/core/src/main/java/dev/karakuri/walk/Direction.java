package dev.karakuri.walk;

/** The eight ways to walk and to face, as a player sees them on the screen. In 3D, down is +z and right is +x. */
public enum Direction {
    /** Toward the viewer. */
    DOWN(0, -1),
    /** Away from the viewer. */
    UP(0, 1),
    /** Left. */
    LEFT(-1, 0),
    /** Right. */
    RIGHT(1, 0),
    /** Down and left. */
    DOWN_LEFT(-1, -1),
    /** Down and right. */
    DOWN_RIGHT(1, -1),
    /** Up and left. */
    UP_LEFT(-1, 1),
    /** Up and right. */
    UP_RIGHT(1, 1);

    /** The directions of the four keys come first. */
    static final int KEYS = 4;

    static final Direction[] ALL = values();

    /** The unit vector. */
    final double right;

    final double up;

    Direction(int right, int up) {
        double length = Math.sqrt(right * right + up * up);
        this.right = right / length;
        this.up = up / length;
    }

    /** Returns the direction with left and right swapped. */
    public Direction mirrored() {
        return nearest(-right, up, ALL.length);
    }

    /** The nearest of the first so many directions to a vector. A tie goes to the earlier, so mirroring keeps it. */
    static Direction nearest(double right, double up, int count) {
        Direction best = DOWN;
        for (int i = 1; i < count; i++) {
            if (ALL[i].along(right, up) > best.along(right, up)) best = ALL[i];
        }
        return best;
    }

    /** How far a vector goes in this direction. */
    double along(double right, double up) {
        return this.right * right + this.up * up;
    }

    @SuppressWarnings("EnumOrdinal") // It indexes this package's tables, and is never stored for good.
    int index() {
        return ordinal();
    }
}
