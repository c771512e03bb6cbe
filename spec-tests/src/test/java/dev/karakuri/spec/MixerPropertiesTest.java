package dev.karakuri.spec;

import static dev.karakuri.spec.arbitrary.Call.call;
import static dev.karakuri.spec.arbitrary.Values.byShare;
import static dev.karakuri.spec.arbitrary.Values.lists;
import static dev.karakuri.spec.arbitrary.Values.sometimes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Character2D;
import dev.karakuri.characters.Character3D;
import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Clip;
import dev.karakuri.clip.Track;
import dev.karakuri.mix.Layer;
import dev.karakuri.mix.Mixer;
import dev.karakuri.mix.Playback;
import dev.karakuri.mix.RootMotion;
import dev.karakuri.motion.BoundMotion;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.spec.arbitrary.Actor;
import dev.karakuri.spec.arbitrary.Call;
import dev.karakuri.spec.arbitrary.Calls;
import dev.karakuri.spec.arbitrary.ClipSketch;
import dev.karakuri.spec.arbitrary.GameModifiers;
import dev.karakuri.spec.arbitrary.MotionSketch;
import dev.karakuri.spec.arbitrary.PlaybackSketch;
import dev.karakuri.spec.arbitrary.Reading;
import dev.karakuri.spec.arbitrary.Repertoire;
import dev.karakuri.spec.arbitrary.RigSketch;
import dev.karakuri.spec.arbitrary.Scene;
import dev.karakuri.spec.arbitrary.Sketches;
import dev.karakuri.spec.arbitrary.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** What holds of the mixer over arbitrary rigs, clips and calls. */
class MixerPropertiesTest implements Sketches {
    private static final double STEP = 1.0 / 64;

    @Seeded
    void posesStayFiniteAndRotationsStayUnit(@ForAll("scenes") Scene scene, @ForAll("calls") List<Call<Actor>> calls) {
        Actor actor = scene.build().newActor();
        for (Call<Actor> call : calls) {
            call.on(actor);
            if (!Calls.isUpdate(call)) continue;
            float[] worlds = Space.worlds(actor.character());
            assertThat(IntStream.range(0, worlds.length).filter(at -> !Float.isFinite(worlds[at])))
                    .as("where the matrices are not finite")
                    .isEmpty();
            if (actor.character() instanceof Character3D solid) {
                float scale = Math.abs(solid.pose().scale(0, new Vector3f()).x);
                assertThat(Space.world(solid, 0).getScale(new Vector3f()).x
                                / solid.placement().scale())
                        .isCloseTo(scale, within(1e-4f));
                assertThat(solid.pose().rotation(0, new Quaternionf()).lengthSquared())
                        .isCloseTo(1, within(1e-5f));
            }
        }
    }

    /** A mixer of two layers, and still poses that fade in and out over a second. */
    record Fader(Mixer mixer, List<Clip> poses) {
        Playback playback(int pose, boolean delayed) {
            return Playback.of(poses.get(pose)).fadeIn(1).fadeOut(1).looping().delay(delayed ? 0.1 : 0);
        }
    }

    private static Arbitrary<Call<Fader>> fade(String name, BiConsumer<Layer, Playback> how) {
        return call(
                name,
                Values.below(2),
                Values.below(6),
                sometimes(4),
                (fader, layer, pose, delayed) -> how.accept(fader.mixer().layer(layer), fader.playback(pose, delayed)));
    }

    @Provide
    Arbitrary<List<Call<Fader>>> fades() {
        Arbitrary<Call<Fader>> fades = byShare(List.of(
                Tuple.of(3, fade("play", Layer::play)),
                Tuple.of(2, fade("blend", Layer::blend)),
                Tuple.of(1, fade("queue", Layer::queue)),
                Tuple.of(1, fade("stop", (layer, playback) -> layer.stop(1))),
                Tuple.of(1, fade("stopClip", (layer, playback) -> layer.stop(playback.clip()))),
                Tuple.of(4, call("wait", fader -> {}))));
        return lists(fades, 0, 400);
    }

    @Seeded
    void fadesExplainEveryChange(@ForAll Space space, @ForAll("fades") List<Call<Fader>> fades) {
        Rig rig = space.chain("arm");
        AnimatedCharacter character = Space.character(rig);
        character.mixer().addLayer();
        List<Clip> poses = IntStream.range(0, 6)
                .mapToObj(i -> i == 0
                        ? Space.clip(rig, "empty")
                        : Space.clip(rig, "pose", space.xs("arm", 0, i * 2), space.angles("arm", 0, i * 30)))
                .toList();
        for (Call<Fader> fade : fades) {
            double x = Space.x(character, "arm"), angle = Space.angle(character, "arm");
            fade.on(new Fader(character.mixer(), poses));
            character.update(0);
            assertThat(Space.x(character, "arm")).isCloseTo(x, within(1e-4));
            assertThat(Space.angle(character, "arm")).isCloseTo(angle, within(1e-3));
            character.update(STEP);
            // Each fade that is followed covers at most 1/64 of the range of 10 in a step.
            assertThat(Space.x(character, "arm")).isCloseTo(x, within(2 * (Layer.MAX_FADES + 1) * 10 * STEP));
        }
    }

