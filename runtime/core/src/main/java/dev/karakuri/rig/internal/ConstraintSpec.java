package dev.karakuri.rig.internal;

import dev.karakuri.rig.Constraint;
import dev.karakuri.rig.Property;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * What a rig needs to know of a constraint of any kind.
 *
 * @param kind tells its kind from every other
 * @param numbers all that it holds beside names
 * @param anchors the joints that it only reads, beside its target and its pole
 * @param properties what clips can key on it, with the values at rest
 * @param binder makes its modifier for a rig, given its index there, or refuses that rig
 */
public record ConstraintSpec(
        Constraint<?> constraint,
        String kind,
        List<Float> numbers,
        boolean takesPole,
        @Nullable String pole,
        List<String> anchors,
        Map<Property, Float> properties,
        BiFunction<CompiledRig, Integer, BoundModifier<?>> binder) {}
