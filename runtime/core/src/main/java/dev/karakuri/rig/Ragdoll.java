package dev.karakuri.rig;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.karakuri.rig.internal.BoundModifier;
import dev.karakuri.rig.internal.CompiledRig;
import dev.karakuri.rig.internal.CompiledRig3D;
import dev.karakuri.rig.internal.ModelPose3D;
import dev.karakuri.rig.internal.RagdollSolver;
import java.util.List;

/**
 * The joints of a 3D rig that a physics engine may take over, each as one body. It measures how fast they move, and does nothing
 * else until a character's {@code bodies} are given transforms. It has no use for a target. Immutable.
 *
 * <p>Add it after the other constraints that move these joints, so that it measures their work and has the last word.
 */
@CheckReturnValue
public final class Ragdoll extends Constraint<Ragdoll> {
    private Ragdoll(Links links, float[] values) {
        super(links, values);
    }

    /** Makes a ragdoll with a body on each of some joints. The bodies are numbered in this order, which may be any. */
    public static Ragdoll of(String name, String... joints) {
        return new Ragdoll(new Links(name, List.of(joints)), new float[] {1});
    }

    @Override
    Ragdoll copy(Links links, float[] values) {
        return new Ragdoll(links, values);
    }

    @Override
    BoundModifier<ModelPose3D> bind(CompiledRig rig, int index) {
        return new RagdollSolver(require(CompiledRig3D.class, rig).constraints.joints[index]);
    }
}
