package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Track;
import dev.karakuri.retarget.SideSwap;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Part;
import dev.karakuri.rig.Picture;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import org.joml.Matrix3x2f;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** A cut-out's sides are exchanged: with a reflection if it faces the viewer, and without one if it is drawn from the side. */
class SideSwap2DTest {
    private static final List<String> ARM = List.of("arm", "forearm", "hand");
    private static final double[] TIMES = {0, 0.13, 0.41, 0.77, 1};

    /** A body with two arms that mirror each other, whose joints' axes are turned and reflected at random. */
    private static Rig2D facingTheViewer(Dice dice) {
        Rig2D.Builder rig = Rig2D.builder().yUp(dice.coin());
        Map<String, Matrix3x2f> worlds = new HashMap<>();
        add(rig, worlds, dice, "body", null, 0, 5);
        for (int i = 0; i < ARM.size(); i++) {
            float x = dice.between(1, 9), y = dice.between(-9, 9);
            add(rig, worlds, dice, ARM.get(i) + "L", i == 0 ? "body" : ARM.get(i - 1) + "L", x, y);
            add(rig, worlds, dice, ARM.get(i) + "R", i == 0 ? "body" : ARM.get(i - 1) + "R", -x, y);
        }
        return rig.build();
    }

    private static void add(
            Rig2D.Builder rig,
            Map<String, Matrix3x2f> worlds,
            Dice dice,
            String name,
            @Nullable String parent,
            float x,
            float y) {
        Matrix3x2f world = new Matrix3x2f(worlds.getOrDefault(parent, new Matrix3x2f()));
        Vector2f at = world.invert(new Matrix3x2f()).transformPosition(new Vector2f(x, y));
        float angle = dice.between(-180, 180), side = dice.coin() ? 1 : -1;
        worlds.put(name, world.translate(at).rotate(Physique.radians(angle)).scale(side, 1));
        rig.joint(Joint2D.named(name).under(parent).at(at.x, at.y).angle(angle).scale(side, 1));
    }

    /** Keys angles and positions at times of their own, with steps, lines and curves. */
    private static Animation fidget(Rig2D rig, Dice dice) {
        Animation.Builder animation = Animation.builder("fidget").lastingAtLeast(1);
        for (String joint : rig.jointNames()) {
            for (Property property : List.of(Property.ANGLE, Property.X, Property.Y)) {
                Track.Builder track = Track.of(joint, property);
                double reach = property == Property.ANGLE ? 200 : 5;
                for (double time = dice.between(0, 0.3); time < 1; time += dice.between(0.1, 0.5)) {
                    float[] value = {dice.between(-reach, reach)};
                    switch (dice.below(3)) {
                        case 0 -> track.step(time, value);
                        case 1 -> track.linear(time, value);
                        default ->
                            track.cubic(
                                    time, new float[] {dice.between(-9, 9)}, value, new float[] {dice.between(-9, 9)});
                    }
                }
                if (dice.below(4) > 0) animation.track(track);
            }
        }
        return animation.build();
    }

    private static Vector3f place(Rig rig, Animation animation, double time, String joint) {
        return Space.world(Physique.posed(rig, animation, time), rig.joint(joint))
                .getTranslation(new Vector3f());
    }

    @net.jqwik.api.Property(seed = "20261225", tries = 40)
    void eachSideIsWhereTheMirrorShowsTheOtherHoweverTheAxesRest(@ForAll long seed) {
        Dice dice = new Dice(seed);
        Rig2D rig = facingTheViewer(dice);
        Animation fidget = fidget(rig, dice), swapped = SideSwap.byName(rig).apply(fidget);

        for (double time : TIMES) {
            Map.of("handL", "handR", "forearmR", "forearmL", "body", "body")
                    .forEach((one, other) -> assertThat(place(rig, swapped, time, other)
                                    .distance(place(rig, fidget, time, one).mul(-1, 1, 1)))
                            .isLessThan(0.03f));
        }
    }

