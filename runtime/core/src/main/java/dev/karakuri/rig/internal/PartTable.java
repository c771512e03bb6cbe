package dev.karakuri.rig.internal;

import dev.karakuri.internal.Names;
import dev.karakuri.internal.Require;
import dev.karakuri.rig.BlendMode;
import dev.karakuri.rig.Clipping;
import dev.karakuri.rig.Outfit;
import dev.karakuri.rig.Part;
import dev.karakuri.rig.Picture;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Sequence;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;

/** A 2D rig's parts. Each public int is the first channel of a row, which has a place for every part. */
public final class PartTable {
    public final int count;
    public final int[] joints;
    public final BoxRows box;
    /** Followed by a row for green and one for blue. */
    public final int red;

    /** Likewise, or {@link Rig#NONE} where no part has a dark colour. */
    public final int darkRed;

    public final int opacity;
    public final int picture;
    public final int flip;
    public final int depth;
    public final BlendMode[] blendModes;

    /** Every picture: the parts' own, and then those of each outfit. */
    public final CompiledPicture[] pictures;

    public final SequenceTable sequences;

    /** Whether any picture is a clipping polygon. */
    public final boolean clips;

    /** For each picture that is a clipping polygon, the last part that it cuts, or {@link Rig#NONE}. */
    public final int[] lastClipped;

    final List<Part> list;
    final Names names;
    final Names deformNames;
    private final Map<Integer, List<Integer>> byJoint;
    private final Names[] keys;
    private final int[] firstSlots;

    /** The slot of each picture. */
    private final int[] slots;

    /** The slots that hold a hit shape, in the part itself or in any outfit. */
    private final BitSet hitShapeSlots = new BitSet();

    /** Where the parts' own pictures start, then each outfit's, and then the end. */
    private final int[] firstPictures;

    /** A picture, with the part and the key that it was given for. */
    private record Given(int part, String key, Picture picture) {}

    PartTable(List<Part> parts, List<Outfit> outfits, Names jointNames, Layout layout) {
        list = List.copyOf(parts);
        count = Require.between("the number of parts", parts.size(), 0, Rig.MAX_JOINTS);
        names = new Names("part", parts.stream().map(Part::name).toList());
        joints = parts.stream()
                .mapToInt(part -> jointNames.referredBy(() -> "part \"" + part + "\" is on", part.joint()))
                .toArray();
        byJoint = IntStream.range(0, count).boxed().collect(Collectors.groupingBy(part -> joints[part]));
        blendModes = parts.stream().map(Part::blendMode).toArray(BlendMode[]::new);

        firstPictures = new int[outfits.size() + 2];
        List<Given> given = gather(outfits);
        keys = keysOf(given);
        firstSlots = new int[count + 1];
        for (int part = 0; part < count; part++) firstSlots[part + 1] = firstSlots[part] + keys[part].size();
        slots = given.stream()
                .mapToInt(each -> slot(each.part(), keys[each.part()].find(each.key())))
                .toArray();

        for (int index = 0; index < slots.length; index++) {
            if (given.get(index).picture().isHitShape()) hitShapeSlots.set(slots[index]);
        }

        box = new BoxRows(
                layout.add(Property.WIDTH, joints),
                layout.add(Property.HEIGHT, joints),
                layout.add(Property.PIVOT_X, joints),
                layout.add(Property.PIVOT_Y, joints));
        red = layout.add(Property.COLOR, joints);
        opacity = layout.add(Property.OPACITY, joints);
        darkRed = parts.stream().anyMatch(part -> part.darkColor() != null)
                ? layout.add(Property.DARK_COLOR, joints)
                : Rig.NONE;
        Deforms deforms = new Deforms();
        given.forEach(each ->
                framesOf(each.picture()).forEach(frame -> deforms.add(frame.mesh(), joints[each.part()])));
        deformNames = deforms.addRows(layout);
        picture = layout.add(Property.PICTURE, joints);
        flip = layout.add(Property.FLIP, joints);
        depth = layout.add(Property.DEPTH, joints);
        sequences = new SequenceTable(
                given.stream()
                        .flatMap(each -> Stream.ofNullable(each.picture().sequence())
                                .map(sequence -> Map.entry(sequence, joints[each.part()])))
                        .toList(),
                layout);
        clips = given.stream().anyMatch(each -> each.picture().clipping() != null);
        lastClipped =
                given.stream().mapToInt(each -> lastClippedBy(each.picture())).toArray();
        pictures = compile(given, jointNames, deforms);
    }

    private static List<Picture> framesOf(Picture picture) {
        Sequence sequence = picture.sequence();
        return sequence == null ? List.of(picture) : sequence.frames();
    }

