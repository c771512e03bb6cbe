package dev.karakuri.spec;

import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Clip;
import dev.karakuri.clip.Track;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.Rig3D;
import dev.karakuri.rig.Skin;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Quaternionf;

/** Random rigs and animations. */
final class Dice {
    private final Random random;

    Dice(long seed) {
        random = new Random(new SplittableRandom(seed).nextLong());
    }

    float between(double least, double most) {
        return (float) (least + (most - least) * random.nextDouble());
    }

    int below(int bound) {
        return random.nextInt(bound);
    }

    boolean coin() {
        return random.nextBoolean();
    }

    <T> T oneOf(List<T> choices) {
        return choices.get(below(choices.size()));
    }

    Quaternionf rotation() {
        float x = between(-1, 1), y = between(-1, 1), z = between(-1, 1), w = between(-1, 1);
        float length = (float) Math.sqrt(x * x + y * y + z * z + w * w);
        return new Quaternionf(x / length, y / length, z / length, w / length);
    }

    private float scale(boolean scaled) {
        return scaled ? between(0.7, 1.3) * (below(5) == 0 ? -1 : 1) : 1;
    }

    private String parentOf(int joint) {
        return joint == 0 || below(12) == 0 ? null : "j" + below(joint);
    }

    private <T> List<T> shuffled(int count, IntFunction<T> make) {
        List<T> items = new ArrayList<>(IntStream.range(0, count).mapToObj(make).toList());
        Collections.shuffle(items, random);
        return items;
    }

    Rig3D rig3D(int joints, boolean scaled) {
        Rig3D.Builder rig = Rig3D.builder();
        shuffled(
                        joints,
                        joint -> Joint3D.named("j" + joint)
                                .under(parentOf(joint))
                                .at(between(-1, 1), between(-1, 1), between(-1, 1))
                                .rotation(rotation())
                                .scale(scale(scaled), scale(scaled), scale(scaled)))
                .forEach(rig::joint);
        List<Matrix4f> binds = shuffled(
                joints,
                joint -> new Matrix4f().translation(between(-1, 1), 0, 1).rotate(rotation()));
        return rig.skin(Skin.of("skin", shuffled(joints, joint -> "j" + joint), binds))
                .build();
    }

    Rig2D rig2D(int joints, boolean scaled) {
        Rig2D.Builder rig = Rig2D.builder();
        shuffled(
                        joints,
                        joint -> Joint2D.named("j" + joint)
                                .under(parentOf(joint))
                                .at(between(-1, 1), between(-1, 1))
                                .angle(between(-360, 360))
                                .scale(scale(scaled), scale(scaled)))
                .forEach(rig::joint);
        return rig.build();
    }

    /** A rig in 2D or 3D. */
    Rig rig(boolean scaled) {
        return coin() ? rig2D(1 + below(20), scaled) : rig3D(1 + below(20), scaled);
    }

    /** A clip of one second that loops with no jump, and keys most of the rotations and some of the positions. */
    Clip clip(Rig rig, boolean moves) {
        Animation.Builder animation =
                Animation.builder("clip" + below(1_000_000)).lastingAtLeast(1);
        boolean flat = rig instanceof Rig2D;
        for (String joint : rig.jointNames()) {
            if (below(4) > 0) animation.track(track(joint, flat ? Property.ANGLE : Property.ROTATION));
            if (moves && below(3) == 0) animation.track(track(joint, flat ? Property.X : Property.TRANSLATION));
        }
        return Clip.of(rig, animation.build());
    }

    private Track track(String joint, Property property) {
        Track.Builder track = Track.of(joint, property);
        float[] first = value(property);
        track.linear(0, first);
        int spans = 1 + below(4);
        for (int key = 1; key < spans; key++) track.linear((key + between(-0.2, 0.2)) / spans, value(property));
        return track.linear(1, first).build();
    }

    float[] value(Property property) {
        if (property == Property.ANGLE) return new float[] {between(-180, 180)};
        Quaternionf q = rotation();
        return Arrays.copyOf(new float[] {q.x, q.y, q.z, q.w}, property.width());
    }
}
