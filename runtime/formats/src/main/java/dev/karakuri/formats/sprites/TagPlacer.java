package dev.karakuri.formats.sprites;

import dev.karakuri.formats.internal.BadInput;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Finds the frames of Aseprite's tags. A tag has its sprite's own frame numbers whatever was exported, so they are places in the sheet
 * only in the simplest export. Used once.
 */
final class TagPlacer {
    /** Frames of a run, where the one that the sprite calls {@code n} has the number {@code n + shift} in its name. */
    record Place(Run run, int shift) {}

    private final List<Tag> tags;
    private final List<Run> runs;
    private final int frameCount;
    private final int reach;
    private final boolean restarts;
    private final Map<Tag, Place> places = new HashMap<>();

    TagPlacer(List<Tag> tags, List<Run> runs, int frameCount) {
        this.tags = tags;
        this.runs = runs;
        this.frameCount = frameCount;
        reach = tags.stream().mapToInt(Tag::to).max().orElse(0);
        restarts = IntStream.range(0, tags.size()).anyMatch(tag -> TagOwners.restarts(tags, tag));
    }

    /** Returns the place of each tag that was exported. */
    Map<Tag, Place> place() {
        placeByName();
        if (places.size() == tags.size()) {
            warnOfSpareRuns();
            return places;
        }
        boolean marked =
                places.values().stream().anyMatch(place -> place.run().label().marked());
        if (places.isEmpty() && isOneRunForEachTag()) placeInTurn();
        else if (places.isEmpty()) placeInSprites();
        else if (namesAgreeWithPositions() && !(marked && runs.size() == 1)) placeByPosition();
        else if (marked || places.size() == runs.size()) warnOfTheRest();
        else placeInSprites();
        return places;
    }

    /** With {@code --split-tags} or {@code --tag}, each tag has a run that is named after it. Tags of one name take theirs in turn. */
    private void placeByName() {
        Map<String, Deque<Run>> named = new HashMap<>();
        for (Run run : runs) {
            if (!run.label().tag().isEmpty())
                named.computeIfAbsent(run.label().tag(), key -> new ArrayDeque<>())
                        .add(run);
        }
        for (Tag tag : tags) {
            Deque<Run> waiting = named.get(tag.name());
            if (waiting == null || waiting.isEmpty()) continue;
            Run run = waiting.element();
            boolean whole = run.frames().size() == tag.length();
            boolean believed =
                    run.label().marked() || (run.hasGap() && !run.label().usual());
            if (whole && !run.hasGap()) places.put(tag, new Place(waiting.remove(), run.first() - tag.from()));
            else if (believed && run.last() < tag.length()) places.put(tag, new Place(waiting.remove(), -tag.from()));
            else if (believed && run.first() >= tag.from() && run.last() <= tag.to())
                places.put(tag, new Place(waiting.remove(), 0));
        }
    }

    private void warnOfSpareRuns() {
        Set<Run> used = places.values().stream().map(Place::run).collect(Collectors.toSet());
        Set<String> spare = runs.stream()
                .filter(run -> !used.contains(run))
                .map(run -> run.label().tag())
                .collect(Collectors.toSet());
        for (Tag tag : tags) {
            if (!tag.name().isEmpty() && spare.contains(tag.name()))
                tag.json()
                        .warn(
                                "more frames are named after the tag \"" + tag.name()
                                        + "\" than it shows; with --split-layers, put {layer} into --filename-format and add --list-layers");
        }
    }

    /** With {@code --split-tags} and names that lack the tag, only the numbers show where each tag starts. */
    private boolean isOneRunForEachTag() {
        return runs.size() > 1
                && runs.size() == tags.size()
                && runs.stream().map(run -> run.label().title()).distinct().count() == 1
                && IntStream.range(0, runs.size())
                        .allMatch(each -> !runs.get(each).hasGap()
                                && runs.get(each).frames().size()
                                        == tags.get(each).length());
    }

