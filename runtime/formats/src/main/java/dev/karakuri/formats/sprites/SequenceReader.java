package dev.karakuri.formats.sprites;

import dev.karakuri.formats.internal.Json;
import dev.karakuri.internal.Names;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds a sheet's clips: in Aseprite's tags, in TexturePacker's lists, or else in the frames' numbered names. */
final class SequenceReader {
    private static final int MOST_STEPS = 200_000;
    private static final Names DIRECTIONS =
            new Names("direction", List.of("forward", "reverse", "pingpong", "pingpong_reverse"));
    private static final Pattern EXTENSION = Pattern.compile("\\.\\p{Alpha}\\p{Alnum}*$");

    private final Names names;
    private final double[] seconds;
    private final Map<String, List<Integer>> byStem = new LinkedHashMap<>();
    private final Map<String, Sheet.Sequence> sequences = new LinkedHashMap<>();
    private long steps;

    SequenceReader(List<String> names, double[] seconds) {
        this.names = new Names("frame", names);
        this.seconds = seconds;
        groupByStem();
    }

    private void groupByStem() {
        String[] numbers = new String[names.size()];
        for (int frame = 0; frame < numbers.length; frame++) {
            String name = EXTENSION.matcher(names.get(frame)).replaceFirst("");
            int end = skipBack(name, name.length(), c -> c < '0' || c > '9');
            int start = skipBack(name, end, c -> c >= '0' && c <= '9');
            if (end == 0) continue;
            numbers[frame] = name.substring(start, end).replaceFirst("^0+", "");
            String stem = name.substring(0, skipBack(name, start, c -> " _-:/.".indexOf(c) >= 0));
            byStem.computeIfAbsent(stem, key -> new ArrayList<>()).add(frame);
        }
        Comparator<String> byValue = Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder());
        byStem.values().forEach(frames -> frames.sort(Comparator.comparing(frame -> numbers[frame], byValue)));
    }

    private static int skipBack(String text, int from, IntPredicate skipped) {
        int at = from;
        while (at > 0 && skipped.test(text.charAt(at - 1))) at--;
        return at;
    }

    List<Sheet.Sequence> read(Json root) {
        root.get("meta").get("frameTags").items().forEach(this::addTag);
        root.get("animations").members().forEach(this::addList);
        if (sequences.isEmpty()) byStem.forEach((stem, frames) -> add(stem, frames, root));
        return List.copyOf(sequences.values());
    }

    private void addList(String name, Json list) {
        List<Integer> frames = new ArrayList<>();
        for (Json item : list.items()) {
            int frame = names.find(item.string());
            if (frame < 0)
                throw item.error("clip \"%s\" names the frame \"%s\", which the sheet lacks%s"
                        .formatted(name, item.string(), names.hint(item.string())));
            frames.add(frame);
        }
        if (frames.isEmpty()) list.warn("clip \"" + name + "\" has no frames, and is skipped");
        else add(name, frames, list);
    }

    private void addTag(Json tag) {
        String name = tag.get("name").string();
        int from = tag.get("from").count(), to = tag.get("to").count();
        if (to < from) throw tag.error("tag \"" + name + "\" ends at frame " + to + ", before its start at " + from);
        // Where several sprites share a sheet, a tag counts from its own sprite's first frame.
        List<Integer> own = byStem.getOrDefault(name, List.of());
        List<Integer> frames;
        if (own.size() == to - from + 1L) {
            frames = new ArrayList<>(own);
        } else {
            if (to >= names.size()) {
                throw tag.error(
                        "tag \"%s\" goes up to frame %s, but the last is %s; export without \"ignore empty frames\""
                                .formatted(name, to, names.size() - 1));
            }
            frames = IntStream.rangeClosed(from, to).boxed().collect(Collectors.toCollection(ArrayList::new));
        }
        String direction = tag.get("direction").string("forward");
        tag.get("direction").checked(() -> DIRECTIONS.indexOf(direction));
        if (direction.endsWith("reverse")) Collections.reverse(frames);
        add(name, played(frames, direction.startsWith("pingpong"), tag.get("repeat")), tag);
    }

    /** The frames in the order in which they show. With no number of passes, that is one cycle. */
    private static List<Integer> played(List<Integer> frames, boolean pingPong, Json repeat) {
        double passes = repeat.lenientNumber(0);
        if (passes < 0 || passes != Math.rint(passes) || passes * frames.size() > MOST_STEPS) {
            throw repeat.error("must be a whole number from 0 to " + MOST_STEPS / frames.size());
        }
        int last = frames.size() - 1;
        int cycle = pingPong ? Math.max(1, 2 * last) : frames.size();
        int count =
                passes == 0 ? cycle : pingPong && last > 0 ? ((int) passes) * last + 1 : ((int) passes) * frames.size();
        return IntStream.range(0, count)
                .map(step -> step % cycle)
                .mapToObj(place -> frames.get(place <= last ? place : cycle - place))
                .toList();
    }

    private void add(String name, List<Integer> frames, Json place) {
        steps += frames.size();
        if (steps > MOST_STEPS) throw place.error("the clips show more than the limit of " + MOST_STEPS + " frames");
        String unique = sequences.containsKey(name)
                ? name + "#" + sequences.size()
                : name.isEmpty() ? "animation" + sequences.size() : name;
        if (sequences.containsKey(name))
            place.warn("a second clip is named \"" + name + "\"; it becomes \"" + unique + "\"");
        sequences.put(
                unique,
                new Sheet.Sequence(
                        unique,
                        frames.stream()
                                .map(frame -> new Sheet.Step(frame, seconds[frame]))
                                .toList()));
    }
}
