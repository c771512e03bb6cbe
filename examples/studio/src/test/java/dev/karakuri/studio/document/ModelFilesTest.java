package dev.karakuri.studio.document;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Event;
import dev.karakuri.formats.Asset;
import dev.karakuri.formats.Asset3D;
import dev.karakuri.formats.AssetException;
import dev.karakuri.formats.AssetReader;
import dev.karakuri.formats.Assets;
import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.Rig3D;
import dev.karakuri.rig.Spring3D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModelFilesTest {
    private static final AssetReader READER = Assets.reader().withMeshes();

    @TempDir
    Path folder;

    private Path model;
    private Path beside;

    @BeforeEach
    void export() throws IOException {
        model = folder.resolve("arm.json");
        beside = folder.resolve("arm.karakuri.json");
        export(clip("wave", 1).event(0.25, Event.named("own")));
    }

    private static Animation.Builder clip(String name, double seconds) {
        return Animation.builder(name).lastingAtLeast(seconds);
    }

    private void export(Animation.Builder... clips) throws IOException {
        Rig3D rig = Rig3D.builder()
                .joint(Joint3D.named("root"))
                .joint(Joint3D.named("hair").under("root").at(0, 1, 0))
                .joint(Joint3D.named("tip").under("hair").at(0, 1, 0))
                .constraint(Spring3D.of("sway", "hair", "tip"))
                .build();
        Assets.write(
                Asset3D.of(rig, Stream.of(clips).map(Animation.Builder::build).toList()), model);
    }

    private Document open() throws IOException {
        return DroppedFiles.Opened.read(READER, model).loaded().document();
    }

    private static Document withHit(Document document) {
        return document.withAnimations(List.of(document.animations().get(0).toBuilder()
                .window(0.5, 0.75, Event.named("hit"))
                .build()));
    }

    @Test
    void savingAddsOnlyTheEditsAndKeepsTheRestOfTheFile() throws IOException {
        Files.writeString(beside, """
                {"karakuri": 2, "model": "arm.json", "masks": {"top": {"below": "hair"}},
                 "machines": {"main": {"states": {"waving": {"clip": "wave", "speed": 0.1}}}}}""");
        String exported = Files.readString(model);
        ModelFiles.save(READER, withHit(open()), beside, beside);
        ModelFiles.save(READER, open(), beside, beside);

        Asset saved = Assets.read(beside);
        assertEquals(1, saved.animation("wave").windows().size());
        assertEquals(1, saved.animation("wave").eventCount());
        assertEquals(Set.of("main"), saved.machines().keySet());
        assertTrue(Files.readString(beside).contains("\"below\": \"hair\""));
        assertFalse(Files.readString(beside).contains("own"));
        assertEquals(List.of(), saved.warnings());
        assertEquals(exported, Files.readString(model));
    }

    @Test
    void theModelsOwnEventsAndConstraintsCanBeChangedAndClipsAdded() throws IOException {
        Document document = open();
        Rig3D rig = ((Rig3D) document.rig())
                .toBuilder()
                        .removeConstraint("sway")
                        .constraint(Spring3D.of("sway", "hair", "tip").weight(0.5f))
                        .build();
        Document edited = document.withRig(rig)
                .withAnimations(List.of(clip("wave", 1).build(), clip("bow", 2).build()));
        ModelFiles.save(READER, edited, model, beside);

        Asset saved = Assets.read(beside);
        assertEquals(0, saved.animation("wave").eventCount());
        assertEquals(2, saved.animation("bow").duration());
        assertEquals(rig.constraints(), saved.rig().constraints());
    }

    @Test
    void aFileIsNotWrittenOverTheModelOrOutOfItsReach() throws IOException {
        Document document = open();
        assertThrows(AssetException.class, () -> ModelFiles.save(READER, document, model, model));
        Path away = Files.createDirectory(folder.resolve("away")).resolve("arm.karakuri.json");
        assertThrows(AssetException.class, () -> ModelFiles.save(READER, document, model, away));
        assertFalse(Files.exists(away));
    }
}