    private void placeInTurn() {
        for (int each = 0; each < runs.size(); each++)
            places.put(
                    tags.get(each),
                    new Place(
                            runs.get(each),
                            runs.get(each).first() - tags.get(each).from()));
    }

    private boolean namesAgreeWithPositions() {
        return reach < frameCount
                && !restarts
                && runs.stream().noneMatch(run -> run.isLayered() || run.hasGap())
                && places.entrySet().stream()
                        .allMatch(each -> each.getValue().run().position()
                                == each.getKey().from());
    }

    private void placeByPosition() {
        Place whole = new Place(Run.whole(frameCount), 0);
        for (Tag tag : tags) {
            if (tag.to() >= frameCount) throw pastTheEnd(tag, frameCount);
            places.put(tag, whole);
        }
    }

    private void warnOfTheRest() {
        // With --tag the others are meant to be missing.
        if (places.keySet().stream().map(Tag::name).distinct().count() == 1
                && runs.get(0).label().marked()) return;
        for (Tag tag : tags) {
            if (!places.containsKey(tag))
                tag.json()
                        .warn("no frames are named after the tag \"" + tag.name()
                                + "\", so it makes no clip; --tag, --ignore-empty or --filename-format can cause that");
        }
    }

    private void placeInSprites() {
        int[] shifts = runs.stream().mapToInt(this::shift).toArray(), lengths = new int[runs.size()];
        Arrays.setAll(lengths, sprite -> runs.get(sprite).last() + 1 - shifts[sprite]);
        int[] owners = runs.size() == 1 ? new int[tags.size()] : countsThrough() ? null : TagOwners.of(tags, lengths);
        boolean thinned = runs.stream().anyMatch(run -> run.isThinned() || run.first() > shift(run));
        boolean usual = runs.stream().allMatch(run -> run.label().usual());
        if (owners == null && (usual || (restarts && thinned))) {
            // A sprite's last frames may be missing, so its length says nothing.
            owners = TagOwners.of(
                    tags,
                    IntStream.generate(() -> Integer.MAX_VALUE)
                            .limit(runs.size())
                            .toArray());
        }
        if (restarts && (owners == null || (runs.size() == 1 && !usual))) {
            tags.get(0)
                    .json()
                    .warn(
                            "the tags start again, as those of several sprites do, but the frames' names do not tell the sprites apart;"
                                    + " export with the usual --filename-format");
        }
        if (owners == null) {
            Map<Tag, Place> named = new HashMap<>(places);
            placeByPosition();
            places.putAll(named);
            return;
        }
        for (int index = 0; index < owners.length; index++) {
            Tag tag = tags.get(index);
            int sprite = owners[index];
            if (places.containsKey(tag)) continue;
            if (tag.to() >= lengths[sprite] && !thinned) throw pastTheEnd(tag, lengths[sprite]);
            places.put(tag, new Place(runs.get(sprite), shifts[sprite]));
        }
    }

    /** Tells whether the names change along what is one sprite: the numbers never start again, or there are none. */
    private boolean countsThrough() {
        return runs.stream()
                .allMatch(run -> !run.label().usual()
                        && !run.isLayered()
                        && (run.first() == run.position()
                                || (run.label().number() == Label.NO_NUMBER && run.last() == 0)));
    }

    /** A run that starts above 0 has either lost its first frames, or been numbered from there. */
    private int shift(Run run) {
        // Among several sprites, "foe 2.aseprite" by itself is more likely a title than all that is left of a run.
        if (runs.size() > 1 && run.frames().size() == 1 && !run.isLayered()) return run.first();
        boolean lost = run.label().usual()
                ? run.first() <= reach || run.isThinned()
                : run.hasGap() || (runs.size() == 1 && reach > run.last() - run.first());
        return lost ? 0 : run.first();
    }

    private static BadInput pastTheEnd(Tag tag, int length) {
        return tag.json()
                .error(
                        ("tag \"%s\" goes up to frame %s, but the last is %s; export without \"ignore empty frames\" (--ignore-empty)"
                                        + " and without --frame-range")
                                .formatted(tag.name(), tag.to(), length - 1));
    }
}
