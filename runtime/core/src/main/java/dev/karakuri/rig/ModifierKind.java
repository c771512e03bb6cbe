package dev.karakuri.rig;

import dev.karakuri.internal.Names;
import dev.karakuri.internal.Require;
import dev.karakuri.rig.internal.BoundModifier;
import dev.karakuri.rig.internal.CompiledRig;
import dev.karakuri.rig.internal.CompiledRig2D;
import dev.karakuri.rig.internal.CompiledRig3D;
import dev.karakuri.rig.internal.GameModifier;
import dev.karakuri.rig.internal.ModelPose2D;
import dev.karakuri.rig.internal.ModelPose3D;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;

/**
 * A game's own kind of constraint: its name, the numbers that it takes, and what it does. Immutable.
 *
 * <p>A {@link Modifier} of this kind runs in order among a rig's other constraints, and has a weight and a target as they do.
 */
public final class ModifierKind {
    /** The most slots that one modifier can have. */
    public static final int MAX_SLOTS = 1 << 16;

    /**
     * Makes the behaviour of one modifier for one rig. This is the place to look names and numbers up. The rig is still being
     * built, so ask it only about its joints.
     *
     * @param <R> the kind of rig
     * @param <C> the context of such rigs
     */
    @FunctionalInterface
    public interface Binder<R extends Rig, C extends ModifierContext> {
        /** Makes the behaviour, or refuses the rig with an {@link IllegalArgumentException}. */
        ModifierBehavior<C> bind(Modifier modifier, R rig);
    }

    final Names numberNames;
    final BiFunction<Modifier, CompiledRig, BoundModifier<?>> binder;
    private final String name;
    private final Map<String, Float> defaults;

    private ModifierKind(
            String name, Map<String, Float> defaults, BiFunction<Modifier, CompiledRig, BoundModifier<?>> binder) {
        this.name = Require.name("kind of modifier", name);
        this.defaults = Collections.unmodifiableMap(new TreeMap<>(defaults));
        this.defaults.forEach((number, value) -> Require.finite(Require.name("number", number), value));
        this.numberNames = new Names("number", List.copyOf(this.defaults.keySet()));
        this.binder = binder;
    }

    /**
     * Makes a kind of modifier for 2D rigs.
     *
     * @param name tells it from other kinds, in files and between machines
     * @param defaults the names of the numbers that it takes, and the values that they start with
     */
    public static ModifierKind define2D(
            String name, Map<String, Float> defaults, Binder<Rig2D, ModifierContext2D> binder) {
        return new ModifierKind(name, defaults, (modifier, rig) -> {
            ModifierBehavior<ModifierContext2D> behavior =
                    binder.bind(modifier, modifier.require(CompiledRig2D.class, rig));
            return new GameModifier<ModelPose2D, ModifierContext2D>(modifier, rig, behavior, pose -> pose.context);
        });
    }

    /** Makes a kind of modifier for 3D rigs, as {@link #define2D} does for 2D ones. */
    public static ModifierKind define3D(
            String name, Map<String, Float> defaults, Binder<Rig3D, ModifierContext3D> binder) {
        return new ModifierKind(name, defaults, (modifier, rig) -> {
            ModifierBehavior<ModifierContext3D> behavior =
                    binder.bind(modifier, modifier.require(CompiledRig3D.class, rig));
            return new GameModifier<ModelPose3D, ModifierContext3D>(modifier, rig, behavior, pose -> pose.context);
        });
    }

    /** Returns the name. */
    public String name() {
        return name;
    }

    /** Returns the numbers that it takes, in the order of their names, with the values that they start with. */
    public Map<String, Float> defaults() {
        return defaults;
    }

    /** Makes a modifier of this kind that may change some joints, of which there must be at least one. */
    public Modifier on(String name, String... joints) {
        return new Modifier(this, name, List.of(joints));
    }

    @Override
    public String toString() {
        return name;
    }
}
