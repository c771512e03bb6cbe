package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.characters.Character2D;
import dev.karakuri.clip.Track;
import dev.karakuri.mix.Playback;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.Spring2D;
import dev.karakuri.rig.Spring2D.Aspect;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The aspects of a 2D spring, and what clips key on it. The bone is 10 long, and lies along x. */
class Spring2DTest {
    private static final Spring2D STILL = Spring2D.of("tail", "bone", 10, 0).weight(Aspect.ANGLE, 0);

    private static Character2D tail(Spring2D spring) {
        Character2D tail = Character2D.of(
                Rig2D.builder().joint(Joint2D.named("bone")).constraint(spring).build());
        tail.update(0);
        return tail;
    }

    private static Matrix4f after(Character2D tail, int frames) {
        for (int frame = 0; frame < frames; frame++) tail.frame();
        return Space.world(tail, 0);
    }

    @ParameterizedTest
    @CsvSource({"1, false, 3", "5, false, 3", "1, true, -3", "0.0001, true, -3"})
    void aPositionRestsDownTheWorldAtGravityOverStiffnessWhateverItsMass(float mass, boolean yUp, float y) {
        Character2D tail = tail(STILL.weight(Aspect.Y, 1).gravity(300).mass(mass));
        tail.placement().setYUp(yUp);
        assertThat(after(tail, 600).m31()).isCloseTo(y, within(1e-3f));
    }

    @Test
    void withoutDragAPositionSwingsAtTheRootOfStiffnessOverMass() {
        Character2D tail = tail(STILL.weight(Aspect.X, 1)
                .drag(0)
                .stiffness((float) (2 * Math.PI * Math.PI))
                .mass(2));
        tail.placement().translate(1, 0);
        assertThat(after(tail, 60).m30()).isCloseTo(2, within(0.01f));
        assertThat(after(tail, 60).m30()).isCloseTo(0, within(0.01f));
    }

    @Test
    void inertiaAndTheLimitLessenTheLag() {
        Character2D tail =
                tail(STILL.weight(Aspect.X, 1).stiffness(0).inertia(0.5f).speedLimit(120));
        tail.placement().translate(50, 0);
        assertThat(after(tail, 1).m30()).isCloseTo(49, within(1e-4f));
    }

    @Test
    void scaleAndShearChangeTheTipsAxisAlone() {
        Character2D stretched = tail(STILL.weight(Aspect.SCALE, 1).wind(200)),
                sheared = tail(STILL.weight(Aspect.SHEAR, 1).gravity(1000));
        Space.assertClose(after(stretched, 600), new Matrix4f().scale(1.2f, 1, 1), 1e-3f);
        Space.assertClose(after(sheared, 600), new Matrix4f().m00(0.7391f).m01(0.6736f), 1e-3f);
    }

    @Test
    void aClipKeysTheWindAndAReset() {
        Character2D tail = tail(STILL.weight(Aspect.X, 1));
        tail.mixer()
                .play(Playback.of(Space.clip(
                        tail.rig(),
                        "gust",
                        Track.of("tail", Property.WIND).step(0, 400).step(5, 0).build(),
                        Track.of("tail", Property.RESET)
                                .step(0, 0)
                                .step(5, 1)
                                .step(6, 1)
                                .build())));
        assertThat(after(tail, 299).m30()).isCloseTo(4, within(1e-3f));
        assertThat(after(tail, 1).m30()).isZero();
        tail.placement().translate(1, 0);
        assertThat(after(tail, 1).m30()).isLessThan(0.1f);
    }
}
