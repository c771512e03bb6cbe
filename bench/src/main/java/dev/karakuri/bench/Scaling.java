package dev.karakuri.bench;

import dev.karakuri.characters.Character3D;
import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Clip;
import dev.karakuri.clip.Track;
import dev.karakuri.crowd.Crowd;
import dev.karakuri.kernels.Kernels;
import dev.karakuri.mix.Playback;
import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.Rig3D;
import dev.karakuri.samples.Humanoid;
import java.util.List;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** The sample with one clip, grown tenfold in one way at a time. */
public class Scaling extends Suite {
    private static final int TEN = 10;

    /** What is grown. */
    public enum Shape {
        CHARACTERS("10,000 characters"),
        JOINTS("10× the joints"),
        KEYS("10× the keys"),
        RIGS("10 different rigs");

        final String label;

        Shape(String label) {
            this.label = label;
        }

        private int characters() {
            return this == CHARACTERS ? TEN * Scene.CHARACTERS : Scene.CHARACTERS;
        }

        /** The clips that the characters take in turn. */
        private List<Clip> clips() {
            Clip clip = Humanoid.create().clips().get(0);
            return switch (this) {
                case CHARACTERS -> List.of(clip);
                case JOINTS -> List.of(repeated(clip, TEN, 1));
                case KEYS -> List.of(repeated(clip, 1, TEN));
                case RIGS ->
                    IntStream.range(0, TEN)
                            .mapToObj(tails -> withTails(clip, tails))
                            .toList();
            };
        }

        long joints() {
            return (long) (characters()
                    * clips().stream()
                            .mapToInt(clip -> clip.rig().jointCount())
                            .average()
                            .orElseThrow());
        }
    }

    /** Which of them. */
    @Param
    public Shape shape = Shape.CHARACTERS;

    private final Crowd<Character3D> crowd = new Crowd<>();
    private float[] output = new float[0];

    private static Clip withTails(Clip clip, int tails) {
        Rig3D.Builder rig = ((Rig3D) clip.rig()).toBuilder();
        for (int tail = 0; tail < tails; tail++)
            rig.joint(Joint3D.named("tail" + tail).under(clip.rig().jointNames().get(tail)));
        return Clip.of(rig.build(), clip.animation());
    }

    /** A clip for several skeletons side by side, which plays several laps of another. */
    private static Clip repeated(Clip clip, int skeletons, int laps) {
        Rig3D.Builder rig = Rig3D.builder();
        Animation.Builder animation = Animation.builder(clip.name());
        for (int copy = 0; copy < skeletons; copy++) {
            Rig3D.Builder renamed = ((Rig3D) clip.rig()).toBuilder();
            for (String joint : clip.rig().jointNames()) renamed.rename(joint, joint + "#" + copy);
            rig.graft(renamed.build(), clip.rig().jointNames().get(0) + "#" + copy, null);
            for (Track track : clip.animation().tracks()) {
                Track.Builder longer = Track.of(track.target() + "#" + copy, track.property());
                for (int lap = 0; lap < laps; lap++) {
                    for (int key = lap == 0 ? 0 : 1; key < track.keyCount(); key++) {
                        float[] value = new float[track.width()];
                        for (int i = 0; i < value.length; i++) value[i] = track.value(key, i);
                        longer.linear(lap * clip.duration() + track.time(key), value);
                    }
                }
                animation.track(longer);
            }
        }
        return Clip.of(rig.build(), animation.build());
    }

    @Setup
    public void setUp() {
        Kernels.warmUp();
        List<Clip> clips = shape.clips();
        for (int i = 0; i < shape.characters(); i++) {
            Clip clip = clips.get(i % clips.size());
            crowd.add(Character3D.of((Rig3D) clip.rig()));
            crowd.get(i).mixer().play(Playback.of(clip).looping());
            crowd.get(i).update(Scene.phaseOf(i) * clip.duration());
        }
        output = new float[crowd.size() * clips.get(clips.size() - 1).rig().jointCount() * Scene.MATRIX];
    }

    @Benchmark
    @Fork(jvmArgsPrepend = VECTOR)
    public float[] frame() {
        return frame(crowd, output);
    }
}
