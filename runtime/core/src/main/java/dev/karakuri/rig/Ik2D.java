package dev.karakuri.rig;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.karakuri.rig.internal.BoundModifier;
import dev.karakuri.rig.internal.CompiledRig;
import dev.karakuri.rig.internal.CompiledRig2D;
import dev.karakuri.rig.internal.ModelPose2D;
import java.util.List;
import java.util.Map;

/** Turns one 2D joint, or a joint and its child, so that a tip reaches for the target. Immutable.
 *
 * <p>A limb is solved in its parent's space, so it may miss where one of its joints does not inherit everything. At any
 * weight but 0 its upper joint loses its shear; and a limb along x that stretches, or is scaled unevenly, loses its
 * elbow's y, but see {@link #keepsElbowOffset(boolean)}.
 */
@CheckReturnValue
public final class Ik2D extends Constraint<Ik2D> {
    private static final int TIP_X = 1, TIP_Y = 2, SOFTNESS = 3, BEND = 4, STRETCH = 5, COMPRESS = 6, EVENLY = 7;
    private static final int VOLUME = 8, ELBOW_OFFSET = 9, COUNT = 10;

    private Ik2D(Links links, float[] values) {
        super(links, values);
    }

    /** Makes a constraint that points a joint at the target. */
    public static Ik2D of(String name, String joint) {
        return of(new Links(name, List.of(joint)));
    }

    /**
     * Makes a constraint that bends a limb: a joint, and its child, which is the elbow. The tip is a point in the
     * child's space.
     */
    public static Ik2D of(String name, String upper, String lower, float tipX, float tipY) {
        return of(new Links(name, List.of(upper, lower))).tip(tipX, tipY);
    }

    private static Ik2D of(Links links) {
        return new Ik2D(links, new float[COUNT]).weight(1).bendsPositive(true);
    }

    /** Sets the point that reaches for the target, in the last joint's space. At (0, 0) that joint's x axis points at it. */
    public Ik2D tip(float x, float y) {
        return with(TIP_X, x, y);
    }

    /** Returns the tip's x. */
    public float tipX() {
        return values[TIP_X];
    }

    /** Returns the tip's y. */
    public float tipY() {
        return values[TIP_Y];
    }

    /** Makes a limb straighten gently, from this far short of its full reach. A soft limb does not stretch. */
    public Ik2D softness(float distance) {
        return with(SOFTNESS, distance);
    }

    /** Returns the softness. */
    public float softness() {
        return values[SOFTNESS];
    }

    /** Says whether the elbow turns by a positive angle, as it does at first, or by a negative one. */
    public Ik2D bendsPositive(boolean positive) {
        return with(BEND, positive);
    }

    /** Tells whether the elbow turns by a positive angle. */
    public boolean bendsPositive() {
        return values[BEND] != 0;
    }

    /** Lets the first joint grow along its x axis to reach a target that is too far. */
    public Ik2D stretches(boolean stretches) {
        return with(STRETCH, stretches);
    }

    /** Tells whether it stretches. */
    public boolean stretches() {
        return values[STRETCH] != 0;
    }

    /** Lets a single joint shrink along its x axis to meet a target that is too near. */
    public Ik2D compresses(boolean compresses) {
        return with(COMPRESS, compresses);
    }

    /** Tells whether it compresses. */
    public boolean compresses() {
        return values[COMPRESS] != 0;
    }

    /** Makes stretching and compressing scale both axes, as a limb that does not lie along x needs. */
    public Ik2D scalesEvenly(boolean evenly) {
        return with(EVENLY, evenly);
    }

    /** Tells whether stretching and compressing scale both axes. */
    public boolean scalesEvenly() {
        return values[EVENLY] != 0;
    }

    /**
     * Makes a joint thinner as it stretches and thicker as it compresses, so that it keeps its area: squash and stretch.
     * Below 0.7 of its length it thickens more slowly, up to four times. It has no effect on one that scales evenly.
     */
    public Ik2D keepsVolume(boolean keeps) {
        return with(VOLUME, keeps);
    }

    /** Tells whether it gets thinner as it stretches. */
    public boolean keepsVolume() {
        return values[VOLUME] != 0;
    }

    /** Leaves the elbow its y in a limb that stretches. The tip of such a limb may then miss a far target a little. */
    public Ik2D keepsElbowOffset(boolean keeps) {
        return with(ELBOW_OFFSET, keeps);
    }

    /** Tells whether the elbow keeps its y in a limb that stretches. */
    public boolean keepsElbowOffset() {
        return values[ELBOW_OFFSET] != 0;
    }

    @Override
    Ik2D copy(Links links, float[] values) {
        return new Ik2D(links, values);
    }

    @Override
    Map<Property, Float> properties() {
        return Map.of(
                Property.SOFTNESS, values[SOFTNESS],
                Property.BEND, values[BEND],
                Property.STRETCH, values[STRETCH],
                Property.COMPRESS, values[COMPRESS]);
    }

    @Override
    BoundModifier<ModelPose2D> bind(CompiledRig rig, int index) {
        CompiledRig2D planar = require(CompiledRig2D.class, rig);
        requireLimb(rig.constraints.joints[index], (upper, lower) -> rig.parent(lower) == upper);
        return new TwoBoneIk2D(this, planar, index);
    }
}
