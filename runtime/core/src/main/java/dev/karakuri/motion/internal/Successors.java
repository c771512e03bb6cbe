package dev.karakuri.motion.internal;

import dev.karakuri.motion.BoundMotion;
import dev.karakuri.pose.internal.StateVisitor;
import dev.karakuri.rig.internal.CompiledRig2D;
import java.util.Arrays;

/** The motions that wait to take a run's place, in order. */
final class Successors {
    private static final int MOST = 64;
    private static final Program[] NONE = {};

    private Program[] programs = NONE;
    private int count;

    int count() {
        return count;
    }

    Program get(int index) {
        return programs[index];
    }

    void add(Program program) {
        if (count == MOST)
            throw new IllegalStateException(MOST + " motions are already queued there, which is the limit");
        reserve(count + 1);
        programs[count++] = program;
    }

    private void reserve(int size) {
        if (programs.length < size) programs = Arrays.copyOf(programs, size);
    }

    Program takeFirst() {
        Program first = programs[0];
        System.arraycopy(programs, 1, programs, 0, --count);
        return first;
    }

    void remove(BoundMotion motion) {
        int kept = 0;
        for (int index = 0; index < count; index++) {
            if (programs[index] != motion) programs[kept++] = programs[index];
        }
        count = kept;
    }

    void clear() {
        count = 0;
    }

    void declare(StateVisitor state, CompiledRig2D rig) {
        count = state.count(count, MOST);
        reserve(count);
        for (int index = 0; index < count; index++)
            programs[index] = state.required(Program.class, programs[index]).checkRig(rig);
    }
}
