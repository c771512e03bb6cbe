package dev.karakuri.rig;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.google.errorprone.annotations.CheckReturnValue;
import dev.karakuri.internal.Require;
import dev.karakuri.math.internal.Quaternions;
import dev.karakuri.rig.Follow2D.Aspect;
import dev.karakuri.rig.internal.BoundModifier;
import dev.karakuri.rig.internal.CompiledRig;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Applies an animation at its place among the constraints, at a time that does not run by itself: a slider, or a driven key.
 * Clips key that {@linkplain Property#TIME time}, the game sets it, or a joint drives it. It serves 2D and 3D rigs, and can change
 * joints, morph weights, parts and deforms. A solve searches the keys of each curve once, and remembers nothing.
 *
 * <p>The time is {@code time + rate × (reading − restReading)}, where the reading is taken from the {@linkplain #target(String) target} joint
 * as the earlier constraints have left it. With no target joint it is just {@code time}. Immutable.
 */
@CheckReturnValue
public final class DrivenPose extends Constraint<DrivenPose> {
    private static final int TIME = 1,
            PERIOD = 2,
            ADDITIVE = 3,
            LOCAL = 4,
            REST_READING = 5,
            RATE = 6,
            ASPECT = 7,
            AXIS = 8,
            COUNT = 11;

    private final List<PoseCurve> curves;

    private DrivenPose(Links links, float[] values, List<PoseCurve> curves) {
        super(links, values);
        this.curves = curves;
    }

    /** Makes a driven pose of some curves, such as an animation's. Its joints are those that they change, and may be none. */
    public static DrivenPose of(String name, List<PoseCurve> curves) {
        Links links = new Links(Require.name("constraint", name), List.of(), null, null, List.of(), null);
        return new DrivenPose(links, new float[COUNT], List.of())
                .curves(curves)
                .weight(1)
                .local(true)
                .rate(1)
                .axis(0, 0, 1);
    }

    /** Tells whether a driven pose can change a property: any of a joint, a part or a mesh. */
    public static boolean canChange(Property property) {
        return property.owner() == Property.Owner.JOINT
                || property.owner() == Property.Owner.PART
                || property.owner() == Property.Owner.MESH;
    }

    /** Gives it other curves. One for a property that it {@linkplain #canChange cannot change}, or that has one already, is refused. */
    public DrivenPose curves(List<PoseCurve> curves) {
        Set<List<Object>> seen = new HashSet<>();
        for (PoseCurve curve : curves) {
            if (!canChange(curve.property()))
                throw new IllegalArgumentException("constraint \"" + this + "\" cannot change the " + curve
                        + "; it changes only joints, parts and meshes");
            if (!seen.add(List.of(curve.target(), curve.property())))
                throw new IllegalArgumentException("constraint \"" + this + "\" has two curves for the " + curve);
        }
        List<String> joints = curves.stream()
                .filter(DrivenPose::isOfJoint)
                .map(PoseCurve::target)
                .distinct()
                .toList();
        return new DrivenPose(new Links(name(), joints, target(), null, List.of(), null), values, List.copyOf(curves));
    }

    /** Returns what it applies. */
    public List<PoseCurve> curves() {
        return curves;
    }

    /** Sets the time at rest, in seconds, which starts as 0. */
    public DrivenPose time(float seconds) {
        return with(TIME, seconds);
    }

    /** Returns the time at rest. */
    public float time() {
        return values[TIME];
    }

    /** Makes the time wrap round after so many seconds, both ways. At 0, which it starts with, the curves hold their ends. */
    public DrivenPose period(float seconds) {
        Require.notNegative("period", seconds);
        return with(PERIOD, seconds);
    }

    /** Returns the seconds after which the time wraps round, or 0. */
    public float period() {
        return values[PERIOD];
    }

    /**
     * Makes it add to joints and morph weights how far its curves are from the rest pose, scales included, in place of blending toward
     * the curves. Parts and meshes are blended either way, and what steps is switched at any weight but 0.
     */
    public DrivenPose additive(boolean additive) {
        return with(ADDITIVE, additive);
    }

    /** Tells whether it adds. */
    public boolean additive() {
        return values[ADDITIVE] != 0;
    }

    /** Says what is read from a 2D target, which starts as its angle. From a 3D target only the angle can be read. */
    public DrivenPose aspect(Aspect aspect) {
        return with(ASPECT, (float) aspect.index);
    }

    /** Returns what is read from the target. */
    public Aspect aspect() {
        return Stream.of(Aspect.values())
                .filter(each -> each.index == (int) values[ASPECT])
                .findFirst()
                .orElseThrow();
    }

    /** Says whether a 2D target's local value is read, as at first, or its value in model space, where angles run from 0 to 360. */
    public DrivenPose local(boolean local) {
        return with(LOCAL, local);
    }

    /** Tells whether the target's local value is read. */
    public boolean local() {
        return values[LOCAL] != 0;
    }

    /** Sets the axis, in a 3D target's own space, about which its turn from rest is read, from -180 to 180 degrees. It starts as z. */
    public DrivenPose axis(float x, float y, float z) {
        Require.positive("the axis' length", Quaternions.length(x, y, z, 0));
        return with(AXIS, x, y, z);
    }

    /** Copies out the axis about which a 3D target's turn is read. */
    @CanIgnoreReturnValue
    public Vector3f axis(Vector3f dest) {
        return dest.set(values[AXIS], values[AXIS + 1], values[AXIS + 2]);
    }

    /** Sets the reading at which the target adds nothing to the time, which starts as 0. */
    public DrivenPose restReading(float reading) {
        return with(REST_READING, reading);
    }

    /** Returns the reading at which the target adds nothing to the time. */
    public float restReading() {
        return values[REST_READING];
    }

    /** Sets the seconds that each unit or degree of the reading adds to the time, which starts as 1. */
    public DrivenPose rate(float seconds) {
        return with(RATE, seconds);
    }

    /** Returns the seconds that each unit or degree of the reading adds. */
    public float rate() {
        return values[RATE];
    }

    private static boolean isOfJoint(PoseCurve curve) {
        return curve.property().owner() == Property.Owner.JOINT;
    }

    /** Gives its parts new names, and drops the curves of those whose new name is null. */
    DrivenPose withParts(Function<String, @Nullable String> names) {
        List<PoseCurve> kept = new ArrayList<>();
        for (PoseCurve curve : curves) {
            String name =
                    curve.property().owner() == Property.Owner.PART ? names.apply(curve.target()) : curve.target();
            if (name != null) kept.add(curve.renamed(name));
        }
        return new DrivenPose(links, values, List.copyOf(kept));
    }

    @Override
    DrivenPose copy(Links links, float[] values) {
        if (links.joints().equals(joints())) return new DrivenPose(links, values, curves);
        // A joint was renamed, and has kept its place in the list.
        return new DrivenPose(
                links,
                values,
                curves.stream()
                        .map(curve -> isOfJoint(curve)
                                ? curve.renamed(links.joints().get(joints().indexOf(curve.target())))
                                : curve)
                        .toList());
    }

    @Override
    List<?> contents() {
        return curves;
    }

    @Override
    Map<Property, Float> properties() {
        return Map.of(Property.TIME, time());
    }

    @Override
    BoundModifier<?> bind(CompiledRig rig, int index) {
        return new PoseDriver(this, rig, index);
    }
}
