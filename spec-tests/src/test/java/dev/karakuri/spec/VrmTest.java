package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.karakuri.characters.Character3D;
import dev.karakuri.formats.Asset3D;
import dev.karakuri.formats.AssetException;
import dev.karakuri.formats.Assets;
import dev.karakuri.rig.Collider;
import dev.karakuri.rig.Rig3D;
import dev.karakuri.rig.Spring3D;
import dev.karakuri.rig.SpringBone;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class VrmTest {
    private static final Path REAL = Path.of("../../shared/conformance/humanoid");

    @TempDir
    Path folder;

    private final List<String> warnings = new ArrayList<>();

    /** Reads the small file of a version, with one piece of its text replaced. */
    private Asset3D read(int version, String piece, String replacement) throws IOException {
        String text = Files.readString(Path.of("src/test/resources/vrm" + version + ".gltf"));
        assertThat(text).contains(piece);
        return read(Files.writeString(folder.resolve("a.vrm"), text.replace(piece, replacement)));
    }

    private Asset3D read(Path file) throws IOException {
        Asset3D asset = Assets.read3D(file);
        warnings.addAll(asset.warnings());
        return asset;
    }

    private Asset3D read(int version) throws IOException {
        return read(version, "", "");
    }

    private static Spring3D spring(Asset3D asset, int index) {
        return (Spring3D) asset.rig().constraints().get(index);
    }

    private static void assertNear(Vector3f actual, float x, float y, float z) {
        assertThat(actual.distance(x, y, z)).as("%s", actual).isLessThan(1e-6f);
    }

    @Test
    void anOldGroupHoldsAllThatHangsFromItsRootsWithFirstChildrenFirst() throws IOException {
        Spring3D hair = spring(read(0), 0);
        assertThat(hair.name()).isEqualTo("hair");
        assertThat(hair.joints()).containsExactly("hair", "lock", "curl", "ear");
        assertThat(hair.relativeTo()).isNull();
        assertThat(hair.bones()).allSatisfy(bone -> {
            assertThat(List.of(bone.stiffness(), bone.drag(), bone.radius())).containsExactly(2f, 0.25f, 0.01f);
            assertNear(bone.gravity(new Vector3f()), 0, 0, 0.5f);
        });
        assertThat(warnings).isEmpty();
    }

    @Test
    void anOldCollidersOffsetIsLeftHanded() throws IOException {
        assertNear(spring(read(0), 0).colliders().get(0).from(new Vector3f()), 0, 0.1f, -0.02f);
    }

    @Test
    void aLeafsTailIsSevenCentimetresOnHoweverTheLeafIsTurnedAndScaled() throws IOException {
        List<SpringBone> bones = spring(read(0), 0).bones();
        assertNear(bones.get(3).tip(new Vector3f()), 0.07f, 0, 0);
        assertNear(bones.get(2).tip(new Vector3f()), 0, -0.035f, 0);
    }

    @Test
    void aGroupThatHangsFromAnotherRunsAfterIt() throws IOException {
        Asset3D asset = read(0);
        assertThat(asset.rig().constraints()).extracting(each -> each.name()).containsExactly("hair", "spring0");
        assertThat(spring(asset, 1).joints()).containsExactly("bead");
        assertThat(spring(asset, 1).relativeTo()).isEqualTo("head");
        assertNear(spring(asset, 0).bones().get(1).tip(new Vector3f()), 0, -0.1f, 0);
    }

    @Test
    void groupsThatHangFromEachOtherAreSplit() throws IOException {
        assertThat(read(0, "\"bones\": [4]", "\"bones\": [4, 0]").rig().constraints())
                .extracting(each -> each.joints().get(0))
                .containsExactly("head", "hair", "bead");
    }

    @Test
    void newSpringsRunParentsFirstUnderNamesOfTheirOwn() throws IOException {
        Asset3D asset = read(1);
        assertThat(asset.rig().constraints()).extracting(each -> each.name()).containsExactly("hair#1", "hair");
        assertThat(spring(asset, 0).joints()).containsExactly("hair", "lock");
        assertThat(spring(asset, 1).relativeTo()).isEqualTo("head");
        SpringBone given = spring(asset, 0).bones().get(0),
                usual = spring(asset, 1).bones().get(0);
        assertThat(List.of(given.stiffness(), given.drag(), given.radius())).containsExactly(2f, 0.25f, 0.01f);
        assertThat(List.of(usual.stiffness(), usual.drag(), usual.radius())).containsExactly(1f, 0.5f, 0f);
        assertThat(warnings).isEmpty();
    }

    @Test
    void anExtendedColliderTakesThePlaceOfThePlainOne() throws IOException {
        List<Collider> colliders = spring(read(1), 0).colliders();
        assertThat(colliders).extracting(Collider::isInside).containsExactly(true, false, false);
        assertThat(colliders.get(0).radius()).isEqualTo(2);
        assertThat(colliders.get(1).isPlane()).isTrue();
        assertNear(colliders.get(1).normal(new Vector3f()), 0, 1, 0);
        assertNear(colliders.get(2).from(new Vector3f()), 0, 0, 0.02f);
        assertNear(colliders.get(2).to(new Vector3f()), 0, 0.1f, 0);
    }

    @Test
    void springsAreOnAsLoadedAndDroopUntilStiffnessBalancesGravity() throws IOException {
        Character3D character = read(1).newCharacter();
        for (int tick = 0; tick < 600; tick++) character.frame();
        Vector3f lock = character.worldPosition(character.rig().joint("lock"), new Vector3f());
        assertThat((1 - lock.y) / (lock.z - 0.1f)).isCloseTo(0.5f / 2, within(1e-3f));
    }

    @Test
    void whatAFileBesideTheModelAddsRunsBeforeItsSprings() throws IOException {
        read(1);
        Path beside = Files.writeString(folder.resolve("a.karakuri.json"), """
                {"karakuri": 2, "model": "a.vrm", "constraints": [{"kind": "look3d", "name": "look", "joints": ["head"]}]}""");
        assertThat(Assets.read(beside).rig().constraints())
                .extracting(each -> each.name())
                .containsExactly("look", "hair#1", "hair");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 | "bones": [4]       | "bones": [-1]      | 1 | boneGroups[0].bones[0]: skipped: it refers to none of the 6
            0 | "bones": []        | "bones": [4]       | 2 | boneGroups[1].bones[0]: skipped: "bead" is already a root
            0 | "dragForce": 0.25  | "dragForce": 3     | 2 | dragForce: is above 1
            0 | "radius": 0.05     | "radius": -1       | 2 | radius: is negative
            1 | {"node": 4}        | {"node": 0}        | 1 | joints[1]: skipped: "head" does not hang from "lock"
            1 | [{"node": 3},      | [{"node": 1},      | 1 | "hair" before it already turns in another spring
            1 | [1, 0],            | [1, 7],            | 2 | springs[1].colliderGroups[1]: skipped
            1 | "center": 0        | "center": 9        | 2 | springs[0].center: skipped
            1 | "capsule"          | "cone"             | 2 | colliders[0]: skipped: its shape is no sphere
            1 | "1.0"              | "2.0"              | 2 | specVersion: is not known
            1 | Used": [           | Used": ["VRMC_node_constraint", | 2 | VRMC_node_constraint is not supported
            """)
    void whatIsSkippedOrMendedIsWarnedOf(int version, String piece, String replacement, int springs, String warning)
            throws IOException {
        assertThat(read(version, piece, replacement).rig().constraints()).hasSize(springs);
        assertThat(warnings).anySatisfy(each -> assertThat(each).contains(warning));
    }

    @Test
    void anOldLeafThatLiesOnItsParentIsSkipped() throws IOException {
        assertThat(read(0, "[0, -0.1, 0]", "[0, 0, 0]").rig().constraints()).hasSize(1);
        assertThat(warnings).singleElement().asString().contains("boneGroups[0]: skipped: \"bead\" has no length");
    }

    @Test
    void aFirstChildInAnotherGroupIsStillTheTail() throws IOException {
        assertNear(
                spring(read(0, "\"bones\": [4]", "\"bones\": [3]"), 0)
                        .bones()
                        .get(0)
                        .tip(new Vector3f()),
                0,
                -0.2f,
                0);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void springsSurviveSavingInOurFormat(int version) throws IOException {
        Asset3D asset = read(version);
        Assets.write(asset, folder.resolve("saved.karakuri.json"));
        assertThat(Assets.read(folder.resolve("saved.karakuri.json")).rig().constraints())
                .isEqualTo(asset.rig().constraints());
    }

    @Test
    void aValueOfTheWrongTypeIsRefusedWithItsPlace() {
        assertThatThrownBy(() -> read(1, "\"stiffness\": 2", "\"stiffness\": \"hard\""))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll("a.vrm", "VRMC_springBone.springs[1].joints[0].stiffness", "must be a number");
    }

    @Test
    void aSpringWithTooManyCollidersIsRefused() {
        assertThatThrownBy(() -> read(1, "[1, 0],", "[" + "1, ".repeat(128) + "0],"))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll("springs[1].colliderGroups", "limit of 256");
    }

    @ParameterizedTest
    @ValueSource(strings = {"models/Godette0.vrm", "models/Godette1.vrm"})
    void godettesHairIsWithinAMillimetreOfThreeVrms(String model) throws IOException {
        assumeTrue(Files.isDirectory(REAL));
        Character3D character = read(REAL.resolve(model)).newCharacter();
        Rig3D rig = character.rig();
        int pelvis = rig.joint("pelvis_Armature"), head = rig.joint("head_Armature"), step = 0;
        Vector3f rest = rig.restJoint(pelvis).position();
        character.update(0);
        JsonNode moments = new ObjectMapper()
                .readTree(REAL.resolve("springs.json").toFile())
                .get(model);
        for (JsonNode moment : moments) {
            while (step < moment.get("step").asInt()) {
                double turn = 2 * Math.PI * Math.min(++step, 60) / 60;
                character
                        .base()
                        .setPosition(pelvis, rest.x, rest.y, rest.z + (float) (0.2 * Math.pow(Math.sin(turn), 2)));
                character.base().setRotation(head, new Quaternionf().rotationY((float) (0.8 * Math.sin(2 * turn))));
                character.update(1.0 / 60);
            }
            assertThat(moment.get("origins")).hasSize(8);
            for (Map.Entry<String, JsonNode> tail : moment.get("origins").properties()) {
                JsonNode at = tail.getValue();
                assertThat(character
                                .worldPosition(rig.joint(tail.getKey()), new Vector3f())
                                .distance(
                                        at.get(0).floatValue(),
                                        at.get(1).floatValue(),
                                        at.get(2).floatValue()))
                        .as("%s after step %d", tail.getKey(), step)
                        .isLessThan(1e-3f);
            }
        }
        assertThat(step).isEqualTo(120);
        assertThat(warnings).isEmpty();
    }
}
