package dev.karakuri.rig.internal;

/**
 * A spring of either dimension. It steps on a {@link SpringClock}, and its inputs are the wind's x, y and z.
 *
 * @param <P> the poses of 2D or of 3D rigs
 */
public interface SpringSolver<P extends ModelPose<?>> extends BoundModifier<P> {
    int WIND = 0;

    @Override
    default int inputs() {
        return 3;
    }
}
