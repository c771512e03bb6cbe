package dev.karakuri.rig.internal;

import dev.karakuri.internal.Names;
import dev.karakuri.internal.Require;
import dev.karakuri.rig.Constraint;
import dev.karakuri.rig.Follow2D;
import dev.karakuri.rig.Ik2D;
import dev.karakuri.rig.Ik3D;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A rig's constraints, checked, with their joints and their channels looked up. */
public final class ConstraintTable {
    public final List<Constraint<?>> list;
    public final Names names;
    public final int[][] joints;

    /** Each constraint's target and pole, or {@link Rig#NONE}. */
    public final int[] targets;

    public final int[] poles;

    private final List<Map<Property, Float>> rest;
    private final Map<Property, int[]> starts = new EnumMap<>(Property.class);

    ConstraintTable(List<Constraint<?>> constraints, Names jointNames) {
        Require.between("the number of constraints", constraints.size(), 0, Rig.MAX_CONSTRAINTS);
        list = List.copyOf(constraints);
        names = new Names("constraint", list.stream().map(Constraint::name).toList());
        joints = list.stream()
                .map(each -> each.joints().stream()
                        .mapToInt(joint -> find(each, joint, jointNames))
                        .toArray())
                .toArray(int[][]::new);
        targets = list.stream()
                .mapToInt(each -> find(each, each.target(), jointNames))
                .toArray();
        poles = list.stream()
                .mapToInt(each -> find(each, each instanceof Ik3D ik ? ik.pole() : null, jointNames))
                .toArray();
        rest = list.stream().map(ConstraintTable::restOf).toList();
    }

    private static int find(Constraint<?> constraint, @Nullable String joint, Names names) {
        return joint == null ? Rig.NONE : names.referredBy(() -> "constraint \"" + constraint + "\" needs", joint);
    }

    private static Map<Property, Float> restOf(Constraint<?> constraint) {
        Map<Property, Float> rest = new EnumMap<>(Map.of(Property.WEIGHT, constraint.weight()));
        if (constraint instanceof Ik2D ik) {
            rest.put(Property.SOFTNESS, ik.softness());
            rest.put(Property.BEND, ik.bendsPositive() ? 1f : 0f);
            rest.put(Property.STRETCH, ik.stretches() ? 1f : 0f);
            rest.put(Property.COMPRESS, ik.compresses() ? 1f : 0f);
        }
        if (constraint instanceof Follow2D follow) {
            for (Follow2D.Aspect aspect : Follow2D.Aspect.values()) rest.put(aspect.property(), follow.weight(aspect));
        }
        return rest;
    }

    /** Refuses a constraint of the other dimension, and a limb whose joints do not hang from each other. */
    void check(CompiledRig rig) {
        for (int index = 0; index < list.size(); index++) {
            Constraint<?> constraint = list.get(index);
            if ((constraint instanceof Ik2D || constraint instanceof Follow2D) != rig instanceof Rig2D) {
                throw new IllegalArgumentException("constraint \"" + constraint + "\" is not for a "
                        + (rig instanceof Rig2D ? "2D" : "3D") + " rig");
            }
            int[] limb = joints[index];
            for (int i = 1; i < limb.length && !(constraint instanceof Follow2D); i++) {
                if (constraint instanceof Ik2D
                        ? rig.parents[limb[i]] != limb[i - 1]
                        : !rig.inSubtree(limb[i - 1], limb[i])) {
                    throw new IllegalArgumentException("constraint \"%s\" needs \"%s\" to hang from \"%s\""
                            .formatted(
                                    constraint,
                                    constraint.joints().get(i),
                                    constraint.joints().get(i - 1)));
                }
            }
        }
    }

    /** Appends the channels that blend, or those that step. A mask treats them as their constraint's first joint. */
    void addRows(Layout layout, boolean stepped) {
        int[] owners = Arrays.stream(joints).mapToInt(own -> own[0]).toArray();
        for (Property property : Property.values()) {
            int[] widths = rest.stream()
                    .mapToInt(own -> own.containsKey(property) ? 1 : 0)
                    .toArray();
            if (property.steps() == stepped && Arrays.stream(widths).sum() > 0)
                starts.put(property, layout.addPacked(property, owners, widths));
        }
    }

    void putRest(float[] pose) {
        for (int index = 0; index < rest.size(); index++) {
            for (Map.Entry<Property, Float> each : rest.get(index).entrySet())
                pose[channel(index, each.getKey())] = each.getValue();
        }
    }

    public int checked(int constraint) {
        return Require.index("constraint", constraint, targets.length);
    }

    /** The channel of a constraint's property, which it must have. */
    public int channel(int constraint, Property property) {
        int[] row = starts.get(property);
        if (row == null || row[checked(constraint)] == row[constraint + 1]) {
            throw new IllegalArgumentException("constraint \"" + names.get(constraint) + "\" has no " + property);
        }
        return row[constraint];
    }
}
