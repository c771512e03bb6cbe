package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.karakuri.characters.Catalog;
import dev.karakuri.characters.Character2D;
import dev.karakuri.characters.Snapshot;
import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Clip;
import dev.karakuri.clip.Event;
import dev.karakuri.clip.Track;
import dev.karakuri.math.Easing;
import dev.karakuri.mix.BlendSpace;
import dev.karakuri.mix.Mask;
import dev.karakuri.mix.RootMotion;
import dev.karakuri.motion.Motion;
import dev.karakuri.motion.Move;
import dev.karakuri.motion.MoveKind;
import dev.karakuri.motion.Moves;
import dev.karakuri.rig.Aim3D;
import dev.karakuri.rig.BlendMode;
import dev.karakuri.rig.Box;
import dev.karakuri.rig.Constraint;
import dev.karakuri.rig.Follow2D;
import dev.karakuri.rig.Ik2D;
import dev.karakuri.rig.Ik3D;
import dev.karakuri.rig.Inherit;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.Mesh;
import dev.karakuri.rig.Outfit;
import dev.karakuri.rig.Part;
import dev.karakuri.rig.Picture;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Region;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.Rig3D;
import dev.karakuri.rig.Skin;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.junit.jupiter.api.Test;

/** A catalog accepts the bytes of one with equal definitions, and of no other. */
class CatalogTest {
    private static final Rig2D HOST =
            Rig2D.builder().joint(Joint2D.named("host")).build();
    private static final Rig2D ARMS = figure().build();
    private static final Picture COAT = Picture.of("art/coat.png");
    private static final Mesh TRIANGLE = Mesh.of(0, 0, 1, 0, 0, 1);
    private static final float[] UVS = {0, 0, 1, 0, 0, 1};

    private static Rig2D.Builder figure() {
        return Rig2D.builder()
                .joint(Joint2D.named("left"))
                .joint(Joint2D.named("right"))
                .joint(Joint2D.named("goal"));
    }

    private static Rig3D.Builder skeleton() {
        return Rig3D.builder()
                .joint(Joint3D.named("hip"))
                .joint(Joint3D.named("knee").under("hip"))
                .joint(Joint3D.named("foot").under("knee"))
                .joint(Joint3D.named("Aa"))
                .joint(Joint3D.named("BB"));
    }

    private static Catalog.Builder catalog() {
        return Catalog.builder().add(HOST);
    }

    /** Makes a catalog of each variant twice, and checks that each accepts the bytes of its twin alone. */
    private static <T> void assertAllDiffer(Function<T, Catalog.Builder> listing, List<T> variants) {
        Snapshot snapshot = new Snapshot();
        snapshot.save(Character2D.of(HOST));
        List<byte[]> encoded = variants.stream()
                .map(variant -> listing.apply(variant).build().encode(snapshot))
                .toList();
        for (int reader = 0; reader < variants.size(); reader++) {
            Catalog catalog = listing.apply(variants.get(reader)).build();
            for (int writer = 0; writer < variants.size(); writer++) {
                byte[] bytes = encoded.get(writer);
                if (writer == reader) catalog.decode(bytes, new Snapshot());
                else
                    assertThatIllegalArgumentException()
                            .as("variant %s reading variant %s", reader, writer)
                            .isThrownBy(() -> catalog.decode(bytes, new Snapshot()))
                            .withMessageContaining("another catalog");
            }
        }
    }

    private static Animation wave(float degrees) {
        return Animation.builder("wave")
                .track(Track.of("A", Property.ANGLE).linear(0, 0).linear(1, degrees))
                .track(Track.of("B", Property.ANGLE).linear(0, 0).linear(1, -10))
                .build();
    }

    @Test
    void theJointsThatTracksAreBoundToCount() {
        assertAllDiffer(
                names -> catalog().add(Clip.of(ARMS, wave(90), names)),
                List.of(Map.of("A", "left", "B", "right"), Map.of("A", "right", "B", "left"), Map.of("A", "left")));
    }

    @Test
    void everyValueOfAnEventCounts() {
        Event hit = Event.named("hit");
        assertAllDiffer(
                event -> catalog()
                        .add(Clip.of(
                                ARMS,
                                Animation.builder("punch").event(0.5, event).build())),
                List.of(hit, Event.named("miss"), hit.integer(99), hit.number(99), hit.text("99")));
    }

    @Test
    void everyKeyOfATrackCounts() {
        Supplier<Track.Builder> angle = () -> Track.of("left", Property.ANGLE);
        float[] zero = {0}, one = {1};
        assertAllDiffer(
                track -> catalog()
                        .add(Clip.of(ARMS, Animation.builder("a").track(track).build())),
                List.of(
                        angle.get().linear(0, 0).linear(1, 1),
                        angle.get().step(0, 0).linear(1, 1),
                        angle.get().linear(0, 0).linear(1, 2),
                        angle.get().linear(0.5, 0).linear(1, 1),
                        angle.get().cubic(0, zero, zero, zero).linear(1, 1),
                        angle.get().cubic(0, zero, zero, one).linear(1, 1),
                        Track.of("left", Property.X).linear(0, 0).linear(1, 1),
                        Track.of("left", Property.PICTURE).show(0, null),
                        Track.of("left", Property.PICTURE).show(0, "null")));
    }

