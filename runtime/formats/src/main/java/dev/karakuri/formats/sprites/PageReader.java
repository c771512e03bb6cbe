package dev.karakuri.formats.sprites;

import dev.karakuri.formats.internal.Json;
import dev.karakuri.formats.internal.Source;
import dev.karakuri.formats.internal.UniqueNames;
import dev.karakuri.rig.Box;
import dev.karakuri.rig.Picture;
import dev.karakuri.rig.Region;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;

/** Reads the frames of one page of a JSON sheet. Used once. */
final class PageReader {
    private static final Pattern FROM_THE_ROOT = Pattern.compile("(?s)([A-Za-z]:)?[/\\\\].*");

    private final Source source;
    private final Json page;
    private final List<Map.Entry<String, Json>> entries = new ArrayList<>();

    /** Takes the object that has the page's image, size and scale, and its frames as a list or by name. */
    PageReader(Source source, Json page, Json frames) {
        this.source = source;
        this.page = page;
        if (frames.isList()) {
            for (Json entry : frames.items())
                entries.add(Map.entry(entry.get("filename").string("frame" + entries.size()), entry));
        } else {
            entries.addAll(frames.membersWithRepeats());
        }
    }

    List<PackedFrame> read(UniqueNames names) {
        String image = source.image(imagePath());
        if (!page.has("size") && !entries.isEmpty())
            page.get("size").warn("is missing; the page is taken to end where the frames do");
        int pageWidth = pageSize("w", "x", "h"), pageHeight = pageSize("h", "y", "w");
        float scale = scale(page.get("scale"));
        List<PackedFrame> frames = new ArrayList<>();
        for (Map.Entry<String, Json> each : entries) {
            String name = each.getKey();
            Json entry = each.getValue();
            Picture picture =
                    Picture.of(image).name(names.claim(name)).region(region(name, entry, pageWidth, pageHeight));
            frames.add(new PackedFrame(name, entry.checked(() -> frame(picture, entry, scale)), seconds(entry), scale));
        }
        return frames;
    }

    private String imagePath() {
        String path = page.get("image").string(source.stem() + ".png");
        // Before 1.2.10 Aseprite wrote the whole path on the artist's computer.
        return FROM_THE_ROOT.matcher(path).matches()
                ? path.substring(path.replace('\\', '/').lastIndexOf('/') + 1)
                : path;
    }

    private int pageSize(String size, String start, String sizeWhenRotated) {
        if (page.has("size")) return page.get("size").get(size).count();
        return entries.stream()
                .map(Map.Entry::getValue)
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
        int padding = innerPadding(area, entry.get("spriteSourceSize"));
        try {
            return new Region(
                    area.get("x").count() + padding,
                    area.get("y").count() + padding,
                    area.get("w").count() - 2 * padding,
                    area.get("h").count() - 2 * padding,
                    entry.get("rotated").bool(false) ? 1 : 0,
                    pageWidth,
                    pageHeight);
        } catch (IllegalArgumentException outside) {
            throw area.error("frame \"" + name + "\": " + outside.getMessage());
        }
    }

    /** Aseprite counts its inner padding in a frame's area, on all four sides, but not in the size of the kept pixels. */
    private static int innerPadding(Json area, Json kept) {
        int width = area.get("w").count(), height = area.get("h").count();
        float across = width - kept.get("w").number(width),
                down = height - kept.get("h").number(height);
        return across > 0 && across == down && across % 2 == 0 && across < Math.min(width, height)
                ? (int) across / 2
                : 0;
    }

    private static Sheet.Frame frame(Picture picture, Json entry, float scale) {
        Region region = Objects.requireNonNull(picture.region());
        Json whole = entry.get("sourceSize"), kept = entry.get("spriteSourceSize");
        Json pivot = entry.get(entry.has("pivot") ? "pivot" : "anchor");
        // A frame that was cropped, not trimmed, may keep its old corner.
        boolean trimmed = entry.get("trimmed").bool(true);
        float left = trimmed ? kept.get("x").number(0) : 0,
                top = trimmed ? kept.get("y").number(0) : 0;
        if (entry.has("triangles"))
            entry.get("triangles").warn("polygon packing is not read, so the frame may show parts of its neighbours");
        return new Sheet.Frame(
                        picture,
                        new Box(
                                whole.get("w").number(region.width()) / scale,
                                whole.get("h").number(region.height()) / scale,
                                0,
                                0),
                        new Box(region.width() / scale, region.height() / scale, -left / scale, -top / scale))
                .pivoted(pivot.get("x").number(0), pivot.get("y").number(0));
    }

    private static double seconds(Json entry) {
        double milliseconds = entry.get("duration").lenientNumber(1000 * Sheet.USUAL_SECONDS);
        if (milliseconds < 0) throw entry.get("duration").error("must not be negative, but is " + milliseconds);
        return milliseconds / 1000;
    }
}
