package dev.karakuri.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class WritingTest {
    private static final byte[] NEW = "new".getBytes(StandardCharsets.UTF_8);

    @TempDir
    Path folder;

    private static Map<Path, byte[]> inOrder(Path... files) {
        Map<Path, byte[]> all = new LinkedHashMap<>();
        for (Path file : files) all.put(file, NEW);
        return all;
    }

    @Test
    void aFailureOfTheLastFileLeavesTheOthersAsTheyWere() throws IOException {
        Path old = Files.writeString(folder.resolve("a.png"), "old"), lost = folder.resolve("none/a.json");
        assertThatThrownBy(() -> Assets.writeFiles(inOrder(old, folder.resolve("b.png"), lost)))
                .hasMessage(lost + ": it cannot be written: its folder does not exist");
        assertThat(old).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("a.png");
    }

    @Test
    void aRenameThatFailsTakesBackTheEarlierOnes() throws IOException {
        // A draft's own name is short, so only the rename meets a name that is too long.
        Path old = Files.writeString(folder.resolve("a.png"), "old"), tooLong = folder.resolve("x".repeat(300));
        assertThatThrownBy(() -> Assets.writeFiles(inOrder(old, folder.resolve("b.png"), tooLong)))
                .hasMessageContaining("it cannot be written");
        assertThat(old).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("a.png");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aChainOfLinksToNoFileYetIsFollowed() throws IOException {
        Path store = Files.createDirectory(folder.resolve("store"));
        Files.createSymbolicLink(store.resolve("second"), Path.of("file"));
        Path link = Files.createSymbolicLink(folder.resolve("first"), Path.of("store/second"));
        Assets.writeFiles(inOrder(link));
        assertThat(link).isSymbolicLink();
        assertThat(store.resolve("file")).hasContent("new");
        assertThatThrownBy(() -> Assets.writeFiles(inOrder(link, store.resolve("file"))))
                .hasMessageContaining("the same file");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkToItselfIsRefused() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("self"), Path.of("self"));
        assertThatThrownBy(() -> Assets.writeFiles(inOrder(link))).hasMessageContaining("circle");
        assertThat(link).isSymbolicLink();
    }

    @Test
    void aFigureWithImagesIsSavedAgainWithinAZip() throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(folder.resolve("mod.zip"), Map.of("create", "true"))) {
            Path file =
                    Files.writeString(Files.createDirectory(zip.getPath("art")).resolve("a.karakuri.json"), """
                    {"karakuri": 1, "rig2d": {"joints": [{"name": "a"}], "parts": [
                     {"joint": "a", "box": [10, 10, 0, 0], "pictures": [{"key": "k", "image": "arm.png"}]}]}}""");
            Path copy = zip.getPath("b.karakuri.json");
            Assets.writeFiles(inOrder(zip.getPath("art/arm.png"), copy));
            Assets.writeFiles(inOrder(zip.getPath("art/arm.png"), copy));
            Assets.write(Assets.read2D(file), copy);
            assertThat(Files.readString(copy)).contains("\"art/arm.png\"");
            try (Stream<Path> all = Files.walk(zip.getPath("/"))) {
                assertThat(all.filter(Files::isRegularFile)).hasSize(3);
            }
        }
    }
}
