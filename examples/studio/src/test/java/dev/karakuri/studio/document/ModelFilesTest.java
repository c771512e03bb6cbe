package dev.karakuri.studio.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Event;
import dev.karakuri.formats.Asset;
import dev.karakuri.formats.Asset3D;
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
    private static final AssetReader READER = Assets.reader().meshes(true);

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
        assertThat(saved.animation("wave").windows().size()).isEqualTo(1);
        assertThat(saved.animation("wave").eventCount()).isEqualTo(1);
        assertThat(saved.machines().keySet()).isEqualTo(Set.of("main"));
        assertThat(Files.readString(beside)).contains("\"below\": \"hair\"");
        assertThat(Files.readString(beside)).doesNotContain("own");
        assertThat(saved.warnings()).isEqualTo(List.of());
        assertThat(Files.readString(model)).isEqualTo(exported);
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
        assertThat(saved.animation("wave").eventCount()).isEqualTo(0);
        assertThat(saved.animation("bow").duration()).isEqualTo(2);
        assertThat(saved.rig().constraints()).isEqualTo(rig.constraints());
    }

    @Test
    void aFileIsNotWrittenOverTheModelOrOutOfItsReach() throws IOException {
        Document document = open();
        assertThatThrownBy(() -> ModelFiles.save(READER, document, model, model))
                .hasMessageContaining("the model itself");
        Path away = Files.createDirectory(folder.resolve("away")).resolve("arm.karakuri.json");
        assertThatThrownBy(() -> ModelFiles.save(READER, document, model, away)).hasMessageContaining("save it beside");
        assertThat(away).doesNotExist();
    }

    @Test
    void unsavedEditsAreMadeAgainOnANewExport() throws IOException {
        Document saved = open();
        export(clip("wave", 0.6), clip("bow", 2));
        LoadedDocument carried = ModelEdits.carry(saved, withHit(saved), LoadedDocument.read(READER, model));

        assertThat(carried.document().animations()).extracting(Animation::name).containsExactly("wave", "bow");
        assertThat(carried.document().animations().get(0).windows().get(0).to()).isEqualTo(0.6);
        assertThat(carried.warnings()).singleElement().asString().contains("shorter");
    }

    @Test
    void aNewExportWithNoEditsLeavesNothingToSave() throws IOException {
        Document saved = open();
        export(clip("bow", 2));
        LoadedDocument fresh = LoadedDocument.read(READER, model);
        assertThat(ModelEdits.carry(saved, saved, fresh).document()).isEqualTo(fresh.document());
    }

    @Test
    void retargetedClipsSurviveUndoACrashAndSaving() throws IOException {
        Path shared = Path.of("../../../shared/conformance");
        assumeTrue(Files.isDirectory(shared));
        model = Files.copy(shared.resolve("gltf/models/CesiumMan.glb"), folder.resolve("arm.glb"));
        History history = new History(open());
        ClipOffer offer = ClipOffer.of(history.document(), Assets.read(shared.resolve("bvh/files/CmuWalk.bvh")))
                .orElseThrow();
        List<Animation> walk = offer.retarget(offer.names());
        history.edit("Add clips", null, document -> ClipOffer.add(ClipOffer.add(withHit(document), walk), walk));
        history.undo();
        assertThat(history.document().animations()).hasSize(1);
        history.redo();

        Recovery recovery = Recovery.in(folder.resolve("recovery"));
        recovery.keep(history.document(), model);
        Recovery.Work work = recovery.read(READER);
        recovery.discard();
        assertThat(work.file()).isEqualTo(model);
        assertThat(((Asset3D) work.loaded().document().toAsset()).meshes()).isNotEmpty();

        ModelFiles.save(READER, work.loaded().document(), model, beside);
        List<Animation> saved = open().animations();
        assertThat(saved).extracting(Animation::name).endsWith("take", "take 2").hasSize(3);
        assertThat(saved.get(0).windows()).hasSize(1);
        assertThat(saved.get(1).tracks()).hasSameSizeAs(walk.get(0).tracks());
    }
}