    @net.jqwik.api.Property(seed = "20261225", tries = 40)
    void swappingTwiceGivesTheOriginalEvenIfTheSidesRestUnlike(@ForAll long seed, @ForAll boolean fromTheSide) {
        Dice dice = new Dice(seed);
        Rig2D rig = facingTheViewer(dice).toBuilder()
                .changeJoint("armL", joint -> joint.angle(dice.between(-180, 180)))
                .changeJoint("handR", joint -> joint.at(dice.between(1, 9), 3))
                .build();
        SideSwap swap = fromTheSide ? SideSwap.byName(rig).inSideView() : SideSwap.byName(rig);
        Animation fidget = fidget(rig, dice), twice = swap.apply(swap.apply(fidget));

        for (double time : TIMES)
            Space.assertClose(
                    Space.worlds(Physique.posed(rig, twice, time)),
                    Space.worlds(Physique.posed(rig, fidget, time)),
                    0.03f);
    }

    @Test
    void fromTheSideTheFarLegTakesTheNearLegsPoseThoughTheyRestApart() {
        Rig2D.Builder legs = Rig2D.builder().joint(Joint2D.named("hips"));
        Map.of("near", 70, "far", 110)
                .forEach((side, angle) -> legs.joint(
                                Joint2D.named(side + " leg").under("hips").angle(angle))
                        .joint(Joint2D.named(side + " foot")
                                .under(side + " leg")
                                .at(10, 0)
                                .angle(-angle)));
        Rig2D rig = legs.build();
        Animation kick = Animation.builder("kick")
                .track(Track.of("hips", Property.X).linear(0, 0).linear(1, 5))
                .track(Track.of("near leg", Property.ANGLE).linear(0, 0))
                .track(Track.of("near foot", Property.ANGLE).linear(0, -20))
                .build();
        Animation swapped = SideSwap.of(rig, Map.of("near leg", "far leg", "near foot", "far foot"))
                .inSideView()
                .apply(kick);

        Space.assertClose(
                Space.world(Physique.posed(rig, swapped, 1), rig.joint("far foot")),
                Space.world(Physique.posed(rig, kick, 1), rig.joint("near foot")),
                1e-3f);
        assertThat(swapped.tracks()).extracting(Track::target).containsExactly("hips", "far leg", "far foot");
    }

    @Test
    void partsGoWithTheirJointsAndFromTheSideKeepTheirOwnDepths() {
        Picture picture = Picture.of("hand.png");
        Rig2D rig = Rig2D.builder()
                .joint(Joint2D.named("handL").at(5, 0))
                .joint(Joint2D.named("handR").at(-5, 0))
                .part(Part.on("handL")
                        .name("glove")
                        .depth(-3)
                        .picture("open", picture)
                        .picture("fist-l", picture))
                .part(Part.on("handR")
                        .name("mitten")
                        .depth(4)
                        .flipped(true)
                        .picture("open", picture)
                        .picture("fist-r", picture))
                .build();
        Animation grab = Animation.builder("grab")
                .track(Track.of("glove", Property.PICTURE).show(0, "open").show(1, "fist-l"))
                .track(Track.of("glove", Property.DEPTH).step(0, -2))
                .track(Track.of("glove", Property.FLIP).step(0, 1))
                .build();
        Animation front = SideSwap.byName(rig).apply(grab),
                side = SideSwap.byName(rig).inSideView().apply(grab);

        assertThat(front.tracks()).extracting(Track::target).containsOnly("mitten");
        assertThat(track(front, Property.PICTURE).picture(0)).isEqualTo("open");
        assertThat(track(front, Property.PICTURE).picture(1)).isEqualTo("fist-r");
        assertThat(track(front, Property.FLIP).value(0, 0)).isZero();
        assertThat(track(front, Property.DEPTH).value(0, 0)).isEqualTo(-2);
        assertThat(track(side, Property.DEPTH).value(0, 0)).isEqualTo(5);
    }

    private static Track track(Animation animation, Property property) {
        return animation.tracks().stream()
                .filter(track -> track.property() == property)
                .findFirst()
                .orElseThrow();
    }
}
