package dev.karakuri.formats.spine;

import dev.karakuri.formats.internal.Json;
import java.util.Map;
import java.util.stream.Stream;

/** The generations of Spine's JSON. The reader uses the words of 4.2, and each generation lists where its own differ. */
enum SpineVersion {
    V3_8(
            "3\\.8",
            Map.ofEntries(
                    Map.entry("rotate.value", "angle"),
                    Map.entry("slot.rgba", "color"),
                    Map.entry("slot.rgba2", "twoColor"),
                    Map.entry("transform.mixRotate", "rotateMix"),
                    Map.entry("transform.mixX", "translateMix"),
                    Map.entry("transform.mixY", "translateMix"),
                    Map.entry("transform.mixScaleX", "scaleMix"),
                    Map.entry("transform.mixScaleY", "scaleMix"),
                    Map.entry("transform.mixShearY", "shearMix"),
                    Map.entry("path.mixRotate", "rotateMix"),
                    Map.entry("path.mixX", "translateMix"),
                    Map.entry("path.mixY", "translateMix"),
                    Map.entry("position.value", "position"),
                    Map.entry("spacing.value", "spacing"))),
    V4_0_TO_4_2("4\\.[012]", Map.of()),
    V4_3("4\\.3", Map.of("path.target", "slot"));

    static final String ADVICE = "export JSON from Spine 3.8, 4.0, 4.1, 4.2 or 4.3";

    private final String numbers;

    @SuppressWarnings("ImmutableEnumChecker") // Map.of gives immutable maps.
    private final Map<String, String> renamed;

    SpineVersion(String numbers, Map<String, String> renamed) {
        this.numbers = numbers;
        this.renamed = renamed;
    }

    static SpineVersion of(Json root) {
        Json version = root.get("skeleton").get("spine");
        if (!version.exists()) throw version.error("is missing, so the keys cannot be read with certainty; " + ADVICE);
        for (SpineVersion each : values()) {
            if (version.string().matches(each.numbers + "(\\D.*)?")) return each;
        }
        throw version.error("Karakuri does not read version " + version.string() + "; " + ADVICE);
    }

    /** This version's name for what 4.2 calls {@code field} in a constraint or a timeline of some kind. */
    String field(String kind, String field) {
        return renamed.getOrDefault(kind + "." + field, field);
    }

    /** The name in 4.2 of a slot's timeline. */
    String slotTimeline(String name) {
        return Stream.of("rgba", "rgba2")
                .filter(each -> field("slot", each).equals(name))
                .findFirst()
                .orElse(name);
    }
}
