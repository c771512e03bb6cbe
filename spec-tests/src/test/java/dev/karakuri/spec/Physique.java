package dev.karakuri.spec;

import static dev.karakuri.retarget.HumanBone.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Clip;
import dev.karakuri.clip.Track;
import dev.karakuri.mix.Playback;
import dev.karakuri.retarget.HumanBone;
import dev.karakuri.retarget.HumanoidMap;
import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig3D;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * A humanoid that faces +z, with its joints named as VRM names its bones. Its animations are given in the world's axes, so they mean
 * the same however its joints' own axes are turned.
 */
final class Physique {
    /** Lengths are in units of {@code size}. With {@code axes} of 0 the joints have the world's axes, and otherwise ones drawn from that seed. */
    record Shape(
            float size,
            float leg,
            float arm,
            float hipWidth,
            int spines,
            float armsDown,
            float legsApart,
            boolean neck,
            boolean shoulders,
            boolean toes,
            boolean fingers,
            long axes) {
        static final Shape PLAIN = new Shape(1, 0.9f, 0.6f, 0.1f, 3, 0, 0, true, true, true, true, 0);

        static Shape random(Dice dice) {
            return new Shape(
                    1,
                    dice.between(0.4, 1.1),
                    dice.between(0.3, 0.8),
                    dice.between(0.06, 0.2),
                    1 + dice.below(7),
                    dice.between(0, 70),
                    dice.between(0, 12),
                    dice.coin(),
                    dice.coin(),
                    dice.coin(),
                    dice.coin(),
                    1 + dice.below(1000));
        }

        Shape with(float size, long axes) {
            return new Shape(
                    size, leg, arm, hipWidth, spines, armsDown, legsApart, neck, shoulders, toes, fingers, axes);
        }

        Shape posed(int spines, float armsDown) {
            return new Shape(
                    size, leg, arm, hipWidth, spines, armsDown, legsApart, neck, shoulders, toes, fingers, axes);
        }

        Shape limbs(float leg, float hipWidth) {
            return new Shape(
                    size, leg, arm, hipWidth, spines, armsDown, legsApart, neck, shoulders, toes, fingers, axes);
        }
    }

    final Rig3D rig;
    final HumanoidMap map;

    private final Shape shape;
    private final Dice dice;
    private final Rig3D.Builder builder = Rig3D.builder();
    private final Map<HumanBone, String> bones = new EnumMap<>(HumanBone.class);
    private final Map<String, Quaternionf> axes = new LinkedHashMap<>();

    Physique(Shape shape) {
        this.shape = shape;
        dice = new Dice(shape.axes);
        Vector3f down = new Vector3f(0, -shape.leg / 2, 0).rotateZ(radians(shape.legsApart));
        axes.put("root", nextAxes());
        builder.joint(Joint3D.named("root").rotation(axes.get("root")));
        String top = bone(HIPS, "root", new Vector3f(0, 0.1f - 2 * down.y, 0));
        for (int i = 0; i < shape.spines; i++) {
            Vector3f step = new Vector3f(0, 0.4f / shape.spines, 0);
            HumanBone bone =
                    i == 0 ? SPINE : i == shape.spines - 1 ? (i == 1 ? CHEST : UPPER_CHEST) : i == 1 ? CHEST : null;
            top = bone == null ? joint("spine" + i, top, step) : bone(bone, top, step);
        }
        bone(HEAD, shape.neck ? bone(NECK, top, new Vector3f(0, 0.1f, 0)) : top, new Vector3f(0, 0.12f, 0));
        for (int side : new int[] {1, -1}) {
            Vector3f out = new Vector3f(1, 0, 0).rotateZ(radians(-shape.armsDown));
            String shoulder = shape.shoulders ? sided(side, top, new Vector3f(0.05f, 0.05f, 0), LEFT_SHOULDER) : top;
            String arm = sided(side, shoulder, new Vector3f(0.15f, 0, 0), LEFT_UPPER_ARM);
            String hand = sided(side, arm, out.mul(shape.arm / 2, new Vector3f()), LEFT_LOWER_ARM, LEFT_HAND);
            if (shape.fingers)
                sided(side, hand, out.mul(0.04f), LEFT_INDEX_PROXIMAL, LEFT_INDEX_INTERMEDIATE, LEFT_INDEX_DISTAL);
            String foot = sided(
                    side,
                    sided(side, "hips", new Vector3f(shape.hipWidth, 0, 0), LEFT_UPPER_LEG),
                    down,
                    LEFT_LOWER_LEG,
                    LEFT_FOOT);
            if (shape.toes) sided(side, foot, new Vector3f(0, -0.1f, 0.15f), LEFT_TOES);
        }
        rig = builder.build();
        map = HumanoidMap.of(rig, bones);
    }

    private Quaternionf nextAxes() {
        return shape.axes == 0 ? new Quaternionf() : dice.rotation();
    }

    /** Adds a row of bones, given as for the left side, and returns the last. */
    private String sided(int side, String parent, Vector3f step, HumanBone... row) {
        String last = parent;
        for (HumanBone bone : row)
            last = bone(side > 0 ? bone : bone.opposite(), last, step.mul(side, 1, 1, new Vector3f()));
        return last;
    }

