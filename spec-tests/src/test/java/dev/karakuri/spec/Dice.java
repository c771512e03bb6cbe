package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Clip;
import dev.karakuri.clip.Event;
import dev.karakuri.clip.Track;
import dev.karakuri.motion.Motion;
import dev.karakuri.motion.Move;
import dev.karakuri.motion.MoveKind;
import dev.karakuri.motion.Moves;
import dev.karakuri.motion.Parameter;
import dev.karakuri.rig.Box;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.Part;
import dev.karakuri.rig.Picture;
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

/** Fixed rigs and animations of a given size, for recorded checksums and long runs. A property takes arbitraries instead. */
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

    /** A cut-out rig of pinned joints, each with a part. */
    Rig2D figure(int joints) {
        Rig2D.Builder rig = Rig2D.builder().hitbox(box()).hitboxAngle(between(-20, 20));
        for (int joint = 0; joint < joints; joint++) {
            String name = "j" + joint;
            rig.joint(Joint2D.named(name)
                    .under(parentOf(joint))
                    .at(between(0, 9), between(0, 9))
                    .angle(between(-90, 90))
                    .pinned(true));
            rig.part(Part.on(name)
                    .box(box())
                    .depth(below(4))
                    .flipped(below(4) == 0)
                    .picture("a", Picture.of("a.png"))
                    .picture("b", Picture.of("b.png").box(box())));
        }
        return rig.build();
    }

    private Box box() {
        return new Box(between(1, 9), between(1, 9), between(0, 9), between(0, 9));
    }

    /** A motion of any of the built-in moves. */
    Motion motion(Rig rig) {
        Motion.Builder motion = Motion.builder("motion" + below(1_000_000))
                .speed(oneOf(List.of(1f, 1f, 0.7f, 2f)))
                .looping(coin())
                .gap(below(3));
        for (int moves = 1 + below(12); moves > 0; ) {
            try {
                motion.add(move(oneOf(Moves.all()), rig));
                moves--;
            } catch (IllegalArgumentException incomplete) {
                assertThat(incomplete).hasMessageMatching(".* (needs|takes|can|counts) .*");
            }
        }
        return motion.build();
    }

    private Move move(MoveKind kind, Rig rig) {
        boolean whole = kind.target() == MoveKind.Target.CHARACTER
                || (kind.target() == MoveKind.Target.EITHER && below(4) == 0);
        Move move = (whole ? kind.onCharacter() : kind.on(oneOf(rig.jointNames()))).over(below(40) / 2f);
        for (Parameter parameter : kind.parameters()) {
            if (!parameter.isRequired() && below(3) > 0) continue;
            float most = kind == Moves.TURN || kind == Moves.AIM || kind == Moves.SPIN ? 200 : 1.5f;
            move = switch (parameter.type()) {
                case NUMBER -> move.with(parameter.name(), between(-most / 2, most));
                case PAIR -> move.with(parameter.name(), between(-1, 1), between(-1, 1));
                case TEXT ->
                    move.with(
                            parameter.name(),
                            oneOf(
                                    parameter.choices().isEmpty()
                                            ? List.of("a", "b", "j0", "say \"あ\"\n")
                                            : parameter.choices()));
                case FLAG -> move.with(parameter.name());
            };
        }
        return coin() ? move.andWait() : move;
    }

    /** The same clip with a few events. */
    Clip eventful(Clip clip) {
        Animation.Builder animation = clip.animation().toBuilder();
        for (int i = 0; i < 3; i++) animation.event(below(5) / 4.0, Event.named(clip.name() + "/" + i));
        return Clip.of(clip.rig(), animation.build());
    }
}
