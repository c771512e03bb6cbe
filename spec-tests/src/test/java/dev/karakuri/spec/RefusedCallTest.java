package dev.karakuri.spec;

import static dev.karakuri.characters.MatrixLayout.COLUMNS_4X4;
import static java.lang.Float.NaN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Named.named;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Character2D;
import dev.karakuri.characters.Character3D;
import dev.karakuri.characters.Snapshot;
import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Clip;
import dev.karakuri.crowd.Crowd;
import dev.karakuri.crowd.CrowdWorkers;
import dev.karakuri.draw.DrawList;
import dev.karakuri.formats.Asset;
import dev.karakuri.formats.Asset3D;
import dev.karakuri.mix.Mask;
import dev.karakuri.mix.Playback;
import dev.karakuri.mix.RootMotion;
import dev.karakuri.motion.Motion;
import dev.karakuri.rig.Ik3D;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.Rig3D;
import dev.karakuri.rig.Skin;
import dev.karakuri.spec.arbitrary.Actor;
import dev.karakuri.spec.arbitrary.Reading;
import dev.karakuri.spec.arbitrary.Repertoire;
import java.nio.FloatBuffer;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A refused call changes nothing: no character, no saved byte, no later frame, and nothing that it was to write into. */
class RefusedCallTest {
    private static final Repertoire FLAT = new Repertoire(Dressed.create());
    private static final Repertoire SOLID = new Repertoire(arm());
    private static final Rig STRANGER = Space.FLAT.chain("stranger");
    private static final Clip STRANGE_CLIP = Space.clip(STRANGER, "strange");

    /** The floats of a 3D member's matrices, and of its palette. */
    private static final int STRIDE = 3 * 16;

    private static Asset arm() {
        Rig3D rig = ((Rig3D) Space.SOLID.chain("a", "b", "c"))
                .toBuilder()
                        .skin(Skin.of("skin", List.of("a", "b", "c"), Collections.nCopies(3, new Matrix4f())))
                        .constraint(Ik3D.of("reach", "a", "b", "c"))
                        .build();
        return Asset3D.of(
                rig,
                List.of(Animation.builder("wave")
                        .track(Space.SOLID.angles("a", 0, 0, 1, 90))
                        .build()));
    }

    /** A crowd in mid-clip: a 2D host, a 3D host, the rider of the first, and the rider of the second. */
    private static final class Cast {
        final List<Actor> actors = List.of(FLAT.newActor(), SOLID.newActor(), FLAT.newActor(), SOLID.newActor());
        final Character2D flat = (Character2D) actors.get(0).character();
        final Character3D solid = (Character3D) actors.get(1).character();
        final Character2D flatRider = (Character2D) actors.get(2).character();
        final Character3D solidRider = (Character3D) actors.get(3).character();
        final Crowd<AnimatedCharacter> crowd = new Crowd<>();
        final float[] floats = new float[4 * STRIDE];
        final FloatBuffer buffer = FloatBuffer.wrap(floats);
        final DrawList list = DrawList.yDown();

        Cast() {
            for (Actor actor : actors) {
                crowd.add(actor.character());
                actor.character()
                        .mixer()
                        .play(Playback.of(actor.repertoire().clip(0)).looping());
            }
            flat.attach(flatRider, 1, 0);
            solid.attach(solidRider, 1);
            crowd.update(0.25);
        }

        FloatBuffer shortBy(int floats) {
            return buffer.limit(buffer.capacity() - floats);
        }
    }

    private static Named<Consumer<Cast>> refusal(String name, Consumer<Cast> call) {
        return named(name, call);
    }

