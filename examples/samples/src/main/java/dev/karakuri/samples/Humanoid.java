package dev.karakuri.samples;

import dev.karakuri.characters.Character3D;
import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Track;
import dev.karakuri.formats.Asset3D;
import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig3D;
import dev.karakuri.rig.Skin;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Makes the sample humanoid: 61 joints in metres, facing +z, with one skin and the clips {@code walk}, {@code run},
 * {@code idle} and {@code wave}. Every clip turns every joint, with 30 distinct keys a second, so it is a fair worst
 * case for a benchmark.
 */
public final class Humanoid {
    private static final int KEYS_A_SECOND = 30;
    private static final float HIP_HEIGHT = 0.95f;

    private Humanoid() {}

    /** A swing about an axis, in degrees: a middle, how far to either side, and where in the cycle it starts. */
    private record Swing(Vector3fc axis, double middle, double reach, double phase) {
        Quaternionf at(double cycle) {
            double half = Math.toRadians(middle + reach * StrictMath.sin(2 * Math.PI * (cycle + phase))) / 2;
            float sine = (float) StrictMath.sin(half);
            return new Quaternionf(axis.x() * sine, axis.y() * sine, axis.z() * sine, (float) StrictMath.cos(half));
        }
    }

    /** Builds the rig and compiles its clips. */
    public static Asset3D create() {
        Rig3D rig = skinned(skeleton());
        Map<String, Swing> waving =
                Map.of("upperArm.R", roll(-120, 6, 0), "forearm.R", roll(-35, 25, 0), "hand.R", roll(0, 15, -0.1));
        return Asset3D.of(
                rig,
                List.of(
                        cycle(rig, "walk", 1, stride(1), 0.02f),
                        cycle(rig, "run", 0.6, stride(1.8), 0.05f),
                        cycle(rig, "idle", 2, Map.of("chest", pitch(0, 2, 0)), 0.004f),
                        cycle(rig, "wave", 0.8, waving, 0.004f)));
    }

    static Rig3D skeleton() {
        Rig3D.Builder rig = Rig3D.builder();
        rig.joint(Joint3D.named("hips").at(0, HIP_HEIGHT, 0));
        chain(rig, "hips", "", 0, 0.13f, 0, "waist", "spine", "chest", "neck", "head", "crown");
        for (int side : new int[] {1, -1}) {
            String tag = side > 0 ? ".L" : ".R";
            chain(rig, "head", tag, 0.03f * side, 0.05f, 0.08f, "eye");
            chain(rig, "chest", tag, 0.05f * side, 0.08f, 0, "shoulder");
            chain(rig, "shoulder" + tag, tag, 0.14f * side, -0.02f, 0, "upperArm");
            chain(rig, "upperArm" + tag, tag, 0.015f * side, -0.27f, 0, "forearm", "hand");
            float across = 0.04f;
            for (String finger : List.of("thumb", "index", "middle", "ring", "little")) {
                chain(rig, "hand" + tag, tag, 0, -0.07f, across, finger + 1);
                chain(rig, finger + 1 + tag, tag, 0, -0.03f, 0, finger + 2, finger + 3);
                across -= 0.02f;
            }
            chain(rig, "hips", tag, 0.09f * side, -0.04f, 0, "thigh");
            chain(rig, "thigh" + tag, tag, 0, -0.42f, 0, "shin", "foot");
            chain(rig, "foot" + tag, tag, 0, -0.06f, 0.11f, "toe");
            chain(rig, "toe" + tag, tag, 0, 0, 0.06f, "toeTip");
            chain(rig, "foot" + tag, tag, 0, -0.06f, -0.04f, "heel");
            chain(rig, "head", tag, 0.08f * side, 0.04f, 0, "ear");
        }
        return rig.build();
    }

    /** Adds joints that each hang from the one before, at the same offset. */
    private static void chain(Rig3D.Builder rig, String top, String tag, float x, float y, float z, String... names) {
        String parent = top;
        for (String name : names) {
            rig.joint(Joint3D.named(name + tag).under(parent).at(x, y, z));
            parent = name + tag;
        }
    }

    static Rig3D skinned(Rig3D rig) {
        Character3D atRest = Character3D.of(rig);
        List<Matrix4f> inverseBinds = IntStream.range(0, rig.jointCount())
                .mapToObj(joint -> new Matrix4f()
                        .translation(atRest.worldPosition(joint, new Vector3f()).negate()))
                .toList();
        return rig.toBuilder()
                .skin(Skin.of("body", rig.jointNames(), inverseBinds))
                .build();
    }

    private static Map<String, Swing> stride(double effort) {
        Map<String, Swing> swings = new HashMap<>();
        for (String side : List.of(".L", ".R")) {
            double phase = side.equals(".L") ? 0 : 0.5;
            swings.put("thigh" + side, pitch(-8 * effort, 24 * effort, phase));
            swings.put("shin" + side, pitch(26 * effort, 24 * effort, phase - 0.2));
            swings.put("foot" + side, pitch(-6, 10 * effort, phase - 0.1));
            swings.put("upperArm" + side, pitch(0, 20 * effort, phase + 0.5));
            swings.put("forearm" + side, pitch(-22 * effort * effort, 10, phase + 0.45));
        }
        swings.put("spine", new Swing(new Vector3f(0, 1, 0), 0, 6 * effort, 0.5));
        return swings;
    }

    private static Swing pitch(double middle, double reach, double phase) {
        return new Swing(new Vector3f(1, 0, 0), middle, reach, phase);
    }

    private static Swing roll(double middle, double reach, double phase) {
        return new Swing(new Vector3f(0, 0, 1), middle, reach, phase);
    }

    private static Animation cycle(Rig3D rig, String name, double seconds, Map<String, Swing> swings, float bob) {
        Animation.Builder animation = Animation.builder(name);
        int spans = (int) Math.round(seconds * KEYS_A_SECOND);
        for (int joint = 0; joint < rig.jointCount(); joint++) {
            String jointName = rig.jointNames().get(joint);
            Swing swing = swings.getOrDefault(jointName, pitch(0, 1.5, joint * 0.137));
            // A second, slight swing out of step with the first keeps any two keys from being equal.
            Swing sway = roll(0, 1, swing.phase() + 0.25);
            Track.Builder track = Track.of(jointName, Property.ROTATION);
            for (int key = 0; key <= spans; key++) {
                double cycle = (double) key / spans;
                Quaternionf q = swing.at(cycle).mul(sway.at(cycle));
                track.linear(cycle * seconds, q.x, q.y, q.z, q.w);
            }
            animation.track(track);
        }
        Track.Builder hips = Track.of("hips", Property.TRANSLATION);
        for (int key = 0; key <= spans; key++) {
            double cycle = (double) key / spans;
            hips.linear(cycle * seconds, 0, HIP_HEIGHT + bob * (float) StrictMath.cos(4 * Math.PI * cycle), 0);
        }
        return animation.track(hips).build();
    }
}
