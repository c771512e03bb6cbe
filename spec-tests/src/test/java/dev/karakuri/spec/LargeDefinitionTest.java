package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.characters.Character2D;
import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Clip;
import dev.karakuri.clip.Track;
import dev.karakuri.draw.DrawList;
import dev.karakuri.formats.Assets;
import dev.karakuri.mix.Playback;
import dev.karakuri.motion.Motion;
import dev.karakuri.motion.Move;
import dev.karakuri.motion.Moves;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Part;
import dev.karakuri.rig.Picture;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Definitions so large that building them would take minutes or hours if its cost grew with the square of their size. */
class LargeDefinitionTest {
    private static final int JOINTS = Rig.MAX_JOINTS;
    private static final Rig2D CHAIN = chain();

    private static Rig2D chain() {
        Rig2D.Builder rig = Rig2D.builder();
        for (int i = 0; i < JOINTS; i++)
            rig.joint(Joint2D.named("bone" + i).under(i == 0 ? null : "bone" + (i - 1)))
                    .part(Part.on("bone" + i).name("part" + i));
        return rig.build();
    }

    private static float angleAt(Clip clip, double time, int joint) {
        Character2D character = Character2D.of(CHAIN);
        character.mixer().play(Playback.of(clip));
        character.update(time);
        return character.pose().angle(joint);
    }

    @Test
    void tracksWithKeysAtTimesOfTheirOwnCompile() {
        Animation.Builder ripple = Animation.builder("ripple");
        for (int i = 0; i < JOINTS; i++)
            ripple.track(Track.of("bone" + i, Property.ANGLE)
                    .linear(0, 0)
                    .linear(0.25 + 0.5 * i / JOINTS, 30)
                    .linear(1, 0));
        assertThat(angleAt(Clip.of(CHAIN, ripple.build()), 0.5, JOINTS / 2)).isCloseTo(30, within(0.01f));
    }

    @Test
    void manyShortTracksCompileBesideALongOne() {
        Track.Builder recorded = Track.of("bone0", Property.ANGLE);
        for (int key = 0; key < Track.MAX_KEYS; key++) recorded.step(key, (float) (key % 2));
        Animation.Builder animation = Animation.builder("long").track(recorded);
        for (int i = 1; i < JOINTS; i++) {
            // Each has another choice of the same sixteen times, so that they all fit one block.
            Track.Builder track = Track.of("bone" + i, Property.ANGLE).step(0, 0);
            for (int bit = 0; bit < 16; bit++) {
                if ((i >> bit) % 2 == 1) track.step(bit + 1, (float) (bit + 1));
            }
            animation.track(track);
        }
        assertThat(angleAt(Clip.of(CHAIN, animation.build()), 3.5, 0b1011)).isEqualTo(2);
    }

    @Test
    void everyJointOfARigCanBeChanged() {
        Rig2D.Builder builder = CHAIN.toBuilder();
        for (String name : CHAIN.jointNames()) builder.changeJoint(name, joint -> joint.angle(5));
        assertThat(builder.build().restJoint(JOINTS - 1).angle()).isEqualTo(5);
    }

    @Test
    void eachMissingJointOfAMotionGetsTheNearestName() {
        Motion.Builder dance = Motion.builder("dance");
        for (int i = 0; i < JOINTS / 4; i++)
            dance.add(
                    Moves.SPIN.on((i % 2 == 0 ? "obne" + i : "bone" + i + "x")).by(10));
        List<String> warnings = dance.build().bind(CHAIN).warnings();
        assertThat(warnings).hasSize(JOINTS / 4);
        assertThat(warnings.get(12_344)).endsWith("\"obne12344\", which the rig lacks; did you mean \"bone12344\"?");
        assertThat(warnings.get(12_345)).endsWith("\"bone12345x\", which the rig lacks; did you mean \"bone12345\"?");
    }

    @Test
    void aMotionWithAMoveForEachJointBinds() {
        for (Function<String, Move> move : List.<Function<String, Move>>of(
                joint -> Moves.TURN.on(joint).to(10),
                joint -> Moves.GROW.on(joint).by(1),
                joint -> Moves.SCALE.on(joint).by(1).alone(),
                joint -> Moves.PAPER.on(joint).to(90).alone(),
                joint -> Moves.FLIP.on(joint).alone(),
                Moves::hide)) {
            Motion.Builder dance = Motion.builder("dance");
            CHAIN.jointNames().forEach(joint -> dance.add(move.apply(joint)));
            assertThat(dance.build().bind(CHAIN).warnings()).isEmpty();
        }
    }

    @Test
    void picturesThatDifferOnlyInTintGetIds() {
        Picture scale = Picture.of("scale.png");
        Rig2D rig = CHAIN.toBuilder()
                .changeParts(part ->
                        part.picture("scale", scale.tint((float) CHAIN.part(part.name()) / JOINTS, 1, 1, 1)))
                .build();
        DrawList list = DrawList.yDown();
        list.register(rig);
        assertThat(list.pictureCount()).isEqualTo(JOINTS);
    }

    @Test
    void aLongRunOfDigitsThatIsNoNumberGetsAWarning(@TempDir Path folder) throws Exception {
        Path file = Files.writeString(folder.resolve("long.c3c"), "[w]{" + "1".repeat(1_000_000) + "x}[core]{}");
        assertThat(Assets.reader().read(file).warnings())
                .singleElement()
                .asString()
                .endsWith("not a number; it is taken as 0.0");
    }

    @Test
    void aGltfVersionOfManyPartsNeedsNoDeepStack(@TempDir Path folder) throws Exception {
        Path file = Files.writeString(
                folder.resolve("long.gltf"),
                "{\"asset\":{\"version\":\"2" + ".0".repeat(100_000) + "\"},\"nodes\":[{}]}");
        assertThat(Assets.reader().read(file).rig().jointCount()).isEqualTo(1);
    }

    @Test
    void aMotionThatShowsAMissingPictureOnEachJointBindsWithFewWarnings() {
        Motion.Builder dress = Motion.builder("dress");
        CHAIN.jointNames().forEach(joint -> dress.add(Moves.show(joint, "coat")));
        assertThat(dress.build().bind(CHAIN).warnings())
                .hasSize(50)
                .allMatch(warning -> warning.contains("no picture \"coat\""));
    }
}
