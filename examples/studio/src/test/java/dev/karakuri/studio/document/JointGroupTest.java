package dev.karakuri.studio.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.karakuri.formats.Assets;
import dev.karakuri.motion.Motion;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Mesh;
import dev.karakuri.rig.Outfit;
import dev.karakuri.rig.Part;
import dev.karakuri.rig.Picture;
import dev.karakuri.rig.Rig2D;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JointGroupTest {
    private static final Picture IMAGE = Picture.ofColor(0xFF0000);

    private final Document arms = Document.empty()
            .changeRig(rig -> rig.joint(
                            Joint2D.named("arm").under("root").at(10, 0).angle(90))
                    .joint(Joint2D.named("hand").under("arm").at(5, 0))
                    .joint(Joint2D.named("leg").under("root").at(0, 20))
                    .part(Part.on("arm").picture("bare", IMAGE))
                    .part(Part.on("hand")
                            .name("glove")
                            .picture(
                                    "bare",
                                    IMAGE.mesh(Mesh.weighted(Collections.nCopies(
                                                    3, List.of(new Mesh.Influence("hand", 1, 2, 1))))
                                            .textured(new float[6], 0, 1, 2))))
                    .outfit(Outfit.builder("winter")
                            .picture("glove", "warm", IMAGE)
                            .build()));

    private static JointGroup group(String... joints) {
        return new JointGroup(List.of(joints));
    }

    @Test
    void aJointBelowAnotherOfTheGroupIsMovedAndTurnedOnlyOnce() {
        JointGroup all = group("hand", "arm", "leg");
        Rig2D moved = all.moved(arms.flat(), new Vector2f(3, 4)), turned = all.turned(arms.flat(), 30);
        for (String joint : all.joints())
            assertThat(Posing.positionOf(moved, joint)
                            .distance(Posing.positionOf(arms.flat(), joint).add(3, 4)))
                    .isLessThan(0.01f);
        assertThat(all.joints().stream()
                        .map(joint -> turned.restJoint(turned.joint(joint)).angle()))
                .containsExactly(0f, 120f, 30f);
    }

    @Test
    void aCopyHasAllBelowItAndItsMeshesAndOutfitsNameTheCopies() {
        Rig2D rig = group("hand", "arm").duplicate(arms).flat();
        assertThat(rig.jointNames()).containsExactlyInAnyOrder("root", "arm", "hand", "leg", "arm2", "hand2");
        assertThat(JointGroup.added(arms.rig(), rig)).isEqualTo(group("arm2"));
        assertThat(Posing.positionOf(rig, "hand2")).isEqualTo(Posing.positionOf(rig, "hand"));
        assertThat(rig.parts()).extracting(Part::name).containsExactly("arm", "glove", "arm2", "glove2");
        assertThat(rig.parts()
                        .get(3)
                        .pictures()
                        .get("bare")
                        .mesh()
                        .influences()
                        .get(0)
                        .get(0)
                        .joint())
                .isEqualTo("hand2");
        assertThat(rig.outfits().get(0).pictures()).containsOnlyKeys("glove", "glove2");
    }

    @Test
    void severalAreRemovedOrRehungTogetherButNeverAll() {
        assertThat(group("arm", "hand", "leg").remove(arms).rig().jointNames()).containsExactly("root");
        Rig2D rehung = group("arm", "hand").reparent(arms, "leg").flat();
        assertThat(Stream.of("arm", "hand")
                        .map(joint -> rehung.restJoint(rehung.joint(joint)).parent()))
                .containsExactly("leg", "arm");
        assertThatThrownBy(() -> group("leg", "root").remove(arms)).hasMessageContaining("at least one joint");
    }

    @Test
    void togglingNeverLeavesNothingSelected() {
        assertThat(group("arm").toggled("leg").toggled("arm").toggled("leg")).isEqualTo(group("leg"));
    }

    @Test
    void pointingAtAJointKeepsTheGroupOnlyIfItIsAMember() {
        assertThat(group("arm", "leg").pointedAt("arm")).isEqualTo(group("leg", "arm"));
        assertThat(group("arm").pointedAt("arm")).isEqualTo(group("arm"));
        assertThat(group("arm", "leg").pointedAt("hand")).isEqualTo(group("hand"));
    }

    @Test
    void copiesOfJointsAndMotionsSurviveACrash(@TempDir Path folder) throws IOException {
        Document puppet = LoadedDocument.sample(folder).document();
        Recovery recovery = Recovery.in(folder.resolve("recovery"));
        recovery.keep(MotionEdits.duplicate(group("armL").duplicate(puppet), "wave"), null);
        Document back = LoadedDocument.read(Assets.reader(), recovery.copy()).document();
        assertThat(back.rig().jointNames()).contains("armL2", "forearmL2");
        Motion original = puppet.motion("wave").orElseThrow(),
                copy = back.motion("wave2").orElseThrow();
        assertThat(copy.script()).isEqualTo(original.script());
        assertThat(copy.ticks()).isEqualTo(original.ticks());
    }
}
