package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Character2D;
import dev.karakuri.characters.Character3D;
import dev.karakuri.characters.RigChange;
import dev.karakuri.clip.Clip;
import dev.karakuri.clip.Track;
import dev.karakuri.math.Easing;
import dev.karakuri.mix.Mask;
import dev.karakuri.mix.Playback;
import dev.karakuri.mix.RootMotion;
import dev.karakuri.motion.Motion;
import dev.karakuri.motion.Moves;
import dev.karakuri.rig.Aim3D;
import dev.karakuri.rig.Constraint;
import dev.karakuri.rig.Ik2D;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Mesh;
import dev.karakuri.rig.Outfit;
import dev.karakuri.rig.Part;
import dev.karakuri.rig.Picture;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.Rig3D;
import dev.karakuri.rig.RigBuilder;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** A carried character goes on where it was, whatever the names in the two rigs have in common. */
class RigChangeTest {
    private static Rig derived(Rig rig, Consumer<RigBuilder<?, ?>> change) {
        if (rig instanceof Rig2D flat) {
            Rig2D.Builder builder = flat.toBuilder();
            change.accept(builder);
            return builder.build();
        }
        Rig3D.Builder builder = ((Rig3D) rig).toBuilder();
        change.accept(builder);
        return builder.build();
    }

    private static AnimatedCharacter carried(
            AnimatedCharacter character, Map<String, String> renames, Consumer<RigBuilder<?, ?>> change) {
        RigChange carrier = RigChange.of(character.rig(), derived(character.rig(), change), renames);
        return character instanceof Character2D flat ? carrier.carry(flat) : carrier.carry((Character3D) character);
    }

    /** Joints that all are roots, so that each can be removed alone. */
    private static Rig roots(Space space, String... names) {
        return derived(
                space.chain(names),
                rig -> Stream.of(names).forEach(name -> rig.changeJoint(name, joint -> joint.under(null))));
    }

    @ParameterizedTest
    @CsvSource({"FLAT, 0", "FLAT, 1", "SOLID, 0", "SOLID, 1"})
    void aFadeKeepsItsWayRoundWhenItsJointMovesToAnotherPlace(Space space, int layer) {
        Rig rig = roots(space, "hat", "arm");
        AnimatedCharacter hero = Space.character(rig);
        hero.mixer().addLayer();
        hero.mixer()
                .layer(layer)
                .play(Playback.of(Space.clip(rig, "swing", space.angles("arm", 0, 149, 1, 249)))
                        .fadeIn(1)
                        .easing(Easing.LINEAR));
        for (int step = 0; step < 50; step++) hero.update(0.01);
        AnimatedCharacter carried =
                carried(hero, Map.of("arm", "wing"), each -> each.remove("hat").rename("arm", "wing"));
        for (int step = 0; step < 10; step++) {
            hero.update(0.01);
            carried.update(0.01);
            assertThat(Space.angle(carried, "wing")).isPositive().isCloseTo(Space.angle(hero, "arm"), within(1e-3));
        }
    }

    /** A gun that points at the joint "aim", by a constraint of the same name. */
    private static Rig gun(Space space) {
        return derived(
                roots(space, "gun", "aim"),
                rig -> rig.constraint(
                        space == Space.FLAT
                                ? Ik2D.of("aim", "gun").target("aim")
                                : Aim3D.of("aim", "gun").forward(1, 0, 0).target("aim")));
    }

    private static AnimatedCharacter withCrosshair(AnimatedCharacter character) {
        AnimatedCharacter carried =
                carried(character, Map.of("aim", "crosshair"), rig -> rig.rename("aim", "crosshair"));
        carried.update(0);
        return carried;
    }

    @ParameterizedTest
    @EnumSource
    void aConstraintKeepsItsWeightAndTargetWhenAJointOfItsNameIsRenamed(Space space) {
        AnimatedCharacter hero = Space.character(gun(space));
        hero.constraints().setWeight(0, 0.25f);
        hero.constraints().setTarget(0, 0, 5, 0);
        hero.update(0);
        AnimatedCharacter carried = withCrosshair(hero);
        assertThat(carried.constraints().weight(0)).isEqualTo(0.25f);
        Space.assertClose(Space.world(carried, 0), Space.world(hero, 0), 0);
    }

