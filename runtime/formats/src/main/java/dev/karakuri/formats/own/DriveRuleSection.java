package dev.karakuri.formats.own;

import dev.karakuri.formats.internal.Json;
import dev.karakuri.formats.internal.JsonObject;
import dev.karakuri.rig.Drive2D;
import dev.karakuri.rig.DriveRule;
import dev.karakuri.rig.Follow2D.Aspect;
import java.util.List;

/** The rules of a constraint that drives some joints from another. */
final class DriveRuleSection {
    private DriveRuleSection() {}

    static List<JsonObject> write(Drive2D drive) {
        return drive.rules().stream()
                .map(rule -> new JsonObject()
                        .put("from", rule.from())
                        .put("to", rule.to())
                        .put("scale", rule.scale(), 1f)
                        .put("offset", rule.offset(), 0f)
                        .put("min", rule.min(), -Float.MAX_VALUE)
                        .put("max", rule.max(), Float.MAX_VALUE))
                .toList();
    }

    static Drive2D read(Drive2D plain, Json rules) {
        Drive2D drive = plain;
        for (DriveRule rule : rules.map(DriveRuleSection::rule)) drive = drive.rule(rule);
        return drive;
    }

    private static DriveRule rule(Json json) {
        json.allowing("from", "to", "scale", "offset", "min", "max");
        return DriveRule.of(
                        json.get("from").constant(Aspect.class), json.get("to").constant(Aspect.class))
                .scale(json.get("scale").number(1))
                .offset(json.get("offset").number(0))
                .limit(json.get("min").number(-Float.MAX_VALUE), json.get("max").number(Float.MAX_VALUE));
    }
}
