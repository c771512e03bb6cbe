package dev.karakuri.rig;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.karakuri.rig.internal.BoundModifier;
import dev.karakuri.rig.internal.CompiledRig;
import dev.karakuri.rig.internal.CompiledRig3D;
import dev.karakuri.rig.internal.ModelPose3D;
import dev.karakuri.rig.internal.TwoBoneIk3D;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Bends and turns a 3D limb so that its tip reaches for the target. Its bones keep their lengths. Immutable. */
@CheckReturnValue
public final class Ik3D extends Constraint<Ik3D> {
    private Ik3D(Links links, float[] values) {
        super(links, values);
    }

    /** Makes a constraint on a limb such as hip, knee and ankle. Each must lie below the one before, directly or not. */
    public static Ik3D of(String name, String upper, String lower, String tip) {
        return new Ik3D(new Links(name, List.of(upper, lower, tip)), new float[] {1});
    }

    /**
     * Names a joint that the knee points toward. With none, and no point, the limb bends the way that it was posed, or if
     * it is posed straight the way that it rests. */
    public Ik3D pole(@Nullable String joint) {
        return copy(links.withPole(joint), values);
    }

    /** Names the joint that the knee points toward, or returns null. */
    public @Nullable String pole() {
        return links.pole();
    }

    @Override
    Ik3D copy(Links links, float[] values) {
        return new Ik3D(links, values);
    }

    @Override
    boolean takesPole() {
        return true;
    }

    @Override
    BoundModifier<ModelPose3D> bind(CompiledRig rig, int index) {
        int[] limb = require(CompiledRig3D.class, rig).constraints.joints[index];
        requireLimb(limb, rig::inSubtree);
        return new TwoBoneIk3D((Rig3D) rig, limb[0], limb[1], limb[2]);
    }
}
