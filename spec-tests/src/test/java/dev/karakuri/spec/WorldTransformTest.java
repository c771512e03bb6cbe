package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Character2D;
import dev.karakuri.characters.Character3D;
import dev.karakuri.characters.MatrixLayout;
import dev.karakuri.mix.Playback;
import dev.karakuri.pose.Pose2D;
import dev.karakuri.pose.Pose3D;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.Rig3D;
import dev.karakuri.rig.Skin;
import dev.karakuri.spec.arbitrary.ClipSketch;
import dev.karakuri.spec.arbitrary.Point;
import dev.karakuri.spec.arbitrary.RigSketch;
import dev.karakuri.spec.arbitrary.Sketches;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Provide;
import org.joml.Matrix4f;
import org.joml.Matrix4x3f;
import org.joml.Quaternionf;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class WorldTransformTest implements Sketches {
    /** A rig that is some way into a clip. */
    record Posed(RigSketch rig, ClipSketch clip, float time) {
        AnimatedCharacter character() {
            AnimatedCharacter character = Space.playing(Playback.of(clip.build(rig.build())));
            character.update(time);
            return character;
        }
    }

    @Provide
    Arbitrary<Posed> posed() {
        return Combinators.combine(rigs(), clips(), fractions()).as(Posed::new);
    }

    @Provide
    Arbitrary<Posed> onlyTurned() {
        return Combinators.combine(unscaledRigs(), turningClips(), fractions()).as(Posed::new);
    }

    private static List<Matrix4f> matrices(AnimatedCharacter character) {
        character.solve();
        return IntStream.range(0, character.rig().jointCount())
                .mapToObj(joint -> Space.world(character, joint))
                .toList();
    }

    private static void assertTransformed(AnimatedCharacter character, Matrix4f by, List<Matrix4f> before) {
        List<Matrix4f> after = matrices(character);
        for (int joint = 0; joint < after.size(); joint++)
            Space.assertClose(after.get(joint), by.mul(before.get(joint), new Matrix4f()), 1e-4f);
    }

    private static Matrix4f local(AnimatedCharacter character, int joint) {
        if (character instanceof Character2D flat) {
            Pose2D pose = flat.pose();
            return new Matrix4f()
                    .translationRotateScale(
                            new Vector3f(pose.x(joint), pose.y(joint), 0),
                            Space.aboutZ(pose.angle(joint)),
                            new Vector3f(pose.scaleX(joint), pose.scaleY(joint), 1));
        }
        Pose3D pose = ((Character3D) character).pose();
        return new Matrix4f()
                .translationRotateScale(
                        pose.position(joint, new Vector3f()),
                        pose.rotation(joint, new Quaternionf()),
                        pose.scale(joint, new Vector3f()));
    }

    @Seeded
    void worldTransformsEqualAPlainTreeWalk(@ForAll("posed") Posed posed) {
        AnimatedCharacter character = posed.character();
        for (int joint = 0; joint < character.rig().jointCount(); joint++) {
            Matrix4f expected = new Matrix4f();
            for (int above = joint; above != Rig.NONE; above = character.rig().parent(above))
                expected = local(character, above).mul(expected);
            Space.assertClose(Space.world(character, joint), expected, 1e-4f);
        }
    }

    @Seeded
    void thePlacementScalesRotatesMirrorsAndMovesEveryJoint(
            @ForAll("posed") Posed posed, @ForAll boolean mirrored, @ForAll("turns") Point turn) {
        AnimatedCharacter character = posed.character();
        List<Matrix4f> before = matrices(character);
        Matrix4f expected = new Matrix4f().translation(3, -4, 0).scale(mirrored ? -1 : 1, 1, 1);
        character.placement().setMirrored(mirrored);
        character.placement().setScale(2);
        if (character instanceof Character2D flat) {
            float angle = turn.z();
            flat.placement().setAngle(angle);
            flat.placement().setPosition(3, -4);
            expected.rotate(Space.aboutZ(angle)).scale(2, 2, 1);
        } else if (character instanceof Character3D solid) {
            Quaternionf rotation = turn.rotation();
            solid.placement().setRotation(rotation);
            solid.placement().setPosition(3, -4, 0);
            expected.rotate(rotation).scale(2);
        }
        assertTransformed(character, expected, before);
    }

    @Seeded
    void mirroringTwiceRestoresEveryBit(@ForAll("posed") Posed posed) {
        AnimatedCharacter character = posed.character();
        float[] bits = Space.worlds(character);
        List<Matrix4f> before = matrices(character);
        character.placement().setMirrored(true);
        assertTransformed(character, new Matrix4f().scaling(-1, 1, 1), before);
        character.placement().setMirrored(false);
        character.solve();
        assertThat(Space.worlds(character)).isEqualTo(bits);
    }

    @Seeded
    void rotationKeepsBoneLengths(@ForAll("onlyTurned") Posed posed) {
        AnimatedCharacter character = posed.character();
        List<Matrix4f> rest = matrices(Space.character(character.rig()));
        List<Matrix4f> turned = matrices(character);
        for (int joint = 0; joint < rest.size(); joint++) {
            int parent = character.rig().parent(joint);
            if (parent != Rig.NONE)
                assertThat(distance(turned, joint, parent)).isCloseTo(distance(rest, joint, parent), within(1e-4f));
        }
    }

    private static float distance(List<Matrix4f> matrices, int a, int b) {
        return matrices.get(a)
                .getTranslation(new Vector3f())
                .distance(matrices.get(b).getTranslation(new Vector3f()));
    }

    @Seeded
    void aPointSurvivesTheWayToTheWorldAndBack(@ForAll("posed") Posed posed) {
        AnimatedCharacter character = posed.character();
        int joint = character.rig().jointCount() - 1;
        Vector3f world = Space.world(character, joint).transformPosition(new Vector3f(1, 2, 3));
        if (character instanceof Character2D flat) {
            assertThat(flat.toWorld(joint, 1, 2, new Vector2f()).distance(world.x, world.y))
                    .isLessThan(1e-4f);
            assertThat(flat.toJoint(joint, world.x, world.y, new Vector2f()).distance(1, 2))
                    .isLessThan(1e-3f);
        } else if (character instanceof Character3D solid) {
            assertThat(solid.toWorld(joint, 1, 2, 3, new Vector3f()).distance(world))
                    .isLessThan(1e-4f);
            assertThat(solid.toJoint(joint, world.x, world.y, world.z, new Vector3f())
                            .distance(1, 2, 3))
                    .isLessThan(1e-3f);
            Space.assertClose(new Matrix4f(solid.world(joint, new Matrix4x3f())), Space.world(solid, joint), 0);
        }
    }

    @Seeded
    void palettesAreWorldTimesInverseBindInBothLayouts(@ForAll("rigs3D") RigSketch sketch) {
        Rig3D rig = sketch.build3D();
        Character3D character = Character3D.of(rig);
        Skin skin = rig.skins().get(0);
        FloatBuffer columns = FloatBuffer.allocate(16 * rig.jointCount());
        float[] rows = new float[1 + 12 * rig.jointCount()];
        character.palette(0, columns);
        assertThat(columns.remaining()).isZero();
        assertThat(character.palette(0, MatrixLayout.ROWS_3X4, rows, 1)).isEqualTo(rows.length);
        for (int entry = 0; entry < rig.jointCount(); entry++) {
            Matrix4f expected = Space.world(character, rig.joint(skin.joints().get(entry)))
                    .mul(skin.inverseBind(entry, new Matrix4f()));
            for (int i = 0; i < 16; i++)
                assertThat(columns.get(16 * entry + i)).isCloseTo(expected.get(i / 4, i % 4), within(1e-4f));
            for (int i = 0; i < 12; i++)
                assertThat(rows[1 + 12 * entry + i]).isCloseTo(expected.get(i % 4, i / 4), within(1e-4f));
        }
    }

    @ParameterizedTest
    @EnumSource
    void whatIsSetOnThePoseLastsUntilTheNextEvaluationAndOnTheBaseStays(Space space) {
        AnimatedCharacter character = Space.character(space.chain("root", "tip"));
        Space.setAngle(character, "root", 90);
        character.frame();
        if (character instanceof Character2D flat) flat.pose().rotate(0, 90);
        if (character instanceof Character3D solid) solid.pose().rotate(0, 90, 0, 0, 1);
        character.solve();
        assertThat(Space.world(character, 1).m30()).isCloseTo(-1, within(1e-6f));
        character.frame();
        assertThat(Space.world(character, 1).m31()).isCloseTo(1, within(1e-6f));
    }

    @Test
    void jointsNeedOnlyJavaBaseAndJoml() throws Exception {
        assertThat(Jvm.run(Jvm.BRIEF + " --limit-modules=java.base", Headless.class))
                .isEqualTo("1.0 2.0 1.0 2.0");
    }

    static final class Headless {
        private Headless() {}

        public static void main(String[] args) {
            Vector2f flat = Character2D.of(Rig2D.builder()
                            .joint(Joint2D.named("child").under("root").at(2, 0))
                            .joint(Joint2D.named("root").at(1, 0).angle(90))
                            .build())
                    .worldPosition(1, new Vector2f());
            Vector3f solid = Character3D.of(Rig3D.builder()
                            .joint(Joint3D.named("child").under("root").at(2, 0, 0))
                            .joint(Joint3D.named("root").at(1, 0, 0).rotation(new Quaternionf(0, 0, 1, 1)))
                            .build())
                    .worldPosition(1, new Vector3f());
            System.out.printf(Locale.ROOT, "%.1f %.1f %.1f %.1f", flat.x, flat.y, solid.x, solid.y);
        }
    }
}
