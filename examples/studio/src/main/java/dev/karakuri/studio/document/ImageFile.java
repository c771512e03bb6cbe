package dev.karakuri.studio.document;

import dev.karakuri.java2d.Painter;
import dev.karakuri.rig.Box;
import dev.karakuri.rig.Picture;
import java.awt.Dimension;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** An image that is to become a picture, with its size in pixels. */
public record ImageFile(Path path, int width, int height) {
    public static boolean looksLikeOne(Path path) {
        return path.toString().matches("(?is).*\\.(png|jpe?g|gif|bmp)");
    }

    /** Opens some images, and those in some folders. */
    public static List<ImageFile> readAll(List<Path> paths) throws IOException {
        List<ImageFile> images = new ArrayList<>();
        for (Path path : paths) {
            try (Stream<Path> files = Files.isDirectory(path)
                    ? Files.list(path).filter(ImageFile::looksLikeOne).sorted()
                    : Stream.of(path)) {
                for (Path file : files.toList()) images.add(read(file.toAbsolutePath()));
            }
        }
        if (images.isEmpty()) throw new IOException("there is no PNG, JPEG, GIF or BMP image in " + paths);
        return images;
    }

    private static ImageFile read(Path file) throws IOException {
        Painter painter = Painter.ofFiles();
        Dimension size = painter.load(Picture.of(file.toString()));
        if (!painter.warnings().isEmpty())
            throw new IOException(painter.warnings().get(0).replaceFirst(";[^;]*$", ""));
        return new ImageFile(file, size.width, size.height);
    }

    /** The file's name with no extension. */
    public String name() {
        return String.valueOf(path.getFileName()).replaceFirst("(?<=.)\\.[^.]*$", "");
    }

    Picture picture() {
        return Picture.of(path.toString()).name(name());
    }

    Box box() {
        return new Box((float) width, (float) height, width / 2f, height / 2f);
    }
}
