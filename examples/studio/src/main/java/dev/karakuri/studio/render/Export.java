package dev.karakuri.studio.render;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.formats.Assets;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleConsumer;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Turns a camera's pictures into a file. Nothing is written until all are taken. */
public final class Export {
    private static final Color CLEAR = new Color(0, true);
    private static final int CAPTION_HEIGHT = 18;
    private static final int MILLISECONDS = 1000;

    /** The kinds of file. */
    public enum Kind {
        PNG,
        GIF,
        CONTACT,
        SHEET;

        /** The extension of the file that is named. A sheet's PNG lies beside its JSON. */
        public String extension() {
            return this == GIF ? ".gif" : this == SHEET ? ".json" : ".png";
        }

        public double usualFramesPerSecond() {
            return this == GIF ? 30 : 10;
        }

        public int usualPixels() {
            return this == PNG ? 512 : this == GIF ? 400 : 200;
        }
    }

    private final Camera camera;
    private final List<FrameSequence.Frame> frames;
    private final Optional<Color> background;
    private final DoubleConsumer progress;

    /** Prepares an export, which tells the share that is done after each frame. */
    public Export(Camera camera, Optional<Color> background, DoubleConsumer progress) {
        this.camera = camera;
        this.frames = camera.sequence.frames();
        this.background = background;
        this.progress = progress;
    }

    /** The file that holds the pixels. */
    public static Path imageOf(Kind kind, Path file) {
        return kind == Kind.SHEET
                ? file.resolveSibling(String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "") + ".png")
                : file;
    }

    /** Refuses to write over one of a rig's images, or over another file that it was made from. */
    public static void checkOverwritesNoInput(Kind kind, Path file, Rig rig, List<String> sources) throws IOException {
        Set<String> inputs = new HashSet<>(sources);
        if (rig instanceof Rig2D flat) flat.pictures().forEach(picture -> inputs.add(picture.image()));
        for (String input : inputs) {
            if (isSameFile(input, file) || isSameFile(input, imageOf(kind, file)))
                throw new IllegalArgumentException(file + ": that would overwrite " + input + ", which is being drawn");
        }
    }

    public static boolean isSameFile(String input, Path output) throws IOException {
        return new File(input).exists() && Files.exists(output) && Files.isSameFile(Path.of(input), output);
    }

    public void write(Kind kind, Path file) throws IOException {
        Path folder = file.toAbsolutePath().getParent();
        if (folder == null || !Files.isDirectory(folder))
            throw new IOException(file + ": it cannot be written: its folder does not exist");
        byte[] image = switch (kind) {
            case PNG -> png(camera.shoot(camera.sequence.play().next(), background.orElse(CLEAR)));
            case GIF -> gif();
            case CONTACT -> png(grid(background.orElse(Color.WHITE), CAPTION_HEIGHT));
            case SHEET -> png(grid(background.orElse(CLEAR), 0));
        };
        Map<Path, byte[]> files = new LinkedHashMap<>();
        files.put(imageOf(kind, file), image);
        if (kind == Kind.SHEET) {
            String json = SheetJson.of(camera, frames, columns(), milliseconds(MILLISECONDS), imageOf(kind, file));
            files.put(file, json.getBytes(StandardCharsets.UTF_8));
        }
        Assets.writeFiles(files);
    }

    private static byte[] png(BufferedImage image) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        // Given a plain stream, ImageIO would keep a cache in the temporary folder.
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "png", stream);
        }
        return bytes.toByteArray();
    }

    private byte[] gif() throws IOException {
        int[] delays = milliseconds(Gif.DELAYS_A_SECOND);
        if (Arrays.stream(delays).anyMatch(delay -> delay < Gif.SHORTEST_DELAY) && delays.length > 1) {
            throw new IllegalArgumentException("viewers slow down a GIF of over 50 frames a second; ask for fewer");
        }
        Gif gif = new Gif();
        Iterator<AnimatedCharacter> moments = camera.sequence.play();
        for (int frame = 0; frame < frames.size(); frame++) {
            gif.add(camera.shoot(moments.next(), background.orElse(Color.WHITE)), delays[frame]);
            progress.accept((frame + 1.0) / frames.size());
        }
        return gif.finish();
    }

    /** Each frame's length in whole units, rounded so that the errors do not add up. */
    private int[] milliseconds(int unitsPerSecond) {
        int[] lengths = new int[frames.size()];
        double end = 0;
        for (int frame = 0; frame < lengths.length; frame++) {
            long before = Math.round(end);
            end += frames.get(frame).seconds() * unitsPerSecond;
            lengths[frame] = (int) (Math.round(end) - before);
        }
        return lengths;
    }

    private int columns() {
        return (int) Math.min(frames.size(), Math.ceil(Math.sqrt(1.5 * frames.size() * camera.height / camera.width)));
    }

    private BufferedImage grid(Color color, int captionHeight) {
        int columns = columns(), rows = (frames.size() + columns - 1) / columns;
        int cellHeight = camera.height + captionHeight;
        if ((double) columns * camera.width * rows * cellHeight > Camera.MOST_PIXELS) {
            throw new IllegalArgumentException("the sheet would have more than " + Camera.MOST_PIXELS
                    + " pixels; ask for fewer or smaller frames");
        }
        BufferedImage grid = new BufferedImage(columns * camera.width, rows * cellHeight, BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = grid.createGraphics();
        graphics.setBackground(color);
        graphics.clearRect(0, 0, grid.getWidth(), grid.getHeight());
        Iterator<AnimatedCharacter> moments = camera.sequence.play();
        for (int frame = 0; frame < frames.size(); frame++) {
            int x = frame % columns * camera.width, y = frame / columns * cellHeight;
            grid.getRaster().setRect(x, y, camera.shoot(moments.next(), color).getRaster());
            if (captionHeight > 0)
                caption((Graphics2D) graphics.create(x, y, camera.width, cellHeight), frames.get(frame));
            progress.accept((frame + 1.0) / frames.size());
        }
        graphics.dispose();
        return grid;
    }

    private void caption(Graphics2D cell, FrameSequence.Frame frame) {
        cell.setColor(new Color(0x50808080, true));
        cell.drawRect(0, 0, camera.width, camera.height + CAPTION_HEIGHT);
        cell.setColor(Color.GRAY);
        cell.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        cell.drawString(
                String.format(
                        Locale.ROOT,
                        "%.2f s  %s",
                        frame.time(),
                        frame.shot().take().name()),
                5,
                camera.height + CAPTION_HEIGHT - 5);
        cell.dispose();
    }
}