    @Seeded
    void weightsOfZeroAndOneGiveTheExactEndPoses(
            @ForAll("rigs") RigSketch sketch, @ForAll("clips") ClipSketch below, @ForAll("clips") ClipSketch above) {
        Rig rig = sketch.build();
        Playback lower = Playback.of(below.build(rig)), upper = Playback.of(above.build(rig));
        AnimatedCharacter layered = Space.playing(lower), alone = Space.playing(lower);
        Layer layer = layered.mixer().addLayer();
        layer.play(upper);
        layer.setWeight(0);
        layered.update(0.3);
        alone.update(0.3);
        Space.assertClose(Space.worlds(layered), Space.worlds(alone), 0f);
        layer.setWeight(1);
        layered.mixer().play(upper.speed(0));
        layered.update(0);
        alone.mixer().play(upper);
        alone.update(0.3);
        Space.assertClose(Space.worlds(layered), Space.worlds(alone), 0f);
    }

    @Seeded
    void skippingEvaluationChangesNoLaterBit(
            @ForAll("scenes") Scene scene, @ForAll("changes") List<Call<Actor>> changes) {
        Actor seen = scene.build().newActor(), hidden = seen.repertoire().newActor();
        for (int frame = 1; frame <= changes.size(); frame++) {
            changes.get(frame - 1).on(seen);
            changes.get(frame - 1).on(hidden);
            seen.character().evaluate();
            seen.character().update(0.03);
            hidden.character().advance(0.03);
            if (frame % 10 != 0 && frame < changes.size()) continue;
            hidden.character().evaluate();
            hidden.character().solve();
            // A modifier that remembers takes one long step where solves were skipped.
            Reading compared = GameModifiers.areIn(seen.character().rig()) ? Reading.POSE : Reading.CHECKSUM;
            assertThat(compared.of(hidden)).isEqualTo(compared.of(seen));
        }
    }

    @Seeded
    void eventsDoNotDependOnHowTimeWasSplit(
            @ForAll("scenes") Scene scene, @ForAll("playbacks") List<PlaybackSketch> playbacks) {
        Repertoire repertoire = scene.build();
        AnimatedCharacter whole = Space.playing(playbacks.get(0).build(repertoire));
        playbacks.stream().skip(1).forEach(playback -> whole.mixer().queue(playback.build(repertoire)));
        AnimatedCharacter split = whole.copy();
        whole.update(5);
        List<String> heard = new ArrayList<>();
        for (int step = 0; step < 300; step++) {
            split.frame();
            heard.addAll(Space.heard(split));
        }
        assertThat(heard).isNotEmpty().isEqualTo(Space.heard(whole));
    }

    @Provide
    Arbitrary<RigSketch> smallRigs() {
        return RigSketch.skeletons(4, false);
    }

    @Seeded
    void rootMotionMovesThePlacementAndNotTheJoints(
            @ForAll("smallRigs") RigSketch sketch,
            @ForAll("clips") ClipSketch clip,
            @ForAll("picks") int pick,
            @ForAll boolean mirrored) {
        Rig rig = sketch.build();
        int joint = rig.joint(Values.joint(rig, pick));
        // Only that joint moves, since its ancestors are taken to be at rest.
        Animation.Builder own = Animation.builder("own").lastingAtLeast(1);
        clip.build(rig).animation().tracks().stream()
                .filter(track -> track.target().equals(rig.jointNames().get(joint)))
                .forEach(own::track);
        Playback playback = Playback.of(Clip.of(rig, own.build()));
        AnimatedCharacter plain = Space.playing(playback), travelling = Space.playing(playback);
        travelling.mixer().setRootMotion(RootMotion.of(rig, joint, RootMotion.Axis.X, RootMotion.Axis.values()));
        for (AnimatedCharacter each : List.of(plain, travelling)) {
            each.placement().setMirrored(mirrored);
            each.placement().setScale(2);
            for (int step = 0; step < 7; step++) each.update(0.11);
        }
        Space.assertClose(Space.world(travelling, joint), Space.world(plain, joint), 1e-3f);
    }

    @Seeded
    void aBakedMotionShowsWhatTheMotionDoesOnEveryTick(
            @ForAll("figures") RigSketch figure, @ForAll("motions") MotionSketch sketch) {
        Rig2D rig = figure.build2D();
        BoundMotion motion = sketch.build("baked", rig.jointCount()).toBuilder()
                .looping(false)
                .build()
                .bind(rig);
        Character2D moved = Character2D.of(rig), played = Character2D.of(rig);
        played.mixer().play(Playback.of(Clip.of(rig, moved.bake(motion))));
        moved.motions().play(motion);
        while (moved.motions().count() > 0) {
            moved.frame();
            played.frame();
            Space.assertClose(Space.drawing(played), Space.drawing(moved), 0.02f);
            assertThat(Space.heard(played).stream().filter(word -> !word.matches("(start|end) .*")))
                    .isEqualTo(Space.heard(moved));
        }
    }

    @Test
    void steppedValuesSwitchHalfwayThroughAFade() {
        Rig2D rig = new Dice(1).figure(1);
        Character2D figure = (Character2D) Space.playing(Playback.of(Space.clip(
                        rig, "b", Track.of("j0", Property.PICTURE).show(0, "b").build()))
                .fadeIn(1));
        figure.update(0.49);
        assertThat(figure.parts().picture(0)).isZero();
        figure.update(0.01);
        assertThat(figure.parts().picture(0)).isEqualTo(1);
    }
}
