package dev.karakuri.formats.sprites;

import dev.karakuri.formats.internal.Json;
import dev.karakuri.formats.internal.Source;
import dev.karakuri.internal.Names;
import dev.karakuri.rig.Picture;
import dev.karakuri.rig.Region;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The regions of a texture atlas in libGDX's text, old or new, which is also Spine's. */
public final class Atlas {
    private final Source source;
    private final String file;
    private final Map<String, Entry> regions = new HashMap<>();
    private final List<Entry> inOrder = new ArrayList<>();

    /** A picture, and where its trimmed pixels lie in the untrimmed image, from the top left. */
    public record Trimmed(
            Picture picture, float left, float top, float width, float height, float fullWidth, float fullHeight) {}

    /** A region with the number that its image had, or -1. */
    record Indexed(Trimmed region, int index) {}

    /** A page or a region, with the values of each of its keys. */
    private record Entry(String name, int line, @Nullable Entry page, Map<String, String> values) {}

    public Atlas(Source source, String file, String text) {
        this.source = source;
        this.file = file;
        Entry page = null, last = null;
        int number = 0;
        for (String line : text.lines().map(String::strip).toList()) {
            number++;
            int colon = line.indexOf(':');
            if (line.isEmpty()) {
                page = null;
            } else if (page == null) {
                page = last = new Entry(line, number, null, new HashMap<>());
            } else if (colon < 0) {
                last = new Entry(line, number, page, new HashMap<>());
                regions.putIfAbsent(line, last);
                inOrder.add(last);
            } else if (last != null) {
                last.values()
                        .put(
                                line.substring(0, colon).strip(),
                                line.substring(colon + 1).strip());
            }
        }
    }

    public Set<String> names() {
        return Collections.unmodifiableSet(regions.keySet());
    }

    public Trimmed region(String name, Json place) {
        Entry region = regions.get(name);
        if (region == null)
            throw place.error(
                    "the atlas " + file + " has no region \"" + name + "\"" + Names.suggest(name, regions.keySet()));
        return source.checked(
                () -> file + ", line " + region.line(), () -> read(region, Objects.requireNonNull(region.page())));
    }

    /** Reads every region, where the atlas is itself the file being read. */
    List<Indexed> all() {
        Map<Integer, List<Entry>> byPage = new LinkedHashMap<>();
        for (Entry region : inOrder)
            byPage.computeIfAbsent(Objects.requireNonNull(region.page()).line(), key -> new ArrayList<>())
                    .add(region);
        List<Indexed> all = new ArrayList<>();
        for (List<Entry> onPage : byPage.values()) {
            Entry page = Objects.requireNonNull(onPage.get(0).page());
            if (page.values().getOrDefault("size", "0,0").matches("0 *, *0")) guessSize(page, onPage);
            for (Entry region : onPage) {
                if (region.values().containsKey("split"))
                    source.warn(
                            "line " + region.line(),
                            "\"" + region.name() + "\" is a nine-patch, and is read as a plain frame");
                all.add(at(
                        region, () -> new Indexed(read(region, page), numbers(region, "index", 1, new int[] {-1})[0])));
            }
        }
        return all;
    }

    /** The oldest packers wrote no size, and made each side a power of two. */
    private void guessSize(Entry page, List<Entry> onPage) {
        long width = 1, height = 1;
        for (Entry region : onPage) {
            int[] bounds = at(region, () -> area(region, "bounds", "xy", "size", null));
            boolean turned = region.values().getOrDefault("rotate", "").matches("true|90|270");
            while (width < bounds[0] + bounds[turned ? 3 : 2]) width *= 2;
            while (height < bounds[1] + bounds[turned ? 2 : 3]) height *= 2;
        }
        page.values().put("size", width + "," + height);
        source.warn(
                "line " + page.line(),
                "the page has no size, and is taken to be %s by %s; if the image is not, add a line \"size: WIDTH, HEIGHT\""
                        .formatted(width, height));
    }

    private <T> T at(Entry entry, Supplier<T> step) {
        return source.checked(() -> "line " + entry.line(), step);
    }

    private Trimmed read(Entry region, Entry page) {
        int[] bounds = area(region, "bounds", "xy", "size", null);
        int[] offsets = area(region, "offsets", "offset", "orig", new int[] {0, 0, bounds[2], bounds[3]});
        int[] size = numbers(page, "size", 2, null);
        String rotate = region.values().getOrDefault("rotate", "0");
        int clockwise = switch (rotate) {
            case "0", "false", "360" -> 0;
            case "90", "true" -> 3;
            case "180" -> 2;
            case "270" -> 1;
            default ->
                throw new IllegalArgumentException(
                        "\"" + region.name() + "\" is rotated by " + rotate + ", which is no quarter turn");
        };
        Picture picture = Picture.of(source.image(page.name()))
                .name(region.name())
                .premultiplied("true".equals(page.values().get("pma")))
                .region(new Region(bounds[0], bounds[1], bounds[2], bounds[3], clockwise, size[0], size[1]));
        return new Trimmed(
                picture,
                (float) offsets[0],
                (float) offsets[3] - bounds[3] - offsets[1],
                (float) bounds[2],
                (float) bounds[3],
                (float) Math.max(1, offsets[2]),
                (float) Math.max(1, offsets[3]));
    }

    /** Four numbers, which older atlases give under two keys. */
    private static int[] area(Entry entry, String key, String oldCorner, String oldSize, int @Nullable [] fallback) {
        if (entry.values().containsKey(key) || !entry.values().containsKey(oldSize))
            return numbers(entry, key, 4, fallback);
        int[] corner = numbers(entry, oldCorner, 2, new int[2]), size = numbers(entry, oldSize, 2, null);
        return new int[] {corner[0], corner[1], size[0], size[1]};
    }

    private static int[] numbers(Entry entry, String key, int count, int @Nullable [] fallback) {
        String text = entry.values().get(key);
        if (text == null && fallback != null) return fallback;
        String[] items = text == null ? new String[0] : text.split(",", count + 1);
        Arrays.setAll(items, i -> items[i].strip());
        if (items.length != count || !Arrays.stream(items).allMatch(item -> item.matches("-?\\d{1,9}"))) {
            throw new IllegalArgumentException(
                    "\"" + entry.name() + "\" needs \"" + key + ":\" with " + count + " whole numbers");
        }
        return Arrays.stream(items).mapToInt(Integer::parseInt).toArray();
    }
}
