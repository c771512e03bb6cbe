package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.karakuri.formats.Asset3D;
import dev.karakuri.formats.AssetException;
import dev.karakuri.formats.Assets;
import dev.karakuri.mix.Mask;
import dev.karakuri.retarget.HumanBone;
import dev.karakuri.retarget.HumanoidMap;
import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.Rig3D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** An asset's humanoid map: a VRM's own, corrected by the file beside the model, and kept by our format. */
class AssetHumanoidTest {
    private static final Map<HumanBone, String> BONES = new EnumMap<>(HumanBone.class);
    private static final Rig3D RIG = rig();

    @TempDir
    Path folder;

    private static Rig3D rig() {
        Rig3D.Builder rig = Rig3D.builder();
        chain(rig, null, "HIPS 0 1 0", "SPINE 0 .1 0", "CHEST 0 .2 0", "NECK 0 .2 0", "HEAD 0 .1 0", "JAW 0 0 .05");
        for (String side : List.of("LEFT_", "RIGHT_")) {
            String out = side.equals("LEFT_") ? " " : " -";
            chain(
                    rig,
                    "hips",
                    side + "UPPER_LEG" + out + ".1 0 0",
                    side + "LOWER_LEG 0 -.45 0",
                    side + "FOOT 0 -.45 0",
                    side + "TOES 0 -.1 .15");
            chain(
                    rig,
                    "chest",
                    side + "UPPER_ARM" + out + ".2 .15 0",
                    side + "LOWER_ARM" + out + ".3 0 0",
                    side + "HAND" + out + ".25 0 0",
                    side + "THUMB_METACARPAL" + out + ".02 0 .03",
                    side + "THUMB_PROXIMAL" + out + ".02 0 .02");
        }
        return rig.build();
    }

    /** Each link is a bone and its offset from the one before. Its joint gets the bone's name. */
    private static void chain(Rig3D.Builder rig, @Nullable String top, String... links) {
        String parent = top;
        for (String link : links) {
            String[] words = link.split(" ", -1);
            HumanBone bone = HumanBone.valueOf(words[0]);
            rig.joint(Joint3D.named(bone.vrmName())
                    .under(parent)
                    .at(Float.parseFloat(words[1]), Float.parseFloat(words[2]), Float.parseFloat(words[3])));
            parent = bone.vrmName();
            BONES.put(bone, parent);
        }
    }

    private static Map<HumanBone, String> bonesWithout(HumanBone... lacking) {
        Map<HumanBone, String> bones = new EnumMap<>(BONES);
        Stream.of(lacking).forEach(bones::remove);
        return bones;
    }

    private Path vrm(String extension, Map<HumanBone, String> bones) throws IOException {
        StringJoiner nodes = new StringJoiner(",", "[", "]");
        for (int joint = 0; joint < RIG.jointCount(); joint++) {
            Vector3f at = RIG.restJoint(joint).position();
            nodes.add("{'name': '%s', 'translation': [%s, %s, %s], 'children': %s}"
                    .formatted(RIG.jointNames().get(joint), at.x, at.y, at.z, Arrays.toString(RIG.children(joint))));
        }
        boolean old = extension.equals("VRM");
        StringJoiner map = old ? new StringJoiner(",", "[", "]") : new StringJoiner(",", "{", "}");
        bones.forEach((bone, joint) -> map.add(
                old
                        ? "{'bone': '%s', 'node': %s}"
                                .formatted(
                                        bone.vrmName()
                                                .replace("Proximal", "Intermediate")
                                                .replace("Metacarpal", "Proximal"),
                                        RIG.joint(joint))
                        : "'%s': {'node': %s}".formatted(bone.vrmName(), RIG.joint(joint))));
        return write(
                "model.vrm",
                "{'asset': {'version': '2.0'}, 'nodes': %s, 'extensions': {'%s': {'humanoid': {'humanBones': %s}}}}"
                        .formatted(nodes, extension, map));
    }

    private Path sidecar(String model, String humanoid) throws IOException {
        return write(
                "beside.karakuri.json", "{'karakuri': 2, 'model': '%s', 'humanoid': %s}".formatted(model, humanoid));
    }

    private Path write(String name, String json) throws IOException {
        return Files.writeString(folder.resolve(name), json.replace('\'', '"'));
    }

    private Asset3D saved(Asset3D asset, int version) throws IOException {
        Path file = folder.resolve("saved.karakuri.json");
        Assets.write(asset, file);
        assertThat(Files.readString(file)).contains("\"karakuri\": " + version);
        Asset3D again = Assets.read3D(file);
        assertThat(again.warnings()).isEmpty();
        return again;
    }

    @ParameterizedTest
    @ValueSource(strings = {"VRM", "VRMC_vrm", "VRMC_vrm_animation"})
    void aVrmsOwnMapIsUsedAsItIsAndSaved(String extension) throws IOException {
        Map<HumanBone, String> own = bonesWithout(HumanBone.LEFT_TOES, HumanBone.NECK);
        Asset3D model = Assets.read3D(vrm(extension, own));
        assertThat(model.warnings()).isEmpty();
        assertThat(model.humanoid().bones()).isEqualTo(own);
        assertThat(saved(model, 2).humanoid().bones()).isEqualTo(own);
    }

