package dev.karakuri.rig.internal;

import dev.karakuri.internal.Names;
import dev.karakuri.internal.Require;
import dev.karakuri.rig.Part;
import dev.karakuri.rig.Picture;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import java.util.List;
import org.joml.Vector3f;

/** A 2D rig's parts. Each public int is the first channel of a row, which has a place for every part. */
public final class FlatParts {
    public final int count;
    public final int[] joints;
    public final BoxRows box;
    /** Followed by a row for green and one for blue. */
    public final int red;

    public final int opacity;
    public final int picture;
    public final int flip;
    public final int depth;
    /** Each part's pictures, by index. */
    public final Picture[][] pictures;

    final List<Part> list;
    final Names names;
    private final Names[] keys;

    FlatParts(List<Part> parts, Names jointNames, Layout layout) {
        list = List.copyOf(parts);
        count = Require.between("the number of parts", parts.size(), 0, Rig.MAX_JOINTS);
        names = new Names("part", parts.stream().map(Part::name).toList());
        joints = parts.stream().mapToInt(part -> jointOf(part, jointNames)).toArray();
        keys = parts.stream()
                .map(part -> new Names("picture", List.copyOf(part.pictures().keySet())))
                .toArray(Names[]::new);
        pictures = parts.stream()
                .map(part -> part.pictures().values().toArray(Picture[]::new))
                .toArray(Picture[][]::new);
        box = new BoxRows(
                layout.add(Property.WIDTH, joints),
                layout.add(Property.HEIGHT, joints),
                layout.add(Property.PIVOT_X, joints),
                layout.add(Property.PIVOT_Y, joints));
        red = layout.add(Property.COLOR, joints);
        opacity = layout.add(Property.OPACITY, joints);
        picture = layout.add(Property.PICTURE, joints);
        flip = layout.add(Property.FLIP, joints);
        depth = layout.add(Property.DEPTH, joints);
    }

    private static int jointOf(Part part, Names joints) {
        int joint = joints.find(part.joint());
        if (joint == Rig.NONE) {
            throw new IllegalArgumentException("part \"%s\" is on the joint \"%s\", which the rig lacks%s"
                    .formatted(part.name(), part.joint(), joints.hint(part.joint())));
        }
        return joint;
    }

    void putRest(Layout layout, float[] pose) {
        for (int index = 0; index < count; index++) {
            Part part = list.get(index);
            Vector3f color = part.color();
            String showing = part.showing();
            box.put(pose, index, part.box());
            layout.put(pose, Property.COLOR, index, color.x, color.y, color.z);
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

    /** The index of the picture that a part shows in a pose, or {@link Rig#NONE}. */
    public int shown(float[] pose, int part) {
        int index = (int) pose[picture + part];
        return index >= 0 && index < pictures[part].length ? index : Rig.NONE;
    }

    /** -1 for a part that is flipped in a pose, else 1. */
    public float side(float[] pose, int part) {
        return pose[flip + part] != 0 ? -1 : 1;
    }
}
