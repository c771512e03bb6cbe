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
    SCALE_Y(Owner.JOINT, 1),
    /** A part's width. */
    WIDTH(Owner.PART, 1),
    /** A part's height. */
    HEIGHT(Owner.PART, 1),
    /** How far a part's pivot lies from its left edge. */
    PIVOT_X(Owner.PART, 1),
    /** How far a part's pivot lies from its top edge. */
    PIVOT_Y(Owner.PART, 1),
    /** A part's colour: red, green, blue. */
    COLOR(Owner.PART, 3),
    /** A part's opacity. */
    OPACITY(Owner.PART, 1),
    /** Which of its pictures a part shows. It is keyed by name, and steps. */
    PICTURE(Owner.PART),
    /** Whether a part is flipped: 1 or 0. It steps. */
    FLIP(Owner.PART),
    /** A part's depth. It steps. */
    DEPTH(Owner.PART),
    /** The hitbox's width. */
    HITBOX_WIDTH(Owner.HITBOX, 1),
    /** The hitbox's height. */
    HITBOX_HEIGHT(Owner.HITBOX, 1),
    /** How far the hitbox's pivot lies from its left edge. */
    HITBOX_PIVOT_X(Owner.HITBOX, 1),
    /** How far the hitbox's pivot lies from its top edge. */
    HITBOX_PIVOT_Y(Owner.HITBOX, 1),
    /** The angle of the hitbox, and of the joints with it, in degrees. */
    HITBOX_ANGLE(Owner.HITBOX, 1),
    /** The degrees by which a 2D joint's x axis is turned further. The rig must be {@linkplain Rig2D#shearing shearing}. */
    SHEAR_X(Owner.JOINT, 1),
    /** The same for its y axis. */
    SHEAR_Y(Owner.JOINT, 1),
    /** What a joint of a shearing rig takes from its parent, as an {@link Inherit#number()}. It steps. */
    INHERIT(Owner.JOINT),
    /** The colour that a part's black is drawn in: red, green, blue. Some part of the rig must have one. */
    DARK_COLOR(Owner.PART, 3),
    /** What is added to a mesh before its joints act: x and y for each vertex, or if it is weighted for each influence. */
    DEFORM(Owner.MESH, 0),
    /** How much of a constraint's effect shows. */
    WEIGHT(Owner.CONSTRAINT, 1),
    /** The softness of an {@link Ik2D}, or of an {@link Ik3D} that is soft at rest. */
    SOFTNESS(Owner.CONSTRAINT, 1),
    /** Whether an {@link Ik2D} bends by a positive angle: 1 or 0. It steps. */
    BEND(Owner.CONSTRAINT),
    /** Whether an {@link Ik2D} stretches: 1 or 0. It steps. */
    STRETCH(Owner.CONSTRAINT),
    /** Whether an {@link Ik2D} compresses: 1 or 0. It steps. */
    COMPRESS(Owner.CONSTRAINT),
    /** How far a {@link Follow2D} follows the angle. */
    ANGLE_WEIGHT(Owner.CONSTRAINT, 1),
    /** How far a {@link Follow2D} follows x. */
    X_WEIGHT(Owner.CONSTRAINT, 1),
    /** How far a {@link Follow2D} follows y. */
    Y_WEIGHT(Owner.CONSTRAINT, 1),
    /** How far a {@link Follow2D} follows the scale along the x axis. */
    SCALE_X_WEIGHT(Owner.CONSTRAINT, 1),
    /** How far a {@link Follow2D} follows the scale along the y axis. */
    SCALE_Y_WEIGHT(Owner.CONSTRAINT, 1),
    /** How far a {@link Follow2D} follows the shear of the y axis. */
    SHEAR_WEIGHT(Owner.CONSTRAINT, 1),
    /** A {@link Spring2D}'s inertia. */
    INERTIA(Owner.CONSTRAINT, 1),
    /** A {@link Spring2D}'s stiffness. */
    STIFFNESS(Owner.CONSTRAINT, 1),
    /** A {@link Spring2D}'s drag. */
    DRAG(Owner.CONSTRAINT, 1),
    /** A {@link Spring2D}'s mass. */
    MASS(Owner.CONSTRAINT, 1),
    /** A {@link Spring2D}'s gravity. */
    GRAVITY(Owner.CONSTRAINT, 1),
    /** A {@link Spring2D}'s own wind. */
    WIND(Owner.CONSTRAINT, 1),
    /** A {@link Spring2D} is reset whenever this changes to a number other than 0. It steps. */
    RESET(Owner.CONSTRAINT),
    /** The time, in seconds, at which a {@link DrivenPose} applies its curves, before what its target adds. */
    TIME(Owner.CONSTRAINT, 1),
    /** Where a {@link PathFollow2D} puts its first joint. */
    POSITION(Owner.CONSTRAINT, 1),
    /** A {@link PathFollow2D}'s spacing. */
    SPACING(Owner.CONSTRAINT, 1),
    /**
     * How a {@link Sequence} goes on: a frame, a {@link Sequence.Mode#number()}, and the seconds that each frame lasts.
     * The frame -1 holds the one at rest. It steps.
     */
    FRAME(Owner.SEQUENCE, 3, true);

    /** The kinds of named thing that have properties. Later releases may add more. */
    public enum Owner {
        /** A joint. */
        JOINT,
        /** A part of a 2D rig. */
        PART,
        /** A 2D rig's hitbox, whose name is the empty string. */
        HITBOX,
        /** A constraint. */
        CONSTRAINT,
        /** The meshes that were given one name with {@link Mesh#deformedBy}. */
        MESH,
        /** The {@linkplain Sequence sequences} of one name. */
        SEQUENCE
    }

    private final Owner owner;
    private final int width;
    private final boolean steps;

    Property(Owner owner, int width) {
        this(owner, width, false);
    }

    /** A single value that steps. */
    Property(Owner owner) {
        this(owner, 1, true);
    }

    Property(Owner owner, int width, boolean steps) {
        this.owner = owner;
        this.width = width;
        this.steps = steps;
    }

    /** Says what kind of thing has this property. */
    public Owner owner() {
        return owner;
    }

    /** Counts the numbers in one value; 0 where that depends on the rig. */
    public int width() {
        return width;
    }

    /** Tells whether the property jumps from value to value, and is never interpolated or blended. */
    public boolean steps() {
        return steps;
    }
}
