package dev.karakuri.rig;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.karakuri.internal.Require;
import dev.karakuri.rig.internal.BoundModifier;
import dev.karakuri.rig.internal.CompiledRig;
import dev.karakuri.rig.internal.ConstraintSpec;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A rule that moves joints after the mixer has posed them, toward a target. A rig's constraints run in the order in
 * which they were added, and each sees what the earlier ones left. They show in the world transforms, and leave the
 * local pose alone. Immutable; each setter returns a changed copy. Later releases may add more kinds.
 *
 * @param <C> the kind of constraint
 */
@CheckReturnValue
public abstract class Constraint<C extends Constraint<C>> {
    /** The first of a constraint's values. Those of its kind follow. */
    static final int WEIGHT = 0;

    final Links links;
    final float[] values;

    /**
     * All the names in a constraint.
     *
     * @param anchors joints that it only reads, such as those that colliders are on
     * @param part a part that it reads
     */
    record Links(
            String name,
            List<String> joints,
            @Nullable String target,
            @Nullable String pole,
            List<String> anchors,
            @Nullable String part) {
        Links(String name, List<String> joints) {
            this(Require.name("constraint", name), List.copyOf(joints), null, null, List.of(), null);
            if (joints.isEmpty() || Set.copyOf(joints).size() < joints.size()) {
                throw new IllegalArgumentException(
                        "constraint \"" + name + "\" must name each of its joints once, but names " + joints);
            }
        }

        Links withPole(@Nullable String joint) {
            return new Links(name, joints, target, joint, anchors, part);
        }

        Links withAnchors(List<String> others) {
            return new Links(name, joints, target, pole, List.copyOf(others), part);
        }

        Links withJoints(List<String> others) {
            return new Links(name, new Links(name, others).joints, target, pole, anchors, part);
        }

        Links withPart(String other) {
            return new Links(name, joints, target, pole, anchors, other);
        }
    }

    Constraint(Links links, float[] values) {
        this.links = links;
        this.values = values;
        for (float value : values) Require.finite("each number of a constraint", value);
    }

    /** Returns the name, which is unique among a rig's constraints. */
    public final String name() {
        return links.name();
    }

    /** Names the joints that it acts on. */
    public final List<String> joints() {
        return links.joints();
    }

    /** Names the joint that is its target, or returns null. */
    public final @Nullable String target() {
        return links.target();
    }

    /** Makes a joint its target. With none, a built-in kind does nothing until it is given a point of the world. */
    public final C target(@Nullable String joint) {
        return copy(new Links(name(), joints(), joint, links.pole(), links.anchors(), links.part()), values);
    }

    /** Returns the weight at rest. */
    public final float weight() {
        return values[WEIGHT];
    }

    /** Says how much of its effect shows at rest: all at 1, which it starts with, and none at 0. Other weights overshoot. */
    public final C weight(float weight) {
        return with(WEIGHT, weight);
    }

    final C renamed(String from, String to) {
        UnaryOperator<String> rename = joint -> joint.equals(from) ? to : joint;
        return copy(
                new Links(
                        name(),
                        joints().stream().map(rename).toList(),
                        from.equals(target()) ? to : target(),
                        from.equals(links.pole()) ? to : links.pole(),
                        links.anchors().stream().map(rename).toList(),
                        links.part()),
                values);
    }

    final C withPartRenamed(String from, String to) {
        return copy(from.equals(links.part()) ? links.withPart(to) : links, values);
    }

    final boolean needsAny(Set<String> joints) {
        return joints().stream().anyMatch(joints::contains)
                || joints.contains(target())
                || joints.contains(links.pole())
                || links.anchors().stream().anyMatch(joints::contains);
    }

    final C with(int at, float... changed) {
        float[] copy = values.clone();
        System.arraycopy(changed, 0, copy, at, changed.length);
        return copy(links, copy);
    }

    final C with(int at, boolean flag) {
        return with(at, flag ? 1f : 0f);
    }

    abstract C copy(Links links, float[] values);

    /** Tells its kind from every other, on any machine. */
    String kindName() {
        return getClass().getSimpleName();
    }

    /** Makes what it does on a rig, where it has an index; or refuses a rig that it does not fit. */
    abstract BoundModifier<?> bind(CompiledRig rig, int index);

    /** What clips can key on it beside its weight, with the values at rest. */
    Map<Property, Float> properties() {
        return Map.of();
    }

    boolean takesPole() {
        return false;
    }

    /** What it holds beside its links and its values. */
    List<?> contents() {
        return List.of();
    }

    final ConstraintSpec spec() {
        Map<Property, Float> properties = new EnumMap<>(Map.of(Property.WEIGHT, weight()));
        properties.putAll(properties());
        List<Float> numbers =
                IntStream.range(0, values.length).mapToObj(i -> values[i]).toList();
        return new ConstraintSpec(
                this,
                kindName(),
                numbers,
                takesPole(),
                links.pole(),
                links.anchors(),
                Map.copyOf(properties),
                this::bind);
    }

    /** Returns a rig as the kind that this constraint is for, or refuses it. */
    final <R extends CompiledRig> R require(Class<R> kind, CompiledRig rig) {
        if (kind.isInstance(rig)) return kind.cast(rig);
        throw new IllegalArgumentException(
                "constraint \"" + this + "\" is not for a " + (rig instanceof Rig2D ? "2D" : "3D") + " rig");
    }

    /** Refuses a limb in which a joint does not hang from the one before, as a test of the two says. */
    final void requireLimb(int[] limb, BiPredicate<Integer, Integer> holds) {
        for (int i = 1; i < limb.length; i++) {
            if (!holds.test(limb[i - 1], limb[i])) {
                throw new IllegalArgumentException("constraint \"%s\" needs \"%s\" to hang from \"%s\""
                        .formatted(this, joints().get(i), joints().get(i - 1)));
            }
        }
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof Constraint<?> constraint
                && kindName().equals(constraint.kindName())
                && links.equals(constraint.links)
                && Arrays.equals(values, constraint.values)
                && contents().equals(constraint.contents());
    }

    @Override
    public final int hashCode() {
        return Objects.hash(name(), joints(), target(), links.pole(), Arrays.hashCode(values));
    }

    @Override
    public final String toString() {
        return name();
    }
}
