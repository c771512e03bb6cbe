package dev.karakuri.rig;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.karakuri.internal.Require;
import dev.karakuri.rig.internal.BoundModifier;
import dev.karakuri.rig.internal.CompiledRig;
import dev.karakuri.rig.internal.CompiledRig3D;
import dev.karakuri.rig.internal.IkSolver3D;
import dev.karakuri.rig.internal.ModelPose3D;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Bends and turns a 3D limb so that its tip reaches for the target. Its bones keep their lengths. Immutable. */
@CheckReturnValue
public final class Ik3D extends Constraint<Ik3D> {
    private static final int SOFTNESS = 1, TURNS_TIP = 2, COUNT = 3;

    private Ik3D(Links links, float[] values) {
        super(links, values);
    }

    /** Makes a constraint on a limb such as hip, knee and ankle. Each must lie below the one before, directly or not. */
    public static Ik3D of(String name, String upper, String lower, String tip) {
        return new Ik3D(new Links(name, List.of(upper, lower, tip)), new float[COUNT]).weight(1);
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

    /**
     * Makes the limb straighten gently, from this far short of its full reach, in the character's own units. Unless it is 0, as at first,
     * clips and the game can change it as {@link Property#SOFTNESS}.
     */
    public Ik3D softness(float distance) {
        Require.notNegative("softness", distance);
        return with(SOFTNESS, distance);
    }

    /** Returns the softness. */
    public float softness() {
        return values[SOFTNESS];
    }

    /**
     * Makes the tip take the target's rotation: the one that the game has set, or else the target joint's. With neither, the tip stays
     * turned in the world as it was posed. At first it does not, and turns with the lower bone.
     */
    public Ik3D turnsTip(boolean turns) {
        return with(TURNS_TIP, turns);
    }

    /** Tells whether the tip takes the target's rotation. */
    public boolean turnsTip() {
        return values[TURNS_TIP] != 0;
    }

    @Override
    Map<Property, Float> properties() {
        return softness() > 0 ? Map.of(Property.SOFTNESS, softness()) : Map.of();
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
        return new IkSolver3D(this, (CompiledRig3D) rig, index);
    }
}
