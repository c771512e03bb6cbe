package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import dev.karakuri.characters.Catalog;
import dev.karakuri.characters.Character2D;
import dev.karakuri.characters.Snapshot;
import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Clip;
import dev.karakuri.clip.Track;
import dev.karakuri.draw.DrawList;
import dev.karakuri.motion.Motion;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.Outfit;
import dev.karakuri.rig.Part;
import dev.karakuri.rig.Picture;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.Rig3D;
import dev.karakuri.walk.Direction;
import dev.karakuri.walk.Walker;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A walker, a draw list or a builder that refuses a call is left as it was. */
@SuppressWarnings("NullAway") // Passing null is the point.
class RefusedArgumentTest {
    private static void assertAllRefuseNull(Runnable... calls) {
        for (Runnable call : calls) assertThatNullPointerException().isThrownBy(call::run);
    }

    private static byte[] stateOf(Walker walker) {
        ByteBuffer state = ByteBuffer.allocate(Walker.stateBytes());
        walker.save(state);
        return state.array();
    }

    @Test
    void aWalkerKeepsItsFacingAndKeys() {
        Walker walker = Walker.yDown();
        walker.face(Direction.LEFT);
        byte[] before = stateOf(walker);
        assertAllRefuseNull(() -> walker.face(null), () -> walker.press(null), () -> walker.release(null));
        assertThat(stateOf(walker)).isEqualTo(before);
    }

    @Test
    void aWalkerDoesNotStepPastTheLargestNumber() {
        Rig2D rig = Rig2D.builder().joint(Joint2D.named("body")).build();
        for (Walker walker : List.of(Walker.yDown(), Walker.of(Character2D.of(rig)))) {
            walker.translate(Double.MAX_VALUE, 0);
            walker.setSpeed(Double.MAX_VALUE);
            walker.press(Direction.RIGHT);
            byte[] before = stateOf(walker);
            assertThatIllegalArgumentException().isThrownBy(() -> walker.update(1));
            assertThatIllegalArgumentException().isThrownBy(() -> walker.translate(Double.MAX_VALUE, 1));
            assertThat(stateOf(walker)).isEqualTo(before);
        }
    }

    @Test
    void aDrawListGainsNoEntry() {
        DrawList list = DrawList.yDown();
        assertAllRefuseNull(() -> list.addOwn(null, 0), () -> list.add(null));
        assertThat(list.size()).isZero();
    }

    @Test
    void aRigBuilderStillBuildsTheSameRig() {
        Rig2D.Builder builder = Rig2D.builder()
                .joint(Joint2D.named("body"))
                .part(Part.on("body"))
                .part(Part.on("body").name("cape"));
        assertAllRefuseNull(
                () -> builder.joint(null),
                () -> builder.part(null),
                () -> builder.constraint(null),
                () -> builder.outfit(null),
                () -> builder.hitbox(null),
                () -> builder.changeJoint("body", joint -> null),
                () -> builder.changeParts(part -> null));
        assertThatIllegalArgumentException()
                .isThrownBy(() ->
                        builder.changeParts(part -> part.opacity(part.name().equals("cape") ? 2 : 0)));
        assertThat(builder.build().parts()).extracting(Part::opacity).containsExactly(1f, 1f);

        Rig3D.Builder solid = Rig3D.builder().joint(Joint3D.named("hip"));
        assertAllRefuseNull(() -> solid.skin(null));
        assertThat(solid.build().skins()).isEmpty();
    }

    @Test
    void anOutfitBuilderStaysEmpty() {
        Outfit.Builder builder = Outfit.builder("winter");
        Picture coat = Picture.of("coat.png");
        assertAllRefuseNull(
                () -> builder.joint(null),
                () -> builder.constraint(null),
                () -> builder.picture(null, "coat", coat),
                () -> builder.picture("body", null, coat),
                () -> builder.picture("body", "coat", null));
        assertThat(builder.build().pictures()).isEmpty();
    }

    @Test
    void buildersOfAnimationsAndMotionsKeepTheirContents() {
        Animation.Builder animation = Animation.builder("punch");
        Motion.Builder motion = Motion.builder("wave").script("wait 1");
        assertAllRefuseNull(() -> animation.event(5, null), () -> motion.script(null));
        assertThat(animation.build().duration()).isZero();
        assertThat(motion.build().script()).isEqualTo("wait 1");
    }

    @Test
    void aTrackForgetsThePictureOfARefusedKey() {
        Track.Builder track = Track.of("face", Property.PICTURE);
        assertThatIllegalArgumentException().isThrownBy(() -> track.show(-1, "frown"));
        assertThat(track.show(0, "smile").build().value(0, 0)).isZero();
    }

    @Test
    void aCatalogListsNoneOfSomeClipsWithANullAmongThem() {
        Rig2D rig = Rig2D.builder().joint(Joint2D.named("body")).build();
        Clip clip = Clip.of(rig, Animation.builder("idle").build());
        Catalog.Builder builder = Catalog.builder().add(rig);
        assertAllRefuseNull(() -> builder.add((Rig) null), () -> builder.addAll(Arrays.asList(clip, null)));
        Snapshot snapshot = new Snapshot();
        snapshot.save(Character2D.of(rig));
        assertThat(builder.build().encode(snapshot))
                .isEqualTo(Catalog.builder().add(rig).build().encode(snapshot));
    }
}
