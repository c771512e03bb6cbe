package dev.karakuri.rig.internal;

import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** A 3D hit shape, with its joint looked up. It is only read after a solve, and does nothing in one. */
public record BoundHitShape(
        int joint,
        Vector3fc from,
        Vector3fc to,
        float radius,
        @Nullable String window) implements BoundModifier<ModelPose3D> {
    @Override
    public void apply(ModelPose3D pose, float weight) {}
}
