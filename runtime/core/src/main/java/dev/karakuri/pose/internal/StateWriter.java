package dev.karakuri.pose.internal;

import dev.karakuri.rig.Property;
import dev.karakuri.rig.internal.CompiledRig;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Notes a character's state in a buffer, and changes none of it. */
public final class StateWriter extends StateVisitor {
    private final StateBuffer buffer;

    public StateWriter(StateBuffer buffer) {
        this.buffer = buffer;
    }

    @Override
    public int count(int value, int most) {
        buffer.put(value);
        return value;
    }

    @Override
    public double number(double value, double least, double most) {
        buffer.put(Double.doubleToRawLongBits(value));
        return value;
    }

    @Override
    public void floats(float[] values, int count) {
        buffer.put(values, count);
    }

    @Override
    public void pose(float[] pose) {
        buffer.put(pose, pose.length);
    }

    @Override
    public void channels(float[] values) {
        buffer.put(values.length);
        buffer.put(values, values.length);
    }

    @Override
    public void rows(Property.Owner kind, float[] values, Function<CompiledRig, int[]> starts) {
        buffer.put(values, values.length);
    }

    @Override
    public <T> @Nullable T original(Class<T> type, @Nullable T definition) {
        buffer.putDefinition(definition);
        return definition;
    }

    @Override
    public @Nullable RigMapping mapping() {
        return null;
    }
}
