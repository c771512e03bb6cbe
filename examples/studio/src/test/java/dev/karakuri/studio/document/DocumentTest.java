package dev.karakuri.studio.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.characters.Character2D;
import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Clip;
import dev.karakuri.clip.Track;
import dev.karakuri.draw.DrawList;
import dev.karakuri.formats.Asset3D;
import dev.karakuri.formats.Assets;
import dev.karakuri.formats.Library;
import dev.karakuri.motion.Motion;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.samples.BlockFigure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DocumentTest {
    @TempDir
    Path folder;

    private Document puppet() throws IOException {
        return LoadedDocument.sample(folder).document();
    }

    private String saved(Document document) throws IOException {
        Assets.write(document.toAsset(), folder.resolve("saved.karakuri.json"));
        return Files.readString(folder.resolve("saved.karakuri.json"));
    }

    private UnaryOperator<Document> anyEdit(Random random, Document now) {
        List<String> joints = now.rig().jointNames();
        String joint = joints.get(random.nextInt(joints.size())),
                other = joints.get(random.nextInt(joints.size())),
                fresh = "n" + random.nextInt(9);
        String motion = now.motions().isEmpty()
                ? "none"
                : now.motions().get(random.nextInt(now.motions().size())).name();
        Vector2f point = new Vector2f(random.nextFloat(99), random.nextFloat(99));
        ImageFile image = new ImageFile(folder.resolve("puppet/key.png"), 9, 7);
        List<UnaryOperator<Document>> edits = List.of(
                document -> RigEdits.addImage(document, fresh, joint, image, point),
                document -> RigEdits.addPicture(document, joint, image),
                document -> RigEdits.renameJoint(document, joint, fresh),
                document -> RigEdits.renamePart(document, joint, fresh),
                document -> RigEdits.reparent(document, joint, other),
                document -> RigEdits.remove(document, joint),
                new JointGroup(List.of(joint))::duplicate,
                new JointGroup(List.of(joint)).toggled(other)::remove,
                document -> MotionEdits.duplicate(document, motion),
                document -> ImageLinks.relink(
                        document,
                        Map.of(
                                image.path().toString(),
                                folder.resolve(fresh + ".png").toString())),
                document -> RigEdits.scale(document, 1.5f),
                document -> document.withRig(Posing.moved(document.flat(), joint, point)),
                document -> document.withRig(Posing.pivoted(document.flat(), joint, point)),
                document -> document.withPose(Posing.turned(document.flat(), joint, point.x)),
                document -> MotionEdits.add(document, Motion.builder(fresh).build()),
                document -> MotionEdits.remove(document, motion),
                document -> MotionEdits.rename(document, motion, fresh),
                document ->
                        MotionEdits.setScript(document, motion, "turn " + joint + (point.x < 50 ? " to 9" : " too")));
        return edits.get(random.nextInt(edits.size()));
    }

    @Test
    void anySequenceOfEditsUndoneGivesBackTheSameDocumentAndRedoneTheEditedOne() throws IOException {
        Document start = puppet();
        String before = saved(start);
        for (int seed = 0; seed < 40; seed++) {
            Random random = new Random(seed);
            History history = new History(start);
            for (int step = 0; step < 30; step++) {
                Document old = history.document();
                if (step % 7 == 6) history.undo();
                else if (catchThrowable(() -> history.edit("edit", random.nextInt(4), anyEdit(random, old)))
                        instanceof IllegalArgumentException)
                    assertThat(history.document()).isSameAs(old);
            }
            String edited = saved(history.document());
            assertThat(edited).isNotEqualTo(before);
            int undone = 0;
            for (; history.undoName().isPresent(); undone++) history.undo();
            assertThat(saved(history.document())).isEqualTo(before);
            assertThat(history.isUnsaved()).isFalse();
            for (; undone > 0; undone--) history.redo();
            assertThat(saved(history.document())).isEqualTo(edited);
        }
    }

    @Test
    void motionsScriptsAndAnimationsFollowARename() throws IOException {
        Animation nod = Animation.builder("nod")
                .track(Track.of("head", Property.ANGLE).linear(0, 1))
                .track(Track.of("head", Property.OPACITY).linear(0, 1))
                .build();
        Document renamed = RigEdits.renameJoint(puppet().withAnimations(List.of(nod)), "head", "big head");
        assertThat(renamed.motion("wave").orElseThrow().script()).contains("turn \"big head\" to -8", "# ticks");
        assertThat(renamed.toAsset().warnings()).isEmpty();
        assertThat(renamed.toAsset().clip("nod").unbound()).isEmpty();
    }

    @Test
    void aScriptWithErrorsIsSavedAsTypedAndTheLastGoodMotionStays() throws IOException {
        saved(MotionEdits.setScript(MotionEdits.setScript(puppet(), "wave", "wait 7"), "wave", "wiat 9 "));
        Motion wave = LoadedDocument.read(Assets.reader(), folder.resolve("saved.karakuri.json"))
                .document()
                .motion("wave")
                .orElseThrow();
        assertThat(wave.script()).isEqualTo("wiat 9 ");
        assertThat(wave.ticks()).isEqualTo(7);
    }

    @Test
    void settingAPivotOrAParentMovesNoPicture() throws IOException {
        for (Document document : List.of(
                puppet(),
                Document.of(BlockFigure.create()),
                puppet().changeRig(rig -> rig.yUp(true).changeParts(part -> part.flipped(true))))) {
            float[] before = corners(Character2D.of(document.flat()));
            assertThat(corners(Character2D.of(Posing.pivoted(document.flat(), "armL", new Vector2f(7, -30)))))
                    .containsExactly(before, within(0.03f));
            assertThat(corners(Character2D.of(
                            RigEdits.reparent(document, "forearmL", "head").flat())))
                    .containsExactly(before, within(0.03f));
        }
    }

    private static float[] corners(Character2D character) {
        DrawList list = DrawList.yDown();
        list.add(character);
        float[] all = new float[8 * list.size()];
        for (int entry = 0; entry < list.size(); entry++) list.positions(entry, all, 8 * entry);
        return all;
    }

    @Test
    void theInsertedMovesReachTheDraggedPose() throws IOException {
        for (Document document :
                List.of(puppet(), Document.of(BlockFigure.create()), puppet().changeRig(rig -> rig.yUp(true)))) {
            Rig2D pose = Posing.pivoted(
                    Posing.moved(Posing.turned(document.flat(), "armL", 70), "head", new Vector2f(9, -99)),
                    "armR",
                    new Vector2f(0, -50));
            String soFar = "turn forearmL to 80 for 5, wait\n";
            Document edited = MotionEdits.setScript(
                    document, "walk", soFar + MotionEdits.movesToPose(document.withPose(pose), soFar));
            Preview preview = new Preview(edited, event -> {});
            preview.play("walk");
            preview.seek(9);
            assertThat(corners((Character2D) preview.character()))
                    .containsExactly(corners(Character2D.of(pose)), within(0.02f));
        }
    }

    @Test
    void scrubbingShowsWhatPlayingDidWithAMotionOnTop() throws IOException {
        Preview preview = new Preview(puppet(), event -> {});
        preview.play("walk");
        preview.advance(0.25);
        preview.playOnTop("wave");
        preview.advance(0.5);
        long played = preview.character().checksum();
        preview.seek(0.1);
        assertThat(preview.character().checksum()).isNotEqualTo(played);
        preview.seek(0.75);
        assertThat(preview.character().checksum()).isEqualTo(played);
    }

    @Test
    void aRecoveryCopyIsNotOfferedWhileItsStudioRuns() throws IOException {
        Recovery recovery = Recovery.in(folder);
        recovery.keep(Document.empty(), folder.resolve("hero.json"));
        assertThat(recovery.origin()).isEqualTo(folder.resolve("hero.json"));
        assertThat(Recovery.leftIn(folder)).isEmpty();
        recovery.discard();
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aPictureKeyThatIsInUseIsNotRenamed() {
        assertThatThrownBy(() -> RigEdits.rekeyPicture(puppet(), "head", "blink", "shut"))
                .hasMessage("\"idle\" uses the key \"blink\", and would lose its picture");
    }

    @Test
    void anAddedAnimationReplacesNoneAndLeavesTheNodesOfA3dFile() throws IOException {
        Asset3D robot = Assets.read3D(Path.of("../samples/assets/robot.gltf"));
        Asset3D more = (Asset3D)
                MotionEdits.addAll(Document.of(robot), Library.of(List.of(robot.animation("Look")), List.of()))
                        .toAsset();
        assertThat(more.clips()).extracting(Clip::name).contains("Look", "Look2");
        assertThat(IntStream.range(0, 3).mapToObj(more::jointOfNode))
                .containsExactly(robot.jointOfNode(0), robot.jointOfNode(1), robot.jointOfNode(2));
    }
}