    static Stream<Named<Consumer<Cast>>> ofACrowd() {
        return Stream.of(
                refusal("update backward", cast -> cast.crowd.update(-1)),
                refusal("update past the last member", cast -> cast.crowd.update(0.1, 0, 5)),
                refusal("update in no turns", cast -> cast.crowd.updateInTurns(0.1, 0, 0)),
                refusal("update in turns past the last member", cast -> cast.crowd.updateInTurns(0.1, 2, 0, 0, 5)),
                refusal("workers backward", cast -> {
                    try (CrowdWorkers workers = new CrowdWorkers(2)) {
                        workers.update(cast.crowd, -1);
                    }
                }),
                refusal(
                        "worlds with no room for the last",
                        cast -> cast.crowd.updateWorlds(0.1, cast.floats, 1, STRIDE)),
                refusal("worlds before the array", cast -> cast.crowd.updateWorlds(0.1, cast.floats, -1, STRIDE)),
                refusal(
                        "worlds longer than the stride",
                        cast -> cast.crowd.updateWorlds(0.1, cast.floats, 0, STRIDE - 1)),
                refusal(
                        "worlds with no room for a 2D rider outside the range",
                        cast -> cast.crowd.updateWorlds(0.1, cast.floats, 0, 2 * STRIDE, 0, 1)),
                refusal(
                        "worlds with no room for a 3D rider outside the range",
                        cast -> cast.crowd.updateWorlds(0.1, cast.floats, 1, STRIDE, 0, 2)),
                refusal(
                        "palettes with no room for the last",
                        cast -> cast.crowd.updatePalettes(0.1, 0, COLUMNS_4X4, cast.shortBy(1), 0, STRIDE)),
                refusal(
                        "palettes with no room for a rider outside the range",
                        cast -> cast.crowd.updatePalettes(0.1, 0, COLUMNS_4X4, cast.shortBy(1), 0, STRIDE, 0, 2)),
                refusal(
                        "palettes into a read-only buffer",
                        cast -> cast.crowd.updatePalettes(
                                0.1, 0, COLUMNS_4X4, cast.buffer.asReadOnlyBuffer(), 0, STRIDE)),
                refusal(
                        "palettes in no layout",
                        cast -> cast.crowd.updatePalettes(0.1, 0, null, cast.buffer, 0, STRIDE)),
                refusal(
                        "palettes of a negative skin",
                        cast -> cast.crowd.updatePalettes(0.1, -1, COLUMNS_4X4, cast.buffer, 0, STRIDE)),
                refusal(
                        "palettes alone with no room for the last",
                        cast -> cast.crowd.palettes(0, COLUMNS_4X4, cast.shortBy(1), 0, STRIDE)));
    }

    static Stream<Named<Consumer<Cast>>> ofACharacter() {
        return Stream.of(
                refusal("update by no number", cast -> cast.flat.update(NaN)),
                refusal("advance backward", cast -> cast.solid.advance(-1)),
                refusal("a negative time scale", cast -> cast.solid.setTimeScale(-1)),
                refusal("attach to no joint in 2D", cast -> cast.flat.attach(cast.flatRider, 9, 0)),
                refusal("attach to no joint in 3D", cast -> cast.solid.attach(cast.solidRider, 9)),
                refusal("attach at no depth", cast -> cast.flat.attach(cast.flatRider, 0, NaN)),
                refusal("attach to its own rider in 2D", cast -> cast.flatRider.attach(cast.flat, 0, 0)),
                refusal("attach to its own rider in 3D", cast -> cast.solidRider.attach(cast.solid, 0)),
                refusal("restore another rig's state", cast -> {
                    Snapshot snapshot = new Snapshot();
                    snapshot.save(cast.flat);
                    snapshot.restore(cast.solid);
                }),
                refusal("restore an empty snapshot", cast -> new Snapshot().restore(cast.flat)),
                refusal("worlds into a short array", cast -> cast.solid.worlds(cast.floats, 3 * STRIDE + 1)),
                refusal("worlds into a short buffer", cast -> cast.solid.worlds(cast.shortBy(3 * STRIDE + 1))),
                refusal("a palette into a short buffer", cast -> cast.solid.palette(0, cast.shortBy(3 * STRIDE + 1))),
                refusal("draw at no key", cast -> cast.list.add(cast.flat, NaN)));
    }

    static Stream<Named<Consumer<Cast>>> ofAMixer() {
        return Stream.of(
                refusal("play another rig's clip", cast -> cast.flat.mixer().play(Playback.of(STRANGE_CLIP))),
                refusal("queue another rig's clip", cast -> cast.flat.mixer().queue(Playback.of(STRANGE_CLIP))),
                refusal("blend another rig's clip", cast -> cast.flat.mixer().blend(STRANGE_CLIP)),
                refusal("add to another rig's clip", cast -> cast.flat.mixer().setAdditive(STRANGE_CLIP, 0)),
                refusal(
                        "a layer with another rig's mask",
                        cast -> cast.flat.mixer().addLayer(Mask.none(STRANGER))),
                refusal(
                        "another rig's root motion",
                        cast -> cast.flat.mixer().setRootMotion(RootMotion.of(STRANGER, 0, RootMotion.Axis.X))),
                refusal("stop over a negative time", cast -> cast.solid.mixer().stop(-1)),
                refusal("half a blend position", cast -> cast.solid.mixer().setBlendPosition(1, NaN)),
                refusal("a clip's weight above 1", cast -> cast.solid.mixer().setWeight(SOLID.clip(0), 2)),
                refusal(
                        "play another rig's motion",
                        cast -> cast.flat
                                .motions()
                                .play(Motion.builder("strange").build().bind((Rig2D) STRANGER))));
    }

