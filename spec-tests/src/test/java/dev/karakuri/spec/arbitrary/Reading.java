package dev.karakuri.spec.arbitrary;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Appearance;
import dev.karakuri.characters.Bodies;
import dev.karakuri.characters.Character2D;
import dev.karakuri.characters.Character3D;
import dev.karakuri.characters.HitShapes;
import dev.karakuri.characters.MatrixLayout;
import dev.karakuri.characters.Snapshot;
import dev.karakuri.clip.Clip;
import dev.karakuri.draw.DrawList;
import dev.karakuri.mix.Layer;
import dev.karakuri.pose.Hitbox;
import dev.karakuri.pose.Parts;
import dev.karakuri.pose.Placement;
import dev.karakuri.pose.Pose2D;
import dev.karakuri.pose.Pose3D;
import dev.karakuri.rig.FootPlanting;
import dev.karakuri.rig.Locals2D;
import dev.karakuri.rig.Locals3D;
import dev.karakuri.rig.Rig;
import java.util.EnumMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.ToIntBiFunction;
import java.util.stream.IntStream;
import org.joml.Matrix3x2f;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector2d;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector4f;

/** Every way to look at a character, as a value that equals another only if their bits do. A new getter goes here. */
public enum Reading {
    HITBOX(flat(Reading::hitbox)),
    PARTS(flat(Reading::parts)),
    POSE(either(flat -> pose(flat.rig(), flat.pose()), solid -> pose(solid.rig(), solid.pose()))),
    BASE(either(flat -> pose(flat.rig(), flat.base()), solid -> pose(solid.rig(), solid.base()))),
    BASELINE(flat(flat -> pose(flat.rig(), flat.baseline().pose()))),
    MORPH_WEIGHTS(solid(solid ->
            each(solid.rig().jointCount(), joint -> written((dest, at) -> solid.morphWeights(joint, dest, at))))),
    CONSTRAINTS(actor ->
            each(actor.character().rig().constraints().size(), actor.character().constraints()::weight)),
    PLACEMENT(either(
            flat -> placement(flat, flat.placement().angle(), flat.placement().yUp()),
            solid -> placement(solid, solid.placement().z(), solid.placement().rotation(new Quaternionf())))),
    TRAVEL(actor -> Readings.travel(actor.character())),
    MIXER(actor -> each(actor.character().mixer().layerCount(), layer -> layer(actor, layer))),
    MOTIONS(flat(flat -> each(
            flat.motions().count(),
            run -> flat.motions().ticksLeft(flat.motions().get(run))))),
    QUEUED_MOTIONS(flat(flat -> flat.motions().queuedCount())),
    OUTFITS(flat(flat -> each(flat.rig().outfits().size(), flat.outfits()::isWorn))),
    APPEARANCE(flat(Reading::appearance)),
    STATE_CHECKSUM(actor -> actor.character().stateChecksum()),
    SOLVED_LOCALS(either(
            flat -> locals(flat.rig(), flat.solvedLocals()), solid -> locals(solid.rig(), solid.solvedLocals()))),
    ONE_JOINT(either(
            flat -> List.of(flat.world(0, new Matrix3x2f()), flat.toJoint(0, 1, 2, new Vector2f())),
            solid -> List.of(solid.world(0, new Matrix4f()), solid.toJoint(0, 1, 2, 3, new Vector3f())))),
    FEET(solid(Reading::feet)),
    WORLDS(actor -> written(actor.character()::worlds)),
    PALETTE(solid(solid -> written((dest, at) -> solid.palette(0, MatrixLayout.ROWS_3X4, dest, at)))),
    BODIES(actor -> actor.ragdolls().stream().map(Reading::bodies).toList()),
    HIT_SHAPES(either(Reading::hitShapes, Readings::capsules)),
    SWEEPS(actor -> Readings.sweeps(actor.character())),
    OUTLINE(flat(Reading::outline)),
    DRAW_LIST(flat(Reading::drawList)),
    CHECKSUM(actor -> actor.character().checksum()),
    COPY(actor -> actor.character().copy().checksum()),
    SAVED_STATE(Reading::savedState);

    @SuppressWarnings("ImmutableEnumChecker") // The functions keep nothing.
    private final Function<Actor, Object> read;

    Reading(Function<Actor, Object> read) {
        this.read = read;
    }

    public Object of(Actor actor) {
        return read.apply(actor);
    }

    /** Takes every reading. Those that need the least come first, so that no solve mends what they would show. */
    public static Map<Reading, Object> allOf(Actor actor) {
        Map<Reading, Object> all = new EnumMap<>(Reading.class);
        for (Reading reading : values()) all.put(reading, reading.of(actor));
        return all;
    }

    private static Function<Actor, Object> either(
            Function<Character2D, Object> in2D, Function<Character3D, Object> in3D) {
        return actor -> actor.character() instanceof Character2D flat
                ? in2D.apply(flat)
                : in3D.apply((Character3D) actor.character());
    }

    private static Function<Actor, Object> flat(Function<Character2D, Object> read) {
        return either(read, solid -> List.of());
    }