    @Test
    void theRigThatADefinitionIsForCounts() {
        Rig2D longer = figure().changeJoint("left", joint -> joint.at(5, 0)).build();
        Motion spin = Motion.builder("spin").add(Moves.SPIN.on("left").by(5)).build();
        List<Function<Rig2D, Catalog.Builder>> listings = List.of(
                rig -> catalog().add(ARMS).add(longer).add(Clip.of(rig, wave(90))),
                rig -> catalog().add(ARMS).add(longer).add(spin.bind(rig)),
                rig -> catalog().add(ARMS).add(longer).add(Mask.below(rig, 0)),
                rig -> catalog().add(ARMS).add(longer).add(RootMotion.of(rig, 0, RootMotion.Axis.X)));
        listings.forEach(listing -> assertAllDiffer(listing, List.of(ARMS, longer)));
    }

    @Test
    void aBlendSpaceTellsApartClipsOfOneName() {
        Clip small = Clip.of(ARMS, wave(10)), large = Clip.of(ARMS, wave(90));
        assertAllDiffer(
                space -> catalog().add(small).add(large).add(space),
                List.of(
                        BlendSpace.of(small, 0).and(large, 1),
                        BlendSpace.of(large, 0).and(small, 1),
                        BlendSpace.of(small, 0).and(large, 1, 1)));
    }

    @Test
    void masksAndRootMotionsCount() {
        assertAllDiffer(
                mask -> catalog().add(mask),
                List.of(
                        Mask.below(ARMS, 0),
                        Mask.below(ARMS, 1),
                        Mask.none(ARMS).with(0, 0.5f)));
        assertAllDiffer(
                root -> catalog().add(root),
                List.of(
                        RootMotion.of(ARMS, 0, RootMotion.Axis.X),
                        RootMotion.of(ARMS, 1, RootMotion.Axis.X),
                        RootMotion.of(ARMS, 0, RootMotion.Axis.Y)));
    }

    @Test
    void everyArgumentOfAMoveCounts() {
        Move slide = Moves.SLIDE.on("left").by(1, 2).over(4);
        MoveKind ownWait = MoveKind.define(
                "wait", MoveKind.Target.CHARACTER, List.of(), (move, rig, joint) -> (context, ticks) -> {});
        assertAllDiffer(
                move -> catalog().add(Motion.builder("m").add(move).build().bind(ARMS)),
                List.of(
                        slide,
                        slide.by(2, 1),
                        slide.over(5),
                        slide.andWait(),
                        slide.with("sizes"),
                        slide.ease(Easing.IN),
                        slide.pulse(1),
                        Moves.SLIDE.on("right").by(1, 2).over(4),
                        Moves.WAIT.onCharacter(),
                        ownWait.onCharacter()));
    }

    @Test
    void everySettingOfA2DRigCounts() {
        List<UnaryOperator<Rig2D.Builder>> changes = new ArrayList<>(List.of(
                rig -> rig,
                rig -> rig.yUp(true),
                rig -> rig.shearing(true),
                rig -> rig.hitbox(new Box(1, 1, 0, 0)),
                rig -> rig.hitboxAngle(5),
                rig -> rig.start(0, 5),
                rig -> rig.rename("goal", "aim")));
        Stream.<UnaryOperator<Joint2D>>of(
                        joint -> joint.at(0, 1),
                        joint -> joint.angle(1),
                        joint -> joint.scale(1, 2),
                        joint -> joint.shear(0, 1),
                        joint -> joint.pinned(true),
                        joint -> joint.inherit(Inherit.NO_SCALE),
                        joint -> joint.under("left"))
                .forEach(change -> changes.add(rig -> rig.changeJoint("goal", change)));
        assertAllDiffer(change -> catalog().add(change.apply(figure()).build()), changes);
    }

    @Test
    void everySettingOfAPartCounts() {
        Part part = Part.on("left").picture("coat", COAT);
        assertAllDiffer(
                variant -> catalog().add(figure().part(variant).build()),
                List.of(
                        part,
                        part.joint("right"),
                        part.name("sleeve"),
                        part.size(1, 1),
                        part.pivot(1, 1),
                        part.color(1, 0, 0),
                        part.darkColor(0, 0, 0),
                        part.opacity(0.5f),
                        part.depth(1),
                        part.flipped(true),
                        part.blendMode(BlendMode.MULTIPLY),
                        part.showing(null),
                        part.picture("cape", COAT)));
    }

