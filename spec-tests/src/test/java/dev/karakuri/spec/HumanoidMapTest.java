package dev.karakuri.spec;

import static dev.karakuri.retarget.HumanBone.HEAD;
import static dev.karakuri.retarget.HumanBone.LEFT_HAND;
import static dev.karakuri.retarget.HumanBone.LEFT_UPPER_LEG;
import static dev.karakuri.retarget.HumanBone.NECK;
import static dev.karakuri.retarget.HumanBone.RIGHT_HAND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Track;
import dev.karakuri.formats.Asset3D;
import dev.karakuri.retarget.HumanBone;
import dev.karakuri.retarget.HumanoidMap;
import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig3D;
import dev.karakuri.rig.Skin;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each file in {@code humanoids} holds a {@link BodySketch}, a blank line, and the bones that must be found in it. */
class HumanoidMapTest {
    private static List<String> parts(String convention) throws IOException {
        String text = Files.readString(Path.of("src/test/resources/humanoids", convention + ".txt"));
        return List.of(text.split("\\r?\\n\\r?\\n", -1));
    }

    private static Rig3D rig(String convention) throws IOException {
        return BodySketch.of(parts(convention).get(0));
    }

    private static Map<String, String> expected(String convention) throws IOException {
        Map<String, String> bones = new HashMap<>();
        parts(convention)
                .get(1)
                .lines()
                .flatMap(line -> Stream.of(BodySketch.sided(line, 1), BodySketch.sided(line, 2)))
                .map(line -> line.split(" = ", -1))
                .forEach(pair -> bones.put(pair[0], pair[1]));
        return bones;
    }

