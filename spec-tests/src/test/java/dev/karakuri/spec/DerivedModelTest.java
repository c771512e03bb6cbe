package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.karakuri.characters.Character3D;
import dev.karakuri.characters.MatrixLayout;
import dev.karakuri.clip.Track;
import dev.karakuri.formats.Asset3D;
import dev.karakuri.formats.Assets;
import dev.karakuri.mix.Playback;
import dev.karakuri.rig.Aim3D;
import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig3D;
import dev.karakuri.samples.Humanoid;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A loaded model can be changed and keep its clips, its skin and its nodes. */
class DerivedModelTest {
    private final Asset3D model = Humanoid.create();
    private final Rig3D rig = model.rig();

    private static float[] palette(Character3D character) {
        float[] palette = new float[16 * character.rig().skins().get(0).joints().size()];
        character.palette(0, MatrixLayout.COLUMNS_4X4, palette, 0);
        return palette;
    }

    @Test
    void constraintsCanBeAddedAndTheClipsStillPlay() {
        Asset3D watcher = model.withRig(
                rig.toBuilder().constraint(Aim3D.of("look", "head")).build());
        Character3D plain = model.newCharacter(), derived = watcher.newCharacter();
        plain.mixer().play(Playback.of(model.clips().get(0)));
        derived.mixer().play(Playback.of(watcher.clips().get(0)));
        plain.update(0.3);
        derived.update(0.3);
        assertThat(Space.worlds(derived)).isEqualTo(Space.worlds(plain));
        derived.constraints().setTarget(watcher.rig().constraint("look"), 9, 0, 0);
        derived.solve();
        assertThat(Space.worlds(derived)).isNotEqualTo(Space.worlds(plain));
    }

    @Test
    void aCollapsedJointsVerticesFollowItsParent() {
        int neck = rig.parent(rig.joint("head"));
        String parent = rig.jointNames().get(rig.parent(neck));
        Rig3D fewer = rig.toBuilder().collapse(rig.jointNames().get(neck)).build();
        Character3D whole = Character3D.of(rig), reduced = Character3D.of(fewer);
        Space.setAngle(whole, parent, 40);
        Space.setAngle(reduced, parent, 40);
        assertThat(fewer.findJoint("head")).isEqualTo(Rig.NONE);
        Space.assertClose(palette(reduced), palette(whole), 1e-5f);
        assertThatThrownBy(() -> rig.toBuilder().collapse(rig.jointNames().get(0)))
                .hasMessageContaining("is a root");
    }

    @Test
    void nodesKeepTheirNumbersWhenJointsComeAndGoAndSurviveSaving(@TempDir Path folder) throws Exception {
        int head = model.nodeOfJoint(rig.joint("head")), last = model.nodeOfJoint(rig.jointCount() - 1);
        Asset3D changed = model.withRig(
                rig.toBuilder().collapse("head").joint(Joint3D.named("target")).build());
        Assets.write(changed, folder.resolve("changed.karakuri.json"));
        for (Asset3D each : List.of(changed, Assets.read3D(folder.resolve("changed.karakuri.json")))) {
            assertThat(each.jointOfNode(head)).isEqualTo(Rig.NONE);
            assertThat(each.nodeOfJoint(each.rig().joint("target"))).isEqualTo(Rig.NONE);
            assertThat(each.jointOfNode(last))
                    .isEqualTo(each.rig().joint(rig.jointNames().get(rig.jointCount() - 1)));
        }
    }

    @Test
    void onlyAFileThatAnOlderReleaseWouldMisreadIsOfVersion2(@TempDir Path folder) throws Exception {
        Path file = folder.resolve("aim.karakuri.json");
        for (int up = 0; up <= 1; up++) {
            Aim3D aim = Aim3D.of("look", "head").up(0, up, 0);
            Assets.write(Asset3D.of(rig.toBuilder().constraint(aim).build(), List.of()), file);
            assertThat(Files.readString(file)).contains("\"karakuri\": " + (1 + up));
            assertThat(Assets.read3D(file).rig().constraints()).containsExactly(aim);
        }
    }

    @Test
    void aTrackCanBeExtendedAndStaysAsItWas() {
        Track curve = Track.of("arm", Property.X)
                .cubic(0, new float[] {1}, new float[] {2}, new float[] {3})
                .build();
        Track longer = curve.toBuilder().linear(1, 5).build();
        assertThat(List.of(longer.value(0, 0), longer.outTangent(0, 0), longer.value(1, 0)))
                .containsExactly(2f, 3f, 5f);
        assertThat(curve.keyCount()).isOne();
        Track blink = Track.of("eye", Property.PICTURE).show(0, "open").build().toBuilder()
                .show(1, "shut")
                .show(2, "open")
                .build();
        assertThat(IntStream.range(0, 3).mapToObj(blink::picture)).containsExactly("open", "shut", "open");
    }
}
