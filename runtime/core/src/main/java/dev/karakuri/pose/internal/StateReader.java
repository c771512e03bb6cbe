package dev.karakuri.pose.internal;

import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.internal.CompiledRig;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Puts a character in the state that a buffer holds. It refuses what no character could have written, since the buffer
 * may have come over a network.
 */
public final class StateReader extends StateVisitor {
    /** Far enough below a float's limit that sums and the rig's own lengths do not reach it. */
    private static final double FARTHEST_RECEIVED = 1e30;

    private final StateBuffer buffer;
    private final @Nullable RigMapping mapping;
    private int word;
    private int floats;
    private int reference;
    private double farthest = Double.MAX_VALUE;

    /** Makes a reader for a character of the same rig, or with a mapping for one of another. */
    public StateReader(StateBuffer buffer, @Nullable RigMapping mapping) {
        this.buffer = buffer;
        this.mapping = mapping;
    }

    /** Makes a reader for bytes from elsewhere, which also refuses distances that a later frame could not show. */
    public static StateReader ofReceived(StateBuffer buffer) {
        StateReader reader = new StateReader(buffer, null);
        reader.farthest = FARTHEST_RECEIVED;
        return reader;
    }

    @Override
    public double distance(double value) {
        return number(value, -farthest, farthest);
    }

    public void rewind() {
        word = 0;
        floats = 0;
        reference = 0;
    }

    @Override
    public int count(int value, int most) {
        long count = buffer.word(word++);
        if (count < 0 || count > most)
            throw new IllegalArgumentException("a count of " + count + " is not from 0 to " + most);
        return (int) count;
    }

    @Override
    public double number(double value, double least, double most) {
        double number = Double.longBitsToDouble(buffer.word(word++));
        if (!(number >= least && number <= most))
            throw new IllegalArgumentException(number + " is not from " + least + " to " + most);
        return number;
    }

    @Override
    public void floats(float[] values, int count) {
        buffer.floats(floats, values, count);
        floats += count;
    }

    @Override
    public void pose(float[] pose) {
        if (mapping == null) floats(pose, pose.length);
        else mapping.pose(next(mapping.from.layout.size()), pose);
    }

    @Override
    public void channels(float[] values) {
        if (mapping == null) floats(values, count(0, values.length));
        else mapping.channels(next(count(0, mapping.from.layout.size())), values);
    }

    @Override
    public void rows(Property.Owner kind, float[] values, Function<CompiledRig, int[]> starts) {
        if (mapping == null) {
            floats(values, values.length);
            return;
        }
        int[] old = starts.apply(mapping.from), own = starts.apply(mapping.to);
        for (int owner = 0; owner + 1 < old.length; owner++) {
            float[] row = next(old[owner + 1] - old[owner]);
            int other = mapping.index(kind, owner);
            if (other != Rig.NONE && own[other + 1] - own[other] == row.length)
                System.arraycopy(row, 0, values, own[other], row.length);
        }
    }

    private float[] next(int count) {
        float[] values = new float[count];
        floats(values, count);
        return values;
    }

    @Override
    public <T> @Nullable T original(Class<T> type, @Nullable T definition) {
        return type.cast(buffer.reference(reference++));
    }

    @Override
    public @Nullable RigMapping mapping() {
        return mapping;
    }
}
