package dev.karakuri.studio.document;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PixelArtTest {
    @Test
    void imagesWithSoftEdgesAreNotPixelArt(@TempDir Path folder) throws IOException {
        BufferedImage image = new BufferedImage(16, 1, BufferedImage.TYPE_INT_ARGB);
        Path file = folder.resolve("art.png");
        for (int x = 0; x < 16; x++) image.setRGB(x, 0, 0xFF000000 | x);
        ImageIO.write(image, "png", file.toFile());
        assertThat(PixelArt.isIn(List.of(file.toString()))).isTrue();
        for (int x = 0; x < 16; x++) image.setRGB(x, 0, x << 28);
        ImageIO.write(image, "png", file.toFile());
        assertThat(PixelArt.isIn(List.of(file.toString()))).isFalse();
    }
}
