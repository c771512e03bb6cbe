package dev.karakuri.formats.sprites;

import dev.karakuri.formats.internal.Json;
import dev.karakuri.formats.internal.UniqueNames;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What Aseprite adds to a sheet's frames: tags, layers and slices. Used once. */
final class AsepriteExport {
    private final Json meta;
    private final List<PackedFrame> packed;
    private final List<Sheet.Frame> frames;
    private final List<Tag> tags;
    private final Map<String, Integer> listedLayers = new HashMap<>();
    private final List<Label> labels;
    private final List<Run> runs;
    private final UniqueNames parts = new UniqueNames();

    AsepriteExport(Json meta, List<PackedFrame> packed) {
        this.meta = meta;
        this.packed = packed;
        frames = new ArrayList<>(packed.stream().map(PackedFrame::frame).toList());
        tags = meta.get("frameTags").map(Tag::of);
        for (Json layer : meta.get("layers").items())
            listedLayers.putIfAbsent(layer.get("name").string(""), listedLayers.size());
        labels = labels(packed, tags, listedLayers.keySet());
        runs = Run.split(labels, tags);
    }

    static boolean matches(Json meta) {
        Json app = meta.get("app");
        return meta.has("frameTags")
                || meta.has("slices")
                || (app.isString() && app.string().contains("aseprite"));
    }

    private static List<Label> labels(List<PackedFrame> packed, List<Tag> tags, Set<String> layers) {
        Set<String> names = tags.stream().map(Tag::name).collect(Collectors.toSet());
        List<Label> labels = packed.stream()
                .map(frame -> Label.of(frame.name(), names, layers, layers.isEmpty()))
                .toList();
        // If the tags start again under one title, then "slime (red)" and "slime (blue)" are two sprites, not two
        // layers.
        boolean sprites = IntStream.range(0, tags.size()).anyMatch(tag -> TagOwners.restarts(tags, tag))
                && labels.stream().map(Label::title).distinct().count() == 1;
        return sprites
                ? packed.stream()
                        .map(frame -> Label.of(frame.name(), names, layers, false))
                        .toList()
                : labels;
    }

    /** Adds the clips, and returns the sheet without them. */
    Sheet read(Sequences sequences) {
        List<String> layers = stackLayers();
        Map<Tag, TagPlacer.Place> places = new TagPlacer(tags, runs, frames.size()).place();
        for (Tag tag : tags) {
            TagPlacer.Place place = places.get(tag);
            if (place != null)
                sequences.add(
                        tag.name(),
                        steps(
                                place.run(),
                                tag.played().map(frame -> tag.from() + frame + place.shift()),
                                tag.name(),
                                tag.json()),
                        tag.json().path());
        }
        if (tags.isEmpty()) addUntagged(sequences, layers.size() > 1);
        if (meta.get("slices").size() > 0) addSlices(places);
        return new Sheet(
                frames, List.of(), layers, runs.get(0).frames().firstEntry().getValue());
    }

    private void addUntagged(Sequences sequences, boolean layered) {
        for (Run run : runs) {
            Label label = run.label();
            String name = label.marked() ? label.title() + " #" + label.tag() : label.title();
            if (layered)
                sequences.add(name, steps(run, IntStream.rangeClosed(run.first(), run.last()), name, meta), "");
            else if (run.hasGap() && label.usual())
                meta.warn("the frames of \"" + name
                        + "\" skip a number, as with --ignore-empty; the empty frames' time is lost");
        }
    }

    private List<Sheet.Step> steps(Run run, IntStream numbers, String clip, Json place) {
        List<Sheet.Step> steps = numbers.mapToObj(number -> {
                    List<Integer> together = run.frames().getOrDefault(number, List.of());
                    return new Sheet.Step(
                            together,
                            together.isEmpty()
                                    ? Sheet.USUAL_SECONDS
                                    : packed.get(together.get(0)).seconds());
                })
                .toList();
        if (steps.stream().anyMatch(step -> step.frames().isEmpty()))
            place.warn(
                    "clip \"" + clip
                            + "\" has empty frames that --ignore-empty left out, with their durations; each shows nothing for 100 ms");
        return steps;
    }

    /** Gives each split layer a part, and returns the parts' names. Each sprite's bottom layer shares the first. */
    private List<String> stackLayers() {
        List<String> names = new ArrayList<>(List.of(parts.claim(Sheet.SPRITE)));
        Map<String, Set<String>> byTitle = new LinkedHashMap<>();
        labels.forEach(label -> byTitle.computeIfAbsent(label.title(), key -> new LinkedHashSet<>())
                .add(label.layer()));
        Map<List<String>, Integer> indices = new HashMap<>();
        byTitle.forEach((title, layers) -> {
            List<String> upward = new ArrayList<>(layers);
            // The list of layers mixes those of several sprites.
            if (byTitle.size() == 1) upward.sort(Comparator.comparing(layer -> listedLayers.getOrDefault(layer, 0)));
            for (String layer : upward.subList(1, upward.size())) {
                indices.put(List.of(title, layer), names.size());
                names.add(parts.claim(layer.isEmpty() ? "layer" : layer));
            }
        });
        for (int frame = 0; frame < frames.size(); frame++) {
            Label label = labels.get(frame);
            frames.set(
                    frame, frames.get(frame).onLayer(indices.getOrDefault(List.of(label.title(), label.layer()), 0)));
        }
        for (Json layer : names.size() > 1 ? meta.get("layers").items() : List.<Json>of()) {
            if (!layer.get("blendMode").string("normal").equals("normal"))
                layer.warn("a layer's blend mode is not read; export without --split-layers to keep it");
        }
        return names;
    }

    private void addSlices(Map<Tag, TagPlacer.Place> places) {
        Json list = meta.get("slices");
        Map<Run, Integer> shifts = new LinkedHashMap<>();
        for (Tag tag : tags) {
            TagPlacer.Place place = places.get(tag);
            if (place != null) shifts.putIfAbsent(place.run(), place.shift());
        }
        boolean byPosition =
                !shifts.isEmpty() && !runs.contains(shifts.keySet().iterator().next());
        if (!byPosition
                && runs.stream().map(run -> run.label().title()).distinct().count() > 1) {
            list.warn(
                    "the sheet holds several sprites, and does not say whose each slice is, so the slices are skipped; export each sprite by itself");
            return;
        }
        if (tags.isEmpty() && runs.get(0).label().marked()) {
            list.warn(
                    "the slices are skipped, since with --tag or --split-tags only --list-tags tells which frames they are on");
            return;
        }
        if (!byPosition)
            runs.forEach(run -> shifts.putIfAbsent(run, run.label().usual() || run.hasGap() ? 0 : run.first()));
        Slices slices = new Slices(list, parts);
        shifts.forEach((run, shift) -> run.frames().forEach((number, together) -> {
            for (int frame : together)
                frames.set(
                        frame,
                        list.checked(() -> slices.apply(
                                frames.get(frame),
                                number - shift,
                                packed.get(frame).scale())));
        }));
    }
}
