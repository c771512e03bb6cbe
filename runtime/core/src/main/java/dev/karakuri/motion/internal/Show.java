package dev.karakuri.motion.internal;

import dev.karakuri.internal.Names;
import dev.karakuri.motion.Move;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.internal.CompiledRig2D;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Switches pictures, or hides them. A hit shape is only borrowed, so for each part it keeps the picture that one replaced. */
public final class Show extends Action {
    /** A slot holds a picture's index plus this, so that 0 is left to mean that nothing was replaced. */
    private static final int BIAS = 1 - Rig.NONE;

    private final CompiledRig2D rig;
    private final int[] parts;
    private final int[] pictures;
    private final int[] channels;
    private final boolean hides;

    public Show(Move move, CompiledRig2D rig, int joint) {
        this.rig = rig;
        String picture = move.text("picture", "");
        hides = picture.isEmpty();
        parts = partsShown(move, rig);
        pictures = Arrays.stream(parts)
                .map(part -> rig.parts.keys(part).find(picture))
                .toArray();
        channels = Arrays.stream(parts).map(part -> rig.parts.picture + part).toArray();
    }

    /**
     * Says that none of the parts which a {@code show} means has its picture. An empty name is not a mistake: it hides
     * the parts.
     */
    public static Optional<String> missingPicture(Move move, Rig2D rig) {
        int[] parts = partsShown(move, (CompiledRig2D) rig);
        String picture = move.text("picture", "");
        if (parts.length == 0
                || picture.isEmpty()
                || Arrays.stream(parts)
                        .anyMatch(part -> ((CompiledRig2D) rig).parts.keys(part).find(picture) != Rig.NONE))
            return Optional.empty();
        List<String> known = Arrays.stream(parts)
                .boxed()
                .flatMap(part -> rig.pictureKeys(part).stream())
                .distinct()
                .toList();
        return Optional.of("\"%s\" has no picture \"%s\", so it is hidden%s"
                .formatted(move.joint(), picture, new Names("picture", known).hint(picture)));
    }

    /** The parts that a move of pictures means: the one of its name, or else those on its joint. */
    static int[] partsShown(Move move, CompiledRig2D rig) {
        String name = Objects.requireNonNull(move.joint());
        int part = rig.names(Property.Owner.PART).find(name);
        return part != Rig.NONE ? new int[] {part} : rig.parts.on(rig.findJoint(name));
    }

    @Override
    int[] slotChannels() {
        return channels;
    }

    @Override
    void begin(Stage stage) {
        for (int i = 0; i < parts.length; i++) {
            int found = (int) stage.pose[channels[i]];
            if (hides) stage.slots[stage.at + i] = rig.parts.isHitShape(parts[i], found) ? (float) (found + BIAS) : 0;
            // A loop may find a shape that its last pass left on, and still owes what it found at first.
            boolean owes = stage.slots[stage.at + i] != 0 && rig.parts.isHitShape(parts[i], found);
            if (!owes && found != pictures[i] && rig.parts.isHitShape(parts[i], pictures[i]))
                stage.slots[stage.at + i] = (float) (found + BIAS);
            stage.pose[channels[i]] = pictures[i];
        }
    }

    @Override
    void undo(Stage stage) {
        for (int i = 0; i < parts.length; i++) {
            float slot = stage.slots[stage.at + i];
            if (slot != 0 && stage.pose[channels[i]] == pictures[i]) stage.pose[channels[i]] = replaced(i, slot);
        }
    }

    /** The picture that a slot holds, or none if the part has no such. */
    private int replaced(int index, float slot) {
        int picture = (int) slot - BIAS;
        return picture >= 0 && picture < rig.parts.keys(parts[index]).size() ? picture : Rig.NONE;
    }

    @Override
    boolean borrowsAcrossPasses() {
        // Otherwise cancelling a loop would bring back the shape that its last pass showed and then hid.
        return !hides;
    }

    @Override
    void restored(float[] slots, int at, float elapsed) {
        Arrays.fill(slots, at, at + parts.length, 0);
    }

    @Override
    float carried(int slot, Action old, int oldSlot, float value) {
        if (value == 0 || !(old instanceof Show other)) return 0;
        int picture = other.replaced(oldSlot, value);
        if (picture != Rig.NONE)
            picture = rig.parts
                    .keys(parts[slot])
                    .find(other.rig.parts.keys(other.parts[oldSlot]).get(picture));
        return (float) (picture + BIAS);
    }
}
