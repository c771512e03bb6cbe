package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.characters.Character2D;
import dev.karakuri.characters.Character3D;
import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Clip;
import dev.karakuri.clip.Track;
import dev.karakuri.draw.DrawList;
import dev.karakuri.mix.Playback;
import dev.karakuri.rig.Constraint;
import dev.karakuri.rig.DrivenPose;
import dev.karakuri.rig.Follow2D.Aspect;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.Mesh;
import dev.karakuri.rig.Part;
import dev.karakuri.rig.Picture;
import dev.karakuri.rig.PoseCurve;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.Rig3D;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class DrivenPoseTest {
    private static final float[] TIMES = {0, 1};
    private static final int DIAL = 0, ARM = 1;
    private static final DrivenPose SWING =
            DrivenPose.of("swing", List.of(PoseCurve.of("arm", Property.ANGLE, TIMES, 10, 110)));
    private static final DrivenPose BLUSH = DrivenPose.of(
            "blush",
            List.of(
                    PoseCurve.of("skin", Property.OPACITY, TIMES, 1, 0),
                    PoseCurve.of("cheek", Property.DEFORM, TIMES, 0, 0, 0, 0, 0, 0, -8, 0, 0, 0, 0, 0),
                    PoseCurve.ofPictures("skin", new float[] {0, 0.5f}, List.of("pale", "red"))));

    private static Rig2D.Builder flat(Constraint<?>... constraints) {
        Mesh cheek = Mesh.of(0, 0, 4, 0, 0, 4)
                .textured(new float[] {0, 0, 1, 0, 0, 1}, 0, 1, 2)
                .deformedBy("cheek");
        Rig2D.Builder rig = Rig2D.builder()
                .joint(Joint2D.named("dial"))
                .joint(Joint2D.named("arm").angle(10))
                .part(Part.on("dial")
                        .name("skin")
                        .picture("pale", Picture.of("pale.png").mesh(cheek))
                        .picture("red", Picture.of("red.png").mesh(cheek))
                        .showing("pale"));
        Stream.of(constraints).forEach(rig::constraint);
        return rig;
    }

    private static Rig3D solid(DrivenPose driven) {
        return Rig3D.builder()
                .joint(Joint3D.named("dial").rotation(new Quaternionf().rotateY(1)))
                .joint(Joint3D.named("arm").morphWeights(0.25f))
                .constraint(driven)
                .build();
    }

    private static float armAngle(Character2D character) {
        character.frame();
        return character.solvedLocals().angle(ARM);
    }

    private static float armAngle(DrivenPose driven) {
        return armAngle(Character2D.of(flat(driven).build()));
    }

    @Test
    void theGameOrAClipSetsTheTimeAndThePoseStaysWhatTheMixerGave() {
        Rig2D rig = flat(SWING.time(0.25f)).build();
        Character2D character = Character2D.of(rig);
        assertThat(armAngle(character)).isEqualTo(35);
        character.constraints().setValue(0, Property.TIME, 0.5f);
        assertThat(armAngle(character)).isEqualTo(60);
        character
                .mixer()
                .play(Playback.of(Clip.of(
                        rig,
                        Animation.builder("far")
                                .track(Track.of("swing", Property.TIME).step(0, 0.75f))
                                .build())));
        assertThat(armAngle(character)).isEqualTo(85);
        assertThat(character.pose().angle(ARM)).isEqualTo(10);
    }

    @Test
    void theTimeHoldsAtTheEndsOrWrapsBothWays() {
        assertThat(armAngle(SWING.time(-0.25f))).isEqualTo(10);
        assertThat(armAngle(SWING.time(1.25f))).isEqualTo(110);
        assertThat(armAngle(SWING.time(-0.25f).period(1))).isEqualTo(85);
        assertThat(armAngle(SWING.time(1.25f).period(1))).isEqualTo(35);
    }

    @Test
    void itBlendsTowardItsCurvesOrAddsTheirDistanceFromRest() {
        for (boolean additive : new boolean[] {false, true}) {
            Character2D character = Character2D.of(
                    flat(SWING.time(1).weight(0.5f).additive(additive)).build());
            character.base().setAngle(ARM, 30);
            assertThat(armAngle(character)).isEqualTo(additive ? 80 : 70);
        }
    }

    @Test
    void itReadsItsTargetAsEarlierConstraintsLeftIt() {
        DrivenPose push = DrivenPose.of("push", List.of(PoseCurve.of("dial", Property.X, new float[] {0}, 6)));
        DrivenPose swing = SWING.target("dial")
                .aspect(Aspect.X)
                .local(false)
                .restReading(2)
                .rate(0.125f)
                .time(0.25f);
        assertThat(armAngle(Character2D.of(flat(push, swing).build()))).isEqualTo(85);
        assertThat(armAngle(Character2D.of(flat(swing, push).build()))).isEqualTo(10);
    }

    @Test
    void partsAndDeformsShowItsWorkUntilItsWeightIsZero() {
        Character2D character =
                Character2D.of(flat(BLUSH.time(0.5f).weight(0.25f)).build());
        character.frame();
        DrawList list = DrawList.yUp();
        list.add(character);
        float[] positions = new float[6];
        list.positions(0, positions, 0);
        assertThat(positions[0]).isEqualTo(-1);
        assertThat(list.picture(list.pictureId(0)).image()).isEqualTo("red.png");
        assertThat(character.parts().opacity(0)).isEqualTo(0.875f);

        character.parts().setColor(0, 0, 1, 0);
        assertThat(character.parts().color(0, new Vector3f())).isEqualTo(new Vector3f(0, 1, 0));
        character.constraints().setWeight(0, 0);
        character.frame();
        assertThat(character.parts().opacity(0)).isEqualTo(1);
        assertThat(character.parts().picture(0)).isZero();
    }

    @Test
    void aCharacterThatIsPosedLessOftenKeepsItsWork() {
        Character2D character = Character2D.of(flat(BLUSH.time(0.75f)).build());
        character.setPoseInterval(3, 0);
        for (int frame = 0; frame < 5; frame++) {
            character.frame();
            assertThat(character.parts().opacity(0)).isEqualTo(0.25f);
        }
    }

    @Test
    void aTurnFromRestDrivesAMorphWeightIn3D() {
        Character3D character = Character3D.of(solid(
                DrivenPose.of("bulge", List.of(PoseCurve.of("arm", Property.MORPH_WEIGHTS, TIMES, 0, 1)))
                        .target("dial")
                        .axis(2, 0, 0)
                        .rate(0.01f)));
        character.base().rotate(DIAL, 60, 1, 0, 0);
        character.frame();
        float[] weights = new float[1];
        character.morphWeights(ARM, weights, 0);
        assertThat(weights[0]).isCloseTo(0.6f, within(1e-5f)).isEqualTo(character.morphWeight(ARM, 0));
        assertThat(character.pose().morphWeight(ARM, 0)).isEqualTo(0.25f);
    }

    @Test
    void rotationsTurnEvenlyAndAddInTheJointsOwnFrame() {
        Quaternionf end = new Quaternionf().rotateZ(2.4f), own = new Quaternionf().rotateX(1);
        DrivenPose turn = DrivenPose.of(
                        "turn",
                        List.of(PoseCurve.of("arm", Property.ROTATION, TIMES, 0, 0, 0, 1, 0, 0, -end.z, -end.w)))
                .time(0.25f)
                .weight(0.25f);
        for (boolean additive : new boolean[] {false, true}) {
            Character3D character = Character3D.of(solid(turn.additive(additive)));
            character.base().setRotation(ARM, own);
            character.frame();
            Quaternionf expected = additive
                    ? new Quaternionf(own).rotateZ(0.15f)
                    : new Quaternionf(own).slerp(new Quaternionf().rotateZ(0.6f), 0.25f);
            assertThat(character.world(ARM, new Matrix4f()).equals(new Matrix4f().rotation(expected), 1e-5f))
                    .isTrue();
        }
    }

    @Test
    void anAnimationsCurvesGiveWhatItsClipDoes() {
        Animation animation = Animation.builder("mixed")
                .track(Track.of("arm", Property.ANGLE)
                        .cubic(0, new float[1], new float[] {0}, new float[] {200})
                        .step(0.5, 40)
                        .linear(0.75, 90)
                        .linear(1, 0))
                .track(Track.of("arm", Property.X).step(0.25, 3).step(0.5, 7).step(0.875, -2))
                .build();
        Rig2D plain = flat().build();
        Character2D player = Character2D.of(plain);
        player.mixer().play(Playback.of(Clip.of(plain, animation)));
        Character2D slider =
                Character2D.of(flat(DrivenPose.of("all", animation.curves())).build());
        for (int step = 1; step <= 16; step++) {
            player.update(1 / 16.0);
            slider.constraints().setValue(0, Property.TIME, step / 16f);
            assertThat(armAngle(slider)).isCloseTo(player.pose().angle(ARM), within(0.02f));
            assertThat(slider.solvedLocals().x(ARM)).isEqualTo(player.pose().x(ARM));
        }
    }

    @Test
    void itFollowsRenamedJointsAndPartsAndOutlivesARemovedPart() {
        Rig2D.Builder rig =
                flat(SWING.time(1), BLUSH.time(1)).rename("arm", "limb").renamePart("skin", "hide");
        Character2D character = Character2D.of(rig.build());
        assertThat(armAngle(character)).isEqualTo(110);
        assertThat(character.parts().opacity(0)).isZero();
        assertThat(armAngle(Character2D.of(rig.removePart("hide").build()))).isEqualTo(110);
    }

    @Test
    void curvesCountTowardEquality() {
        assertThat(SWING)
                .isEqualTo(SWING.curves(List.of(PoseCurve.of("arm", Property.ANGLE, TIMES, 10, 110))))
                .isNotEqualTo(SWING.curves(List.of(PoseCurve.of("arm", Property.ANGLE, TIMES, 10, 111))));
    }

    @Test
    void whatCannotWorkIsRefusedWithItsCause() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PoseCurve.of("arm", Property.X, new float[] {1, 0}, 0, 0))
                .withMessageContaining("in order");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PoseCurve.of("skin", Property.COLOR, TIMES, 0, 0))
                .withMessageContaining("needs 3 for each");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> SWING.curves(List.of(PoseCurve.of("ik", Property.WEIGHT, TIMES, 0, 1))))
                .withMessageContaining("cannot change the weight of \"ik\"");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> armAngle(SWING.curves(List.of(PoseCurve.of("skim", Property.OPACITY, TIMES, 0, 1)))))
                .withMessageContaining("did you mean \"skin\"");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> solid(SWING))
                .withMessageContaining("angle of \"arm\", but the rig has 0");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> solid(SWING.curves(List.of()).target("dial").aspect(Aspect.X)))
                .withMessageContaining("only its target's local angle");
    }
}
