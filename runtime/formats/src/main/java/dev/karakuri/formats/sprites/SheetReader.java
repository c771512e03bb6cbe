package dev.karakuri.formats.sprites;

import dev.karakuri.formats.internal.BadInput;
import dev.karakuri.formats.internal.Json;
import dev.karakuri.formats.internal.Source;
import dev.karakuri.formats.internal.Text;
import dev.karakuri.formats.internal.UniqueNames;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Reads the JSON that Aseprite and TexturePacker export beside a sheet, and that of the sheet's other pages. Used once. */
public final class SheetReader {
    private static final int MOST_FILES = 1000;

    private final Source source;
    private final UniqueNames names = new UniqueNames();
    private final List<PackedFrame> frames = new ArrayList<>();
    private final List<Json> animations = new ArrayList<>();
    private final Deque<String> unread = new ArrayDeque<>();
    private final Set<String> listed = new HashSet<>();

    private SheetReader(Source source) {
        this.source = source;
        listed.add(source.image(source.fileName()));
    }

    public static boolean matches(Json root) {
        Json pages = root.get("textures");
        return root.has("frames")
                || (pages.isList()
                        && pages.size() > 0
                        && pages.get(0).isObject()
                        && pages.get(0).has("frames"));
    }

    public static Sheet read(Source source, Json root) {
        return new SheetReader(source).read(root);
    }

    private Sheet read(Json root) {
        addFile(source, root, "");
        while (!unread.isEmpty()) addRelated(unread.remove());
        if (frames.isEmpty())
            throw root.get(root.has("frames") ? "frames" : "textures").error("the sheet has no frames");

        Sequences sequences = new Sequences(source);
        Json meta = root.get("meta");
        Sheet sheet = AsepriteExport.matches(meta)
                ? new AsepriteExport(meta, frames).read(sequences)
                : new Sheet(frames.stream().map(PackedFrame::frame).toList(), List.of());
        NamedRuns runs = new NamedRuns(frames, sequences);
        runs.addListed(animations, source);
        if (sequences.list().isEmpty()) runs.addNumbered();
        List<Sheet.Sequence> clips = sequences.list();
        // Every step keys every layer and every slice.
        long parts = sheet.layers().size() + (long) meta.get("slices").size();
        for (Sheet.Sequence clip : clips) meta.unfold(4 * parts * clip.steps().size());
        return sheet.withSequences(clips);
    }

    private void addFile(Source file, Json root, String folder) {
        if (root.has("frames")) {
            frames.addAll(new PageReader(file, root.get("meta"), root.get("frames")).read(names));
        } else {
            for (Json page : root.get("textures").items())
                frames.addAll(new PageReader(file, page, page.get("frames")).read(names));
        }
        animations.add(root.get("animations"));
        for (Json related : root.get("meta").get("related_multi_packs").items()) {
            String path = folder + related.string().replace('\\', '/');
            if (listed.add(source.image(path))) unread.add(path);
            if (listed.size() > MOST_FILES)
                throw related.error("the sheet has more than the limit of " + MOST_FILES + " files");
        }
    }

    private void addRelated(String path) {
        String place = "meta.related_multi_packs";
        try {
            source.readPart(place, path, file -> {
                Json root = Json.parse(file, Text.decode(file, file.bytes()));
                if (!matches(root))
                    throw file.error("it is listed as a page of " + source.fileName() + ", but has no frames");
                addFile(file, root, path.substring(0, path.lastIndexOf('/') + 1));
                return root;
            });
        } catch (BadInput bad) {
            // A game may ship only the pages that it uses.
            if (!(bad.getCause() instanceof IOException)) throw bad;
            source.warn(place, "cannot read the page \"" + path + "\", so its frames are left out");
        }
    }
}
