package dev.karakuri.formats.sprites;

import dev.karakuri.formats.internal.Json;
import dev.karakuri.formats.internal.UniqueNames;
import dev.karakuri.rig.Box;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Aseprite's slices. Each becomes a hit shape, and one with a pivot also gives the origin. */
final class Slices {
    private record Slice(String part, NavigableMap<Integer, Json> keys) {}

    private final Json list;
    private final List<Slice> slices = new ArrayList<>();

    Slices(Json list, UniqueNames parts) {
        this.list = list;
        for (Json slice : list.items()) {
            String name = slice.get("name").string(), part = parts.claim(name.isEmpty() ? "slice" : name);
            if (!part.equals(name)) slice.warn("the part of the slice \"" + name + "\" is named \"" + part + "\"");
            NavigableMap<Integer, Json> keys = new TreeMap<>();
            for (Json key : slice.get("keys").items()) keys.put(key.get("frame").count(0), key);
            if (keys.values().stream().anyMatch(key -> key.has("center")))
                slice.warn("the slice \"" + name + "\" is a nine-patch, whose centre is not read");
            slices.add(new Slice(part, keys));
        }
    }

    /** Gives a frame the slices that hold at its number in the sprite. */
    Sheet.Frame apply(Sheet.Frame frame, int number, float scale) {
        list.unfold(8L * slices.size());
        Map<String, Box> areas = new LinkedHashMap<>();
        Sheet.Frame pivoted = frame;
        String origin = null;
        for (Slice slice : slices) {
            Map.Entry<Integer, Json> holding = slice.keys().floorEntry(number);
            if (holding == null) continue;
            Json bounds = holding.getValue().get("bounds"),
                    pivot = holding.getValue().get("pivot");
            float x = (float) bounds.get("x").number(),
                    y = (float) bounds.get("y").number();
            int width = bounds.get("w").count(), height = bounds.get("h").count();
            if (width == 0 || height == 0) continue;
            areas.put(slice.part(), new Box(width / scale, height / scale, -x / scale, -y / scale));
            if (!pivot.exists()) continue;
            if (origin == null) {
                origin = slice.part();
                pivoted = frame.pivotedAt(
                        (x + pivot.get("x").number(0)) / scale,
                        (y + pivot.get("y").number(0)) / scale);
            } else {
                list.warn("the slices \"" + origin + "\" and \"" + slice.part()
                        + "\" both have a pivot; the first gives the origin");
            }
        }
        return pivoted.sliced(areas);
    }
}
