package dev.karakuri.rig;

/** What a track can animate. Later releases may add more. */
public enum Property {
    /** A 3D joint's position in its parent: x, y, z. */
    TRANSLATION(Owner.JOINT, 3),
    /** A 3D joint's rotation, as a quaternion: x, y, z, w. Linear keys turn evenly, the short way. */
    ROTATION(Owner.JOINT, 4),
    /** A 3D joint's scale: x, y, z. */
    SCALE(Owner.JOINT, 3),
    /** A 3D joint's morph weights, one for each of its targets. */
    MORPH_WEIGHTS(Owner.JOINT, 0),
    /** A 2D joint's x in its parent. */
    X(Owner.JOINT, 1),
    /** A 2D joint's y in its parent. */
    Y(Owner.JOINT, 1),
    /** A 2D joint's angle in degrees. It is a plain number: keys of 0 and 720 turn twice. */
    ANGLE(Owner.JOINT, 1),
    /** A 2D joint's scale along its x axis. */
    SCALE_X(Owner.JOINT, 1),
    /** A 2D joint's scale along its y axis. */
    SCALE_Y(Owner.JOINT, 1);

    /** The kinds of named thing that have properties. Later releases may add more. */
    public enum Owner {
        /** A joint. */
        JOINT
    }

    private final Owner owner;
    private final int width;

    Property(Owner owner, int width) {
        this.owner = owner;
        this.width = width;
    }

    /** Says what kind of thing has this property. */
    public Owner owner() {
        return owner;
    }

    /** Counts the numbers in one value; 0 where that depends on the rig. */
    public int width() {
        return width;
    }
}
