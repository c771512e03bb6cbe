package dev.karakuri.pose.internal;

import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.internal.CompiledRig;
import dev.karakuri.rig.internal.CompiledRig2D;
import dev.karakuri.rig.internal.NameMapping;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Matches the joints, channels and definitions of one rig to those of a rig that was derived from it, by name. */
public abstract class RigMapping {
    public final CompiledRig from;
    public final CompiledRig to;
    protected final NameMapping names;

    private final int[] channels;
    private final Map<Object, Object> carried = new HashMap<>();

    protected RigMapping(CompiledRig from, CompiledRig to, Map<String, String> renames) {
        this.from = from;
        this.to = to;
        names = new NameMapping(from, to, Map.copyOf(renames));
        channels = new int[from.layout.size()];
        Arrays.fill(channels, Rig.NONE);
        for (Property property : Property.values()) {
            for (int owner = 0; owner < from.names(property.owner()).size(); owner++) {
                int[] own = from.layout.channels(property, owner);
                int[] other = counterparts(property, owner);
                for (int i = 0; i < own.length && own.length == other.length; i++) channels[own[i]] = other[i];
            }
        }
    }

    /** Makes the counterpart of a clip, a motion or another definition. */
    protected abstract Object convert(Object definition);

    /** The counterpart of a definition, which is made once. */
    public final Object definition(Object definition) {
        Object known = carried.get(definition);
        if (known == null) {
            known = convert(definition);
            carried.put(definition, known);
        }
        return known;
    }

    /** The counterpart of a joint or a part, or {@link Rig#NONE}. */
    public final int index(Property.Owner kind, int index) {
        String name = names.name(kind, from.names(kind).get(index));
        return name == null ? Rig.NONE : to.names(kind).find(name);
    }

    /** The counterpart of a channel, or {@link Rig#NONE}. */
    public final int channel(int channel) {
        return channels[channel];
    }

    private int[] counterparts(Property property, int owner) {
        int other = index(property.owner(), owner);
        return other == Rig.NONE ? new int[0] : to.layout.channels(property, other);
    }

    /** Carries over what differs from the old rest pose; all else takes the new one, so that a moved joint has moved. */
    final void pose(float[] old, float[] dest) {
        float[] rest = from.rest();
        System.arraycopy(to.rest(), 0, dest, 0, dest.length);
        for (Property property : Property.values()) {
            for (int owner = 0; owner < from.names(property.owner()).size(); owner++) {
                int[] own = from.layout.channels(property, owner);
                if (Arrays.stream(own).allMatch(each -> old[each] == rest[each]) || channels[own[0]] == Rig.NONE)
                    continue;
                boolean adds = !property.steps() && property != Property.ROTATION;
                for (int each : own)
                    dest[channels[each]] = adds ? old[each] + (dest[channels[each]] - rest[each]) : old[each];
                if (property == Property.PICTURE) dest[channels[own[0]]] = picture(owner, (int) old[own[0]]);
            }
        }
    }

    /** Carries over a number for each of the first channels. A channel that is new gets 0. */
    final void channels(float[] old, float[] dest) {
        Arrays.fill(dest, 0);
        for (int channel = 0; channel < old.length; channel++) {
            if (channels[channel] != Rig.NONE) dest[channels[channel]] = old[channel];
        }
    }

    private int picture(int part, int picture) {
        if (picture == Rig.NONE) return picture;
        String key = ((CompiledRig2D) from).parts.keys(part).get(picture);
        return ((CompiledRig2D) to).parts.keys(index(Property.Owner.PART, part)).find(key);
    }
}
