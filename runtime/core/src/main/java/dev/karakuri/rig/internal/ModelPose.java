package dev.karakuri.rig.internal;

import dev.karakuri.internal.Require;
import dev.karakuri.rig.Rig;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A local pose on its way to world matrices, as the modifiers see it. Its fields are one thread's scratch.
 *
 * <p>Modifiers work in model space, whose origin is at the character, so floats serve them anywhere in the world.
 * A joint's model matrix is chained when it is first asked for, and again only after a joint above it has changed. So
 * a modifier costs what it reads, however many joints hang below it.
 *
 * @param <R> the kind of rig
 */
@SuppressWarnings("NullAway.Init") // The rig is given at the start of each solve.
public abstract sealed class ModelPose<R extends CompiledRig> permits ModelPose2D, ModelPose3D {
    /** The pose that the mixer gave, for all but transforms. Where modifiers change some of that, it is a copy which they write in. */
    public float[] mixed = {};

    /** The joints' local transforms as the modifiers have left them, laid out as the start of a pose. */
    public float[] locals = {};

    /** What the roots hang from, and then each joint's model matrix. Only those that {@link #matrix} has given are up to date. */
    public float[] model = {};

    R rig;

    /** A copy of what the solve reads beside the pose. Modifiers step their slots in it. */
    public float[] inputs = {};

    /** The constraint that is running. */
    int constraint;

    /** The game's modifier that is running, if one is. */
    @Nullable
    GameModifier<?, ?> guest;

    private final float[] identity;
    private final IdentityHashMap<Class<?>, Object> scratches = new IdentityHashMap<>();
    private boolean[] chained = {};
    private int[] stack = {};
    private float[] copy = {};

    ModelPose(float[] identity) {
        this.identity = identity;
    }

    /**
     * Writes every joint's world matrix.
     *
     * @param inputs laid out as {@link SolveInputs} says
     */
    public abstract void solve(R rig, float[] pose, float[] inputs, float[] dest, int offset);

    final float[] restMatrices(R of) {
        float[] pose = of.rest().clone(), matrices = Arrays.copyOf(identity, (of.jointCount() + 1) * identity.length);
        for (int weight : of.constraints.weights) pose[weight] = 0;
        solve(of, pose, Arrays.copyOf(identity, SolveInputs.length(of)), matrices, identity.length);
        return matrices;
    }

    /** Multiplies some joints' local transforms by their parents' model matrices, from the last in the list to the first. */
    abstract void chain(int[] joints, int count);

    abstract void apply(BoundModifier<?> modifier, float weight);

    /** How many of model space's units there are in one of the character's own. */
    public abstract double unit();

    /** Tells whether the placement reflects the character. */
    public abstract boolean isReflected();

    /** Where the placement's position starts in the inputs. */
    abstract int position();

    /** Returns this thread's one object of a class, for a modifier to work in. */
    public final <T> T scratch(Class<T> type, Supplier<T> make) {
        Object known = scratches.get(type);
        if (known == null) {
            known = make.get();
            scratches.put(type, known);
        }
        return type.cast(known);
    }

    /** Makes room for a rig, whose locals the caller then fills. */
    final void begin(R rig, float[] pose, float[] given, int localsLength) {
        // Storing a reference costs a barrier, even an unchanged one.
        if (this.rig != rig) this.rig = rig;
        float[] read = rig.constraints.changesLooks() ? copyOf(pose, rig.layout.size()) : pose;
        if (mixed != read) mixed = read;
        int joints = rig.jointCount();
        if (chained.length < joints) {
            chained = new boolean[joints];
            stack = new int[joints];
            model = Arrays.copyOf(identity, (joints + 1) * identity.length);
        }
        if (locals.length < localsLength) locals = new float[localsLength];
        if (inputs.length < given.length) inputs = new float[given.length];
        System.arraycopy(given, 0, inputs, 0, given.length);
        Arrays.fill(chained, 0, joints, false);
    }

    private float[] copyOf(float[] pose, int length) {
        if (copy.length < length) copy = new float[length];
        System.arraycopy(pose, 0, copy, 0, length);
        return copy;
    }

