package dev.karakuri.rig;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.karakuri.internal.Require;
import dev.karakuri.rig.Follow2D.Aspect;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One rule of a {@link Drive2D}: an aspect of its joints becomes {@code offset + scale ×} an aspect of its target, within limits. Immutable. */
@CheckReturnValue
public final class DriveRule {
    static final int SIZE = 6;
    private static final int FROM = 0, TO = 1, SCALE = 2, OFFSET = 3, MIN = 4, MAX = 5;
    private static final List<Aspect> ASPECTS = List.of(Aspect.values());

    final float[] values;

    DriveRule(float... values) {
        this.values = values;
        for (float value : values) Require.finite("each number of a rule", value);
        if (min() > max())
            throw new IllegalArgumentException("a rule's min, " + min() + ", is above its max, " + max());
    }

    /** Makes a rule that copies the target's aspect to the joints', with no limits. */
    public static DriveRule of(Aspect from, Aspect to) {
        return new DriveRule(from.index, to.index, 1, 0, -Float.MAX_VALUE, Float.MAX_VALUE);
    }

    /** Returns the target's aspect, which is read. */
    public Aspect from() {
        return ASPECTS.get((int) values[FROM]);
    }

    /** Returns the joints' aspect, which is written. */
    public Aspect to() {
        return ASPECTS.get((int) values[TO]);
    }

    /** Sets what the target's value is multiplied by. */
    public DriveRule scale(float scale) {
        return new DriveRule(values[FROM], values[TO], scale, offset(), min(), max());
    }

    /** Returns what the target's value is multiplied by. */
    public float scale() {
        return values[SCALE];
    }

    /** Sets what is then added. */
    public DriveRule offset(float offset) {
        return new DriveRule(values[FROM], values[TO], scale(), offset, min(), max());
    }

    /** Returns what is then added. */
    public float offset() {
        return values[OFFSET];
    }

    /** Keeps the result within limits. */
    public DriveRule limit(float min, float max) {
        return new DriveRule(values[FROM], values[TO], scale(), offset(), min, max);
    }

    /** Returns the lower limit. */
    public float min() {
        return values[MIN];
    }

    /** Returns the upper limit. */
    public float max() {
        return values[MAX];
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof DriveRule rule && Arrays.equals(values, rule.values);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(values);
    }

    @Override
    public String toString() {
        return from() + " to " + to();
    }
}
