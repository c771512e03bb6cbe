package dev.karakuri.spec.arbitrary;

import static dev.karakuri.spec.arbitrary.Call.call;
import static dev.karakuri.spec.arbitrary.Values.anyOf;
import static dev.karakuri.spec.arbitrary.Values.byShare;
import static dev.karakuri.spec.arbitrary.Values.flags;
import static dev.karakuri.spec.arbitrary.Values.numbers;
import static dev.karakuri.spec.arbitrary.Values.picks;

import dev.karakuri.characters.Bodies;
import dev.karakuri.characters.Catalog;
import dev.karakuri.characters.Character3D;
import dev.karakuri.characters.Feet;
import dev.karakuri.constraint.Constraints;
import dev.karakuri.mix.Layer;
import dev.karakuri.mix.Mask;
import dev.karakuri.mix.Playback;
import dev.karakuri.mix.machine.BoundMachine;
import dev.karakuri.mix.machine.BoundState;
import dev.karakuri.motion.BoundMotion;
import dev.karakuri.motion.Motions;
import dev.karakuri.rig.Constraint;
import dev.karakuri.rig.FootPlanting;
import dev.karakuri.rig.Ik3D;
import dev.karakuri.rig.Rig2D;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Tuple;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * All that a game may do to a character. A new kind of call is one more entry here. It must fit any rig, by doing
 * nothing where it does not apply, and must take a point of the world through {@link Actor#x}.
 */
public final class Calls {
    private static final String UPDATE = "update";

    private Calls() {}

    /** Changes and updates, in equal numbers. */
    static Arbitrary<Call<Actor>> any() {
        return anyOf(List.of(
                changes(),
                call(UPDATE, steps(), (actor, dt) -> actor.character().update(dt))));
    }

    /** Calls that let no time pass. */
    static Arbitrary<Call<Actor>> changes() {
        return byShare(List.of(Tuple.of(6, changesThatIgnoreThePose()), Tuple.of(1, byThePose())));
    }

    /** Those whose effect does not depend on when the character was last evaluated. */
    static Arbitrary<Call<Actor>> changesThatIgnoreThePose() {
        return byShare(List.of(
                Tuple.of(8, starts()),
                Tuple.of(10, mixing()),
                Tuple.of(5, steering()),
                Tuple.of(2, placing()),
                Tuple.of(1, posing()),
                Tuple.of(3, constraining()),
                Tuple.of(2, moving()),
                Tuple.of(1, dressing())));
    }

    static Arbitrary<Double> steps() {
        return Arbitraries.of(1.0 / 64, 1.0 / 64, 1.0 / 64, 0.0, 0.1, 1.7);
    }

    public static boolean isUpdate(Call<Actor> call) {
        return call.name().equals(UPDATE);
    }

    private static Arbitrary<Call<Actor>> starts() {
        return byShare(List.of(
                Tuple.of(10, start("play", Layer::play)),
                Tuple.of(4, start("blend", Layer::blend)),
                Tuple.of(2, start("queue", Layer::queue)),
                Tuple.of(1, start("restart", Layer::restart))));
    }

    private static Arbitrary<Call<Actor>> start(String name, BiConsumer<Layer, Playback> how) {
        return call(
                name,
                picks(),
                PlaybackSketch.any(),
                (actor, layer, playback) -> how.accept(actor.layer(layer), playback.build(actor.repertoire())));
    }

    private static Arbitrary<Call<Actor>> steering() {
        return anyOf(List.of(
                call(
                        "playMachine",
                        picks(),
                        MachineSketch.any(),
                        (actor, layer, sketch) ->
                                actor.layer(layer).run(actor.repertoire().machine(sketch))),
                call("goTo", picks(), Arbitraries.of("once", "space", "within"), (actor, layer, name) -> {
                    BoundState on = actor.layer(layer).state();
                    if (on != null) actor.layer(layer).goTo(on.machine().state(name), 0.2);
                }),
                call(
                        "inertialize",
                        picks(),
                        PlaybackSketch.any(),
                        (actor, layer, playback) -> actor.layer(layer)
                                .play(playback.build(actor.repertoire()).inertialized(0.3))),
                call(
                        "setTravelSpeed",
                        picks(),
                        numbers(0, 2),
                        (actor, layer, speed) -> actor.layer(layer).setTravelSpeed(speed)),
                call(
                        "setModelSpaceMask",
                        picks(),
                        picks(),
                        (actor, layer, top) -> actor.layer(layer)
                                .setMask(actor.repertoire()
                                        .define(
                                                List.of("model mask", actor.joint(top)),
                                                () -> Mask.below(
                                                                actor.character()
                                                                        .rig(),
                                                                actor.joint(top))
                                                        .inModelSpace(),
                                                Catalog.Builder::add))),
                call("warpTravel", picks(), Point.within(3), Calls::warpTravel),
                inputs(),
                inputs()));
    }

    private static void warpTravel(Actor actor, int clip, Point to) {
        if (actor.repertoire().rootMotion() == null
                || actor.clip(clip).animation().windows().isEmpty()) return;
        setRootMotion(actor, true);
        actor.character().mixer().warpTravel(actor.clip(clip), "window", actor.x(to), to.y(), to.z(), 30);
    }

    /** Sets the parameters that every sketched machine has. */
    public static Arbitrary<Call<Actor>> inputs() {
        Function<Actor, BoundMachine> plain = actor -> actor.repertoire().machine(new MachineSketch(List.of()));
        return anyOf(List.of(
                call(
                        "fire",
                        Arbitraries.of(0.0, 0.0, 0.7),
                        (actor, kept) -> actor.character()
                                .parameters()
                                .fire(plain.apply(actor).trigger("trigger"), kept)),
                call(
                        "setFlag",
                        flags(),
                        (actor, on) -> actor.character()
                                .parameters()
                                .set(plain.apply(actor).flag("flag"), on)),
                call(
                        "setNumber",
                        numbers(0, 1),
                        (actor, value) -> actor.character()
                                .parameters()
                                .set(plain.apply(actor).number("number"), value))));
    }

    private static Arbitrary<Call<Actor>> mixing() {
        Arbitrary<Float> weights = Arbitraries.of(0.5f, 0f, 1f);
        return anyOf(List.of(
                call(
                        "stop",
                        picks(),
                        Arbitraries.of(0.0, 0.3),
                        (actor, layer, fade) -> actor.layer(layer).stop(fade)),
                call(
                        "stopClip",
                        picks(),
                        picks(),
                        (actor, layer, clip) -> actor.layer(layer).stop(actor.clip(clip))),
                call(
                        "seek",
                        picks(),
                        picks(),
                        numbers(-1, 2),
                        (actor, layer, clip, time) -> actor.layer(layer).seek(actor.clip(clip), time)),
                call(
                        "setSpeed",
                        picks(),
                        picks(),
                        numbers(-2, 2),
                        (actor, layer, clip, speed) -> actor.layer(layer).setSpeed(actor.clip(clip), speed)),
                call(
                        "setPaused",
                        picks(),
                        picks(),
                        flags(),
                        (actor, layer, clip, paused) -> actor.layer(layer).setPaused(actor.clip(clip), paused)),
                call(
                        "setClipWeight",
                        picks(),
                        picks(),
                        weights,
                        (actor, layer, clip, weight) -> actor.layer(layer).setWeight(actor.clip(clip), weight)),
                call(
                        "setWeight",
                        picks(),
                        weights,
                        (actor, layer, weight) -> actor.layer(layer).setWeight(weight)),
                call("setMask", picks(), picks(), picks(), Calls::setMask),
                call("clearMask", picks(), (actor, layer) -> actor.layer(layer).setMask(null)),
                call(
                        "setAdditive",
                        picks(),
                        picks(),
                        (actor, layer, clip) -> actor.layer(layer).setAdditive(actor.clip(clip), 0.5)),
                call(
                        "setOverride",
                        picks(),
                        (actor, layer) -> actor.layer(layer).setOverride()),
                call(
                        "setBlendPosition",
                        picks(),
                        numbers(-1, 2),
                        (actor, layer, x) -> actor.layer(layer).setBlendPosition(x)),
                call("setRootMotion", Arbitraries.of(true, false), Calls::setRootMotion),
                call("addLayer", Calls::addLayer)));
    }

    private static void setMask(Actor actor, int layer, int top, int halved) {
        Mask mask = actor.repertoire()
                .define(
                        List.of("mask", actor.joint(top), actor.joint(halved)),
                        () -> Mask.below(actor.character().rig(), actor.joint(top))
                                .with(actor.joint(halved), 0.5f),
                        Catalog.Builder::add);
        actor.layer(layer).setMask(mask);
    }

    private static void setRootMotion(Actor actor, boolean on) {
        actor.character().mixer().setRootMotion(on ? actor.repertoire().rootMotion() : null);
    }

    private static void addLayer(Actor actor) {
        if (actor.character().mixer().layerCount() < 3)
            actor.character().mixer().addLayer();
    }

    private static Arbitrary<Call<Actor>> placing() {
        return anyOf(List.of(
                call("setPosition", Point.within(9), (actor, at) -> {
                    actor.if2D(flat -> flat.placement().setPosition(actor.x(at), at.y()));
                    actor.if3D(solid -> solid.placement().setPosition(actor.x(at), at.y(), at.z()));
                }),
                call("translate", Point.within(2), (actor, by) -> {
                    actor.if2D(flat -> flat.placement().translate(actor.x(by), by.y()));
                    actor.if3D(solid -> solid.placement().translate(actor.x(by), by.y(), by.z()));
                }),
                call(
                        "setSweeping",
                        Arbitraries.of(true, true, false),
                        (actor, on) -> Readings.hits(actor.character()).setSweeping(on)),
                call("setRotation", Point.within(180), (actor, turn) -> {
                    actor.if2D(flat -> flat.placement().setAngle(turn.z()));
                    actor.if3D(solid -> solid.placement().setRotation(turn.rotation()));
                }),
                call(
                        "setScale",
                        numbers(0.5, 2),
                        (actor, scale) -> actor.character().placement().setScale(scale)),
                call(
                        "setMirrored",
                        flags(),
                        (actor, mirrored) -> actor.character().placement().setMirrored(mirrored ^ actor.reflected())),
                call(
                        "setAutomatic",
                        flags(),
                        (actor, automatic) -> actor.character().travel().setAutomatic(automatic)),
                call(
                        "setTimeScale",
                        Arbitraries.of(1.0, 0.5, 2.0),
                        (actor, scale) -> actor.character().setTimeScale(scale))));
    }

    private static Arbitrary<Call<Actor>> posing() {
        return anyOf(List.of(
                call("turnBase", picks(), Point.within(180), (actor, joint, turn) -> {
                    actor.if2D(flat -> flat.base().setAngle(actor.joint(joint), turn.z()));
                    actor.if3D(solid -> solid.base().setRotation(actor.joint(joint), turn.rotation()));
                }),
                call("moveBase", picks(), Point.within(1), (actor, joint, at) -> {
                    actor.if2D(flat -> flat.base().setPosition(actor.joint(joint), at.x(), at.y()));
                    actor.if3D(solid -> solid.base().setPosition(actor.joint(joint), at.x(), at.y(), at.z()));
                }),
                call(
                        "captureBaseline",
                        actor -> actor.if2D(flat -> flat.baseline().capture())),
                call(
                        "restoreBaseline",
                        actor -> actor.if2D(flat -> flat.baseline().restore()))));
    }

    private static Arbitrary<Call<Actor>> byThePose() {
        return anyOf(List.of(
                call(
                        "placeHitbox",
                        Point.within(9),
                        (actor, at) -> actor.if2D(flat -> flat.hitbox().place(1, 1, actor.x(at), at.y()))),
                call(
                        "slideHitbox",
                        Point.within(9),
                        (actor, by) -> actor.if2D(flat -> flat.hitbox().slide(by.x(), by.y()))),
                call(
                        "mirrorHitbox",
                        flags(),
                        (actor, mirrored) ->
                                actor.if2D(flat -> flat.hitbox().setMirrored(mirrored ^ actor.reflected()))),
                call(
                        "fallAndGetUp",
                        Point.within(3),
                        PlaybackSketch.any(),
                        Arbitraries.of(0.4, 0.0),
                        (actor, at, playback, seconds) -> {
                            setBody(actor, 0, at, at);
                            actor.ragdolls()
                                    .forEach(bodies -> bodies.fadeInto(playback.build(actor.repertoire()), seconds));
                        }),
                call(
                        "setPoseInterval",
                        Arbitraries.of(1, 1, 3, 0),
                        (actor, frames) -> actor.character().setPoseInterval(frames, 1)),
                call("turnPose", picks(), numbers(-180, 180), (actor, joint, degrees) -> {
                    actor.if2D(flat -> flat.pose().rotate(actor.joint(joint), degrees));
                    actor.if3D(solid -> solid.pose().rotate(actor.joint(joint), degrees, 1, 2, 3));
                })));
    }

    private static Arbitrary<Call<Actor>> constraining() {
        return anyOf(List.of(
                call(
                        "setTarget",
                        picks(),
                        Point.within(3),
                        (actor, pick, at) -> actor.withConstraint(
                                Constraint.class, pick, (all, one) -> all.setTarget(one, actor.x(at), at.y(), at.z()))),
                call("setBody", picks(), Point.within(3), Point.within(180), Calls::setBody),
                call("clearBodies", actor -> actor.ragdolls().forEach(Bodies::clear)),
                call(
                        "clearTarget",
                        picks(),
                        (actor, pick) -> actor.withConstraint(Constraint.class, pick, Constraints::clearTarget)),
                call(
                        "setPole",
                        picks(),
                        Point.within(3),
                        (actor, pick, at) -> actor.withConstraint(
                                Ik3D.class, pick, (all, one) -> all.setPole(one, actor.x(at), at.y(), at.z()))),
                call("setGround", picks(), Point.within(1), Point.within(1), Calls::setGround),
                call(
                        "clearGround",
                        picks(),
                        (actor, pick) -> actor.withConstraint(
                                FootPlanting.class,
                                pick,
                                (all, one) -> feet(actor, one).clearGround(0))),
                call("setTargetRotation", picks(), Point.within(180), Calls::setTargetRotation),
                call(
                        "setWind",
                        Point.within(3),
                        (actor, wind) -> actor.character().constraints().setWind(actor.x(wind), wind.y(), wind.z())),
                call(
                        "resetConstraint",
                        picks(),
                        (actor, pick) -> actor.withConstraint(Constraint.class, pick, Constraints::reset)),
                call(
                        "setConstraintWeight",
                        picks(),
                        Arbitraries.of(0f, 0.4f, 1f),
                        (actor, pick, weight) -> actor.withConstraint(
                                Constraint.class, pick, (all, one) -> all.setWeight(one, weight)))));
    }

    private static void setBody(Actor actor, int pick, Point at, Point turn) {
        Quaternionf rotation = turn.rotation();
        if (actor.reflected()) rotation.set(rotation.x, -rotation.y, -rotation.z, rotation.w);
        for (Bodies bodies : actor.ragdolls())
            bodies.set(pick % bodies.count(), new Vector3f(actor.x(at), at.y(), at.z()), rotation);
    }

    private static Feet feet(Actor actor, int constraint) {
        return ((Character3D) actor.character()).feet(constraint);
    }

    private static void setGround(Actor actor, int pick, Point at, Point lean) {
        actor.withConstraint(
                FootPlanting.class,
                pick,
                (all, one) -> feet(actor, one).setGround(0, actor.x(at), at.y(), at.z(), actor.x(lean), 1, lean.z()));
    }

    private static void setTargetRotation(Actor actor, int pick, Point turn) {
        Quaternionf rotation = new Quaternionf(turn.rotation());
        if (actor.reflected()) rotation.set(rotation.x, -rotation.y, -rotation.z, rotation.w);
        actor.withConstraint(Ik3D.class, pick, (all, one) -> {
            if (((Ik3D) actor.character().rig().constraints().get(one)).turnsTip())
                all.setTargetRotation(one, rotation);
        });
    }

    private static Arbitrary<Call<Actor>> moving() {
        return anyOf(List.of(
                motion("playMotion", Motions::play),
                motion("playMotionFirst", Motions::playFirst),
                motion("stopMotion", Motions::stop),
                motion("ensureMotionPlays", Motions::ensurePlaying),
                motion("queueMotion", Motions::queue),
                motion(
                        "queueMotionAfterTheFirst",
                        (motions, next) -> motions.queueAfter(motions.count() == 0 ? next : motions.get(0), next)),
                motion("cancelMotion", Motions::cancel),
                call(
                        "cancelAllMotions",
                        actor -> actor.if2D(flat -> flat.motions().cancelAll())),
                call(
                        "setSmoothing",
                        flags(),
                        (actor, on) -> actor.if2D(flat -> flat.motions().setSmoothing(on)))));
    }

    private static Arbitrary<Call<Actor>> motion(String name, BiConsumer<Motions, BoundMotion> how) {
        return call(
                name,
                picks(),
                (actor, pick) -> actor.if2D(
                        flat -> how.accept(flat.motions(), actor.repertoire().motion(pick))));
    }

    private static Arbitrary<Call<Actor>> dressing() {
        return anyOf(List.of(
                call(
                        "wear",
                        picks(),
                        (actor, pick) -> actor.withOneOf(
                                Rig2D::outfits,
                                pick,
                                (flat, outfit) -> flat.outfits().wear(outfit))),
                call("takeOffAll", actor -> actor.if2D(flat -> flat.outfits().takeOffAll())),
                call(
                        "setPartSize",
                        picks(),
                        Point.of(numbers(1, 9)),
                        (actor, pick, size) -> actor.withOneOf(
                                Rig2D::parts, pick, (flat, part) -> flat.parts().setSize(part, size.x(), size.y()))),
                call(
                        "setVisible",
                        picks(),
                        flags(),
                        (actor, joint, visible) ->
                                actor.if2D(flat -> flat.appearance().setVisible(actor.joint(joint), visible)))));
    }
}
