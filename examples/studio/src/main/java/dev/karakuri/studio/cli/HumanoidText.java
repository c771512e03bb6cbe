package dev.karakuri.studio.cli;

import dev.karakuri.retarget.HumanBone;
import dev.karakuri.retarget.HumanoidMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** Describes a humanoid map for someone who wants to check it. */
final class HumanoidText {
    private HumanoidText() {}

    /** The facing, the stance, and then a line for each bone. */
    static List<String> of(HumanoidMap map) {
        Vector3f up = map.up(new Vector3f());
        List<String> lines = new ArrayList<>();
        lines.add("facing: " + direction(map.forward(new Vector3f())) + ", with " + direction(up) + " up");
        lines.add(String.format(
                Locale.ROOT,
                "stance: arms %d and legs %d degrees from straight down; hips %.3f above a floor at %.3f",
                spread(map, HumanBone.LEFT_UPPER_ARM, HumanBone.LEFT_LOWER_ARM),
                spread(map, HumanBone.LEFT_UPPER_LEG, HumanBone.LEFT_FOOT),
                place(map, HumanBone.HIPS).dot(up) - map.floor(),
                map.floor()));
        map.warnings().forEach(warning -> lines.add("note: " + warning));
        map.bones().forEach((bone, joint) -> lines.add("%-24s %s".formatted(bone.vrmName(), joint)));
        return lines;
    }

    private static String direction(Vector3f unit) {
        int axis = unit.maxComponent();
        return Math.abs(unit.get(axis)) > 0.999f
                ? (unit.get(axis) > 0 ? "+" : "-") + "xyz".charAt(axis)
                : String.format(Locale.ROOT, "(%.2f, %.2f, %.2f)", unit.x, unit.y, unit.z);
    }

    /** The mean of both sides' angles between a limb and straight down, in degrees. */
    private static long spread(HumanoidMap map, HumanBone top, HumanBone end) {
        Vector3f up = map.up(new Vector3f());
        float left = place(map, top).sub(place(map, end)).angle(up);
        float right = place(map, top.opposite()).sub(place(map, end.opposite())).angle(up);
        return Math.round(Math.toDegrees((left + right) / 2));
    }

    private static Vector3f place(HumanoidMap map, HumanBone bone) {
        return map.stance(map.findJoint(bone), new Matrix4f()).getTranslation(new Vector3f());
    }
}
