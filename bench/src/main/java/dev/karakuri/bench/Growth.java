package dev.karakuri.bench;

import dev.karakuri.characters.Character2D;
import dev.karakuri.characters.Character3D;
import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Clip;
import dev.karakuri.clip.Track;
import dev.karakuri.draw.DrawList;
import dev.karakuri.motion.Motion;
import dev.karakuri.motion.Moves;
import dev.karakuri.rig.Aim3D;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.Part;
import dev.karakuri.rig.Picture;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.Rig3D;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * Work whose cost could grow with the square of its size, at two sizes. If it does, each thing costs ten times as much at
 * the larger size.
 */
@SuppressWarnings("NullAway.Init") // JMH calls the set-up.
public class Growth extends Suite {
    /** What is done, and to how many things at the smaller size. */
    public enum Work {
        ATTACH("attaching %,d at one depth (each)", 1500),
        COMPILE("compiling %,d unaligned tracks (each)", 600),
        CONSTRAIN("solving %,d 3D constraints (each)", 100),
        DRAW("listing %,d reversed parts (each)", 400),
        BIND("binding to %,d missing joints (each)", 100);

        final String label;
        final int size;

        Work(String label, int size) {
            this.label = label;
            this.size = size;
        }
    }

    /** Which of them. */
    @Param
    public Work work = Work.ATTACH;

    /** What its size is multiplied by. */
    @Param({"1", "10"})
    public int factor;

    private Supplier<Object> job;

    @Setup
    public void setUp() {
        int size = work.size * factor;
        job = switch (work) {
            case ATTACH -> attaching(size);
            case COMPILE -> compiling(size);
            case CONSTRAIN -> constraining(size);
            case DRAW -> drawing(size);
            case BIND -> binding(size);
        };
    }

    @Benchmark
    @Fork(jvmArgsPrepend = SCALAR)
    public Object run() {
        return job.get();
    }

    private static Supplier<Object> attaching(int leaves) {
        Rig2D rig = Rig2D.builder().joint(Joint2D.named("stem")).build();
        return () -> {
            Character2D tree = Character2D.of(rig);
            for (int i = 0; i < leaves; i++) tree.attach(Character2D.of(rig), 0, 0);
            return tree;
        };
    }

    /** Each track has a key at a time of its own, as key reduction leaves it. */
    private static Supplier<Object> compiling(int tracks) {
        Rig2D.Builder joints = Rig2D.builder();
        Animation.Builder keys = Animation.builder("ripple");
        for (int i = 0; i < tracks; i++) {
            joints.joint(Joint2D.named("j" + i));
            keys.track(Track.of("j" + i, Property.ANGLE)
                    .linear(0, 0)
                    .linear((i + 1.0) / (tracks + 1), 30)
                    .linear(1, 0));
        }
        Rig2D rig = joints.build();
        Animation animation = keys.build();
        return () -> Clip.of(rig, animation);
    }

    private static Supplier<Object> constraining(int flowers) {
        Rig3D.Builder rig = Rig3D.builder().joint(Joint3D.named("sun").at(3, 50, 7));
        for (int i = 0; i < flowers; i++) {
            rig.joint(Joint3D.named("flower" + i).at(i, 0, 0));
            rig.joint(Joint3D.named("petal" + i).under("flower" + i));
            rig.constraint(Aim3D.of("face" + i, "flower" + i).target("sun"));
        }
        Character3D field = Character3D.of(rig.build());
        return () -> {
            field.frame();
            return field;
        };
    }

    /** A character that is seen from behind has its parts in the worst order for a sort. */
    private static Supplier<Object> drawing(int parts) {
        Rig2D.Builder rig = Rig2D.builder().joint(Joint2D.named("body"));
        Picture scale = Picture.of("scale.png");
        for (int i = 0; i < parts; i++)
            rig.part(Part.on("body").name("scale" + i).size(2, 2).depth(i).picture("scale", scale));
        Character2D dragon = Character2D.of(rig.build());
        dragon.base().scaleDepths(-1);
        dragon.frame();
        DrawList list = DrawList.yDown();
        return () -> {
            list.clear();
            list.add(dragon);
            return list.part(0);
        };
    }

    /** Each missing joint gets a warning, which may suggest the nearest name. */
    private static Supplier<Object> binding(int count) {
        Rig2D.Builder joints = Rig2D.builder();
        Motion.Builder moves = Motion.builder("dance");
        for (int i = 0; i < count; i++) {
            joints.joint(Joint2D.named("bone" + (1000 + i)));
            moves.add(Moves.TURN.on("limb" + (1000 + i)).to(10).over(5));
        }
        Rig2D rig = joints.build();
        Motion motion = moves.build();
        return () -> motion.bind(rig).warnings();
    }
}
