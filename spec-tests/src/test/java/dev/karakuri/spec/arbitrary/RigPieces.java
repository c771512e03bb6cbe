package dev.karakuri.spec.arbitrary;

import static dev.karakuri.spec.arbitrary.Call.call;
import static dev.karakuri.spec.arbitrary.Settings.setting;
import static dev.karakuri.spec.arbitrary.Values.anyOf;
import static dev.karakuri.spec.arbitrary.Values.flags;
import static dev.karakuri.spec.arbitrary.Values.numbers;
import static dev.karakuri.spec.arbitrary.Values.picks;

import dev.karakuri.rig.Aim3D;
import dev.karakuri.rig.Box;
import dev.karakuri.rig.ChainIk;
import dev.karakuri.rig.Clipping;
import dev.karakuri.rig.Drive2D;
import dev.karakuri.rig.DriveRule;
import dev.karakuri.rig.Follow2D;
import dev.karakuri.rig.FootPlanting;
import dev.karakuri.rig.HitShape3D;
import dev.karakuri.rig.Ik2D;
import dev.karakuri.rig.Ik3D;
import dev.karakuri.rig.Inherit;
import dev.karakuri.rig.JointLimit;
import dev.karakuri.rig.Look3D;
import dev.karakuri.rig.Mesh;
import dev.karakuri.rig.Modifier;
import dev.karakuri.rig.ModifierKind;
import dev.karakuri.rig.Outfit;
import dev.karakuri.rig.Part;
import dev.karakuri.rig.Picture;
import dev.karakuri.rig.Ragdoll;
import dev.karakuri.rig.Sequence;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import org.joml.Vector3f;

/** All that a rig may have beside its joints. A new kind of modifier is one more entry here. */
final class RigPieces {
    private RigPieces() {}

    static Arbitrary<Call<RigDraft>> flat() {
        Arbitrary<Settings<Ik2D>> iks = Settings.allOf(List.of(
                setting("weight", 30, numbers(0, 1), Ik2D::weight),
                setting("softness", 30, numbers(0, 1), Ik2D::softness),
                setting("bendsPositive", 50, flags(), Ik2D::bendsPositive),
                setting("stretches", 30, flags(), Ik2D::stretches),
                setting("keepsVolume", 30, flags(), Ik2D::keepsVolume),
                setting("keepsElbowOffset", 30, flags(), Ik2D::keepsElbowOffset),
                setting("compresses", 30, flags(), Ik2D::compresses)));
        Arbitrary<Settings<Follow2D>> follows = Settings.allOf(List.of(
                setting("weight", 50, numbers(0, 1), (Follow2D follow, Float weight) -> follow.weight(weight)),
                setting("angleOffset", 30, numbers(-90, 90), (follow, by) -> follow.offset(Follow2D.Aspect.ANGLE, by)),
                setting("local", 70, flags(), Follow2D::local),
                setting("relative", 50, flags(), Follow2D::relative)));
        return anyOf(List.of(
                hitboxes(),
                call("yUp", rig -> rig.flat.yUp(true)),
                call(
                        "shear",
                        picks(),
                        Point.within(30),
                        (rig, joint, by) -> rig.flat.changeJoint(rig.joint(joint), each -> each.shear(by.x(), by.y()))),
                call(
                        "inherit",
                        picks(),
                        Arbitraries.of(Inherit.class),
                        (rig, joint, what) -> rig.flat.changeJoint(rig.joint(joint), each -> each.inherit(what))),
                call(
                        "pointingIk",
                        picks(),
                        picks(),
                        iks,
                        (rig, joint, target, settings) ->
                                rig.flat.constraint(settings.appliedTo(Ik2D.of(rig.newName(), rig.joint(joint))
                                        .tip(1, 0)
                                        .target(rig.target(target))))),
                call("limbIk", picks(), picks(), iks, RigPieces::addLimbIk),
                chains(0, (rig, chain) -> rig.flat.constraint(chain)),
                call(
                        "follow",
                        picks(),
                        picks(),
                        follows,
                        (rig, joint, target, settings) -> rig.flat.constraint(settings.appliedTo(
                                Follow2D.of(rig.newName(), rig.joint(joint)).target(rig.target(target))))),
                SpringPieces.flat(),
                PathPieces.flat(),
                DrivenPieces.flat(),
                call("drive", picks(), picks(), picks(), RigPieces::addDrive),
                trails(GameModifiers.TRAIL_2D, (rig, trail) -> rig.flat.constraint(trail)),
                call("hitShape", picks(), RigPieces::addHitShape),
                call("clipping", picks(), flags(), RigPieces::addClipping),
                call("sequence", picks(), picks(), RigPieces::addSequence),
                call("meshInOutfit", picks(), picks(), RigPieces::addMeshInOutfit)));
    }

