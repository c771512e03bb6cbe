package dev.karakuri.retarget;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The 55 standard bones of a humanoid, as VRM 1.0 defines them. Each is listed after its parent. */
public enum HumanBone {
    HIPS(null),
    SPINE(HIPS),
    CHEST(SPINE),
    UPPER_CHEST(CHEST),
    NECK(UPPER_CHEST),
    HEAD(NECK),
    JAW(HEAD),
    LEFT_EYE(HEAD),
    LEFT_UPPER_LEG(HIPS),
    LEFT_LOWER_LEG(LEFT_UPPER_LEG),
    LEFT_FOOT(LEFT_LOWER_LEG),
    LEFT_TOES(LEFT_FOOT),
    LEFT_SHOULDER(UPPER_CHEST),
    LEFT_UPPER_ARM(LEFT_SHOULDER),
    LEFT_LOWER_ARM(LEFT_UPPER_ARM),
    LEFT_HAND(LEFT_LOWER_ARM),
    LEFT_THUMB_METACARPAL(LEFT_HAND),
    LEFT_THUMB_PROXIMAL(LEFT_THUMB_METACARPAL),
    LEFT_THUMB_DISTAL(LEFT_THUMB_PROXIMAL),
    LEFT_INDEX_PROXIMAL(LEFT_HAND),
    LEFT_INDEX_INTERMEDIATE(LEFT_INDEX_PROXIMAL),
    LEFT_INDEX_DISTAL(LEFT_INDEX_INTERMEDIATE),
    LEFT_MIDDLE_PROXIMAL(LEFT_HAND),
    LEFT_MIDDLE_INTERMEDIATE(LEFT_MIDDLE_PROXIMAL),
    LEFT_MIDDLE_DISTAL(LEFT_MIDDLE_INTERMEDIATE),
    LEFT_RING_PROXIMAL(LEFT_HAND),
    LEFT_RING_INTERMEDIATE(LEFT_RING_PROXIMAL),
    LEFT_RING_DISTAL(LEFT_RING_INTERMEDIATE),
    LEFT_LITTLE_PROXIMAL(LEFT_HAND),
    LEFT_LITTLE_INTERMEDIATE(LEFT_LITTLE_PROXIMAL),
    LEFT_LITTLE_DISTAL(LEFT_LITTLE_INTERMEDIATE),
    RIGHT_EYE(HEAD),
    RIGHT_UPPER_LEG(HIPS),
    RIGHT_LOWER_LEG(RIGHT_UPPER_LEG),
    RIGHT_FOOT(RIGHT_LOWER_LEG),
    RIGHT_TOES(RIGHT_FOOT),
    RIGHT_SHOULDER(UPPER_CHEST),
    RIGHT_UPPER_ARM(RIGHT_SHOULDER),
    RIGHT_LOWER_ARM(RIGHT_UPPER_ARM),
    RIGHT_HAND(RIGHT_LOWER_ARM),
    RIGHT_THUMB_METACARPAL(RIGHT_HAND),
    RIGHT_THUMB_PROXIMAL(RIGHT_THUMB_METACARPAL),
    RIGHT_THUMB_DISTAL(RIGHT_THUMB_PROXIMAL),
    RIGHT_INDEX_PROXIMAL(RIGHT_HAND),
    RIGHT_INDEX_INTERMEDIATE(RIGHT_INDEX_PROXIMAL),
    RIGHT_INDEX_DISTAL(RIGHT_INDEX_INTERMEDIATE),
    RIGHT_MIDDLE_PROXIMAL(RIGHT_HAND),
    RIGHT_MIDDLE_INTERMEDIATE(RIGHT_MIDDLE_PROXIMAL),
    RIGHT_MIDDLE_DISTAL(RIGHT_MIDDLE_INTERMEDIATE),
    RIGHT_RING_PROXIMAL(RIGHT_HAND),
    RIGHT_RING_INTERMEDIATE(RIGHT_RING_PROXIMAL),
    RIGHT_RING_DISTAL(RIGHT_RING_INTERMEDIATE),
    RIGHT_LITTLE_PROXIMAL(RIGHT_HAND),
    RIGHT_LITTLE_INTERMEDIATE(RIGHT_LITTLE_PROXIMAL),
    RIGHT_LITTLE_DISTAL(RIGHT_LITTLE_INTERMEDIATE);

    private static final List<HumanBone> ALL = List.of(values());
    private static final int PER_SIDE = 24;

    private final @Nullable HumanBone parent;

    HumanBone(@Nullable HumanBone parent) {
        this.parent = parent;
    }

    /** Returns the next bone towards the hips, which a rig may lack, or null for the hips. */
    public @Nullable HumanBone parent() {
        return parent;
    }

    /** Returns the same bone on the other side, or this one if it lies in the middle. */
    @SuppressWarnings("EnumOrdinal") // The two sides are listed in the same order.
    public HumanBone opposite() {
        if (compareTo(LEFT_EYE) < 0) return this;
        return ALL.get(compareTo(RIGHT_EYE) < 0 ? ordinal() + PER_SIDE : ordinal() - PER_SIDE);
    }

    /** Returns whether every humanoid has this bone: the hips, the spine, the head and three bones of each limb. */
    public boolean isRequired() {
        return switch (compareTo(RIGHT_EYE) < 0 ? this : opposite()) {
            case HIPS,
                    SPINE,
                    HEAD,
                    LEFT_UPPER_LEG,
                    LEFT_LOWER_LEG,
                    LEFT_FOOT,
                    LEFT_UPPER_ARM,
                    LEFT_LOWER_ARM,
                    LEFT_HAND -> true;
            default -> false;
        };
    }

    /** Returns the name that files use, such as {@code leftUpperArm}. */
    public String vrmName() {
        StringBuilder name = new StringBuilder(name().toLowerCase(Locale.ROOT));
        for (int gap = name.indexOf("_"); gap >= 0; gap = name.indexOf("_"))
            name.replace(gap, gap + 2, String.valueOf(Character.toUpperCase(name.charAt(gap + 1))));
        return name.toString();
    }
}