    /** Where it can, the bad argument comes after a good one, which must not be kept. */
    static Stream<Named<Consumer<Cast>>> ofASetter() {
        Quaternionf zero = new Quaternionf(0, 0, 0, 0);
        return Stream.of(
                refusal("a 2D position", cast -> cast.flat.placement().setPosition(1, NaN)),
                refusal("a 3D position", cast -> cast.solid.placement().translate(1, 1, NaN)),
                refusal("a 3D rotation", cast -> cast.solid.placement().setRotation(zero)),
                refusal("a 3D turn", cast -> cast.solid.placement().rotate(10, 0, 0, 0)),
                refusal("a 2D joint's position", cast -> cast.flat.base().setPosition(0, 1, NaN)),
                refusal("a 2D joint's turn", cast -> cast.flat.base().rotate(0, NaN)),
                refusal("a 2D joint's shear", cast -> cast.flat.pose().setShear(0, 1, NaN)),
                refusal("a resize", cast -> cast.flat.baseline().pose().resize(9, 2)),
                refusal("a 3D joint's scale", cast -> cast.solid.base().setScale(0, 2, 2, NaN)),
                refusal("a 3D joint's rotation", cast -> cast.solid.base().setRotation(0, zero)),
                refusal("the rotation of no joint", cast -> cast.solid.base().setRotation(9, new Quaternionf())),
                refusal("a 3D joint's turn", cast -> cast.solid.base().rotate(0, 10, 0, 0, 0)),
                refusal("a part's size", cast -> cast.flat.parts().setSize(0, 1, NaN)),
                refusal("a part's colour", cast -> cast.flat.parts().setColor(0, 0, 0, 2)),
                refusal("a part's picture", cast -> cast.flat.parts().setPicture(0, 9)),
                refusal("the hitbox's turn", cast -> cast.flat.hitbox().rotate(NaN)),
                refusal("the hitbox's place", cast -> cast.flat.hitbox().place(0, 0, 1, NaN)),
                refusal("a tint", cast -> cast.flat.appearance().setTint(0, 0, 2)),
                refusal("a flash", cast -> cast.flat.appearance().setFlash(0.5f, 0.5f, 0.5f, 2)),
                refusal("hiding no joint", cast -> cast.flat.appearance().setVisible(9, false)),
                refusal("no outfit", cast -> cast.flat.outfits().wear(9)),
                refusal("a 2D target", cast -> cast.flat.constraints().setTarget(0, 1, NaN)),
                refusal("a 3D target", cast -> cast.solid.constraints().setTarget(0, 1, 1, NaN)),
                refusal(
                        "a 3D target with no z",
                        cast -> cast.solid.constraints().setTarget(0, 1, 1)),
                refusal("a pole in 2D", cast -> cast.flat.constraints().setPole(0, 1, 1, 1)),
                refusal(
                        "a value that the constraint lacks",
                        cast -> cast.solid.constraints().setValue(0, Property.SOFTNESS, 1)));
    }

    @ParameterizedTest
    @MethodSource({"ofACrowd", "ofACharacter", "ofAMixer", "ofASetter"})
    void aRefusedCallChangesNothing(Consumer<Cast> call) {
        Cast refusing = new Cast(), untouched = new Cast();
        assertThatThrownBy(() -> call.accept(refusing)).isInstanceOf(RuntimeException.class);
        assertThat(refusing.floats).as("the destination").containsOnly(0);
        assertThat(refusing.buffer.position()).isZero();
        assertThat(refusing.list.size()).isZero();
        assertAlike(refusing, untouched);
        refusing.crowd.update(0.25);
        untouched.crowd.update(0.25);
        assertAlike(refusing, untouched);
    }

    private static void assertAlike(Cast one, Cast other) {
        for (int member = 0; member < one.actors.size(); member++) {
            for (Reading reading : Reading.values())
                assertThat(reading.of(one.actors.get(member)))
                        .as("%s of member %s", reading, member)
                        .isEqualTo(reading.of(other.actors.get(member)));
        }
    }
}