    static Arbitrary<Call<RigDraft>> solid() {
        Arbitrary<Settings<Aim3D>> aims = Settings.allOf(List.of(
                setting("weight", 30, numbers(0, 1), Aim3D::weight),
                setting("limit", 50, numbers(0, 180), Aim3D::limit),
                setting("up", 50, numbers(-1, 1), (Aim3D aim, Float x) -> aim.up(x, 1, 0))));
        return anyOf(List.of(
                call(
                        "morphWeights",
                        picks(),
                        Point.within(1),
                        (rig, joint, weights) -> rig.solid.changeJoint(
                                rig.joint(joint), each -> each.morphWeights(weights.x(), weights.y()))),
                SpringPieces.solid(),
                DrivenPieces.solid(),
                trails(GameModifiers.TRAIL_3D, (rig, trail) -> rig.solid.constraint(trail)),
                call("limbIk", picks(), picks(), picks(), RigPieces::addLimbIk3D),
                call("ragdoll", picks(), picks(), Arbitraries.of(1f, 0.6f), RigPieces::addRagdoll),
                call("softLimbIk", picks(), picks(), numbers(0, 1), RigPieces::addSoftLimbIk),
                call("footPlanting", picks(), picks(), Arbitraries.of(0f, 9f), RigPieces::addFootPlanting),
                call("look", picks(), picks(), looks(), RigPieces::addLook),
                call("hitShape", picks(), Point.within(2), flags(), RigPieces::addHitShape3D),
                chains(1, (rig, chain) -> rig.solid.constraint(chain)),
                call(
                        "aim",
                        picks(),
                        picks(),
                        aims,
                        (rig, joint, target, settings) -> rig.solid.constraint(settings.appliedTo(
                                Aim3D.of(rig.newName(), rig.joint(joint)).target(rig.target(target)))))));
    }

    static Arbitrary<Call<RigDraft>> hitboxes() {
        return call(
                "hitbox",
                JointSketch.boxes(),
                numbers(-20, 20),
                (rig, box, angle) -> rig.flat.hitbox(box).hitboxAngle(angle));
    }

    private static Arbitrary<Call<RigDraft>> trails(ModifierKind kind, BiConsumer<RigDraft, Modifier> add) {
        Arbitrary<Settings<Modifier>> trails = Settings.allOf(List.of(
                setting("weight", 30, numbers(0, 1), Modifier::weight),
                setting("lag", 50, numbers(0.05, 1), (trail, lag) -> trail.number("lag", lag))));
        return call(
                kind.name(),
                picks(),
                picks(),
                trails,
                (rig, joint, target, settings) -> add.accept(
                        rig,
                        settings.appliedTo(
                                kind.on(rig.newName(), rig.joint(joint)).target(rig.target(target)))));
    }

    private static void addDrive(RigDraft rig, int joint, int target, int pick) {
        Follow2D.Aspect[] aspects = Follow2D.Aspect.values();
        rig.flat.constraint(Drive2D.of(rig.newName(), rig.joint(joint))
                .target(rig.joint(target))
                .readsLocal(pick % 2 == 0)
                .writesLocal(pick % 3 == 0)
                .relative(pick % 5 == 0)
                .offset(aspects[target % aspects.length], 0.5f)
                .weight(aspects[joint % aspects.length], 0.5f)
                .rule(DriveRule.of(aspects[pick % aspects.length], aspects[(pick + joint) % aspects.length])
                        .scale(0.1f)
                        .offset(1)
                        .limit(0.5f, 2)));
    }

    private static void addLimbIk(RigDraft rig, int pick, int target, Settings<Ik2D> settings) {
        rig.limb(pick, 2)
                .map(limb ->
                        Ik2D.of(rig.newName(), limb.get(0), limb.get(1), 1, 0).target(rig.target(target)))
                .ifPresent(ik -> rig.flat.constraint(settings.appliedTo(ik)));
    }

    private static void addLimbIk3D(RigDraft rig, int pick, int target, int pole) {
        rig.limb(pick, 3)
                .map(limb -> Ik3D.of(rig.newName(), limb.get(0), limb.get(1), limb.get(2)))
                .ifPresent(
                        ik -> rig.solid.constraint(ik.target(rig.target(target)).pole(rig.target(pole))));
    }

    /** The depth is 0 in 2D, and takes tips and hinges out of the plane in 3D. */
    private static Arbitrary<Call<RigDraft>> chains(float depth, BiConsumer<RigDraft, ChainIk> add) {
        Arbitrary<Settings<ChainIk>> chains = Settings.allOf(List.of(
                setting("weight", 30, numbers(0, 1), ChainIk::weight),
                setting("tip", 70, numbers(0.5, 2), (ChainIk chain, Float x) -> chain.tip(x, 0, depth)),
                setting(
                        "cone",
                        40,
                        numbers(0, 180),
                        (ChainIk chain, Float degrees) ->
                                chain.limit(chain.joints().get(0), JointLimit.cone(degrees))),
                setting(
                        "hinge",
                        40,
                        numbers(-200, 100),
                        (ChainIk chain, Float from) -> chain.limit(
                                chain.joints().get(chain.joints().size() / 2),
                                JointLimit.hinge(depth, 0, 1, from, from + 130)))));
        return call(
                "chainIk",
                picks(),
                picks(),
                chains,
                (rig, pick, target, settings) -> rig.limb(pick / 4, 1 + pick % 4)
                        .map(limb -> ChainIk.of(rig.newName(), limb.toArray(String[]::new))
                                .target(rig.target(target)))
                        .ifPresent(chain -> add.accept(rig, settings.appliedTo(chain))));
    }