    /** Runs the rig's modifiers in order. */
    final void modify() {
        ConstraintTable table = rig.constraints;
        for (constraint = 0; constraint < table.count; constraint++) {
            if ((weight() != 0 || table.modifiers[constraint].watches()) && inputs[row() + SolveInputs.LEFT_OUT] == 0)
                apply(table.modifiers[constraint], weight());
            else Arrays.fill(inputs, slots(constraint), slots(constraint + 1), 0);
        }
    }

    /** Refuses a solve from within a game's modifier, which would overwrite this scratch. */
    final void requireIdle() {
        if (guest != null)
            throw new IllegalStateException(
                    "constraint \"" + guest + "\" called a character; it may use only its context");
    }

    /** Returns the game's modifier that is running, and so refuses a context that was kept past its call. */
    final GameModifier<?, ?> requireGuest() {
        if (guest == null) throw new IllegalStateException("a modifier's context is valid during its call alone");
        return guest;
    }

    final void requireNamed(int joint) {
        requireGuest().requireNamed(rig, joint);
    }

    /** The running constraint's weight. */
    final float weight() {
        return mixed[rig.constraints.weights[constraint]];
    }

    /** The seconds since the slots were committed. */
    public final float elapsed() {
        return inputs[SolveInputs.ELAPSED];
    }

    /** Where one of the running constraint's slots is in the inputs. */
    public final int slot(int slot) {
        return slots(constraint) + Require.index("slot", slot, slots(constraint + 1) - slots(constraint));
    }

    /** Where one of the floats that the game sets for the running constraint is in the inputs. */
    public final int input(int input) {
        return row() + SolveInputs.ROW + input;
    }

    private int slots(int of) {
        return SolveInputs.slots(rig) + rig.constraints.slots[of];
    }

    /** Copies out the channels that the modifiers may have changed, each to its {@link ConstraintTable#placeOf place}. */
    public final void copyConstrained(float[] dest) {
        for (int i = 0; i < dest.length; i++) dest[i] = constrained(rig.constraints, i);
    }

    private float constrained(ConstraintTable table, int place) {
        return (place < table.constrainedTransforms ? locals : mixed)[table.constrained[place]];
    }

    /** Puts those channels in a pose, but for the positions of pinned joints, which mean something else there. */
    public final void bakeInto(float[] pose, CompiledRig of) {
        int[] channels = of.constraints.constrained;
        for (int i = 0; i < channels.length; i++) {
            if (!of.isPinned(channels[i])) pose[channels[i]] = constrained(of.constraints, i);
        }
    }

    /** Where the running constraint's row starts in the inputs. */
    final int row() {
        return SolveInputs.CONSTRAINTS + rig.constraints.rows[constraint];
    }

    /** Where one of the running constraint's points starts in the inputs, or {@link Rig#NONE} if it is not set. */
    final int point(int which) {
        return inputs[row() + which + SolveInputs.IS_SET] == 0 ? Rig.NONE : row() + which;
    }

    /** Brings a joint's model matrix up to date, and returns where it starts. {@link Rig#NONE} is above the roots. */
    public final int matrix(int joint) {
        int pending = 0;
        for (int each = joint; each != Rig.NONE && !chained[each]; each = rig.parents[each]) {
            stack[pending++] = each;
            chained[each] = true;
        }
        if (pending > 0) chain(stack, pending);
        return (joint + 1) * identity.length;
    }

    /** Notes that a joint's local transform has changed, so that its matrix and those below it are out of date. */
    public final void changed(int joint) {
        int pending = 0;
        if (chained[joint]) stack[pending++] = joint;
        while (pending > 0) {
            int each = stack[--pending];
            chained[each] = false;
            for (int child = rig.firstChild[each]; child < rig.firstChild[each + 1]; child++) {
                if (chained[child]) stack[pending++] = child;
            }
        }
    }

    /** Notes that a modifier has written some of a joint's local values. */
    public void localChanged(int joint) {
        changed(joint);
    }

    /** Notes that a joint's matrix was written, below a parent whose own is up to date. */
    final void written(int joint) {
        changed(joint);
        chained[joint] = true;
    }

    /** Brings every matrix up to date. */
    final void chainAll() {
        int pending = 0;
        for (int joint = rig.parents.length - 1; joint >= 0; joint--) {
            if (!chained[joint]) stack[pending++] = joint;
        }
        chain(stack, pending);
    }
}