    @Test
    void aVrmsMapThatLacksARequiredBoneIsSkippedAndTheBonesAreFound() throws IOException {
        Asset3D model = Assets.read3D(vrm("VRMC_vrm", bonesWithout(HumanBone.HEAD)));
        assertThat(model.warnings()).singleElement().asString().contains("humanBones: skipped", "head");
        assertThat(model.humanoid().bones()).containsEntry(HumanBone.HEAD, "head");
    }

    @Test
    void theFileBesideAVrmMovesAJointToAnotherBoneAndRemovesOne() throws IOException {
        vrm("VRMC_vrm", BONES);
        Map<HumanBone, String> expected = bonesWithout(HumanBone.CHEST, HumanBone.JAW);
        expected.put(HumanBone.UPPER_CHEST, "chest");
        Asset3D model = Assets.read3D(sidecar("model.vrm", "{'bones': {'upperChest': 'chest'}, 'without': ['jaw']}"));
        assertThat(model.humanoid().bones()).isEqualTo(expected);
        assertThat(saved(model, 2).humanoid().bones()).isEqualTo(expected);
    }

    @Test
    void theFileBesideACaptureCorrectsWhatIsFound() throws IOException {
        write("take.bvh", "HIERARCHY ROOT " + bvh(0) + "MOTION Frames: 0 Frame Time: 1");
        assertThat(Assets.read3D(folder.resolve("take.bvh")).humanoid().bones())
                .containsKeys(HumanBone.CHEST, HumanBone.LEFT_TOES);
        Asset3D capture =
                Assets.read3D(sidecar("take.bvh", "{'bones': {'upperChest': 'chest'}, 'without': ['leftToes']}"));
        assertThat(saved(capture, 2).humanoid().bones())
                .containsEntry(HumanBone.UPPER_CHEST, "chest")
                .containsEntry(HumanBone.RIGHT_TOES, "rightToes")
                .doesNotContainKeys(HumanBone.CHEST, HumanBone.LEFT_TOES);
    }

    private static String bvh(int joint) {
        Vector3f at = RIG.restJoint(joint).position();
        return "%s {\nOFFSET %s %s %s\n".formatted(RIG.jointNames().get(joint), at.x, at.y, at.z)
                + Arrays.stream(RIG.children(joint))
                        .mapToObj(child -> "JOINT " + bvh(child))
                        .collect(Collectors.joining())
                + "}\n";
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'bones': {'nek': 'neck'}}                    | humanoid.bones.nek: there is no bone "nek"; did you mean "neck"?
            {'bones': {'neck': 'nek'}}                    | humanoid.bones.neck: there is no joint "nek"; did you mean "neck"?
            {'bones': {'jaw': null}}                      | humanoid.bones.jaw: must name a joint
            {'without': ['hips']}                         | humanoid.without[0]: every humanoid needs the bone "hips"
            {'bones': {'jaw': 'jaw'}, 'without': ['jaw']} | humanoid.without[0]: the bone is also given a joint
            {'complete': true, 'bones': {'hips': 'hips'}} | json: humanoid:
            """)
    void aWrongCorrectionIsRefusedWithItsPlace(String humanoid, String message) throws IOException {
        vrm("VRMC_vrm", BONES);
        assertThatThrownBy(() -> Assets.read(sidecar("model.vrm", humanoid)))
                .isInstanceOf(AssetException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aMapThatWasOnlyFoundIsMadeOnceAndNotSaved() throws IOException {
        Asset3D asset = Asset3D.of(RIG, List.of());
        assertThat(asset.withAnimations(List.of()).humanoid()).isSameAs(asset.humanoid());
        assertThat(saved(asset, 1).humanoid().bones())
                .isEqualTo(asset.humanoid().bones());
    }

    @Test
    void aGivenMapSurvivesEveryChangeOfTheAsset() throws IOException {
        Asset3D asset = Asset3D.of(RIG, List.of()).withHumanoid(HumanoidMap.of(RIG, bonesWithout(HumanBone.NECK)));
        Rig3D jawless = RIG.toBuilder().remove("jaw").build();
        Asset3D changed = asset.withAnimations(List.of())
                .withMask("all", Mask.below(RIG, 0))
                .withMeshes(List.of())
                .withRig(jawless);
        assertThat(changed.humanoid().rig()).isSameAs(jawless);
        assertThat(saved(changed, 2).humanoid().bones()).isEqualTo(bonesWithout(HumanBone.NECK, HumanBone.JAW));
        assertThat(asset.withRig(RIG.toBuilder().rename("head", "skull").build())
                        .humanoid()
                        .bones())
                .containsEntry(HumanBone.HEAD, "skull");
        assertThatIllegalArgumentException().isThrownBy(() -> changed.withHumanoid(asset.humanoid()));
    }

    @Test
    void aRigThatIsNoHumanoidLoadsAndIsRefusedWhenAsked() throws IOException {
        Asset3D leg = Assets.read3D(Path.of("src/test/resources/kick.bvh"));
        assertThatIllegalArgumentException().isThrownBy(leg::humanoid).withMessageContaining("humanoid");
    }

    @Test
    void aVrmAnimationGivesItsClipAndItsMap() throws IOException {
        Asset3D read = Assets.read3D(Files.copy(Path.of("src/test/resources/vrma.gltf"), folder.resolve("raise.vrma")));
        assertThat(read.warnings()).isEmpty();
        assertThat(read.clipNames()).containsExactly("raise");
        assertThat(read.humanoid().bones())
                .hasSize(15)
                .allSatisfy((bone, joint) -> assertThat(joint).isEqualTo(bone.vrmName()));
    }
}
