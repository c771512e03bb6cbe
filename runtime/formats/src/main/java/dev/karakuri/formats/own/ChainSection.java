package dev.karakuri.formats.own;

import dev.karakuri.formats.internal.Json;
import dev.karakuri.formats.internal.JsonObject;
import dev.karakuri.rig.ChainIk;
import dev.karakuri.rig.JointLimit;
import dev.karakuri.rig.Rig;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** The keys of a {@link ChainIk}: its tip, and its limits by the names of their joints. */
final class ChainSection {
    static final ConstraintFormat<ChainIk> FORMAT = ConstraintFormat.of(
                    "chainIk",
                    ChainIk.class,
                    1,
                    Rig.MAX_JOINTS,
                    header -> ChainIk.of(header.name(), header.allJoints()))
            .newIn(2)
            .key("tip", ChainSection::writeTip, ChainSection::readTip, new float[2])
            .key("limits", ChainSection::writeLimits, ChainSection::readLimits, null);

    private ChainSection() {}

    private static float[] writeTip(ChainIk chain) {
        Vector3f tip = chain.tip(new Vector3f());
        return Float.compare(tip.z, 0) == 0 ? JsonObject.floats(tip.x, tip.y) : JsonObject.floats(tip.x, tip.y, tip.z);
    }

    private static ChainIk readTip(ChainIk chain, Json json) {
        float[] tip = json.isList() && json.size() == 2 ? Arrays.copyOf(json.floats(), 3) : json.floats(0, 0, 0);
        return chain.tip(tip[0], tip[1], tip[2]);
    }

    private static @Nullable JsonObject writeLimits(ChainIk chain) {
        List<JointLimit> limits = chain.limits();
        if (limits.stream().allMatch(JointLimit.NONE::equals)) return null;
        JsonObject json = new JsonObject();
        for (int i = 0; i < limits.size(); i++) {
            if (!limits.get(i).equals(JointLimit.NONE)) json.put(chain.joints().get(i), writeLimit(limits.get(i)));
        }
        return json;
    }

    private static JsonObject writeLimit(JointLimit limit) {
        if (!limit.isHinge()) return new JsonObject().put("cone", limit.max());
        Vector3f axis = limit.axis(new Vector3f());
        return new JsonObject()
                .put("hinge", JsonObject.floats(limit.min(), limit.max()))
                .put("axis", JsonObject.floats(axis.x, axis.y, axis.z), JsonObject.floats(0, 0, 1));
    }

    private static ChainIk readLimits(ChainIk free, Json json) {
        ChainIk chain = free;
        for (Map.Entry<String, Json> member : json.members().entrySet()) {
            ChainIk before = chain;
            chain = member.getValue().checked(() -> before.limit(member.getKey(), readLimit(member.getValue())));
        }
        return chain;
    }

    private static JointLimit readLimit(Json json) {
        json.allowing("hinge", "axis", "cone");
        if (json.has("cone") ? json.has("hinge") || json.has("axis") : !json.has("hinge"))
            throw json.error("a limit is either a \"cone\", or a \"hinge\" that may have an \"axis\"");
        if (json.has("cone")) return JointLimit.cone((float) json.get("cone").number());
        float[] range = json.get("hinge").floats(0, 0), axis = json.get("axis").floats(0, 0, 1);
        return JointLimit.hinge(axis[0], axis[1], axis[2], range[0], range[1]);
    }
}
