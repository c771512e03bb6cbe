package dev.karakuri.formats.own;

import dev.karakuri.formats.internal.Json;
import dev.karakuri.formats.internal.JsonObject;
import dev.karakuri.mix.Mask;
import dev.karakuri.rig.Rig;
import java.util.HashMap;
import java.util.Map;

/** A mask: weights for joints with all that is {@code below} them, and then for single {@code joints}. */
final class MaskSection {
    private MaskSection() {}

    static JsonObject write(Mask mask) {
        Rig rig = mask.rig();
        JsonObject below = new JsonObject();
        for (int joint = 0; joint < rig.jointCount(); joint++) {
            int parent = rig.parent(joint);
            below.put(rig.jointNames().get(joint), mask.weight(joint), parent == Rig.NONE ? 0f : mask.weight(parent));
        }
        return new JsonObject().put("below", below).put("inModelSpace", mask.isInModelSpace(), false);
    }

    static Mask read(Json json, Rig rig) {
        json.allowing("below", "joints", "inModelSpace");
        Map<Integer, Float> below = weights(json.get("below"), rig);
        float[] weights = new float[rig.jointCount()];
        for (int joint = 0; joint < weights.length; joint++)
            weights[joint] = below.getOrDefault(joint, rig.parent(joint) == Rig.NONE ? 0 : weights[rig.parent(joint)]);
        weights(json.get("joints"), rig).forEach((joint, weight) -> weights[joint] = weight);
        Mask mask = Mask.of(rig, weights);
        return json.get("inModelSpace").bool(false) ? mask.inModelSpace() : mask;
    }

    /** One name stands for a weight of 1. */
    private static Map<Integer, Float> weights(Json json, Rig rig) {
        if (json.isString()) return Map.of(json.checked(() -> rig.joint(json.string())), 1f);
        Map<Integer, Float> weights = new HashMap<>();
        json.members()
                .forEach((name, weight) -> weights.put(weight.checked(() -> rig.joint(name)), (float) weight.number()));
        return weights;
    }
}
