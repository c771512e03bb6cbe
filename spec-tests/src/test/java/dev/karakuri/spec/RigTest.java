package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Character3D;
import dev.karakuri.clip.Track;
import dev.karakuri.mix.Playback;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.Rig3D;
import dev.karakuri.spec.arbitrary.RigSketch;
import dev.karakuri.spec.arbitrary.Sketches;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RigTest implements Sketches {
    private static void assertRefused(String message, Joint2D... joints) {
        Rig2D.Builder builder = Rig2D.builder();
        for (Joint2D joint : joints) builder.joint(joint);
        assertThatIllegalArgumentException().isThrownBy(builder::build).withMessageContaining(message);
    }

    @Seeded
    void parentsComeFirstAndChildrenAndSubtreesAgreeWithThem(@ForAll("unscaledRigs") RigSketch sketch) {
        Rig rig = sketch.build();
        for (int joint = 0; joint < rig.jointCount(); joint++) {
            int top = joint;
            assertThat(rig.parent(joint)).isLessThan(joint);
            assertThat(rig.joint(rig.jointNames().get(joint))).isEqualTo(joint);
            assertThat(rig.children(joint))
                    .isEqualTo(IntStream.range(0, rig.jointCount())
                            .filter(each -> rig.parent(each) == top)
                            .toArray());
            assertThat(rig.subtree(joint))
                    .isEqualTo(IntStream.range(0, rig.jointCount())
                            .filter(each -> IntStream.iterate(each, above -> above != Rig.NONE, rig::parent)
                                    .anyMatch(above -> above == top))
                            .toArray());
        }
    }

    @Test
    void aBadTreeIsRefusedByName() {
        assertRefused("two joints are named \"a\"", Joint2D.named("a"), Joint2D.named("a"));
        assertRefused(
                "\"hand\" hangs from \"arm-L\", which the rig lacks; did you mean \"arm-l\"?",
                Joint2D.named("arm-l"),
                Joint2D.named("hand").under("arm-L"));
        assertRefused(
                "cycle: joint \"a\" is its own ancestor",
                Joint2D.named("leaf").under("a"),
                Joint2D.named("a").under("b"),
                Joint2D.named("b").under("a"));
    }

    @Test
    void anUnknownNameSuggestsTheNearest() {
        Rig rig = Space.SOLID.chain("b_Head_05", "b_Neck_04");
        assertThat(rig.findJoint("head")).isEqualTo(Rig.NONE);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> rig.joint("head"))
                .withMessage("there is no joint \"head\"; did you mean \"b_Head_05\"?");
    }

    @Test
    void badKeysAreRefusedByPlace() {
        Track.Builder track = Track.of("arm", Property.X).linear(1, 0);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> track.linear(2, Float.NaN))
                .withMessage("key 1 of the x of \"arm\" holds NaN, but must be finite");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> track.linear(0.5, 0))
                .withMessageContaining("earlier than the key before it");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> track.linear(2, 1, 2))
                .withMessageContaining("has 2 numbers, but needs 1");
        assertThat(track.build().keyCount()).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(doubles = {-0.1, Double.NaN, Double.POSITIVE_INFINITY})
    void aBadStepIsRefusedAndChangesNothing(double dt) {
        AnimatedCharacter character = Space.playing(
                Playback.of(Space.clip(Space.SOLID.chain("arm"), "slide", Space.SOLID.xs("arm", 0, 0, 1, 8))));
        character.update(0.25);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> character.update(dt))
                .withMessage("dt must be finite and not negative, but is " + dt);
        character.update(0.25);
        assertThat(Space.x(character, "arm")).isEqualTo(4);
    }

    @Test
    void aHalfBadSetterChangesNothing() {
        Character3D character = Character3D.of((Rig3D) Space.SOLID.chain("arm"));
        assertThatIllegalArgumentException().isThrownBy(() -> character.base().setPosition(0, 1, 2, Float.NaN));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> character.placement().setPosition(1, 2, Double.NaN));
        assertThat(character.worldPosition(0, new Vector3f()).length()).isZero();
    }
}
