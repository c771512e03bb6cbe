package dev.karakuri.spec;

import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.Rig3D;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.joml.Vector3f;

/**
 * Builds a rig from lines of the form {@code parent > name x y z > name x y z}, with places in the world. A line with
 * {@code [left|right]} in its names is made twice, the second time mirrored in x. The parent {@code -} is none.
 */
final class BodySketch {
    private static final Pattern SIDED = Pattern.compile("\\[([^|]*)\\|([^]]*)]");
    private static final Pattern JOINT = Pattern.compile("(.+) (\\S+) (\\S+) (\\S+)");

    private final Rig3D.Builder builder = Rig3D.builder();
    private final Map<String, Vector3f> places = new HashMap<>();

    static Rig3D of(String lines) {
        BodySketch sketch = new BodySketch();
        lines.lines().forEach(line -> {
            sketch.chain(sided(line, 1), 1);
            if (SIDED.matcher(line).find()) sketch.chain(sided(line, 2), -1);
        });
        return sketch.builder.build();
    }

    /** Spells a text for the left side, 1, or the right, 2. */
    static String sided(String text, int side) {
        return SIDED.matcher(text).replaceAll("$" + side);
    }

    private void chain(String line, int mirror) {
        List<String> parts = List.of(line.split(" > ", -1));
        String parent = parts.get(0).equals("-") ? null : parts.get(0);
        for (String part : parts.subList(1, parts.size())) {
            MatchResult joint = JOINT.matcher(part).results().findFirst().orElseThrow();
            Vector3f place = new Vector3f(
                    mirror * Float.parseFloat(joint.group(2)),
                    Float.parseFloat(joint.group(3)),
                    Float.parseFloat(joint.group(4)));
            Vector3f local = new Vector3f(place).sub(places.getOrDefault(parent, new Vector3f()));
            builder.joint(Joint3D.named(joint.group(1)).under(parent).at(local.x, local.y, local.z));
            parent = joint.group(1);
            places.put(parent, place);
        }
    }
}
