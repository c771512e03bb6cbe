package dev.karakuri.samples;

import dev.karakuri.formats.Asset3D;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Which joints and clips of a model play each part in the {@link GameScene}. The model is in metres, and faces +z.
 *
 * @param gaze the joints that share a look, ending with the head
 * @param fingers the three joints of each of four fingers of one hand
 * @param thumb the last joint of that hand's thumb
 * @param legs each leg's hip, knee and ankle
 * @param walks the two clips of the blend space
 * @param action the clip of the upper body
 */
record Cast(
        String root,
        String pelvis,
        String upperBody,
        List<String> gaze,
        List<String> fingers,
        String thumb,
        List<List<String>> legs,
        List<String> walks,
        String action) {
    static final Cast SAMPLE = new Cast(
            "hips",
            "hips",
            "spine",
            List.of("chest", "neck", "head"),
            fingers("%s%d.R", "index", "middle", "ring", "little"),
            "thumb3.R",
            List.of(List.of("thigh.L", "shin.L", "foot.L"), List.of("thigh.R", "shin.R", "foot.R")),
            List.of("walk", "run"),
            "wave");

    static final Cast MANNEQUIN = new Cast(
            "root",
            "DEF-hips",
            "DEF-spine.002",
            List.of("DEF-spine.003", "DEF-neck", "DEF-head"),
            fingers("DEF-f_%s.0%d.R", "index", "middle", "ring", "pinky"),
            "DEF-thumb.03.R",
            List.of(
                    List.of("DEF-thigh.L", "DEF-shin.L", "DEF-foot.L"),
                    List.of("DEF-thigh.R", "DEF-shin.R", "DEF-foot.R")),
            List.of("Walk_Loop", "Walk_Formal_Loop"),
            "Punch_Cross");

    private static List<String> fingers(String pattern, String... names) {
        return Stream.of(names)
                .flatMap(name -> Stream.of(1, 2, 3).map(link -> String.format(Locale.ROOT, pattern, name, link)))
                .toList();
    }

    String head() {
        return gaze.get(gaze.size() - 1);
    }

    /** Finds the cast whose every name the model has. */
    static Optional<Cast> of(Asset3D model) {
        return Stream.of(SAMPLE, MANNEQUIN).filter(cast -> cast.fits(model)).findFirst();
    }

    private boolean fits(Asset3D model) {
        List<String> joints = model.rig().jointNames();
        return joints.containsAll(List.of(root, pelvis, upperBody, thumb))
                && joints.containsAll(gaze)
                && joints.containsAll(fingers)
                && legs.stream().allMatch(joints::containsAll)
                && walks.stream().allMatch(walk -> model.findClip(walk) != null)
                && model.findClip(action) != null;
    }
}