    @ParameterizedTest
    @EnumSource
    void aClipKeysBothAConstraintAndTheRenamedJointOfItsName(Space space) {
        Clip clip = Space.clip(
                gun(space),
                "aim",
                space.xs("aim", 0, 7),
                Track.of("aim", Property.WEIGHT).step(0, 0.25f).build());
        AnimatedCharacter carried = withCrosshair(Space.playing(Playback.of(clip)));
        assertThat(Space.x(carried, "crosshair")).isEqualTo(7);
        assertThat(carried.constraints().weight(0)).isEqualTo(0.25f);
    }

    /** The part "cape" hangs from the body, and has a mesh that is deformed as "cape". A joint and an outfit are named so too. */
    private static Character2D caped() {
        Mesh mesh = Mesh.of(0, 0, 1, 0, 0, 1)
                .textured(new float[] {0, 0, 1, 0, 0, 1}, 0, 1, 2)
                .deformedBy("cape");
        Rig2D rig = ((Rig2D) roots(Space.FLAT, "body", "cape"))
                .toBuilder()
                        .part(Part.on("body")
                                .name("cape")
                                .picture("red", Picture.ofColor(0xFF0000).mesh(mesh)))
                        .outfit(Outfit.builder("cape")
                                .picture(
                                        "cape", "red", Picture.ofColor(0x0000FF).mesh(mesh))
                                .build())
                        .build();
        Character2D hero = Character2D.of(rig);
        hero.outfits().wear(0);
        hero.parts().setColor(0, 1, 0.5f, 1);
        hero.base().setAngle(1, 30);
        hero.mixer()
                .play(Playback.of(Space.clip(
                        rig,
                        "flutter",
                        Space.FLAT.xs("cape", 0, 7),
                        Track.of("cape", Property.OPACITY).step(0, 0.5f).build(),
                        Track.of("cape", Property.DEFORM)
                                .step(0, 2, 0, 0, 0, 0, 0)
                                .build())));
        hero.update(0);
        return hero;
    }

    private static void assertLooksTheSame(Character2D hero, Rig2D derived) {
        Character2D carried =
                RigChange.of(hero.rig(), derived, Map.of("cape", "cloak")).carry(hero);
        carried.update(0);
        assertThat(carried.outfits().isWorn(0)).isTrue();
        assertThat(Space.worlds(carried)).isEqualTo(Space.worlds(hero));
        assertThat(Space.drawing(carried)).isEqualTo(Space.drawing(hero));
    }

    @Test
    void aPartAMeshAndAnOutfitStayWhenAJointOfTheirNameIsRenamed() {
        Character2D hero = caped();
        assertLooksTheSame(hero, hero.rig().toBuilder().rename("cape", "cloak").build());
    }

    @Test
    void aJointAMeshAndAnOutfitStayWhenAPartOfTheirNameIsRenamed() {
        Character2D hero = caped();
        assertLooksTheSame(
                hero, hero.rig().toBuilder().renamePart("cape", "cloak").build());
    }

    /** Removes the hand, and gives its name to the hook. */
    private static AnimatedCharacter withHookForHand(AnimatedCharacter pirate) {
        AnimatedCharacter carried = carried(
                pirate, Map.of("hook", "hand"), rig -> rig.remove("hand").rename("hook", "hand"));
        carried.update(0.25);
        return carried;
    }

    @ParameterizedTest
    @EnumSource
    void aRemovedJointsTrackDoesNotPassToTheJointThatTakesItsName(Space space) {
        Rig rig = roots(space, "hook", "hand");
        Clip both = Space.clip(rig, "both", space.angles("hand", 0, -90), space.angles("hook", 0, 40));
        assertThat(Space.angle(withHookForHand(Space.playing(Playback.of(both))), "hand"))
                .isCloseTo(40, within(0.01));
        Clip handAlone = Space.clip(rig, "hand", space.angles("hand", 0, -90));
        assertThat(Space.angle(withHookForHand(Space.playing(Playback.of(handAlone))), "hand"))
                .isZero();
    }

    @ParameterizedTest
    @EnumSource
    void aRemovedJointsBasePoseDoesNotPassToTheJointThatTakesItsName(Space space) {
        AnimatedCharacter pirate = Space.character(roots(space, "hook", "hand"));
        Space.setAngle(pirate, "hook", 40);
        Space.setAngle(pirate, "hand", -90);
        assertThat(Space.angle(withHookForHand(pirate), "hand")).isCloseTo(40, within(0.01));
    }

    @ParameterizedTest
    @EnumSource
    void aRemovedJointsMaskWeightDoesNotPassToTheJointThatTakesItsName(Space space) {
        Rig rig = roots(space, "hook", "hand");
        AnimatedCharacter pirate = Space.playing(Playback.of(Space.clip(rig, "reach", space.xs("hook", 0, 8))));
        pirate.mixer().setMask(Mask.none(rig).with(rig.joint("hook"), 0.5f));
        assertThat(Space.x(withHookForHand(pirate), "hand")).isEqualTo(4);
    }