    private int lastClippedBy(Picture picture) {
        Clipping clipping = picture.clipping();
        String last = clipping == null ? null : clipping.lastPart();
        return last == null ? Rig.NONE : names.referredBy(() -> "the clipping of \"" + picture + "\" ends at", last);
    }

    /** The frames of sequences come after the pictures that were given. */
    private CompiledPicture[] compile(List<Given> given, Names jointNames, Deforms deforms) {
        List<CompiledPicture> compiled = new ArrayList<>(), frames = new ArrayList<>();
        for (Given each : given) {
            Sequence sequence = each.picture().sequence();
            CompiledPicture.FrameRange range = null;
            if (sequence != null) {
                range = new CompiledPicture.FrameRange(
                        given.size() + frames.size(),
                        sequence.frames().size(),
                        sequence.restFrame(),
                        sequences.channel(sequence));
                for (Picture frame : sequence.frames())
                    frames.add(new CompiledPicture(frame, jointNames, deforms.channel(frame.mesh()), null));
            }
            compiled.add(new CompiledPicture(
                    each.picture(), jointNames, deforms.channel(each.picture().mesh()), range));
        }
        compiled.addAll(frames);
        return compiled.toArray(CompiledPicture[]::new);
    }

    private List<Given> gather(List<Outfit> outfits) {
        List<Given> given = new ArrayList<>();
        list.forEach(part -> gather(names.find(part.name()), part.pictures(), given));
        for (int index = 0; index < outfits.size(); index++) {
            Outfit outfit = outfits.get(index);
            firstPictures[index + 1] = given.size();
            outfit.pictures()
                    .forEach((part, own) ->
                            gather(names.referredBy(() -> "outfit \"" + outfit + "\" dresses", part), own, given));
        }
        firstPictures[outfits.size() + 1] = given.size();
        return given;
    }

    private static void gather(int part, Map<String, Picture> pictures, List<Given> dest) {
        pictures.forEach((key, picture) -> dest.add(new Given(part, key, picture)));
    }

    private Names[] keysOf(List<Given> given) {
        Map<Integer, List<String>> byPart = given.stream()
                .collect(Collectors.groupingBy(Given::part, Collectors.mapping(Given::key, Collectors.toList())));
        return IntStream.range(0, count)
                .mapToObj(part -> new Names(
                        "picture",
                        byPart.getOrDefault(part, List.of()).stream().distinct().toList()))
                .toArray(Names[]::new);
    }

    /** Returns a new array of the parts on some joints, in order. */
    public int[] on(int... joints) {
        return Arrays.stream(joints)
                .flatMap(
                        joint -> byJoint.getOrDefault(joint, List.of()).stream().mapToInt(part -> part))
                .sorted()
                .toArray();
    }

    /** The place of a part's key among the keys of all parts. */
    public int slot(int part, int key) {
        return firstSlots[part] + key;
    }

    /** Tells whether a part's key stands for a hit shape, in any outfit. No key that it lacks does. */
    public boolean isHitShape(int part, int key) {
        return key >= 0 && key < keys[part].size() && hitShapeSlots.get(slot(part, key));
    }

    /** Puts the indices of an outfit's pictures in their slots; for {@link Rig#NONE}, those of the parts' own. */
    void putPictures(int outfit, int[] dest) {
        for (int index = firstPictures[outfit + 1]; index < firstPictures[outfit + 2]; index++)
            dest[slots[index]] = index;
    }

    void putRest(Layout layout, float[] pose) {
        sequences.putRest(pose);
        for (int index = 0; index < count; index++) {
            Part part = list.get(index);
            Vector3f color = part.color();
            String showing = part.showing();
            box.put(pose, index, part.box());
            layout.put(pose, Property.COLOR, index, color.x, color.y, color.z);
            Vector3f dark = part.darkColor();
            if (dark != null) layout.put(pose, Property.DARK_COLOR, index, dark.x, dark.y, dark.z);
            pose[opacity + index] = part.opacity();
            pose[picture + index] = showing == null ? Rig.NONE : keys[index].find(showing);
            pose[flip + index] = part.flipped() ? 1 : 0;
            pose[depth + index] = part.depth();
        }
    }

    public int checked(int part) {
        return Require.index("part", part, count);
    }

    /** The keys of a part's pictures. */
    public Names keys(int part) {
        return keys[checked(part)];
    }

    /** The index of the key that a part shows in a pose, or {@link Rig#NONE}. */
    public int shown(float[] pose, int part) {
        int index = (int) pose[picture + part];
        return index >= 0 && index < firstSlots[part + 1] - firstSlots[part] ? index : Rig.NONE;
    }

    /** -1 for a part that is flipped in a pose, else 1. */
    public float side(float[] pose, int part) {
        return pose[flip + part] != 0 ? -1 : 1;
    }
}
