package dev.karakuri.rig.internal;

import dev.karakuri.math.internal.Matrix2D;
import dev.karakuri.rig.Drive2D;
import dev.karakuri.rig.DriveRule;
import dev.karakuri.rig.Follow2D.Aspect;
import dev.karakuri.rig.Rig;
import java.util.Arrays;
import java.util.stream.Stream;

/** Applies the rules of a {@link Drive2D}. The target is read before any joint changes, and each joint starts as it was before the constraint. */
public final class DriveSolver implements BoundModifier<ModelPose2D> {
    private final Drive2D drive;
    private final DriveRule[] rules;
    private final int[] weightChannels;
    private final int target;

    /** Parents first. */
    private final int[] joints;

    /** Each rule's result. It is one thread's scratch. */
    private static final class Results {
        final float[] values = new float[Drive2D.MAX_RULES];
    }

    public DriveSolver(Drive2D drive, CompiledRig2D rig, int index) {
        this.drive = drive;
        rules = drive.rules().toArray(DriveRule[]::new);
        weightChannels = Stream.of(rules)
                .mapToInt(rule -> rig.constraints.channel(index, rule.to().property()))
                .toArray();
        target = rig.constraints.targets[index];
        joints = Arrays.stream(rig.constraints.joints[index]).sorted().toArray();
    }

    @Override
    public void apply(ModelPose2D pose, float weight) {
        if (target == Rig.NONE) return;
        float[] results = pose.scratch(Results.class, Results::new).values;
        boolean shows = false;
        for (int i = 0; i < rules.length; i++) {
            DriveRule rule = rules[i];
            results[i] = (float) Math.max(
                    rule.min(), Math.min(rule.max(), rule.offset() + rule.scale() * read(pose, rule.from())));
            shows |= pose.mixed[weightChannels[i]] != 0;
        }
        if (shows && drive.writesLocal()) writeLocals(pose, results, weight);
        else if (shows) writeMatrices(pose, results, weight);
    }

    private double read(ModelPose2D pose, Aspect aspect) {
        if (drive.readsLocal()) return (double) Aspects2D.read(pose, target, aspect, true) + drive.offset(aspect);
        int at = pose.matrix(target);
        return switch (aspect) {
            case ANGLE -> Aspects2D.read(pose.model, at, aspect, drive.offset(aspect));
            case X -> Matrix2D.x(pose.model, at, drive.offset(Aspect.X), drive.offset(Aspect.Y));
            case Y -> Matrix2D.y(pose.model, at, drive.offset(Aspect.X), drive.offset(Aspect.Y));
            case SCALE_X, SCALE_Y, SHEAR -> Aspects2D.read(pose.model, at, aspect, 0) + drive.offset(aspect);
        };
    }

    private void writeLocals(ModelPose2D pose, float[] results, float weight) {
        for (int joint : joints) {
            for (int i = 0; i < rules.length; i++) {
                int channel = Aspects2D.channel(pose.rig, rules[i].to(), joint);
                pose.locals[channel] += Aspects2D.change(
                                rules[i].to(), pose.locals[channel], results[i], drive.relative())
                        * weight
                        * pose.mixed[weightChannels[i]];
            }
            pose.changed(joint);
        }
    }

    private void writeMatrices(ModelPose2D pose, float[] results, float weight) {
        float[] moved = pose.matrices(joints.length);
        for (int each = 0; each < joints.length; each++) {
            System.arraycopy(pose.model, pose.matrix(joints[each]), moved, each * Matrix2D.SIZE, Matrix2D.SIZE);
            for (int i = 0; i < rules.length; i++) {
                float share = weight * pose.mixed[weightChannels[i]];
                if (share != 0)
                    Aspects2D.write(moved, each * Matrix2D.SIZE, rules[i].to(), results[i], share, drive.relative());
            }
        }
        for (int each = 0; each < joints.length; each++) pose.setMatrix(joints[each], moved, each * Matrix2D.SIZE);
    }
}
