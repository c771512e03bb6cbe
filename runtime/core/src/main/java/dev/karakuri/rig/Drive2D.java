package dev.karakuri.rig;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.karakuri.internal.Require;
import dev.karakuri.rig.Follow2D.Aspect;
import dev.karakuri.rig.internal.BoundModifier;
import dev.karakuri.rig.internal.CompiledRig;
import dev.karakuri.rig.internal.CompiledRig2D;
import dev.karakuri.rig.internal.DriveSolver;
import dev.karakuri.rig.internal.ModelPose2D;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Drives aspects of 2D joints from any aspects of a target joint, as a gear's angle drives a rack's position. Only what a {@link DriveRule}
 * names changes. In model space the target's angle is read from 0 to 360. It has no use for a point as its target.
 *
 * <p>A solve costs time in proportion to its rules times its joints. Immutable.
 */
@CheckReturnValue
public final class Drive2D extends Constraint<Drive2D> {
    /** The most rules that one constraint may have. */
    public static final int MAX_RULES = 64;

    private static final int READS_LOCAL = 1, WRITES_LOCAL = 2, RELATIVE = 3, OFFSETS = 4, WEIGHTS = 10, RULES = 16;

    private Drive2D(Links links, float[] values) {
        super(links, values);
    }

    /** Starts a constraint with no rules, which reads and writes in model space. */
    public static Drive2D of(String name, String... joints) {
        return new Drive2D(new Links(name, List.of(joints)), new float[RULES])
                .weight(1)
                .with(WEIGHTS, 1, 1, 1, 1, 1, 1);
    }

    /** Adds a rule, which acts after those before it. */
    public Drive2D rule(DriveRule rule) {
        Require.between("the number of rules", rules().size() + 1, 1, MAX_RULES);
        return copy(links, Arrays.copyOf(values, values.length + DriveRule.SIZE))
                .with(values.length, rule.values);
    }

    /** Lists the rules. */
    public List<DriveRule> rules() {
        return IntStream.iterate(RULES, at -> at < values.length, at -> at + DriveRule.SIZE)
                .mapToObj(at -> new DriveRule(Arrays.copyOfRange(values, at, at + DriveRule.SIZE)))
                .toList();
    }

    /** Says how much shows of the rules that write an aspect. A clip can key it by {@link Aspect#property()}. */
    public Drive2D weight(Aspect aspect, float weight) {
        return with(WEIGHTS + aspect.index, weight);
    }

    /** Returns how much shows of the rules that write an aspect. */
    public float weight(Aspect aspect) {
        return values[WEIGHTS + aspect.index];
    }

    /** Adds to an aspect of the target before the rules read it. In model space, x and y are a point in the target's own space. */
    public Drive2D offset(Aspect aspect, float offset) {
        return with(OFFSETS + aspect.index, offset);
    }

    /** Returns what is added to an aspect of the target. */
    public float offset(Aspect aspect) {
        return values[OFFSETS + aspect.index];
    }

    /** Says whether the target's local values are read, in place of those in model space. */
    public Drive2D readsLocal(boolean readsLocal) {
        return with(READS_LOCAL, readsLocal);
    }

    /** Tells whether the target's local values are read. */
    public boolean readsLocal() {
        return values[READS_LOCAL] != 0;
    }

    /** Says whether the joints' local values are written, in place of those in model space. */
    public Drive2D writesLocal(boolean writesLocal) {
        return with(WRITES_LOCAL, writesLocal);
    }

    /** Tells whether the joints' local values are written. */
    public boolean writesLocal() {
        return values[WRITES_LOCAL] != 0;
    }

    /** Says whether a rule's result is added to the joint's own value, or multiplies a scale, in place of replacing it. */
    public Drive2D relative(boolean relative) {
        return with(RELATIVE, relative);
    }

    /** Tells whether results are added to the joints' own values. */
    public boolean relative() {
        return values[RELATIVE] != 0;
    }

    @Override
    Drive2D copy(Links links, float[] values) {
        return new Drive2D(links, values);
    }

    @Override
    Map<Property, Float> properties() {
        return Stream.of(Aspect.values()).collect(Collectors.toMap(Aspect::property, this::weight));
    }

    @Override
    BoundModifier<ModelPose2D> bind(CompiledRig rig, int index) {
        return new DriveSolver(this, require(CompiledRig2D.class, rig), index);
    }
}