    @ParameterizedTest
    @EnumSource
    void aRemovedJointsRootMotionDoesNotPassToTheJointThatTakesItsName(Space space) {
        Rig rig = roots(space, "hook", "hand");
        AnimatedCharacter pirate = Space.playing(Playback.of(Space.clip(rig, "reach", space.xs("hook", 0, 0, 1, 8))));
        pirate.mixer().setRootMotion(RootMotion.of(rig, rig.joint("hand"), RootMotion.Axis.X));
        AnimatedCharacter carried = withHookForHand(pirate);
        assertThat(List.of(carried.placement().x(), Space.x(carried, "hand"))).containsExactly(0.0, 2.0);
    }

    @Test
    void aRemovedJointsMoveDoesNotPassToTheJointThatTakesItsName() {
        Character2D pirate = Character2D.of((Rig2D) roots(Space.FLAT, "hook", "hand"));
        pirate.motions()
                .play(Motion.builder("wave")
                        .add(Moves.SPIN.on("hook").by(40).over(10))
                        .add(Moves.SPIN.on("hand").by(-90).over(10))
                        .build()
                        .bind(pirate.rig()));
        assertThat(Space.angle(withHookForHand(pirate), "hand")).isCloseTo(40, within(0.01));
    }

    @Test
    void aRemovedJointDoesNotHideTheJointThatTakesItsName() {
        Character2D pirate = Character2D.of((Rig2D) roots(Space.FLAT, "hook", "hand"));
        pirate.appearance().setVisible(pirate.rig().joint("hand"), false);
        assertThat(((Character2D) withHookForHand(pirate)).appearance().isVisible(0))
                .isTrue();
    }

    @Test
    void whatARemovedPartHadDoesNotPassToThePartThatTakesItsName() {
        Rig2D rig = Rig2D.builder()
                .joint(Joint2D.named("arm"))
                .part(Part.on("arm").name("hook"))
                .part(Part.on("arm").name("hand"))
                .build();
        Character2D pirate = Character2D.of(rig);
        pirate.parts().setDepth(rig.part("hand"), 9);
        pirate.mixer()
                .play(Playback.of(Space.clip(
                        rig,
                        "vanish",
                        Track.of("hand", Property.OPACITY).step(0, 0).build())));
        Rig2D derived =
                rig.toBuilder().removePart("hand").renamePart("hook", "hand").build();
        Character2D carried = RigChange.of(rig, derived, Map.of("hook", "hand")).carry(pirate);
        carried.update(0);
        assertThat(List.of(carried.parts().depth(0), carried.parts().opacity(0)))
                .containsExactly(0f, 1f);
    }

    @ParameterizedTest
    @EnumSource
    void aRemovedConstraintsValuesDoNotPassToTheConstraintThatTakesItsName(Space space) {
        Function<String, Constraint<?>> pointing =
                name -> space == Space.FLAT ? Ik2D.of(name, "gun") : Aim3D.of(name, "gun");
        AnimatedCharacter hero = Space.character(derived(
                space.chain("gun"),
                rig -> rig.constraint(pointing.apply("spare")).constraint(pointing.apply("aim"))));
        hero.constraints().setWeight(0, 0.25f);
        hero.constraints().setWeight(1, 0.75f);
        AnimatedCharacter carried = carried(hero, Map.of("spare", "aim"), rig -> rig.removeConstraint("spare"));
        carried.update(0);
        assertThat(carried.constraints().weight(0)).isEqualTo(0.25f);
    }

    @ParameterizedTest
    @EnumSource
    void twoJointsCanSwapTheirNamesAndSwapThemBack(Space space) {
        Rig rig = roots(space, "left", "right");
        AnimatedCharacter hero = Space.playing(Playback.of(Space.clip(rig, "wave", space.angles("left", 0, 40))));
        Space.setAngle(hero, "right", -20);
        hero.update(0);
        AnimatedCharacter carried = hero;
        for (int swaps = 0; swaps < 2; swaps++) {
            carried = carried(
                    carried,
                    Map.of("left", "right", "right", "left"),
                    each -> each.rename("left", "spare").rename("right", "left").rename("spare", "right"));
            carried.update(0);
            assertThat(Space.worlds(carried)).isEqualTo(Space.worlds(hero));
        }
    }
}
