package dev.karakuri.formats.sprites;

import dev.karakuri.formats.internal.Json;
import dev.karakuri.formats.internal.Source;
import dev.karakuri.rig.Box;
import dev.karakuri.rig.Picture;
import dev.karakuri.rig.Region;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Reads the JSON that Aseprite and TexturePacker export beside a sheet. Used once. */
public final class SheetReader {
    private static final double USUAL_MILLISECONDS = 100;

    private final Source source;
    private final Json root;
    private final Json meta;
    private final Map<String, Json> entries = new LinkedHashMap<>();

    private SheetReader(Source source, Json root) {
        this.source = source;
        this.root = root;
        meta = root.get("meta");
    }

    public static boolean matches(Json root) {
        return root.has("frames");
    }

    public static Sheet read(Source source, Json root) {
        return new SheetReader(source, root).read();
    }

    private Sheet read() {
        listFrames(root.get("frames"));
        String image = source.image(meta.get("image").string(source.stem() + ".png"));
        if (!meta.has("size")) meta.get("size").warn("is missing; the page is taken to end where the frames do");
        int pageWidth = pageSize("w", "x", "h"), pageHeight = pageSize("h", "y", "w");
        float scale = scale(meta.get("scale"));

        List<Sheet.Frame> frames = new ArrayList<>();
        entries.forEach((name, entry) -> {
            Picture picture = Picture.of(image).name(name).region(region(name, entry, pageWidth, pageHeight));
            frames.add(entry.checked(() -> frame(picture, entry, scale)));
        });
        double[] seconds =
                entries.values().stream().mapToDouble(SheetReader::seconds).toArray();
        return new Sheet(frames, new SequenceReader(List.copyOf(entries.keySet()), seconds).read(root));
    }

    private void listFrames(Json frames) {
        if (frames.isList()) {
            for (Json entry : frames.items()) {
                String name = entry.get("filename").string("frame" + entries.size());
                // Aseprite's name pattern need not hold the frame's number.
                entries.put(entries.containsKey(name) ? name + "#" + entries.size() : name, entry);
            }
        } else {
            entries.putAll(frames.members());
        }
        if (entries.isEmpty()) throw frames.error("the sheet has no frames");
    }

    private int pageSize(String size, String start, String sizeWhenRotated) {
        if (meta.has("size")) return meta.get("size").get(size).count();
        return entries.values().stream()
                .mapToInt(entry -> entry.get("frame").get(start).count()
                        + entry.get("frame")
                                .get(entry.get("rotated").bool(false) ? sizeWhenRotated : size)
                                .count())
                .reduce(1, Math::max);
    }

    private static float scale(Json scale) {
        double value = scale.lenientNumber(1);
        if (!(value > 0)) throw scale.error("must be above 0, but is " + value);
        return (float) value;
    }

    private static Region region(String name, Json entry, int pageWidth, int pageHeight) {
        Json area = entry.get("frame");
        try {
            return new Region(
                    area.get("x").count(),
                    area.get("y").count(),
                    area.get("w").count(),
                    area.get("h").count(),
                    entry.get("rotated").bool(false) ? 1 : 0,
                    pageWidth,
                    pageHeight);
        } catch (IllegalArgumentException outside) {
            throw area.error("frame \"" + name + "\": " + outside.getMessage());
        }
    }

    private static Sheet.Frame frame(Picture picture, Json entry, float scale) {
        Region region = Objects.requireNonNull(picture.region());
        Json whole = entry.get("sourceSize"), kept = entry.get("spriteSourceSize");
        Json pivot = entry.get(entry.has("pivot") ? "pivot" : "anchor");
        if (entry.has("triangles"))
            entry.get("triangles").warn("polygon packing is not read, so the frame may show parts of its neighbours");
        return new Sheet.Frame(
                        picture,
                        new Box(
                                whole.get("w").number(region.width()) / scale,
                                whole.get("h").number(region.height()) / scale,
                                0,
                                0),
                        new Box(
                                region.width() / scale,
                                region.height() / scale,
                                -kept.get("x").number(0) / scale,
                                -kept.get("y").number(0) / scale))
                .pivoted(pivot.get("x").number(0), pivot.get("y").number(0));
    }

    private static double seconds(Json entry) {
        double milliseconds = entry.get("duration").lenientNumber(USUAL_MILLISECONDS);
        if (milliseconds < 0) throw entry.get("duration").error("must not be negative, but is " + milliseconds);
        return milliseconds / 1000;
    }
}
