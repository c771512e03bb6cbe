package dev.karakuri.rig;

/**
 * What a 2D joint takes from its parent. Its position always follows the parent, and the character's placement applies
 * in full.
 */
public enum Inherit {
    /** All of the parent's transform. */
    ALL(0),
    /** The position alone. */
    POSITION_ONLY(1),
    /** Neither rotation nor reflection. The parent's stretch stays, along the parent's own directions. */
    NO_ROTATION(2),
    /** No scale: the joint points where it otherwise would, at its own size, and is reflected with its parent. */
    NO_SCALE(3),
    /** The same, but it is never reflected. */
    NO_SCALE_OR_REFLECTION(4);

    private static final Inherit[] BY_NUMBER = values();

    private final int number;

    Inherit(int number) {
        this.number = number;
    }

    /** Returns the value that stands for this in a track of {@link Property#INHERIT}. */
    public int number() {
        return number;
    }

    /** Returns what a track's value stands for, which is {@link #ALL} for an unknown one. */
    public static Inherit of(float number) {
        return number > 0 && number < BY_NUMBER.length ? BY_NUMBER[(int) number] : ALL;
    }
}
