package dev.karakuri.formats;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.karakuri.formats.internal.Controls;
import dev.karakuri.formats.sprites.Sheet;
import dev.karakuri.internal.Require;
import java.util.ArrayList;
import java.util.List;

/**
 * Frames on a page, and clips of them, from {@link AssetReader#readSheet} or a {@link SpriteGrid}. As an asset it is one
 * joint with one part, both named {@code sprite}, so the mixer, events and the draw list serve it like any other.
 * Aseprite's split layers and slices add a part each.
 *
 * <p>Immutable; each setter returns a changed copy.
 */
@CheckReturnValue
public final class SpriteSheet {
    private final Sheet sheet;
    private final List<String> warnings;

    SpriteSheet(Sheet sheet, List<String> warnings) {
        this.sheet = sheet;
        this.warnings = List.copyOf(warnings);
    }

    /** Lists the frames' names, by index. */
    public List<String> frameNames() {
        return sheet.frames().stream().map(frame -> frame.picture().name()).toList();
    }

    /** Sets every frame's pivot, as fractions of its untrimmed size from the top left: (0.5, 1) is bottom centre. */
    public SpriteSheet pivot(float u, float v) {
        return new SpriteSheet(
                sheet.withFrames(sheet.frames().stream()
                        .map(frame -> frame.pivoted(u, v))
                        .toList()),
                warnings);
    }

    /** Adds a clip, or replaces the one of that name, which shows some frames by index for so many seconds each. */
    public SpriteSheet clip(String name, double secondsEach, int... frames) {
        Require.positive("the seconds of a frame", secondsEach);
        if (frames.length == 0) throw new IllegalArgumentException("clip \"" + name + "\" has no frames");
        List<Sheet.Step> steps = new ArrayList<>();
        for (int frame : frames) {
            Require.between(
                    "a frame of clip \"" + name + "\"", frame, 0, sheet.frames().size() - 1);
            steps.add(new Sheet.Step(frame, secondsEach));
        }
        List<Sheet.Sequence> sequences = new ArrayList<>(sheet.sequences());
        sequences.removeIf(sequence -> sequence.name().equals(name));
        sequences.add(new Sheet.Sequence(name, steps));
        return new SpriteSheet(sheet.withSequences(sequences), warnings);
    }

    /** Makes the rig and compiles the clips. */
    public Asset2D toAsset() {
        return new Asset2D(sheet.rig(), sheet.animations(), List.of(), Controls.NONE, warnings);
    }
}
