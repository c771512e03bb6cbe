package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.karakuri.formats.Asset3D;
import dev.karakuri.formats.Assets;
import dev.karakuri.retarget.HumanBone;
import dev.karakuri.retarget.HumanoidMap;
import dev.karakuri.rig.Rig3D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Compares the bones that are found in real files with the conformance suite's answers. */
class RealHumanoidsTest {
    private static final Path REAL = Path.of("../../shared/conformance/humanoid");

    @BeforeEach
    void needsTheFiles() {
        assumeTrue(Files.isDirectory(REAL));
    }

    private static Vector3f axis(JsonNode signed) {
        return new Vector3f()
                .setComponent(signed.asText().charAt(1) - 'x', signed.asText().startsWith("-") ? -1 : 1);
    }

    @ParameterizedTest
    @CsvSource({"true, false", "true, true", "false, false", "false, true"})
    void everyRigIsFoundWithOrWithoutNamesHoweverItIsTurnedAndScaled(boolean named, boolean turned) throws IOException {
        Quaternionf turn = turned ? new Quaternionf(0.5f, -0.5f, 0.5f, 0.5f) : new Quaternionf();
        float scale = turned ? 100 : 1;
        JsonNode rigs =
                new ObjectMapper().readTree(REAL.resolve("maps.json").toFile()).get("rigs");
        List<String> wrong = new ArrayList<>();
        for (Map.Entry<String, JsonNode> entry : rigs.properties()) {
            JsonNode answer = entry.getValue();
            Rig3D original = Assets.read3D(REAL.resolve(entry.getKey())).rig();
            Rig3D rig = named ? original : RigVariants.nameless(original);
            HumanoidMap map = HumanoidMap.detect(turned ? RigVariants.under(rig, turn, scale) : rig);
            for (HumanBone bone : HumanBone.values()) {
                JsonNode right = answer(answer.get("bones"), bone);
                String joint = map.bones().get(bone),
                        found = joint == null ? null : original.jointNames().get(rig.joint(joint));
                if (!isRight(bone, right, found))
                    wrong.add(entry.getKey() + " " + bone + ": " + found + ", not " + right);
            }
            assertThat(map.up(new Vector3f()).distance(axis(answer.get("up")).rotate(turn)))
                    .as(entry.getKey())
                    .isLessThan(1e-5f);
            assertThat(map.forward(new Vector3f())
                            .distance(axis(answer.get("forward")).rotate(turn)))
                    .as(entry.getKey())
                    .isLessThan(1e-5f);
            assertThat(map.floor() / scale)
                    .as(entry.getKey())
                    .isCloseTo(answer.path("floor").floatValue(), within(0.1f));
            assertThat(map.warnings()).as(entry.getKey()).isEmpty();
            for (Map.Entry<String, JsonNode> stance : answer.path("stance").properties()) {
                JsonNode matrix = stance.getValue();
                Vector3f place = new Vector3f(
                                matrix.get(9).floatValue(),
                                matrix.get(10).floatValue(),
                                matrix.get(11).floatValue())
                        .rotate(turn);
                int joint = map.rig().joint(rig.jointNames().get(original.joint(stance.getKey())));
                assertThat(map.stance(joint, new Matrix4f())
                                .getTranslation(new Vector3f())
                                .div(scale)
                                .distance(place))
                        .as(entry.getKey() + " " + stance.getKey())
                        .isLessThan(1e-3f);
            }
        }
        assertThat(rigs).hasSizeGreaterThan(10);
        assertThat(wrong).isEmpty();
    }

    /** Of three fingers we call the third the ring finger, where an answer may call it the little one. */
    private static @Nullable JsonNode answer(JsonNode bones, HumanBone bone) {
        String name = bone.vrmName();
        if (bones.has("leftRingProximal")) return bones.get(name);
        return name.contains("Little") ? null : bones.get(name.replace("Ring", "Little"));
    }

    /** The answers leave out eyes, jaws and partial hands. */
    private static boolean isRight(HumanBone bone, @Nullable JsonNode right, @Nullable String found) {
        if (right == null)
            return found == null || bone.name().matches(".*(EYE|JAW|METACARPAL|PROXIMAL|INTERMEDIATE|DISTAL)");
        for (JsonNode choice : right.isArray() ? right : List.of(right)) {
            if (Objects.equals(choice.textValue(), found)) return true;
        }
        return false;
    }

    @Test
    void eyesAndJawAreToldFromTheRestOfAFace() throws IOException {
        assertThat(HumanoidMap.detect(Assets.read3D(REAL.resolve("models/Rocketbox.glb"))
                                .rig())
                        .bones())
                .containsEntry(HumanBone.LEFT_EYE, "Bip01 LEye")
                .containsEntry(HumanBone.RIGHT_EYE, "Bip01 REye")
                .containsEntry(HumanBone.JAW, "Bip01 MJaw");
    }

    @Test
    void aFoxIsRefusedWithOrWithoutItsNames() throws IOException {
        Rig3D fox = Assets.read3D(REAL.resolve("../gltf/models/Fox.glb")).rig();
        for (Rig3D rig : List.of(fox, RigVariants.nameless(fox)))
            assertThatThrownBy(() -> HumanoidMap.detect(rig))
                    .hasMessageContainingAll("not a humanoid", "HumanoidMap.of");
    }

    @Test
    void aCaptureWithNoStanceSaysSoAndItsAssetTakesOneFromTheClip() throws IOException {
        Asset3D dance = Assets.read3D(REAL.resolve("../bvh/files/Dance.bvh"));
        HumanoidMap atRest = HumanoidMap.detect(dance.rig());
        assertThat(atRest.hasStance()).isFalse();
        assertThat(atRest.warnings()).singleElement().asString().contains("withStance");
        assertThat(atRest.bones())
                .containsEntry(HumanBone.HIPS, "Hips")
                .containsEntry(HumanBone.RIGHT_UPPER_ARM, "RightArm")
                .containsEntry(HumanBone.LEFT_INDEX_PROXIMAL, "LeftHandIndex1")
                .containsEntry(HumanBone.LEFT_FOOT, "LeftFoot");

        HumanoidMap map = dance.humanoid();
        assertThat(map.hasStance()).isTrue();
        assertThat(map.up(new Vector3f())).isEqualTo(new Vector3f(0, 1, 0));
        // The dancer is in the air throughout, so the soles are wherever that frame has them.
        assertThat(map.floor())
                .isEqualTo(
                        map.stance(map.findJoint(HumanBone.LEFT_TOES), new Matrix4f())
                                .m31(),
                        within(2f));
        assertThat(map.warnings()).singleElement().asString().contains("a frame of the clip");
    }
}
