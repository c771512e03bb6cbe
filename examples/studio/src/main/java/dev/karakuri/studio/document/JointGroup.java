package dev.karakuri.studio.document;

import dev.karakuri.characters.Character2D;
import dev.karakuri.rig.Outfit;
import dev.karakuri.rig.Part;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.jspecify.annotations.Nullable;

/**
 * Joints that are edited together. One that hangs from another of them just follows it, so it is moved, turned or copied
 * only once.
 */
public record JointGroup(List<String> joints) {
    public JointGroup {
        joints = List.copyOf(joints);
    }

    /** Adds a joint that is not in the group, or takes out one that is, unless it is the only one. */
    public JointGroup toggled(String joint) {
        List<String> changed = new ArrayList<>(joints);
        if (!changed.remove(joint)) changed.add(joint);
        return changed.isEmpty() ? this : new JointGroup(changed);
    }

    /** The group with one of its joints moved to the end; for any other joint, that one alone. */
    public JointGroup pointedAt(String joint) {
        return joints.contains(joint) ? toggled(joint).toggled(joint) : new JointGroup(List.of(joint));
    }

    /** The joints that hang from no other of the group. */
    List<String> tops(Rig rig) {
        Set<String> members = new HashSet<>(joints);
        return joints.stream()
                .filter(name -> IntStream.iterate(rig.parent(rig.joint(name)), above -> above != Rig.NONE, rig::parent)
                        .noneMatch(above -> members.contains(rig.jointNames().get(above))))
                .toList();
    }

    /** Moves the joints by the same step in the world. */
    public Rig2D moved(Rig2D rig, Vector2fc step) {
        Character2D character = Character2D.of(rig);
        int[] tops = tops(rig).stream().mapToInt(rig::joint).toArray();
        return Posing.moved(
                rig,
                tops,
                Arrays.stream(tops)
                        .mapToObj(joint ->
                                character.worldPosition(joint, new Vector2f()).add(step))
                        .toList());
    }

    /** Turns the joints by the same angle, each where it stands. */
    public Rig2D turned(Rig2D rig, double degrees) {
        Rig2D turned = rig;
        for (String top : tops(rig)) turned = Posing.turned(turned, top, degrees);
        return turned;
    }

    public Document remove(Document document) {
        Document left = document;
        for (String top : tops(document.rig())) left = RigEdits.remove(left, top);
        return left;
    }

    /** Hangs the joints from another, or with null from none, and leaves them where they are. */
    public Document reparent(Document document, @Nullable String parent) {
        Document changed = document;
        for (String top : tops(document.rig())) changed = RigEdits.reparent(changed, top, parent);
        return changed;
    }

    /** Copies the joints in place, with all below them and their pictures in every outfit. Constraints are not copied. */
    public Document duplicate(Document document) {
        Rig2D rig = document.flat();
        List<String> tops = tops(rig);
        Map<String, String> copies = new LinkedHashMap<>();
        Set<String> taken = new HashSet<>(rig.jointNames());
        rig.parts().forEach(part -> taken.add(part.name()));

        // Renaming the originals in a second rig makes meshes and outfits name the copies.
        Rig2D.Builder renamed = rig.toBuilder();
        for (String top : tops) {
            for (int joint : rig.subtree(rig.joint(top))) {
                String name = rig.jointNames().get(joint), copy = take(name, taken);
                copies.put(name, copy);
                renamed.rename(name, copy);
            }
        }
        for (Part part : rig.parts()) {
            if (copies.containsKey(part.joint()) && !part.name().equals(part.joint()))
                renamed.renamePart(part.name(), take(part.name(), taken));
        }
        Rig2D donor = renamed.build();

        Rig2D.Builder both = rig.toBuilder();
        for (String top : tops)
            both.graft(
                    donor,
                    Objects.requireNonNull(copies.get(top)),
                    rig.restJoint(rig.joint(top)).parent());
        for (Outfit outfit : rig.outfits())
            both.removeOutfit(outfit.name())
                    .outfit(joined(outfit, donor.outfits().get(donor.outfit(outfit.name()))));
        return document.withRig(both.build());
    }

    /** The uppermost of the joints that an edit added. */
    public static JointGroup added(Rig before, Rig after) {
        return new JointGroup(new JointGroup(after.jointNames().stream()
                        .filter(name -> before.findJoint(name) == Rig.NONE)
                        .toList())
                .tops(after));
    }

    private static String take(String original, Set<String> taken) {
        String name = RigEdits.freeName(original, taken);
        taken.add(name);
        return name;
    }

    /** Where both have a picture under the same key of the same part, the original's stays. */
    private static Outfit joined(Outfit original, Outfit copied) {
        Outfit.Builder joined = Outfit.builder(original.name());
        original.pictures().forEach((part, own) -> own.forEach((key, picture) -> joined.picture(part, key, picture)));
        copied.pictures().forEach((part, own) -> {
            if (!original.pictures().containsKey(part))
                own.forEach((key, picture) -> joined.picture(part, key, picture));
        });
        Stream.concat(original.joints().stream(), copied.joints().stream()).forEachOrdered(joined::joint);
        original.constraints().forEach(joined::constraint);
        return joined.build();
    }
}
