package dev.karakuri.formats.sprites;

import dev.karakuri.formats.internal.Source;
import dev.karakuri.formats.internal.UniqueNames;
import java.util.ArrayList;
import java.util.List;

/** Gathers a sheet's clips, under names that differ and within a limit. */
final class Sequences {
    static final int MOST_STEPS = 200_000;

    private final Source source;
    private final UniqueNames names = new UniqueNames();
    private final List<Sheet.Sequence> all = new ArrayList<>();
    private long stepCount;

    Sequences(Source source) {
        this.source = source;
    }

    void add(String name, List<Sheet.Step> steps, String place) {
        stepCount += steps.size();
        if (stepCount > MOST_STEPS)
            throw source.error(place, "the clips show more than the limit of " + MOST_STEPS + " frames");
        String unique = names.claim(name.isEmpty() ? "animation" + all.size() : name);
        if (!name.isEmpty() && !unique.equals(name))
            source.warn(place, "a second clip is named \"" + name + "\"; it becomes \"" + unique + "\"");
        all.add(new Sheet.Sequence(unique, steps));
    }

    List<Sheet.Sequence> list() {
        return List.copyOf(all);
    }
}