    private String bone(HumanBone bone, String parent, Vector3f step) {
        bones.put(bone, bone.vrmName());
        return joint(bone.vrmName(), parent, step);
    }

    private String joint(String name, String parent, Vector3f step) {
        Quaternionf own = nextAxes(), back = axes.get(parent).conjugate(new Quaternionf());
        Vector3f at = back.transform(step.mul(shape.size, new Vector3f()));
        axes.put(name, own);
        builder.joint(Joint3D.named(name).under(parent).at(at.x, at.y, at.z).rotation(back.mul(own)));
        return name;
    }

    static float radians(double degrees) {
        return (float) Math.toRadians(degrees);
    }

    static Quaternionf about(float x, float y, float z, double degrees) {
        return new Quaternionf().rotationAxis(radians(degrees), x, y, z);
    }

    private Quaternionf intoParent(String joint) {
        int parent = rig.parent(rig.joint(joint));
        return parent == Rig.NONE
                ? new Quaternionf()
                : axes.get(rig.jointNames().get(parent)).conjugate(new Quaternionf());
    }

    /** The key of a joint that is turned so from its rest. */
    float[] turned(String joint, Quaternionf turn) {
        Quaternionf local = intoParent(joint).mul(turn).mul(axes.get(joint));
        return new float[] {local.x, local.y, local.z, local.w};
    }

    /** The key of a joint that is moved so from its rest. */
    float[] moved(String joint, float x, float y, float z) {
        Vector3f local = intoParent(joint)
                .transform(new Vector3f(x, y, z).mul(shape.size))
                .add(rig.restJoint(rig.joint(joint)).position());
        return new float[] {local.x, local.y, local.z};
    }

    /** Turns a joint from its rest, over a second. */
    Track.Builder turning(String joint, Quaternionf turn) {
        return Track.of(joint, Property.ROTATION)
                .linear(0, turned(joint, new Quaternionf()))
                .linear(1, turned(joint, turn));
    }

    /** Moves a joint from its rest, over a second. */
    Track.Builder moving(String joint, float x, float y, float z) {
        return Track.of(joint, Property.TRANSLATION)
                .linear(0, moved(joint, 0, 0, 0))
                .linear(1, moved(joint, x, y, z));
    }

    /** Makes a second in which most joints turn and the root and the hips move. One seed gives one dance. */
    Animation dance(long seed) {
        Dice steps = new Dice(seed);
        Animation.Builder dance = Animation.builder("dance").madeFor(rig);
        for (String joint : axes.keySet()) {
            if (steps.below(5) == 0) continue;
            Track.Builder track = Track.of(joint, Property.ROTATION);
            for (double time : new double[] {0, steps.coin() ? 0.25 : 0.5, 1})
                track.linear(
                        time,
                        turned(
                                joint,
                                new Quaternionf().slerp(steps.rotation(), 0.2f).normalize()));
            dance.track(track);
        }
        return dance.track(moving("root", steps.between(-2, 2), 0, steps.between(-2, 2)))
                .track(moving("hips", steps.between(-0.2, 0.2), steps.between(-0.2, 0.1), steps.between(-0.2, 0.2)))
                .build();
    }

    /** Returns a character that has played an animation so far. */
    static AnimatedCharacter posed(Rig rig, Animation animation, double time) {
        AnimatedCharacter character = Space.playing(Playback.of(Clip.of(rig, animation)));
        character.update(time);
        return character;
    }

    Vector3f place(Animation animation, double time, String joint) {
        return Space.world(posed(rig, animation, time), rig.joint(joint)).getTranslation(new Vector3f());
    }

    Vector3f direction(Animation animation, double time, String from, String to) {
        return place(animation, time, to).sub(place(animation, time, from)).normalize();
    }

    /** Returns each joint's place in units of the size, with its turn from rest: what neither axes nor size should change. */
    List<Matrix4f> figure(Animation animation, double time) {
        AnimatedCharacter character = posed(rig, animation, time);
        return axes.keySet().stream()
                .map(joint -> {
                    Matrix4f world = Space.world(character, rig.joint(joint))
                            .rotate(axes.get(joint).conjugate(new Quaternionf()));
                    return world.setTranslation(
                            world.getTranslation(new Vector3f()).div(shape.size));
                })
                .toList();
    }

    /** Returns where a direction that is glued to a joint at rest has got to. */
    Vector3f glued(Animation animation, double time, String joint, float x, float y, float z) {
        return figure(animation, time)
                .get(List.copyOf(axes.keySet()).indexOf(joint))
                .transformDirection(new Vector3f(x, y, z));
    }

    static void assertNear(Vector3f actual, double x, double y, double z) {
        assertThat(actual.distance((float) x, (float) y, (float) z))
                .as("%s from %s, %s, %s", actual, x, y, z)
                .isLessThan(1e-3f);
    }

    static void assertAlike(List<Matrix4f> actual, List<Matrix4f> expected) {
        assertThat(actual).zipSatisfy(expected, (one, other) -> Space.assertClose(one, other, 2e-3f));
    }
}
