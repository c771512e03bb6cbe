package dev.karakuri.studio.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.karakuri.formats.Assets;
import dev.karakuri.rig.Outfit;
import dev.karakuri.rig.Part;
import dev.karakuri.rig.Picture;
import dev.karakuri.rig.Sequence;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImageLinksTest {
    @TempDir
    Path folder;

    private Picture picture(String path) {
        return Picture.of(folder.resolve(path).toString());
    }

    private Path image(String path) throws IOException {
        Path file = folder.resolve(path);
        Files.createDirectories(file.getParent());
        ImageIO.write(new BufferedImage(2, 2, BufferedImage.TYPE_INT_ARGB), "png", file.toFile());
        return file;
    }

    private Document showing(String... paths) {
        Map<String, Picture> pictures = new LinkedHashMap<>();
        for (String path : paths) pictures.put(path, picture(path));
        return Document.empty().changeRig(rig -> rig.part(Part.on("root").pictures(pictures)));
    }

    private Document relinked(Document document, String old, Path chosen) throws IOException {
        return ImageLinks.relink(
                document, ImageLinks.find(document, folder.resolve(old).toString(), chosen));
    }

    @Test
    void findingOneImageFindsTheOthersInPartsOutfitsAndSequencesAndThatSurvivesACrash() throws IOException {
        Document lost = showing("old/a.png", "old/faces/b.png", "elsewhere/c.png", "old/gone.png", "kept/d.png")
                .changeRig(rig -> rig.outfit(Outfit.builder("party")
                        .picture("root", "plain", Picture.ofColor(0))
                        .picture(
                                "root",
                                "fire",
                                Picture.ofSequence(
                                        Sequence.of("fire", List.of(picture("old/1.png"), picture("old/2.png")), 0)))
                        .build()));
        for (String path : List.of("new/faces/b.png", "new/c.png", "new/d.png", "kept/d.png", "new/1.png", "new/2.png"))
            image(path);
        assertThat(ImageLinks.missing(lost)).hasSize(6);

        Recovery recovery = Recovery.in(folder.resolve("recovery"));
        recovery.keep(relinked(lost, "old/a.png", image("new/renamed.png")), null);
        Document found = LoadedDocument.read(Assets.reader(), recovery.copy()).document();
        assertThat(ImageLinks.missing(found)).map(ImageLinks::nameOf).containsExactly("gone.png");
        assertThat(ImageLinks.of(found))
                .map(Path::of)
                .contains(folder.resolve("kept/d.png"), folder.resolve("new/renamed.png"));
    }

    @Test
    void aNameThatTwoImagesShareIsNotGuessedAt() throws IOException {
        Document found = relinked(
                showing("left/arm.png", "right/arm.png"),
                "left/arm.png",
                image("new/arm.png").getParent());
        assertThat(ImageLinks.missing(found))
                .containsExactly(folder.resolve("right/arm.png").toString());
    }

    @Test
    void aFolderWithNoneOfThemOrAFileThatIsNoImageIsRefused() throws IOException {
        Document lost = showing("old/a.png");
        Path text = Files.writeString(folder.resolve("notes.png"), "no image");
        assertThatThrownBy(() -> relinked(lost, "old/a.png", folder))
                .hasMessageContaining("none of the missing images");
        assertThatThrownBy(() -> relinked(lost, "old/a.png", text)).hasMessageContaining("notes.png");
    }
}
