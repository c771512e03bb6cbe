package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Character2D;
import dev.karakuri.characters.Character3D;
import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Clip;
import dev.karakuri.clip.Event;
import dev.karakuri.clip.Track;
import dev.karakuri.mix.Playback;
import dev.karakuri.mix.RootMotion;
import dev.karakuri.mix.RootMotion.Axis;
import dev.karakuri.pose.Travel;
import dev.karakuri.rig.Aim3D;
import dev.karakuri.rig.ChainIk;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.JointLimit;
import dev.karakuri.rig.Look3D;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.Rig3D;
import dev.karakuri.spec.arbitrary.Limb;
import dev.karakuri.spec.arbitrary.Point;
import dev.karakuri.spec.arbitrary.Sketches;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Provide;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** A character that travels, reaches and aims does the same in a world that is shifted, turned or mirrored, and backward in time. */
class SymmetryTest implements Sketches {
    private static final ChainIk TAIL = ChainIk.of("curl", "tail", "tuft")
            .tip(2, 0)
            .limit("tail", JointLimit.cone(100))
            .limit("tuft", JointLimit.hinge(-20, 130));

    @Provide
    Arbitrary<Limb> limbs() {
        return Limb.any();
    }

    /** The limb on a mover, which goes round a bend. In 3D its tip aims too. */
    private static Clip stroll(Limb limb) {
        Rig rig = limb.character().rig();
        Animation.Builder stroll =
                Animation.builder("stroll").event(0.3, Event.named("left")).event(0.7, Event.named("right"));
        if (rig instanceof Rig2D flat) {
            return Clip.of(
                    flat.toBuilder()
                            .joint(Joint2D.named("mover").at(1, 2))
                            .joint(Joint2D.named("tail").under("root").angle(30))
                            .joint(Joint2D.named("tuft").under("tail").at(2, 0).angle(20))
                            .constraint(TAIL)
                            .changeJoint("root", root -> root.under("mover"))
                            .build(),
                    stroll.track(Space.FLAT.xs("mover", 0, 1, 1, 3))
                            .track(Space.FLAT.angles("mover", 0, 10, 1, 50))
                            .build());
        }
        Quaternionf from = new Quaternionf().rotateY(0.2f), to = new Quaternionf().rotateY(0.9f);
        return Clip.of(
                ((Rig3D) rig)
                        .toBuilder()
                                .joint(Joint3D.named("mover"))
                                .changeJoint("root", root -> root.under("mover"))
                                .constraint(Aim3D.of("look", "c").up(0, 1, 0).limit(80))
                                .joint(Joint3D.named("tail").under("root"))
                                .joint(Joint3D.named("tuft").under("tail").at(2, 0, 1))
                                .constraint(TAIL)
                                .joint(Joint3D.named("neck").under("root"))
                                .joint(Joint3D.named("head").under("neck").at(0, 1, 0))
                                .constraint(Look3D.of("watch", "neck", "head")
                                        .limits(30, 50)
                                        .speedLimit(90))
                                .build(),
                stroll.track(Track.of("mover", Property.TRANSLATION)
                                .linear(0, 1, 0, 2)
                                .linear(1, 3, 0, 3))
                        .track(Track.of("mover", Property.ROTATION)
                                .linear(0, from.x, from.y, from.z, from.w)
                                .linear(1, to.x, to.y, to.z, to.w))
                        .build());
    }

    private static AnimatedCharacter traveller(Playback playback) {
        AnimatedCharacter character = Space.playing(playback);
        character
                .mixer()
                .setRootMotion(RootMotion.of(
                        character.rig(), 0, Axis.X, character instanceof Character3D ? Axis.Z : Axis.Y, Axis.HEADING));
        return character;
    }

    private static void step(AnimatedCharacter character, Matrix4f world) {
        for (int constraint = 0; constraint < character.rig().constraints().size(); constraint++) {
            Vector3f target =
                    world.transformPosition(new Vector3f(4, 1 + constraint, character instanceof Character3D ? 3 : 0));
            character.constraints().setTarget(constraint, target.x, target.y, target.z);
        }
        Vector3f pole = world.transformPosition(new Vector3f(-7, 20, 9));
        if (character instanceof Character3D) character.constraints().setPole(0, pole.x, pole.y, pole.z);
        character.update(0.26);
    }

    private static Vector3f travel(AnimatedCharacter character) {
        Travel travel = character.travel();
        return new Vector3f().set(travel.x(), travel.y(), travel.z());
    }

    @Seeded
    void aShiftedTurnedOrMirroredWorldShowsTheSameTravelReachAndEvents(
            @ForAll("limbs") Limb limb, @ForAll("turns") Point turn, @ForAll boolean mirrored) {
        Playback playback = Playback.of(stroll(limb)).looping();
        AnimatedCharacter plain = traveller(playback), moved = traveller(playback), inPlace = Space.playing(playback);
        Matrix4f world = new Matrix4f()
                .translate(5, -3, limb.solid() ? 2 : 0)
                .scale(mirrored ? -1 : 1, 1, 1)
                .rotate(limb.solid() ? turn.rotation() : Space.aboutZ(turn.z()));
        moved.placement().setMirrored(mirrored);
        if (moved instanceof Character3D solid) {
            solid.placement().setPosition(world.m30(), world.m31(), world.m32());
            solid.placement().setRotation(turn.rotation());
        } else {
            ((Character2D) moved).placement().setPosition(world.m30(), world.m31());
            ((Character2D) moved).placement().setAngle(turn.z());
        }
        for (int step = 1; step <= 6; step++) {
            step(plain, new Matrix4f());
            step(moved, world);
            step(inPlace, world);
            for (int joint = 0; joint < plain.rig().jointCount(); joint++) {
                // A limb at full reach turns rounding into a far larger bend.
                Space.assertClose(
                        Space.world(moved, joint), Space.world(plain, joint).mulLocal(world), 0.02f);
            }
            assertThat(travel(moved).distance(world.transformDirection(travel(plain))))
                    .isLessThan(1e-4f);
            assertThat(moved.travel().turn()).isEqualTo(plain.travel().turn());
            assertThat(Space.heard(moved)).isEqualTo(Space.heard(plain));
            // Both would agree on a turn in the wrong direction, so the first cycle is also held to the clip itself.
            if (step <= 3) Space.assertClose(Space.world(plain, 0), Space.world(inPlace, 0), 1e-4f);
        }
    }

    @Seeded
    void playingBackwardHearsTheEventsInReverseAndUndoesTheTravel(
            @ForAll("limbs") Limb limb, @ForAll("fractions") float share) {
        Clip stroll = stroll(limb);
        AnimatedCharacter character = traveller(Playback.of(stroll).looping());
        List<List<String>> heard = new ArrayList<>();
        for (int speed : new int[] {1, -1}) {
            character.mixer().setSpeed(stroll, speed);
            List<String> steps = new ArrayList<>();
            for (double seconds : new double[] {1.9 * share, 1.9 * (1 - (double) share)}) {
                character.update(seconds);
                steps.addAll(Space.heard(character).stream()
                        .filter(word -> !word.contains("stroll"))
                        .toList());
            }
            heard.add(steps);
        }
        assertThat(heard.get(0)).containsExactly("left", "right", "left", "right");
        assertThat(heard.get(1)).containsExactly("right", "left", "right", "left");
        Space.assertClose(Space.world(character, 0), Space.world(traveller(Playback.of(stroll)), 0), 1e-4f);
    }
}
