package dev.karakuri.samples;

import dev.karakuri.formats.Asset3D;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Which joints and clips of a model play each part in the {@link GameScene}. The model is in metres, and faces +z.
 *
 * @param legs each leg's hip, knee and ankle
 * @param walks the two clips of the blend space
 * @param action the clip of the upper body
 */
record Cast(String root, String upperBody, String head, List<List<String>> legs, List<String> walks, String action) {
    static final Cast SAMPLE = new Cast(
            "hips",
            "spine",
            "head",
            List.of(List.of("thigh.L", "shin.L", "foot.L"), List.of("thigh.R", "shin.R", "foot.R")),
            List.of("walk", "run"),
            "wave");

    static final Cast MANNEQUIN = new Cast(
            "root",
            "DEF-spine.002",
            "DEF-head",
            List.of(
                    List.of("DEF-thigh.L", "DEF-shin.L", "DEF-foot.L"),
                    List.of("DEF-thigh.R", "DEF-shin.R", "DEF-foot.R")),
            List.of("Walk_Loop", "Walk_Formal_Loop"),
            "Punch_Cross");

    /** Finds the cast whose every name the model has. */
    static Optional<Cast> of(Asset3D model) {
        return Stream.of(SAMPLE, MANNEQUIN).filter(cast -> cast.fits(model)).findFirst();
    }

    private boolean fits(Asset3D model) {
        List<String> joints = model.rig().jointNames();
        return joints.containsAll(List.of(root, upperBody, head))
                && legs.stream().allMatch(joints::containsAll)
                && walks.stream().allMatch(walk -> model.findClip(walk) != null)
                && model.findClip(action) != null;
    }
}
