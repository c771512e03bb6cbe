package dev.karakuri.rig.internal;

import dev.karakuri.internal.Require;
import dev.karakuri.math.internal.Decay;
import dev.karakuri.math.internal.Matrix3D;
import dev.karakuri.math.internal.Vector3;
import dev.karakuri.rig.FootPlanting;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * What a {@link FootPlanting} does: each leg finds where its foot belongs, the pelvis goes as high as all of them allow, and the legs bend.
 *
 * <p>The points that it remembers are measured from where the character then was, so that floats serve far from the origin.
 */
public final class FootSolver implements BoundModifier<ModelPose3D> {
    /** Its own slots: 1 once it has run, and the character's position then. Those of the legs follow. */
    private static final int STARTED = 0, POSITION = 1, OWN_SLOTS = POSITION + LastPosition.SLOTS;

    /** A character that goes this many legs' lengths in one step was put there, and its feet start afresh. */
    private static final double TELEPORT = 2;

    private final int pelvis;
    private final PlantedLeg[] legs;
    private final double ease;
    private final double longestLeg;

    /** What all the legs share in one solve. It is a thread's scratch. */
    static final class Step {
        /** The character's up, and how far the character has gone since the slots were committed. */
        final Vector3 up = new Vector3(), moved = new Vector3();

        double unit;

        /** The share of a lag that outlasts this step. */
        double kept;

        /** Whether the slots hold nothing to go on from. */
        boolean fresh;
    }

    public FootSolver(FootPlanting planting, CompiledRig3D rig, int[] joints) {
        pelvis = joints[0];
        ease = planting.smoothing();
        legs = IntStream.range(0, planting.legCount())
                .mapToObj(leg -> new PlantedLeg(planting, rig, joints, leg, OWN_SLOTS + leg * PlantedLeg.SLOTS))
                .toArray(PlantedLeg[]::new);
        longestLeg = Arrays.stream(legs).mapToDouble(leg -> leg.length).max().orElseThrow();
    }

    public int legCount() {
        return legs.length;
    }

    public PlantedLeg leg(int index) {
        return legs[Require.index("leg", index, legs.length)];
    }

    @Override
    public int slots() {
        return OWN_SLOTS + legs.length * PlantedLeg.SLOTS;
    }

    @Override
    public int inputs() {
        return legs.length * PlantedLeg.INPUTS;
    }

    @Override
    public void apply(ModelPose3D pose, float weight) {
        float[] inputs = pose.inputs;
        int slots = pose.slot(0);
        Step step = pose.scratch(Step.class, Step::new);
        step.unit = step.up.set(inputs, Matrix3D.Y_AXIS).length();
        if (step.unit == 0) return;
        step.up.scale(1 / step.unit);
        step.fresh = !goesOn(inputs, slots, inputs, step.unit, step.moved);
        step.kept = step.fresh || ease == 0 ? 0 : Decay.after(pose.elapsed() / ease);
        if (step.fresh) Arrays.fill(inputs, slots, slots + slots(), 0);
        inputs[slots + STARTED] = 1;
        LastPosition.update(pose, slots + POSITION, step.moved);

        double rise = Double.POSITIVE_INFINITY;
        for (PlantedLeg leg : legs) {
            pose.recycle();
            leg.follow(pose, slots, step);
            double allowed = leg.highestPelvis(pose, slots, step.up, weight);
            if (allowed < rise) rise = allowed;
        }
        for (PlantedLeg leg : legs) {
            pose.recycle();
            leg.bend(pose, slots, step, rise, weight);
        }
        // This comes last, so that the legs' matrices are chained only once.
        if (rise != 0) pose.move(pelvis, pose.vector().set(step.up).scale(rise));
    }

    /**
     * Finds how far a character has gone since some slots were written, and tells whether they still hold.
     *
     * @param placement laid out as the start of the {@link SolveInputs}
     */
    public boolean goesOn(float[] slots, int at, float[] placement, double unit, Vector3 moved) {
        LastPosition.movedSince(slots, at + POSITION, placement, Matrix3D.ORIGIN, moved);
        double farthest = TELEPORT * longestLeg * unit;
        return slots[at + STARTED] != 0 && moved.squared() <= farthest * farthest;
    }
}
