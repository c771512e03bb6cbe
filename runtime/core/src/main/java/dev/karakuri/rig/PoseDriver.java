package dev.karakuri.rig;

import dev.karakuri.math.internal.Quaternions;
import dev.karakuri.math.internal.Trig;
import dev.karakuri.rig.Follow2D.Aspect;
import dev.karakuri.rig.internal.Aspects2D;
import dev.karakuri.rig.internal.BoundModifier;
import dev.karakuri.rig.internal.CompiledRig;
import dev.karakuri.rig.internal.ModelPose;
import dev.karakuri.rig.internal.ModelPose2D;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/** What a {@link DrivenPose} does on one rig: it finds the time, and applies each curve at it. */
final class PoseDriver implements BoundModifier<ModelPose<?>> {
    private final DrivenPose driven;
    private final BoundCurve[] curves;
    private final Aspect aspect;
    private final int timeChannel, driver;

    /** The channels of a 3D driver's rotation. */
    private final int[] rotation;

    /** Their dot products with these give the sine and the cosine of half the driver's turn about its axis, times some length. */
    private final float[] sine = new float[4], cosine = new float[4];

    PoseDriver(DrivenPose driven, CompiledRig rig, int index) {
        this.driven = driven;
        aspect = driven.aspect();
        timeChannel = rig.constraints.channel(index, Property.TIME);
        driver = rig.constraints.targets[index];
        curves = driven.curves().stream()
                // A mesh goes when the outfit, the part or a joint that it needs is removed, and its deform is then of
                // no use.
                .filter(curve -> curve.property().owner() != Property.Owner.MESH
                        || rig.names(Property.Owner.MESH).find(curve.target()) != Rig.NONE)
                .map(curve -> new BoundCurve(
                        driven,
                        curve,
                        rig,
                        rig.names(curve.property().owner())
                                .referredBy(() -> "constraint \"" + driven + "\" needs", curve.target())))
                .toArray(BoundCurve[]::new);
        rotation = driver == Rig.NONE ? new int[0] : rig.layout.channels(Property.ROTATION, driver);
        if (rotation.length == 0) return;
        if (aspect != Aspect.ANGLE || !driven.local())
            throw new IllegalArgumentException(
                    "constraint \"" + driven + "\" is on a 3D rig, so it can read only its target's local angle");
        for (int i = 0; i < rotation.length; i++) cosine[i] = rig.rest()[rotation[i]];
        Vector3f axis = driven.axis(new Vector3f());
        Quaternions.setProduct(sine, 0, 1, cosine[0], cosine[1], cosine[2], cosine[3], axis.x, axis.y, axis.z, 0);
    }

    @Override
    public void apply(ModelPose<?> pose, float weight) {
        double time = pose.mixed[timeChannel], period = driven.period();
        if (driver != Rig.NONE) time += driven.rate() * (read(pose) - driven.restReading());
        if (period > 0) time -= period * Math.floor(time / period);
        for (BoundCurve curve : curves) curve.apply(pose, Math.max(0, time), weight);
    }

    private double read(ModelPose<?> pose) {
        if (pose instanceof ModelPose2D flat) return Aspects2D.read(flat, driver, aspect, driven.local());
        double sin = 0, cos = 0;
        for (int i = 0; i < rotation.length; i++) {
            sin += (double) sine[i] * pose.locals[rotation[i]];
            cos += (double) cosine[i] * pose.locals[rotation[i]];
        }
        return Trig.wrap(2 * Trig.atan2(sin, cos));
    }

    @Override
    public IntStream channels() {
        return Arrays.stream(curves).flatMapToInt(curve -> Arrays.stream(curve.channels));
    }
}