    private static void assertFinds(Rig3D rig, Map<String, String> expected) {
        Map<String, String> found = new HashMap<>();
        HumanoidMap map = HumanoidMap.detect(rig);
        map.bones().forEach((bone, joint) -> found.put(bone.vrmName(), joint));
        assertThat(found).containsAllEntriesOf(expected);
        assertThat(map.warnings()).isEmpty();
        assertThat(map.floor()).isZero();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "mixamo",
                "old-bvh",
                "german",
                "japanese",
                "russian",
                "dressed",
                "unreal",
                "biped",
                "daz",
                "loose-feet",
                "flat",
                "rigify",
                "chibi"
            })
    void eachConventionIsFoundInMetresWithYUpAndInCentimetresWithZUp(String convention) throws IOException {
        Rig3D rig = rig(convention),
                turned = RigVariants.under(rig, new Quaternionf().rotationX((float) Math.PI / 2), 100);
        assertFinds(rig, expected(convention));
        assertFinds(turned, expected(convention));
        assertThat(HumanoidMap.detect(turned).up(new Vector3f())).isEqualTo(new Vector3f(0, 0, 1));
        assertThat(HumanoidMap.detect(turned).forward(new Vector3f())).isEqualTo(new Vector3f(0, -1, 0));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"mixamo", "old-bvh", "japanese", "dressed", "unreal", "biped", "daz", "loose-feet", "chibi"})
    void shapeAloneFindsAllButTheEyesOfARigThatFacesBackwards(String convention) throws IOException {
        Rig3D rig = rig(convention);
        Map<String, String> expected = expected(convention);
        expected.keySet().removeIf(bone -> bone.endsWith("Eye"));
        expected.replaceAll((bone, joint) -> RigVariants.scrubbed(rig, joint));
        assertFinds(RigVariants.under(RigVariants.nameless(rig), new Quaternionf(0, 1, 0, 0), 1), expected);
    }

    @Test
    void aRobotArmIsRefusedWithWhatItLacksAndWhatToDo() {
        Rig3D arm = BodySketch.of("""
   - > base 0 0 0 > shoulder 0 .3 0 > elbow 0 .8 0 > wrist 0 .8 .5
   wrist > [l|r]1 .05 .8 .55 > [l|r]2 .07 .8 .6 > [l|r]3 .05 .8 .65""");
        assertThatThrownBy(() -> HumanoidMap.detect(arm))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContainingAll("not a humanoid", "only one pair of limbs", "HumanoidMap.of");
    }

    @Test
    void aDogIsRefusedThoughItsBonesAreNamedLikeAPersons() {
        Rig3D dog = BodySketch.of("""
   - > Hips 0 .6 -.4 > Spine 0 .62 0 > Chest 0 .6 .3 > Neck 0 .7 .45 > Head 0 .85 .55
   Chest > UpperArm.[L|R] .1 .55 .35 > Forearm.[L|R] .1 .3 .3 > Hand.[L|R] .1 .05 .35
   Hips > Thigh.[L|R] .1 .55 -.4 > Shin.[L|R] .1 .3 -.33 > Foot.[L|R] .1 .05 -.42""");
        assertThatThrownBy(() -> HumanoidMap.detect(dog)).hasMessageContaining("its trunk lies level");
        assertThatThrownBy(() -> HumanoidMap.detect(RigVariants.nameless(dog))).hasMessageContaining("not a humanoid");
    }

    @Test
    void aBodyWithoutAHeadIsRefused() throws IOException {
        Rig3D headless = rig("german").toBuilder().remove("Hals").build();
        assertThatThrownBy(() -> HumanoidMap.detect(headless)).hasMessageContaining("no head");
    }

    @Test
    void aShapeWithNoFrontSaysSoAndOneCorrectionTurnsItRound() {
        Rig3D rig = BodySketch.of("""
   - > a 0 1 0 > b 0 1.2 0 > c 0 1.6 0
   b > d[1|2] .2 1.4 0 > e[1|2] .5 1.4 0 > f[1|2] .75 1.4 0
   a > g[1|2] .1 .9 0 > h[1|2] .1 .5 0 > i[1|2] .1 .1 0""");
        assertThat(HumanoidMap.detect(rig).warnings())
                .singleElement()
                .asString()
                .contains("which way the rig faces");

        HumanoidMap corrected = HumanoidMap.detect(rig, Map.of(LEFT_UPPER_LEG, "g2"));
        assertThat(corrected.bones()).containsEntry(LEFT_HAND, "f2").containsEntry(RIGHT_HAND, "f1");
        assertThat(corrected.forward(new Vector3f())).isEqualTo(new Vector3f(0, 0, -1));
        assertThat(corrected.warnings()).isEmpty();
    }

    @Test
    void aCorrectionTakesAJointFromAnOptionalBoneButNotFromARequiredOne() throws IOException {
        HumanoidMap map = HumanoidMap.detect(rig("german"));
        assertThat(map.with(HEAD, "Hals").findJoint(NECK)).isEqualTo(Rig.NONE);
        assertThat(map.without(NECK).bones()).doesNotContainKey(NECK);
        assertThatThrownBy(() -> map.with(NECK, "Kopf")).hasMessage("the humanoid map lacks head");
        assertThatThrownBy(() -> map.without(LEFT_HAND)).hasMessage("the humanoid map lacks leftHand");
    }

    @Test
    void theStanceIsTheBindPoseWhereTheRestPoseIsAnother() throws IOException {
        Rig3D bound = rig("german");
        HumanoidMap straight = HumanoidMap.detect(bound);
        List<Matrix4f> inverseBinds = IntStream.range(0, bound.jointCount())
                .mapToObj(joint -> straight.stance(joint, new Matrix4f()).invert())
                .toList();
        Rig3D kicking = bound.toBuilder()
                .skin(Skin.of("skin", bound.jointNames(), inverseBinds))
                .changeJoint("Oberschenkel_links", joint -> joint.rotation(new Quaternionf().rotationX(-1)))
                .build();
        Matrix4f ankle = HumanoidMap.detect(kicking).stance(kicking.joint("Fuß_links"), new Matrix4f());
        assertThat(ankle.equals(new Matrix4f().translation(0.1f, 0.09f, 0), 1e-5f))
                .isTrue();
    }

    @Test
    void theFloorOfARigThatRestsUnderItIsAtItsToes() throws IOException {
        Rig3D sunk = rig("german").toBuilder()
                .changeJoint("Becken", hips -> hips.at(0, 0, 0))
                .build();
        assertThat(HumanoidMap.detect(sunk).floor()).isCloseTo(-0.98f, within(1e-5f));
    }

    @Test
    void aRigWhoseLegsRestUpwardsTakesItsStanceFromAClipAndFacesAnAxis() throws IOException {
        Rig3D.Builder folded = rig("old-bvh").toBuilder();
        Animation.Builder unfold = Animation.builder("unfold")
                .track(Track.of("Hips", Property.ROTATION).step(0, 0, 0.2f, 0, 0.98f));
        for (String thigh : List.of("LeftHip", "RightHip")) {
            folded.changeJoint(thigh, joint -> joint.rotation(new Quaternionf(1, 0, 0, 0)));
            unfold.track(Track.of(thigh, Property.ROTATION).step(0, 1, 0, 0, 0).step(1, 0, 0, 0, 1));
        }
        Rig3D rig = folded.build();
        Animation clip = unfold.build();
        HumanoidMap atRest = HumanoidMap.detect(rig);
        assertThat(atRest.hasStance()).isFalse();
        assertThatThrownBy(() -> atRest.withStance(clip, 0.5)).hasMessageContaining("does not stand upright at 0.5 s");

        for (HumanoidMap map : List.of(
                atRest.withStance(clip, 1), Asset3D.of(rig, List.of(clip)).humanoid())) {
            assertThat(map.hasStance()).isTrue();
            assertThat(map.stance(rig.joint("LeftAnkle"), new Matrix4f())
                            .equals(new Matrix4f().translation(0.1f, 0.09f, 0), 1e-4f))
                    .isTrue();
        }
    }

    @Test
    void aBodyIsFoundAmongAsManyJointsAsARigMayHave() throws IOException {
        Rig3D plain = rig("german");
        Rig3D.Builder builder = plain.toBuilder();
        for (int i = 0; i < (Rig.MAX_JOINTS - plain.jointCount()) / 2; i++) {
            builder.joint(Joint3D.named("deep" + i)
                    .under(i == 0 ? "Becken" : "deep" + (i - 1))
                    .at(0, 0, -0.001f));
            builder.joint(Joint3D.named("wide" + i).under("Kopf").at(0.1f, i * 1e-6f, 0));
        }
        assertThat(HumanoidMap.detect(builder.build()).bones())
                .isEqualTo(HumanoidMap.detect(plain).bones());
    }

    @Test
    void everyBoneHasAnOppositeOfTheSameNameAndComesAfterItsParent() {
        assertThat(HumanBone.values())
                .hasSize(55)
                .filteredOn(HumanBone::isRequired)
                .hasSize(15);
        for (HumanBone bone : HumanBone.values()) {
            assertThat(bone.opposite().opposite()).isEqualTo(bone);
            assertThat(bone.opposite().vrmName().replace("right", "left"))
                    .isEqualTo(bone.vrmName().replace("right", "left"));
            if (bone.parent() != null) assertThat(bone).isGreaterThan(bone.parent());
        }
    }
}