    @Test
    void everySettingOfAPictureCounts() {
        Function<String, Mesh> following = joint -> Mesh.weighted(List.of(List.of(new Mesh.Influence(joint, 0, 0, 1))));
        assertAllDiffer(
                picture -> catalog()
                        .add(figure().part(Part.on("left").picture("coat", picture))
                                .build()),
                List.of(
                        COAT,
                        COAT.image("art/cape.png"),
                        COAT.box(new Box(1, 1, 0, 0)),
                        COAT.tint(1, 0, 0, 1),
                        COAT.premultiplied(true),
                        COAT.colorKey(0),
                        COAT.region(new Region(0, 0, 1, 1, 0, 2, 2)),
                        COAT.region(new Region(1, 0, 1, 1, 0, 2, 2)),
                        COAT.mesh(TRIANGLE.textured(UVS, 0, 1, 2)),
                        COAT.mesh(TRIANGLE.textured(UVS, 0, 2, 1)),
                        Picture.ofHitShape("coat", TRIANGLE),
                        Picture.ofHitShape("coat", TRIANGLE.deformedBy("wind")),
                        Picture.ofHitShape("coat", following.apply("left")),
                        Picture.ofHitShape("coat", following.apply("right"))));
    }

    @Test
    void whatAnOutfitPutsOnCounts() {
        Supplier<Outfit.Builder> winter = () -> Outfit.builder("winter");
        Part part = Part.on("left").picture("coat", COAT).picture("cape", COAT);
        assertAllDiffer(
                outfit -> catalog()
                        .add(figure().part(part)
                                .constraint(Ik2D.of("ik", "left"))
                                .outfit(outfit.build())
                                .build()),
                List.of(
                        winter.get(),
                        winter.get().joint("left"),
                        winter.get().constraint("ik"),
                        winter.get().picture("left", "coat", COAT),
                        winter.get().picture("left", "cape", COAT),
                        winter.get().picture("left", "coat", COAT.box(new Box(9, 9, 0, 0)))));
    }

    @Test
    void everySettingOfAConstraintCounts() {
        Ik2D ik = Ik2D.of("c", "left");
        Follow2D follow = Follow2D.of("c", "left");
        assertAllDiffer(
                constraint -> catalog().add(figure().constraint(constraint).build()),
                List.<Constraint<?>>of(
                        ik,
                        ik.target("goal"),
                        ik.weight(0.5f),
                        ik.tip(1, 0),
                        ik.tip(0, 1),
                        ik.softness(1),
                        ik.bendsPositive(false),
                        ik.stretches(true),
                        ik.compresses(true),
                        ik.scalesEvenly(true),
                        ik.keepsVolume(true),
                        ik.keepsElbowOffset(true),
                        Ik2D.of("c", "right"),
                        follow,
                        follow.local(true),
                        follow.relative(true),
                        follow.offset(Follow2D.Aspect.X, 1),
                        follow.weight(Follow2D.Aspect.X, 0)));
        // "Aa" and "BB" have one hash code.
        Ik3D leg = Ik3D.of("c", "hip", "knee", "foot");
        Aim3D aim = Aim3D.of("c", "foot");
        assertAllDiffer(
                constraint -> catalog().add(skeleton().constraint(constraint).build()),
                List.<Constraint<?>>of(
                        leg,
                        leg.target("Aa"),
                        leg.target("BB"),
                        leg.pole("Aa"),
                        leg.pole("BB"),
                        aim,
                        aim.limit(30),
                        aim.forward(1, 0, 0)));
    }

    @Test
    void everySettingOfA3DRigCounts() {
        assertAllDiffer(
                rig -> catalog().add(rig.build()),
                List.of(
                        skeleton(),
                        skeleton().changeJoint("hip", joint -> joint.at(0, 0, 1)),
                        skeleton().changeJoint("hip", joint -> joint.scale(1, 1, 2)),
                        skeleton().changeJoint("hip", joint -> joint.rotation(new Quaternionf(1, 0, 0, 0))),
                        skeleton().changeJoint("hip", joint -> joint.morphWeights(0)),
                        skeleton().changeJoint("knee", joint -> joint.morphWeights(0)),
                        skeleton().skin(Skin.of("", List.of("hip"), List.of(new Matrix4f()))),
                        skeleton().skin(Skin.of("", List.of("knee"), List.of(new Matrix4f()))),
                        skeleton().skin(Skin.of("", List.of("hip"), List.of(new Matrix4f().translation(0, 1, 0))))));
    }

    @Test
    void imagesMayLieInOtherFolders() {
        Function<String, Rig2D> dressed = image -> figure().part(Part.on("left").picture("coat", Picture.of(image)))
                .build();
        Rig2D server = dressed.apply("/srv/game/coat.png"), client = dressed.apply("C:\\Game\\coat.png");
        Character2D sent = Character2D.of(server), received = Character2D.of(client);
        sent.placement().translate(3, 4);
        Snapshot snapshot = new Snapshot();
        snapshot.save(sent);
        Catalog.builder()
                .add(client)
                .build()
                .decode(Catalog.builder().add(server).build().encode(snapshot), snapshot);
        snapshot.restore(received);
        assertThat(received.placement().x()).isEqualTo(3);
    }
}
