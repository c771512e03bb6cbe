package dev.karakuri.mix.internal;

import dev.karakuri.internal.Require;
import dev.karakuri.mix.Mask;
import dev.karakuri.pose.internal.RigMapping;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.internal.CompiledRig;
import java.util.Arrays;
import java.util.stream.IntStream;

/** A mask, spread out to a weight for each channel. */
public final class CompiledMask implements Mask {
    final float[] channels;

    /** Whether any joint has a weight. */
    final boolean shows;

    private final CompiledRig rig;
    private final float[] joints;
    private final boolean modelSpace;

    public CompiledMask(CompiledRig rig, float[] joints) {
        this(rig, joints, false);
    }

    private CompiledMask(CompiledRig rig, float[] joints, boolean modelSpace) {
        this.modelSpace = modelSpace;
        this.rig = rig;
        this.joints = joints;
        shows = IntStream.range(0, joints.length).anyMatch(joint -> joints[joint] > 0);
        channels = new float[rig.layout.size()];
        for (int channel = 0; channel < channels.length; channel++)
            channels[channel] = joints[Math.max(0, rig.layout.jointOf(channel))];
    }

    /** The same mask for a derived rig, where a new joint takes its parent's weight. */
    public Mask carriedBy(RigMapping carry) {
        float[] weights = new float[carry.to.jointCount()];
        Arrays.fill(weights, Float.NaN);
        for (int joint = 0; joint < joints.length; joint++) {
            int other = carry.index(Property.Owner.JOINT, joint);
            if (other != Rig.NONE) weights[other] = joints[joint];
        }
        for (int joint = 0; joint < weights.length; joint++) {
            int parent = carry.to.parent(joint);
            if (Float.isNaN(weights[joint])) weights[joint] = parent == Rig.NONE ? 0 : weights[parent];
        }
        return new CompiledMask(carry.to, weights, modelSpace);
    }

    @Override
    public Rig rig() {
        return rig;
    }

    @Override
    public float weight(int joint) {
        return joints[rig.checked(joint)];
    }

    @Override
    public Mask with(int joint, float weight) {
        return changed(new int[] {rig.checked(joint)}, weight);
    }

    @Override
    public Mask withSubtree(int joint, float weight) {
        return changed(rig.subtree(joint), weight);
    }

    private Mask changed(int[] which, float weight) {
        float[] weights = joints.clone();
        for (int joint : which) weights[joint] = Require.fraction("weight", weight);
        return new CompiledMask(rig, weights, modelSpace);
    }

    @Override
    public Mask inverse() {
        float[] weights = new float[joints.length];
        for (int joint = 0; joint < weights.length; joint++) weights[joint] = 1 - joints[joint];
        return new CompiledMask(rig, weights, modelSpace);
    }

    @Override
    public Mask inModelSpace() {
        return new CompiledMask(rig, joints, true);
    }

    @Override
    public boolean isInModelSpace() {
        return modelSpace;
    }
}
