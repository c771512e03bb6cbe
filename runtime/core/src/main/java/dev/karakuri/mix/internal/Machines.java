package dev.karakuri.mix.internal;

import dev.karakuri.internal.Require;
import dev.karakuri.math.internal.Decay;
import dev.karakuri.math.internal.Time;
import dev.karakuri.mix.machine.Flag;
import dev.karakuri.mix.machine.MachineParameter;
import dev.karakuri.mix.machine.NumberParameter;
import dev.karakuri.mix.machine.Parameters;
import dev.karakuri.mix.machine.Trigger;
import dev.karakuri.pose.internal.StateVisitor;
import dev.karakuri.rig.Rig;
import java.util.Arrays;
import java.util.Objects;

/** A character's parameters, and the moments at which its layers' machines decide together. */
public final class Machines implements Parameters {
    /** The most transitions that a machine takes at one moment. */
    private static final int MOST_ROUNDS = 8;

    /** A smoothed number this near to its goal, as a share of their sizes, has arrived. */
    private static final float NEAR = 1e-6f;

    private final MixerState mixer;
    private MachineParameter[] parameters = {};

    /** A flag is 1 while it is set, and a trigger while it waits to be used. */
    private float[] values = {};

    /** The value that a number was last given, or the seconds for which a trigger will still wait. */
    private double[] goals = {};

    private boolean[] used = {};
    private int count;

    /** Whether a parameter has changed since the machines last decided. */
    private boolean changed;

    Machines(MixerState mixer) {
        this.mixer = mixer;
    }

    @SuppressWarnings("ReferenceEquality") // The names are interned.
    private int find(MachineParameter parameter) {
        for (int slot = 0; slot < count; slot++) {
            if (parameters[slot].name() == parameter.name() && parameters[slot].getClass() == parameter.getClass())
                return slot;
        }
        return Rig.NONE;
    }

    void checkRoomFor(MachineParameter[] wanted) {
        int all = count;
        for (int i = 0; i < wanted.length && count + wanted.length > MAX_PARAMETERS; i++)
            all += find(wanted[i]) == Rig.NONE ? 1 : 0;
        checkRoom(all);
    }

    private static void checkRoom(int wanted) {
        if (wanted > MAX_PARAMETERS)
            throw new IllegalStateException(
                    "a character can have " + MAX_PARAMETERS + " parameters, and this would be more");
    }

    int slotOf(MachineParameter parameter) {
        int slot = find(Objects.requireNonNull(parameter, "parameter"));
        if (slot != Rig.NONE) return slot;
        makeRoom(count + 1);
        parameters[count] = parameter;
        values[count] = parameter.initial();
        goals[count] = parameter.initial();
        return count++;
    }

    private void makeRoom(int wanted) {
        checkRoom(wanted);
        if (wanted <= values.length) return;
        parameters = Arrays.copyOf(parameters, 2 * wanted);
        values = Arrays.copyOf(values, 2 * wanted);
        goals = Arrays.copyOf(goals, 2 * wanted);
        used = new boolean[2 * wanted];
    }

    float value(int slot) {
        return values[slot];
    }

    /** Uses a trigger up, once the other machines have seen it too. */
    void use(int slot) {
        used[slot] = true;
    }

    @Override
    public void set(NumberParameter number, float value) {
        put(number, Require.finite("a parameter's value", value));
    }

    @Override
    public void set(Flag flag, boolean value) {
        put(flag, value ? 1 : 0);
    }

    private void put(MachineParameter parameter, float value) {
        int slot = slotOf(parameter);
        goals[slot] = value;
        if (parameters[slot].smoothing() > 0 || values[slot] == value) return;
        values[slot] = value;
        changed = true;
    }

    @Override
    public float get(NumberParameter number) {
        return read(number);
    }

    @Override
    public boolean get(Flag flag) {
        return read(flag) != 0;
    }

    private float read(MachineParameter parameter) {
        int slot = find(Objects.requireNonNull(parameter, "parameter"));
        return slot == Rig.NONE ? parameter.initial() : values[slot];
    }

