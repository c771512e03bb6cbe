package dev.karakuri.formats;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.formats.sprites.Sheet;
import dev.karakuri.internal.Require;
import dev.karakuri.rig.Box;
import dev.karakuri.rig.Picture;
import dev.karakuri.rig.Region;
import dev.karakuri.rig.Rig;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Cuts an image into equal cells. Lengths are in pixels. Immutable; each setter returns a changed copy. */
@CheckReturnValue
public final class SpriteGrid {
    private static final int USUAL_CELL = 32;
    private static final List<String> RPG_ROWS = List.of("down", "left", "right", "up");
    private static final int RPG_COLUMNS = 3;
    private static final double RPG_STEP = 13 * AnimatedCharacter.TICK;

    private final String image;
    private final Axis across;
    private final Axis down;

    private record Axis(int page, int cell, int origin, int spacing) {
        Axis {
            Require.between("the image's size", page, 1, Integer.MAX_VALUE);
            Require.between("a cell's size", cell, 1, Integer.MAX_VALUE);
            Require.notNegative("the origin", origin);
            Require.notNegative("the spacing", spacing);
        }

        int count() {
            return (int) Math.max(0, ((long) page - origin + spacing) / ((long) cell + spacing));
        }

        int start(int index) {
            return origin + index * (cell + spacing);
        }
    }

    private SpriteGrid(String image, Axis across, Axis down) {
        this.image = image;
        this.across = across;
        this.down = down;
    }

    /** Starts a grid of 32 by 32 cells on an image of the given size. The image is not opened. */
    public static SpriteGrid of(String image, int width, int height) {
        return new SpriteGrid(image, new Axis(width, USUAL_CELL, 0, 0), new Axis(height, USUAL_CELL, 0, 0));
    }

    /** Sets the size of a cell. */
    public SpriteGrid cell(int width, int height) {
        return new SpriteGrid(
                image,
                new Axis(across.page, width, across.origin, across.spacing),
                new Axis(down.page, height, down.origin, down.spacing));
    }

    /** Sets the top left of the first cell. */
    public SpriteGrid origin(int x, int y) {
        return new SpriteGrid(
                image,
                new Axis(across.page, across.cell, x, across.spacing),
                new Axis(down.page, down.cell, y, down.spacing));
    }

    /** Sets the gaps between cells. */
    public SpriteGrid spacing(int x, int y) {
        return new SpriteGrid(
                image,
                new Axis(across.page, across.cell, across.origin, x),
                new Axis(down.page, down.cell, down.origin, y));
    }

    /** Makes a sheet of all the whole cells, row by row, with no clips yet. Its pivot is the top left. */
    public SpriteSheet sheet() {
        int columns = across.count();
        long cells = (long) columns * down.count();
        if (cells < 1 || cells > Rig.MAX_JOINTS) {
            throw new IllegalArgumentException(
                    image + " holds " + cells + " cells, but must hold from 1 to " + Rig.MAX_JOINTS);
        }
        return sheetOf(
                IntStream.range(0, (int) cells).mapToObj(cell -> frame("cell" + cell, cell % columns, cell / columns)));
    }

    /**
     * Makes a sheet of one character in the classic RPG layout: three columns, and rows that face down, left, right and
     * up. The clips {@code walk_down} and so on show columns 0, 1, 2, 1 for 13 ticks each, and {@code idle_down} and so on
     * show column 1, as does the rig at rest. The pivot is bottom centre.
     *
     * @param character which block of three by four cells, counted row by row from 0
     */
    public SpriteSheet rpg(int character) {
        int blocksAcross = across.count() / RPG_COLUMNS;
        long blocks = (long) blocksAcross * (down.count() / RPG_ROWS.size());
        if (character < 0 || character >= blocks) {
            throw new IllegalArgumentException(
                    "%s holds %s characters of 3 by 4 cells of %s by %s, so there is no character %s"
                            .formatted(image, blocks, across.cell, down.cell, character));
        }
        int left = character % blocksAcross * RPG_COLUMNS, top = character / blocksAcross * RPG_ROWS.size();
        // The neutral column comes first, since a sheet at rest shows its first frame.
        SpriteSheet sheet = sheetOf(IntStream.range(0, RPG_ROWS.size())
                .boxed()
                .flatMap(row ->
                        Stream.of(1, 0, 2).map(column -> frame(RPG_ROWS.get(row) + column, left + column, top + row))));
        for (int row = 0; row < RPG_ROWS.size(); row++) {
            int neutral = row * RPG_COLUMNS;
            sheet = sheet.clip("idle_" + RPG_ROWS.get(row), RPG_STEP, neutral)
                    .clip("walk_" + RPG_ROWS.get(row), RPG_STEP, neutral + 1, neutral, neutral + 2, neutral);
        }
        return sheet.pivot(0.5f, 1);
    }

    private static SpriteSheet sheetOf(Stream<Sheet.Frame> frames) {
        return new SpriteSheet(new Sheet(frames.toList(), List.of()), List.of());
    }

    private Sheet.Frame frame(String name, int column, int row) {
        Region region =
                new Region(across.start(column), down.start(row), across.cell, down.cell, 0, across.page, down.page);
        Box box = new Box((float) across.cell, (float) down.cell, 0, 0);
        return new Sheet.Frame(Picture.of(image).name(name).region(region), box, box);
    }
}
