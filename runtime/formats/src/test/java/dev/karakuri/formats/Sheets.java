package dev.karakuri.formats;

import dev.karakuri.characters.Character2D;
import dev.karakuri.clip.Clip;
import dev.karakuri.draw.DrawList;
import dev.karakuri.mix.Playback;
import dev.karakuri.rig.Picture;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reads sheets from text, in which single quotes stand for double ones, and tells what they show. */
final class Sheets {
    private Sheets() {}

    /** Takes a path and a text for each file, and opens the first. */
    static Asset2D read(String... files) throws AssetException {
        Resolver resolver = path -> {
            for (int i = 0; i < files.length; i += 2) {
                if (files[i].equals(path)) return stream(files[i + 1]);
            }
            throw new NoSuchFileException(path);
        };
        return Assets.reader().read2D(stream(files[1]), files[0], resolver);
    }

    private static InputStream stream(String text) {
        return new ByteArrayInputStream(text.replace('\'', '"').getBytes(StandardCharsets.UTF_8));
    }

    /** A list of frames of 8 by 8 pixels in a row. */
    static String row(List<String> names) {
        return IntStream.range(0, names.size())
                .mapToObj(cell ->
                        "{'filename':'%s','frame':{'x':%s,'y':0,'w':8,'h':8}}".formatted(names.get(cell), 8 * cell))
                .collect(Collectors.joining(",", "[", "]"));
    }

    static Character2D at(Asset2D sheet, Clip clip, int step) {
        Character2D sprite = sheet.newCharacter();
        sprite.mixer().play(Playback.of(clip));
        sprite.update(0.05 + 0.1 * step);
        return sprite;
    }

    static DrawList drawn(Character2D sprite) {
        DrawList list = DrawList.yDown();
        list.add(sprite);
        return list;
    }

    static float[] corners(Character2D sprite) {
        float[] corners = new float[8];
        drawn(sprite).positions(0, corners, 0);
        return corners;
    }

    /** What is drawn in each 100 ms of a clip: layers are joined by a plus, and nothing is a dash. */
    static String shown(Asset2D sheet, Clip clip, Function<Picture, String> describe) {
        List<String> steps = new ArrayList<>();
        for (int step = 0; step < Math.round(10 * clip.duration()); step++) {
            DrawList list = drawn(at(sheet, clip, step));
            steps.add(
                    list.size() == 0
                            ? "-"
                            : IntStream.range(0, list.size())
                                    .mapToObj(entry -> describe.apply(list.picture(list.pictureId(entry))))
                                    .collect(Collectors.joining("+")));
        }
        return String.join(" ", steps);
    }

    static int cell(Picture picture) {
        return Objects.requireNonNull(picture.region()).x() / 8;
    }

    /** Each clip's name, and the cells of the row that it shows. */
    static String cells(Asset2D sheet) {
        return sheet.clips().stream()
                .map(clip -> clip.name() + ": " + shown(sheet, clip, picture -> String.valueOf(cell(picture))))
                .collect(Collectors.joining("; "));
    }
}
