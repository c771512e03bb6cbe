package dev.karakuri.formats.sprites;

import dev.karakuri.formats.internal.Source;
import dev.karakuri.formats.internal.UniqueNames;
import dev.karakuri.rig.Box;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Reads libGDX's atlas as a sprite sheet. Regions of one name are a clip, in the order of their indices. */
public final class AtlasReader {
    private static final Pattern FILE_NAME = Pattern.compile("(?is).*\\.atlas(\\.txt)?");
    private static final Pattern FIRST_PAGE =
            Pattern.compile("(?i)\\s*+[^\\r\\n]{1,999}\\.\\w{3,4}\\h*+\\R\\h*+(size|format|filter)\\h*+:");

    private AtlasReader() {}

    public static boolean matches(Source source, String text) {
        return FILE_NAME.matcher(source.fileName()).matches()
                || FIRST_PAGE.matcher(text).lookingAt();
    }

    public static Sheet read(Source source, String text) {
        List<Atlas.Indexed> regions = new Atlas(source, source.fileName(), text).all();
        if (regions.isEmpty()) throw source.error("the atlas has no regions");
        UniqueNames names = new UniqueNames();
        List<Sheet.Frame> frames = new ArrayList<>();
        Map<String, List<Integer>> runs = new LinkedHashMap<>();
        for (Atlas.Indexed each : regions) {
            Atlas.Trimmed region = each.region();
            String name = region.picture().name();
            if (each.index() >= 0)
                runs.computeIfAbsent(name, key -> new ArrayList<>()).add(frames.size());
            frames.add(new Sheet.Frame(
                    region.picture().name(names.claim(each.index() < 0 ? name : name + "_" + each.index())),
                    new Box(region.fullWidth(), region.fullHeight(), 0, 0),
                    new Box(region.width(), region.height(), -region.left(), -region.top())));
        }
        Sequences sequences = new Sequences(source);
        runs.forEach((name, run) -> sequences.add(
                name,
                run.stream()
                        .sorted(Comparator.comparingInt(
                                frame -> regions.get(frame).index()))
                        .map(frame -> new Sheet.Step(frame, Sheet.USUAL_SECONDS))
                        .toList(),
                ""));
        return new Sheet(frames, sequences.list());
    }
}