    private static Function<Actor, Object> solid(Function<Character3D, Object> read) {
        return either(flat -> List.of(), read);
    }

    private static List<Object> each(int count, IntFunction<Object> read) {
        return IntStream.range(0, count).mapToObj(read).toList();
    }

    private static List<Float> written(ToIntBiFunction<float[], Integer> write) {
        float[] dest = new float[RigSketch.MOST_JOINTS * 16];
        return Readings.floats(dest, 0, write.applyAsInt(dest, 0));
    }

    private static Object pose(Rig rig, Pose2D pose) {
        return each(
                rig.jointCount(),
                joint -> List.of(
                        pose.x(joint),
                        pose.y(joint),
                        pose.angle(joint),
                        pose.scaleX(joint),
                        pose.scaleY(joint),
                        pose.shearX(joint),
                        pose.shearY(joint),
                        pose.inherit(joint)));
    }

    private static Object pose(Rig rig, Pose3D pose) {
        return each(
                rig.jointCount(),
                joint -> List.of(
                        pose.position(joint, new Vector3f()),
                        pose.rotation(joint, new Quaternionf()),
                        pose.scale(joint, new Vector3f())));
    }

    private static Object locals(Rig rig, Locals2D locals) {
        return each(
                rig.jointCount(),
                joint -> List.of(
                        locals.x(joint),
                        locals.y(joint),
                        locals.angle(joint),
                        locals.scaleX(joint),
                        locals.scaleY(joint),
                        locals.shearX(joint),
                        locals.shearY(joint)));
    }

    private static Object locals(Rig rig, Locals3D locals) {
        return each(
                rig.jointCount(),
                joint -> List.of(
                        locals.position(joint, new Vector3f()),
                        locals.rotation(joint, new Quaternionf()),
                        locals.scale(joint, new Vector3f())));
    }

    private static Object placement(AnimatedCharacter character, Object... more) {
        Placement placement = character.placement();
        return List.of(
                placement.x(),
                placement.y(),
                placement.scale(),
                placement.mirrored(),
                List.of(more),
                character.host() != null);
    }

    private static Object layer(Actor actor, int index) {
        Layer layer = actor.layer(index);
        Clip clip = layer.current();
        return clip == null
                ? layer.weight()
                : List.of(layer.weight(), clip.name(), layer.time(clip), layer.phase(clip), layer.isFinished(clip));
    }

    private static Object feet(Character3D character) {
        return IntStream.range(0, character.rig().constraints().size())
                .filter(constraint -> character.rig().constraints().get(constraint) instanceof FootPlanting)
                .mapToObj(character::feet)
                .map(feet -> List.of(feet.position(0, new Vector3f()), feet.isLocked(0)))
                .toList();
    }

    private static Object hitbox(Character2D character) {
        Hitbox box = character.hitbox();
        return List.of(
                box.point(1, 1, new Vector2d()),
                box.size(new Vector2f()),
                box.pivot(new Vector2f()),
                box.angle(),
                box.contains(1, 1),
                box.overlaps(box));
    }

    private static Object parts(Character2D character) {
        Parts parts = character.parts();
        return each(
                character.rig().parts().size(),
                part -> List.of(
                        parts.size(part, new Vector2f()),
                        parts.pivot(part, new Vector2f()),
                        parts.color(part, new Vector3f()),
                        parts.opacity(part),
                        parts.depth(part),
                        parts.flipped(part),
                        parts.picture(part)));
    }

    private static Object appearance(Character2D character) {
        Appearance appearance = character.appearance();
        return List.of(
                appearance.tint(new Vector3f()),
                appearance.opacity(),
                appearance.flash(),
                each(character.rig().jointCount(), appearance::isVisible));
    }

    private static Object hitShapes(Character2D character) {
        HitShapes shapes = character.hitShapes();
        return List.of(
                shapes.along(-9, -9, 9, 9),
                each(character.rig().parts().size(), part -> written((dest, at) -> shapes.positions(part, dest, at))));
    }

    private static Object bodies(Bodies bodies) {
        return each(
                bodies.count(),
                body -> List.of(
                        bodies.isSet(body),
                        bodies.position(body, new Vector3f()),
                        bodies.rotation(body, new Quaternionf()),
                        bodies.velocity(body, new Vector3f()),
                        bodies.angularVelocity(body, new Vector3f())));
    }

    private static Object outline(Character2D character) {
        Vector2f min = new Vector2f(), max = new Vector2f();
        return List.of(character.bounds(min, max), min, max, character.partAt(1, 1));
    }

    private static Object drawList(Character2D character) {
        DrawList list = DrawList.yDown();
        list.add(character);
        return each(
                list.size(),
                entry -> List.of(
                        list.pictureId(entry),
                        list.color(entry, new Vector4f()),
                        written((dest, at) -> list.positions(entry, dest, at))));
    }

    private static Object savedState(Actor actor) {
        Snapshot snapshot = new Snapshot();
        snapshot.save(actor.character());
        return HexFormat.of().formatHex(actor.repertoire().catalog().encode(snapshot));
    }
}
