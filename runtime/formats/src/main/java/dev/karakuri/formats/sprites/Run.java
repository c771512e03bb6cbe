package dev.karakuri.formats.sprites;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The frames that Aseprite exported for one sprite, or for one tag of it, in all their layers. */
final class Run {
    private final Label label;
    private final int position;
    private final NavigableMap<Integer, List<Integer>> frames = new TreeMap<>();
    private final Map<String, Integer> layerSizes = new HashMap<>();

    private Run(Label label, int position) {
        this.label = label;
        this.position = position;
    }

    /** Cuts a sheet into runs. One ends where the name changes or the number starts again; its layers need not be neighbours. */
    static List<Run> split(List<Label> labels, List<Tag> tags) {
        Map<String, Integer> longest = new HashMap<>();
        tags.forEach(tag -> longest.merge(tag.name(), tag.length(), Math::max));
        Map<List<String>, Integer> seen = new HashMap<>();
        Map<List<?>, Run> runs = new LinkedHashMap<>();
        int start = 0;
        for (int end = 1; end <= labels.size(); end++) {
            Label first = labels.get(start);
            boolean full = end - start >= longest.getOrDefault(first.tag(), Integer.MAX_VALUE);
            if (end < labels.size() && follows(labels.get(end), labels.get(end - 1), full)) continue;
            int turn = seen.merge(key(first), 1, Integer::sum), position = start;
            Run run = runs.computeIfAbsent(List.of(first.title(), first.tag(), turn), key -> new Run(first, position));
            for (int frame = start; frame < end; frame++) {
                int number = labels.get(frame).number();
                run.add(number == Label.NO_NUMBER ? frame - start : number, frame, first.layer());
            }
            start = end;
        }
        return List.copyOf(runs.values());
    }

    /** Makes one run of a whole sheet, whatever its frames are called. */
    static Run whole(int count) {
        Run run = new Run(new Label("", "", "", Label.NO_NUMBER, false, false), 0);
        for (int frame = 0; frame < count; frame++) run.add(frame, frame, "");
        return run;
    }

    private static List<String> key(Label label) {
        return List.of(label.title(), label.layer(), label.tag());
    }

    private static boolean follows(Label label, Label last, boolean full) {
        if (!key(label).equals(key(last))) return false;
        return last.number() == Label.NO_NUMBER
                ? label.number() == Label.NO_NUMBER && !full
                : label.number() > last.number();
    }

    private void add(int number, int frame, String layer) {
        frames.computeIfAbsent(number, key -> new ArrayList<>()).add(frame);
        layerSizes.merge(layer, 1, Integer::sum);
    }

    /** The label of its first frame. */
    Label label() {
        return label;
    }

    /** Where its first frame is in the sheet. */
    int position() {
        return position;
    }

    /** The sheet's frames, one for each layer that has any, by the number in their names. */
    NavigableMap<Integer, List<Integer>> frames() {
        return frames;
    }

    int first() {
        return frames.firstKey();
    }

    int last() {
        return frames.lastKey();
    }

    boolean hasGap() {
        return last() - first() >= frames.size();
    }

    boolean isLayered() {
        return layerSizes.size() > 1;
    }

    /** Tells whether there is any sign that empty frames were left out. */
    boolean isThinned() {
        return hasGap() || layerSizes.values().stream().anyMatch(size -> size < frames.size());
    }
}
