package dev.karakuri.spec;

import static dev.karakuri.spec.arbitrary.Values.anyOf;
import static dev.karakuri.spec.arbitrary.Values.lists;
import static dev.karakuri.spec.arbitrary.Values.numbers;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Character2D;
import dev.karakuri.characters.Character3D;
import dev.karakuri.characters.RigChange;
import dev.karakuri.clip.Clip;
import dev.karakuri.clip.Track;
import dev.karakuri.crowd.Crowd;
import dev.karakuri.draw.DrawList;
import dev.karakuri.mix.Playback;
import dev.karakuri.pose.Hitbox;
import dev.karakuri.rig.Box;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Part;
import dev.karakuri.rig.Picture;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Region;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.samples.BlockFigure;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Provide;
import org.joml.Vector2d;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CutOutTest {
    private static final int BODY = 0;
    private static final int ARM = 1;

    /** A body of 10 by 20 that stands on the origin, with an arm of 8 by 2 pinned to the top right corner. */
    private final Rig2D rig = Rig2D.builder()
            .hitbox(new Box(10, 20, 2, 20))
            .joint(Joint2D.named("body"))
            .joint(Joint2D.named("arm").under("body").at(10, 0).pinned(true))
            .part(Part.on("body").size(10, 20).pivot(5, 20).picture("plain", Picture.of("body.png")))
            .part(Part.on("arm")
                    .size(8, 2)
                    .depth(2)
                    .picture("short", Picture.of("arm.png"))
                    .picture(
                            "long",
                            Picture.of("page.png")
                                    .box(new Box(16, 4, 0, 1))
                                    .region(new Region(10, 0, 16, 4, 1, 20, 32))))
            .build();

    private final Character2D figure = Character2D.of(rig);
    private final DrawList list = DrawList.yDown();

    private List<Float> bounds() {
        Vector2f min = new Vector2f(), max = new Vector2f();
        figure.update(0);
        return figure.bounds(min, max) ? List.of(min.x + 0, min.y + 0, max.x + 0, max.y + 0) : List.of();
    }

    private List<Object> owners() {
        return IntStream.range(0, list.size()).mapToObj(list::owner).toList();
    }

    @Test
    void aPinnedJointFollowsItsPicturesPivotAndFlip() {
        assertThat(bounds()).containsExactly(-5f, -20f, 13f, 0f);
        figure.parts().setPivot(BODY, 2, 20);
        figure.parts().setFlipped(BODY, true);
        assertThat(bounds()).containsExactly(-8f, -20f, 2f, 0f);
        assertThat(figure.worldPosition(ARM, new Vector2f())).isEqualTo(new Vector2f(-8, -20));
    }

    @Test
    void aPictureWithItsOwnBoxStillFollowsResizing() {
        figure.parts().setPicture(ARM, rig.pictureKey(ARM, "long"));
        assertThat(bounds()).containsExactly(-5f, -21f, 21f, 0f);
        figure.base().resize(ARM, 2);
        assertThat(bounds()).containsExactly(-5f, -22f, 37f, 0f);
        figure.base().resize(0.5f);
        assertThat(bounds()).containsExactly(-2.5f, -11f, 18.5f, 0f);
    }

    @Test
    void restoringAllButAnglesKeepsThemAndTheFacing() {
        figure.base().setAngle(ARM, 30);
        figure.parts().setOpacity(ARM, 0.5f);
        figure.base().scaleDepths(3);
        figure.placement().setMirrored(true);
        assertThat(figure.parts().depth(ARM)).isEqualTo(6);
        figure.baseline().restoreExceptAngles();
        assertThat(List.of(
                        figure.base().angle(ARM),
                        figure.parts().opacity(ARM),
                        figure.parts().depth(ARM)))
                .containsExactly(30f, 1f, 2f);
        assertThat(figure.placement().mirrored()).isTrue();
        Character2D other = Character2D.of((Rig2D) Space.FLAT.chain("arm", "tail"));
        other.base().copyAngles(figure.base());
        assertThat(other.base().angle(0)).isEqualTo(30);
    }

    @Test
    void aClipKeysPartsAndWhatIsSetBeneathItReturns() {
        figure.parts().setOpacity(ARM, 0.25f);
        Clip clip = Space.clip(
                rig,
                "swap",
                Track.of("arm", Property.PICTURE)
                        .show(0, "long")
                        .show(1, "lost")
                        .build(),
                Track.of("arm", Property.OPACITY).linear(0, 1).build());
        figure.mixer().play(Playback.of(clip));
        figure.frame();
        assertThat(figure.parts().picture(ARM)).isEqualTo(1);
        figure.update(1);
        assertThat(figure.parts().picture(ARM)).isEqualTo(Rig.NONE);
        assertThat(clip.unbound()).containsExactly("arm/lost");
        figure.mixer().stop();
        figure.frame();
        assertThat(figure.parts().opacity(ARM)).isEqualTo(0.25f);
    }

    @Test
    void theHitboxIsPlacedSlidTurnedAndMirrored() {
        Hitbox box = figure.hitbox();
        box.place(1, 0, 108, 30);
        assertThat(List.of(figure.placement().x(), figure.placement().y())).containsExactly(100.0, 50.0);
        box.setMirrored(true);
        assertThat(box.point(0, 0, new Vector2d())).isEqualTo(new Vector2d(108, 30));
        box.placePivot(0, 0);
        box.rotate(90);
        box.slide(3, 1);
        assertThat(List.of(figure.placement().x(), figure.placement().y())).containsExactly(1.0, 3.0);
        assertThat(List.of(box.contains(-18, 10), box.contains(2, 10))).containsExactly(true, false);
    }

    @Test
    void turnedHitboxesOverlapOnlyWhereTheyReallyMeet() {
        Character2D other = figure.copy();
        other.hitbox().rotate(45);
        other.hitbox().place(0, 0.5f, 8.5, 0.5);
        assertThat(figure.hitbox().overlaps(other.hitbox())).isFalse();
        other.hitbox().place(0, 0.5f, 7.5, -0.5);
        assertThat(figure.hitbox().overlaps(other.hitbox())).isTrue();
        other.hitbox().setSize(0, 0);
        assertThat(other.hitbox().overlaps(figure.hitbox())).isFalse();
    }

    @Test
    void theNearestShownPartIsUnderAPoint() {
        figure.base().setPosition(ARM, 5, 5);
        assertThat(List.of(figure.partAt(1, -14), figure.partAt(1, -5), figure.partAt(9, -5)))
                .containsExactly(ARM, BODY, Rig.NONE);
        figure.appearance().setVisible(BODY, false);
        assertThat(bounds()).isEmpty();
        figure.appearance().setVisible(ARM, true);
        assertThat(bounds()).containsExactly(0f, -15f, 8f, -13f);
    }

    @Test
    void partsInterleaveByDepthUnlessACharacterHasAKey() {
        Character2D other = figure.copy();
        list.add(figure);
        list.add(other);
        list.addOwn("tree", 1);
        assertThat(owners()).containsExactly(figure, other, "tree", figure, other);
        assertThat(List.of(list.pictureId(0), list.pictureId(1), list.pictureId(2), list.vertexCount(2)))
                .containsExactly(0, 0, Rig.NONE, 0);
        list.clear();
        list.add(figure, 5);
        list.add(other, -5);
        list.addOwn("tree", -0f);
        assertThat(owners()).containsExactly(other, other, "tree", figure, figure);
    }

    /** Half of the keys are a few whole numbers, so that many are equal. */
    @Provide
    Arbitrary<List<Float>> sortKeys() {
        return lists(anyOf(List.of(Arbitraries.of(0f, 1f, -1f, 2f, -2f), numbers(-1e4, 1e4))), 0, 300);
    }

    @Seeded
    void keysSortStably(@ForAll("sortKeys") List<Float> keys) {
        DrawList list = DrawList.yDown();
        for (int i = 0; i < keys.size(); i++) list.addOwn(i, keys.get(i));
        assertThat(IntStream.range(0, list.size()).mapToObj(list::owner))
                .isEqualTo(IntStream.range(0, keys.size())
                        .boxed()
                        .sorted(Comparator.comparing(keys::get))
                        .toList());
    }

    @Test
    void anEntryCarriesColourTextureCoordinatesAndTriangles() {
        figure.parts().setPicture(ARM, 1);
        figure.parts().setColor(ARM, 1, 0.5f, 1);
        figure.appearance().setTint(1, 1, 0);
        figure.appearance().setOpacity(0.5f);
        figure.appearance().setFlash(0, 0, 1, 0.25f);
        list.add(figure);
        assertThat(list.color(1, new Vector4f())).isEqualTo(new Vector4f(0.75f, 0.375f, 0.25f, 0.5f));
        assertThat(list.darkColor(1, new Vector3f())).isEqualTo(new Vector3f(0, 0, 0.25f));
        float[] floats = new float[20];
        assertThat(Arrays.copyOf(floats, list.textureCoordinates(1, floats, 0)))
                .containsExactly(0.7f, 0, 0.7f, 0.5f, 0.5f, 0.5f, 0.5f, 0);
        list.vertices(1, floats, 0);
        assertThat(floats).startsWith(5, -21, Float.intBitsToFloat(0x804060BF), 0.7f, 0);
        short[] indices = new short[6];
        list.indices(1, 4, indices, 0);
        assertThat(indices).containsExactly(4, 5, 6, 6, 7, 4);
    }

    @Test
    void aFigureStandsUprightInAWorldWhoseYPointsUp() {
        figure.placement().setPosition(0, 100);
        DrawList up = DrawList.yUp();
        up.add(figure);
        figure.placement().setYUp(true);
        assertThat(bounds()).containsExactly(-5f, 100f, 13f, 120f);
        assertThat(figure.hitbox().contains(0, 110)).isTrue();
        up.add(figure);
        float[] corners = new float[8];
        for (int entry = 0; entry < 2; entry++) {
            up.positions(entry, corners, 0);
            assertThat(corners).containsExactly(-5, 120, 5, 120, 5, 100, -5, 100);
        }
    }

    @Test
    void anAttachmentIsDrawnInOnePieceAtItsDepth() {
        Character2D sword = figure.copy();
        figure.attach(sword, ARM, 1);
        list.add(sword);
        list.add(figure);
        assertThat(owners()).containsExactly(figure, sword, sword, figure);
        assertThatIllegalArgumentException().isThrownBy(() -> sword.attach(figure, BODY, 0));
        sword.detach();
        assertThat(sword.host()).isNull();
    }

    @ParameterizedTest
    @EnumSource
    void anAttachmentFollowsInTheSameFrameInACrowdAndMirrored(Space space) {
        Rig chain = space.chain("arm", "hand");
        Playback slide = Playback.of(Space.clip(chain, "slide", space.xs("arm", 0, 0, 1, 8)));
        AnimatedCharacter hero = Space.playing(slide), sword = Space.playing(slide);
        if (hero instanceof Character2D flat) {
            flat.attach((Character2D) sword, 1, 0);
            ((Character2D) sword).placement().setPosition(10, 0);
        } else if (hero instanceof Character3D solid) {
            solid.attach((Character3D) sword, 1);
            ((Character3D) sword).placement().setPosition(10, 0, 0);
        }
        hero.placement().setMirrored(true);
        Crowd<AnimatedCharacter> crowd = new Crowd<>();
        crowd.add(sword);
        crowd.add(hero);
        crowd.update(0.25);
        assertThat(Space.world(sword, 0).m30()).isEqualTo(-(2 + 1 + 10 + 2));
    }

    @Test
    void aRigIsDerivedByGraftingMovingAndRemoving() {
        Rig2D derived = rig.toBuilder()
                .remove("arm")
                .graft(BlockFigure.create().rig(), "forearmR", "body")
                .changeJoint("body", joint -> joint.at(0, -7))
                .build();
        assertThat(derived.jointNames()).containsExactly("body", "forearmR", "handR");
        assertThat(derived.parts()).map(Part::name).isEqualTo(derived.jointNames());
        figure.base().setAngle(BODY, 90);
        figure.mixer().play(Playback.of(Space.clip(rig, "slide", Space.FLAT.xs("body", 0, 0, 1, 8))));
        figure.update(0.25);
        Character2D carried = RigChange.of(rig, derived).carry(figure);
        carried.update(0.25);
        assertThat(List.of(
                        carried.pose().x(0), carried.pose().y(0), carried.pose().angle(0)))
                .containsExactly(4f, -7f, 90f);
    }
}
