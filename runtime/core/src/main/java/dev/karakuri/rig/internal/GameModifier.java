package dev.karakuri.rig.internal;

import dev.karakuri.internal.Require;
import dev.karakuri.rig.Modifier;
import dev.karakuri.rig.ModifierBehavior;
import dev.karakuri.rig.ModifierContext;
import dev.karakuri.rig.ModifierKind;
import dev.karakuri.rig.Rig;
import java.util.Arrays;
import java.util.function.Function;

/**
 * Runs a game's behaviour as one of a rig's modifiers.
 *
 * @param <P> the poses of 2D or of 3D rigs
 * @param <C> the context through which a game sees them
 */
public final class GameModifier<P extends ModelPose<?>, C extends ModifierContext> implements BoundModifier<P> {
    private final String name;
    private final ModifierBehavior<C> behavior;
    private final Function<P, C> context;
    private final int[] joints;
    private final int slots;

    public GameModifier(Modifier modifier, Rig rig, ModifierBehavior<C> behavior, Function<P, C> context) {
        this.name = modifier.name();
        this.behavior = behavior;
        this.context = context;
        joints = modifier.joints().stream().mapToInt(rig::joint).sorted().toArray();
        slots = Require.between(
                "the number of slots of constraint \"" + name + "\"", behavior.slots(), 0, ModifierKind.MAX_SLOTS);
    }

    @Override
    public int slots() {
        return slots;
    }

    @Override
    public void apply(P pose, float weight) {
        pose.guest = this;
        try {
            behavior.apply(context.apply(pose));
        } finally {
            pose.guest = null;
        }
    }

    /** Refuses a joint that the modifier does not name. */
    void requireNamed(CompiledRig rig, int joint) {
        if (Arrays.binarySearch(joints, rig.checked(joint)) >= 0) return;
        throw new IllegalArgumentException("constraint \"%s\" cannot change the joint \"%s\", which it does not name"
                .formatted(name, rig.jointNames().get(joint)));
    }

    @Override
    public String toString() {
        return name;
    }
}