    @Override
    public void fire(Trigger trigger, double keepSeconds) {
        double kept = Math.min(Float.MAX_VALUE, Require.notNegative("the time to keep it", keepSeconds));
        int slot = slotOf(trigger);
        values[slot] = 1;
        goals[slot] = kept;
        changed = true;
    }

    /** Begins an update: smooths the numbers over all of it, and lets the machines see what the game has set. */
    void begin(double seconds) {
        for (int slot = 0; slot < count && seconds > 0; slot++) {
            if (values[slot] == goals[slot] || parameters[slot].smoothing() == 0) continue;
            double left = (values[slot] - goals[slot]) * Decay.after(seconds / parameters[slot].smoothing());
            values[slot] =
                    (float) (Math.abs(left) <= NEAR * (1 + Math.abs(goals[slot])) ? goals[slot] : goals[slot] + left);
            changed = true;
        }
        for (int i = 0; i < mixer.layerCount() && changed; i++) {
            MachineRunner runner = mixer.at(i).runner;
            if (runner == null) continue;
            runner.due = true;
            runner.steer();
        }
        changed = false;
        decide(0);
    }

    /** Cuts a stretch of time short where a transition may be taken. */
    double shorten(double seconds) {
        double stretch = seconds;
        for (int i = 0; i < mixer.layerCount(); i++) {
            MachineRunner runner = mixer.at(i).runner;
            double own = runner == null ? seconds : runner.secondsToChange();
            if (mixer.mayCut()) stretch = Time.sooner(stretch, own);
        }
        for (int i = 0; i < mixer.layerCount() && mixer.mayCut(); i++) {
            MachineRunner runner = mixer.at(i).runner;
            mixer.at(i).stack.givesWay = runner != null && runner.exitsAfter(stretch);
        }
        return stretch;
    }

    /** Ends a stretch of time, at a moment of the update, and tells whether a transition was taken there. */
    boolean pass(double seconds, double moment) {
        for (int slot = 0; slot < count; slot++) {
            if (values[slot] == 0 || !(parameters[slot] instanceof Trigger)) continue;
            goals[slot] -= seconds;
            if (goals[slot] < -Time.slack(0)) drop(slot);
        }
        for (int i = 0; i < mixer.layerCount(); i++) {
            MachineRunner runner = mixer.at(i).runner;
            if (runner != null) runner.pass(seconds);
        }
        return decide(moment);
    }

    private void drop(int slot) {
        values[slot] = 0;
        goals[slot] = 0;
        used[slot] = false;
    }

    private boolean decide(double moment) {
        int rounds = 0;
        while (round(moment, rounds < MOST_ROUNDS)) rounds++;
        return rounds > 0;
    }

    /** Lets each machine take one transition, and tells whether any did. */
    private boolean round(double moment, boolean allowed) {
        boolean taken = false;
        for (int i = 0; i < mixer.layerCount(); i++) {
            MachineRunner runner = mixer.at(i).runner;
            if (runner == null) continue;
            runner.announce(moment);
            runner.due &= allowed;
            taken |= runner.decide();
        }
        for (int slot = 0; slot < count && taken; slot++) {
            if (used[slot]) drop(slot);
        }
        return taken;
    }

    boolean isEmpty() {
        return count == 0;
    }

    double prefetch() {
        return count == 0 ? 0 : values[0] + goals[0] + parameters.length;
    }

    void clear() {
        count = 0;
        changed = false;
    }

    void declare(StateVisitor state) {
        count = state.count(count, MAX_PARAMETERS);
        makeRoom(count);
        for (int slot = 0; slot < count; slot++) {
            parameters[slot] = state.required(MachineParameter.class, parameters[slot]);
            values[slot] = state.number(values[slot]);
            goals[slot] = state.number(goals[slot], -Float.MAX_VALUE, Float.MAX_VALUE);
        }
        changed = state.flag(changed);
    }
}