    private static Arbitrary<Settings<Look3D>> looks() {
        return Settings.allOf(List.of(
                setting("weight", 30, numbers(0, 1), Look3D::weight),
                setting("speedLimit", 50, numbers(10, 900), Look3D::speedLimit),
                setting("limits", 70, numbers(0, 60), (Look3D look, Float degrees) -> look.limits(degrees)),
                setting("shares", 30, numbers(0, 3), (Look3D look, Float share) -> look.shares(share)),
                setting("forward", 30, numbers(-1, 1), (Look3D look, Float z) -> look.forward(1, 0, z))));
    }

    private static void addLook(RigDraft rig, int pick, int target, Settings<Look3D> settings) {
        rig.limb(pick / 3, 1 + pick % 3)
                .map(spine ->
                        Look3D.of(rig.newName(), spine.toArray(String[]::new)).target(rig.target(target)))
                .ifPresent(look -> rig.solid.constraint(settings.appliedTo(look)));
    }

    private static void addRagdoll(RigDraft rig, int first, int second, float weight) {
        String[] joints =
                Stream.of(rig.joint(first), rig.joint(second)).distinct().toArray(String[]::new);
        rig.solid.constraint(Ragdoll.of(rig.newName(), joints).weight(weight));
    }

    private static void addSoftLimbIk(RigDraft rig, int pick, int target, float softness) {
        rig.limb(pick, 3)
                .map(limb -> Ik3D.of(rig.newName(), limb.get(0), limb.get(1), limb.get(2)))
                .ifPresent(ik -> rig.solid.constraint(
                        ik.target(rig.target(target)).softness(softness).turnsTip(true)));
    }

    private static void addFootPlanting(RigDraft rig, int pick, int quarters, float lockHeight) {
        rig.limb(pick, 4)
                .map(limb -> FootPlanting.of(rig.newName(), limb.get(0)).leg(limb.get(1), limb.get(2), limb.get(3)))
                .ifPresent(feet -> rig.solid.constraint(
                        feet.lockHeight(lockHeight).maxStep(5).weight(1 - (quarters % 4) / 4f)));
    }

    private static void addHitShape(RigDraft rig, int joint) {
        rig.flat.part(Part.on(rig.joint(joint))
                .name(rig.newName())
                .picture("a", Picture.ofHitShape("shape", Mesh.of(-1, -1, 3, 0, 0, 2))));
    }

    private static void addHitShape3D(RigDraft rig, int joint, Point end, boolean windowed) {
        rig.solid.constraint(HitShape3D.capsule(
                        rig.newName(), rig.joint(joint), new Vector3f(), new Vector3f(end.x(), end.y(), end.z()), 0.5f)
                .window(windowed ? "window" : null));
    }

    private static void addMeshInOutfit(RigDraft rig, int first, int second) {
        String name = rig.newName(), one = rig.joint(first), other = rig.joint(second);
        Mesh mesh = Mesh.weighted(List.of(
                        List.of(new Mesh.Influence(one, 0, 0, 1)),
                        List.of(new Mesh.Influence(one, 2, 0, 0.5f), new Mesh.Influence(other, 0, 0, 0.5f)),
                        List.of(new Mesh.Influence(other, 0, 2, 1))))
                .textured(new float[] {0, 0, 1, 0, 0, 1}, 0, 1, 2);
        rig.flat
                .part(Part.on(one).name(name).showing("a"))
                .outfit(Outfit.builder(name)
                        .picture(name, "a", Picture.of("mesh.png").mesh(mesh))
                        .build());
    }

    private static void addClipping(RigDraft rig, int joint, boolean inverse) {
        Mesh dart = Mesh.of(-2, -2, 4, 0, -2, 3, 0, 0);
        rig.flat.part(Part.on(rig.joint(joint))
                .name(rig.newName())
                .depth(-1)
                .picture(
                        "a",
                        Picture.ofClipping("dart", dart, inverse ? Clipping.outside(null) : Clipping.inside(null))));
    }

    private static void addSequence(RigDraft rig, int joint, int rest) {
        String name = rig.newName();
        List<Picture> frames =
                List.of(Picture.ofColor(1), Picture.ofColor(2).box(new Box(3, 1, 1, 0)), Picture.ofColor(3));
        rig.flat.part(Part.on(rig.joint(joint))
                .name(name)
                .size(2, 2)
                .picture("a", Picture.ofSequence(Sequence.of(name, frames, rest % frames.size()))));
    }
}
