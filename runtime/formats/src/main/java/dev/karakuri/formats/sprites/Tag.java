package dev.karakuri.formats.sprites;

import dev.karakuri.formats.internal.Json;
import dev.karakuri.internal.Names;
import java.util.List;
import java.util.stream.IntStream;

/** One of Aseprite's tags. Its ends are both included, and count from its own sprite's first frame. */
record Tag(String name, int from, int to, Json json) {
    private static final Names DIRECTIONS =
            new Names("direction", List.of("forward", "reverse", "pingpong", "pingpong_reverse"));

    static Tag of(Json json) {
        String name = json.get("name").string();
        int from = json.get("from").count(), to = json.get("to").count();
        if (to < from) throw json.error("tag \"" + name + "\" ends at frame " + to + ", before its start at " + from);
        if (to - from >= Sequences.MOST_STEPS)
            throw json.error("tag \"" + name + "\" is longer than the limit of " + Sequences.MOST_STEPS + " frames");
        return new Tag(name, from, to, json);
    }

    int length() {
        return to - from + 1;
    }

    /** Lists the tag's frames, from 0, in the order in which they show. With no number of passes, that is one cycle. */
    IntStream played() {
        String direction = json.get("direction").string("forward");
        json.get("direction").checked(() -> DIRECTIONS.indexOf(direction));
        boolean pingPong = direction.startsWith("pingpong"), reverse = direction.endsWith("reverse");
        int last = length() - 1, passes = passes();
        int cycle = pingPong ? Math.max(1, 2 * last) : length();
        int count = passes == 0 ? cycle : pingPong && last > 0 ? passes * last + 1 : passes * length();
        return IntStream.range(0, count)
                .map(step -> step % cycle)
                .map(place -> place <= last ? place : cycle - place)
                .map(frame -> reverse ? last - frame : frame);
    }

    private int passes() {
        Json repeat = json.get("repeat");
        double passes = repeat.lenientNumber(0);
        if (passes < 0 || passes != Math.rint(passes) || passes * length() > Sequences.MOST_STEPS)
            throw repeat.error("must be a whole number from 0 to " + Sequences.MOST_STEPS / length());
        return (int) passes;
    }
}
