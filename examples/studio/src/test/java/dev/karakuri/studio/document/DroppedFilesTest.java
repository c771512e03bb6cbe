package dev.karakuri.studio.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.karakuri.formats.Assets;
import dev.karakuri.motion.Motion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DroppedFilesTest {
    @TempDir
    Path folder;

    private Path motion(String name) throws IOException {
        return Files.writeString(folder.resolve(name + ".c3m"), "[motion]\n{\n}\n");
    }

    private Path character(String name) throws IOException {
        Path file = folder.resolve(name + LoadedDocument.EXTENSION);
        Assets.write(Document.empty().toAsset(), file);
        return file;
    }

    private static DroppedFiles drop(Path... paths) throws IOException {
        return DroppedFiles.read(Assets.reader(), List.of(paths));
    }

    @Test
    void severalMotionsAreAddedAndAnImageAmongThemIsKeptForAPart() throws IOException {
        Document puppet = LoadedDocument.sample(folder).document();
        DroppedFiles dropped = drop(motion("wave"), folder.resolve("puppet/key.png"), motion("kick"));
        assertThat(dropped.character()).isNull();
        assertThat(dropped.addMotions(puppet).motions())
                .extracting(Motion::name)
                .endsWith("kick", "wave2");
        assertThat(dropped.images()).extracting(ImageFile::name).containsExactly("key");
    }

    @Test
    void aCharacterIsFoundAmongItsMotionsItsAtlasAndItsImages() throws IOException {
        Path hero = character("hero");
        DroppedFiles dropped =
                drop(motion("bow"), hero, folder, Files.createFile(folder.resolve("hero.atlas")), motion("run"));
        assertThat(dropped.character().file()).isEqualTo(hero);
        assertThat(dropped.libraries()).hasSize(2);
        assertThat(dropped.images()).isEmpty();
    }

    @Test
    void twoCharactersOrOneBadFileRefuseTheWholeDropByName() throws IOException {
        Path bad = Files.writeString(folder.resolve("bad.c3m"), "nonsense");
        assertThatThrownBy(() -> drop(character("a"), character("b")))
                .hasMessageContainingAll("a.karakuri", "b.karakuri");
        assertThatThrownBy(() -> drop(motion("good"), bad)).hasMessageContaining("bad.c3m");
    }
}
