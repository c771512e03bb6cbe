package dev.karakuri.java2d;

import dev.karakuri.rig.Picture;
import java.io.IOException;
import java.io.InputStream;

/** Opens the images that pictures name. */
@FunctionalInterface
public interface ImageSource {
    /** Opens a PNG, JPEG, BMP or GIF image by its {@link Picture#image() path}. The caller closes the stream. */
    InputStream open(String path) throws IOException;
}
