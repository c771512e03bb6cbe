package dev.karakuri.formats.sprites;

import dev.karakuri.formats.internal.Json;
import dev.karakuri.formats.internal.Source;
import dev.karakuri.internal.Names;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Finds clips by the frames' names: in TexturePacker's lists of them, or in their numbers. */
final class NamedRuns {
    private final List<PackedFrame> frames;
    private final List<FrameName> names;
    private final Comparator<Integer> byNumber;
    private final Sequences sequences;

    NamedRuns(List<PackedFrame> frames, Sequences sequences) {
        this.frames = frames;
        this.sequences = sequences;
        names = frames.stream().map(frame -> FrameName.of(frame.name())).toList();
        byNumber = Comparator.comparing(names::get, FrameName.BY_NUMBER);
    }

    /** Adds the {@code animations} of each file. Several files may list a clip, each in full or each its own share. */
    void addListed(List<Json> files, Source source) {
        Names known = new Names(
                "frame",
                frames.stream().map(each -> each.frame().picture().name()).toList());
        Map<String, Set<List<Integer>>> clips = new LinkedHashMap<>();
        for (Json file : files) {
            file.members()
                    .forEach((clip, list) -> clips.computeIfAbsent(clip, key -> new LinkedHashSet<>())
                            .add(list.map(item -> find(item, clip, known))));
        }
        clips.forEach((clip, shares) -> {
            shares.remove(List.<Integer>of());
            Stream<Integer> run = shares.stream().flatMap(List::stream);
            if (shares.isEmpty())
                source.warn("animations." + clip, "clip \"" + clip + "\" has no frames, and is skipped");
            else add(clip, shares.size() == 1 ? run : run.distinct().sorted(byNumber), "animations." + clip);
        });
    }

    private static int find(Json item, String clip, Names known) {
        int frame = known.find(item.string());
        if (frame < 0)
            throw item.error("clip \"%s\" names the frame \"%s\", which the sheet lacks%s"
                    .formatted(clip, item.string(), known.hint(item.string())));
        return frame;
    }

    /** Adds a clip for each stem; or, where what follows the number differs, for each stem and suffix. */
    void addNumbered() {
        Map<String, Map<String, List<Integer>>> stems = new LinkedHashMap<>();
        for (int frame = 0; frame < names.size(); frame++) {
            FrameName name = names.get(frame);
            if (!name.isNumbered()) continue;
            stems.computeIfAbsent(name.stem(), key -> new LinkedHashMap<>())
                    .computeIfAbsent(name.suffix(), key -> new ArrayList<>())
                    .add(frame);
        }
        stems.forEach((stem, runs) -> runs.forEach((suffix, run) ->
                add(runs.size() == 1 ? stem : stem + suffix, run.stream().sorted(byNumber), "")));
    }

    private void add(String clip, Stream<Integer> run, String place) {
        sequences.add(
                clip,
                run.map(frame -> new Sheet.Step(frame, frames.get(frame).seconds()))
                        .toList(),
                place);
    }
}
