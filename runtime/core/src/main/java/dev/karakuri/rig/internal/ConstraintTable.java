package dev.karakuri.rig.internal;

import dev.karakuri.internal.Names;
import dev.karakuri.internal.Require;
import dev.karakuri.rig.Constraint;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A rig's constraints, checked, with their joints and their channels looked up. The rig fills it while it is being built. */
public final class ConstraintTable {
    public final List<Constraint<?>> list;
    public final List<ConstraintSpec> specs;
    public final Names names;
    public final int[][] joints;
    public final int[][] anchors;

    /** Each constraint's target and pole, or {@link Rig#NONE}. */
    public final int[] targets;

    public final int[] poles;

    public final int count;

    /** Where each constraint's row starts among the {@link SolveInputs}' rows, and then the end. */
    public final int[] rows;

    /** Where each constraint's slots start among them all, and then the end. */
    public final int[] slots;

    /** The channel of each constraint's weight. */
    final int[] weights;

    final BoundModifier<?>[] modifiers;

    /** The channels that modifiers may change, in order: the transforms of the joints that they name, and then any others. */
    int[] constrained = {};

    /** How many of those are transforms. */
    int constrainedTransforms;

    private final Map<Property, int[]> starts = new HashMap<>();

    ConstraintTable(List<ConstraintSpec> constraints, Names jointNames) {
        count = Require.between("the number of constraints", constraints.size(), 0, Rig.MAX_CONSTRAINTS);
        specs = List.copyOf(constraints);
        list = specs.stream().<Constraint<?>>map(ConstraintSpec::constraint).toList();
        names = new Names("constraint", list.stream().map(Constraint::name).toList());
        joints = list.stream()
                .map(each -> each.joints().stream()
                        .mapToInt(joint -> find(each, joint, jointNames))
                        .toArray())
                .toArray(int[][]::new);
        anchors = specs.stream()
                .map(each -> each.anchors().stream()
                        .mapToInt(joint -> find(each.constraint(), joint, jointNames))
                        .toArray())
                .toArray(int[][]::new);
        targets = list.stream()
                .mapToInt(each -> find(each, each.target(), jointNames))
                .toArray();
        poles = specs.stream()
                .mapToInt(each -> find(each.constraint(), each.pole(), jointNames))
                .toArray();
        rows = new int[count + 1];
        slots = new int[count + 1];
        weights = new int[count];
        modifiers = new BoundModifier<?>[count];
    }

    private static int find(Constraint<?> constraint, @Nullable String joint, Names names) {
        return joint == null ? Rig.NONE : names.referredBy(() -> "constraint \"" + constraint + "\" needs", joint);
    }

    /** Makes the modifiers, once the rig has all its channels. */
    void bind(CompiledRig rig, Property... transform) {
        for (int index = 0; index < count; index++) {
            modifiers[index] = specs.get(index).binder().apply(rig, index);
            weights[index] = channel(index, Property.WEIGHT);
            rows[index + 1] = rows[index] + SolveInputs.ROW + modifiers[index].inputs();
            slots[index + 1] = slots[index] + modifiers[index].slots();
        }
        int[] transforms = Arrays.stream(joints)
                .flatMapToInt(Arrays::stream)
                .distinct()
                .flatMap(joint -> Arrays.stream(transform)
                        .flatMapToInt(property -> Arrays.stream(rig.layout.channels(property, joint))))
                .toArray();
        constrainedTransforms = transforms.length;
        constrained = IntStream.concat(
                        Arrays.stream(transforms), Arrays.stream(modifiers).flatMapToInt(BoundModifier::channels))
                .distinct()
                .sorted()
                .toArray();
    }

    /** Tells whether modifiers may change more than transforms: parts, deforms or morph weights. */
    public boolean changesLooks() {
        return constrained.length > constrainedTransforms;
    }

    /** Counts the channels that modifiers may change. */
    public int constrainedCount() {
        return constrained.length;
    }

    /** A channel's place among those, or {@link Rig#NONE}. */
    public int placeOf(int channel) {
        return Math.max(Arrays.binarySearch(constrained, channel), Rig.NONE);
    }

    /** Writes those channels that are transforms into a pose, each from its place. */
    public void putTransforms(float[] values, float[] pose) {
        for (int i = 0; i < constrainedTransforms; i++) pose[constrained[i]] = values[i];
    }

    /** Writes the others likewise. */
    public void putLooks(float[] values, float[] pose) {
        for (int i = constrainedTransforms; i < values.length; i++) pose[constrained[i]] = values[i];
    }

    /** Appends the channels that blend, or those that step. A mask treats them as their constraint's first joint. */
    void addRows(Layout layout, boolean stepped) {
        int[] owners = Arrays.stream(joints)
                .mapToInt(own -> own.length == 0 ? Rig.NONE : own[0])
                .toArray();
        for (Property property : Property.values()) {
            int[] widths = specs.stream()
                    .mapToInt(own -> own.properties().containsKey(property) ? 1 : 0)
                    .toArray();
            if (property.steps() == stepped && Arrays.stream(widths).sum() > 0)
                starts.put(property, layout.addPacked(property, owners, widths));
        }
    }

    void putRest(float[] pose) {
        for (int index = 0; index < count; index++) {
            for (Map.Entry<Property, Float> each : specs.get(index).properties().entrySet())
                pose[channel(index, each.getKey())] = each.getValue();
        }
    }

    public int checked(int constraint) {
        return Require.index("constraint", constraint, targets.length);
    }

    /** Returns a constraint's modifier, or refuses a constraint that is not what the caller says that it needs. */
    public <M> M modifier(int constraint, Class<M> type, String needed) {
        if (type.isInstance(modifiers[checked(constraint)])) return type.cast(modifiers[constraint]);
        throw new IllegalArgumentException("constraint \"" + names.get(constraint) + "\" is not " + needed);
    }

    public boolean isSpring(int constraint) {
        return modifiers[constraint] instanceof SpringSolver;
    }

    public boolean takesPole(int constraint) {
        return specs.get(checked(constraint)).takesPole();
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
