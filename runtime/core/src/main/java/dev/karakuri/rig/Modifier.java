package dev.karakuri.rig;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.karakuri.rig.internal.BoundModifier;
import dev.karakuri.rig.internal.CompiledRig;
import java.util.List;

/** A constraint of a game's own {@link ModifierKind}, with its numbers. Immutable. */
@CheckReturnValue
public final class Modifier extends Constraint<Modifier> {
    /** Where the kind's numbers start among the values. */
    private static final int NUMBERS = 1;

    private final ModifierKind kind;

    Modifier(ModifierKind kind, String name, List<String> joints) {
        this(kind, new Links(name, joints), startingValues(kind));
    }

    private Modifier(ModifierKind kind, Links links, float[] values) {
        super(links, values);
        this.kind = kind;
    }

    private static float[] startingValues(ModifierKind kind) {
        float[] values = new float[NUMBERS + kind.defaults().size()];
        values[WEIGHT] = 1;
        kind.defaults().forEach((name, value) -> values[NUMBERS + kind.numberNames.indexOf(name)] = value);
        return values;
    }

    /** Returns its kind. */
    public ModifierKind kind() {
        return kind;
    }

    /** Returns one of its numbers. A name that its kind lacks is refused. */
    public float number(String name) {
        return values[NUMBERS + kind.numberNames.indexOf(name)];
    }

    /** Sets one of its numbers, which must be finite. A name that its kind lacks is refused. */
    public Modifier number(String name, float value) {
        return with(NUMBERS + kind.numberNames.indexOf(name), value);
    }

    @Override
    String kindName() {
        return "game's " + kind + kind.defaults().keySet();
    }

    @Override
    Modifier copy(Links links, float[] values) {
        return new Modifier(kind, links, values);
    }

    @Override
    BoundModifier<?> bind(CompiledRig rig, int index) {
        return kind.binder.apply(this, rig);
    }
}
