package dev.karakuri.bench;

import dev.karakuri.motion.Move;
import dev.karakuri.motion.Moves;
import dev.karakuri.rig.Box;
import dev.karakuri.rig.Rig2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;

/** The moves of {@link Figures} as one would write them with no library: a tree of objects, and {@code Math}'s sines. */
public class PlainFigures extends Suite {
    private final List<Figure> figures = new ArrayList<>();
    private final float[] output =
            new float[Scene.CHARACTERS * Figures.ASSET.rig().jointCount() * Figures.MATRIX];

    private static final class Bone {
        final List<Bone> children = new ArrayList<>();
        final int index;
        final Box box;
        final float x;
        final float y;
        float angle;

        Bone(Rig2D rig, int index) {
            this.index = index;
            box = rig.parts().get(rig.part(rig.jointNames().get(index))).box();
            x = rig.restJoint(index).x();
            y = rig.restJoint(index).y();
            for (int child : rig.children(index)) children.add(new Bone(rig, child));
        }

        Stream<Bone> all() {
            return Stream.concat(Stream.of(this), children.stream().flatMap(Bone::all));
        }

        void solve(float originX, float originY, float parentAngle, float[] output, int offset) {
            float total = parentAngle + angle;
            float cos = (float) Math.cos(Math.toRadians(total));
            float sin = (float) Math.sin(Math.toRadians(total));
            int at = offset + index * Figures.MATRIX;
            output[at] = cos;
            output[at + 1] = sin;
            output[at + 2] = -sin;
            output[at + 3] = cos;
            output[at + 4] = originX;
            output[at + 5] = originY;
            for (int i = 0; i < children.size(); i++) {
                Bone child = children.get(i);
                float dx = child.x - box.pivotX(), dy = child.y - box.pivotY();
                child.solve(originX + cos * dx - sin * dy, originY + sin * dx + cos * dy, total, output, offset);
            }
        }
    }

    private record Step(float ticks, boolean stop, DoubleConsumer work) {}

    private static final class Loop {
        final Step[] steps;
        final float[] elapsed;
        int first;
        int started = 1;

        Loop(Step[] steps) {
            this.steps = steps;
            elapsed = new float[steps.length];
        }

        void tick() {
            float budget = 1;
            for (int i = first; i < started; i++) {
                float ticks = Math.min(budget, steps[i].ticks() - elapsed[i]);
                if (elapsed[i] < steps[i].ticks()) steps[i].work().accept(ticks);
                elapsed[i] += ticks;
                if (steps[i].stop()) budget -= ticks;
                boolean finished = elapsed[i] >= steps[i].ticks();
                if (finished && i == first) first++;
                if (i == started - 1 && started < steps.length && (finished || !steps[i].stop())) started++;
            }
            if (first == steps.length) {
                Arrays.fill(elapsed, 0);
                first = 0;
                started = 1;
            }
        }
    }

    private static final class Figure {
        final Bone root = new Bone(Figures.ASSET.rig(), 0);
        final Loop[] loops = Figures.ASSET.motions().stream()
                .map(motion -> new Loop(
                        motion.motion().moves().stream().map(this::stepOf).toArray(Step[]::new)))
                .toArray(Loop[]::new);
        double x;

        private Step stepOf(Move move) {
            if (move.kind() == Moves.TRAVEL) {
                float rate = move.pair("by").x / move.ticks();
                return new Step(move.ticks(), move.isStop(), ticks -> x += rate * ticks);
            }
            if (move.kind() != Moves.TURN) return new Step(move.ticks(), move.isStop(), ticks -> {});
            int joint = Figures.ASSET.rig().joint(Objects.requireNonNull(move.joint()));
            Bone bone =
                    root.all().filter(each -> each.index == joint).findFirst().orElseThrow();
            float goal = move.number("to", 0), speed = move.number("at", 0);
            return new Step(move.ticks(), move.isStop(), ticks -> {
                float error = bone.angle - goal;
                error -= 360 * (float) Math.rint(error / 360);
                float step = speed * (float) ticks;
                bone.angle -= Math.abs(error) <= 1.1f * step ? error : Math.copySign(step, error);
            });
        }

        void tick() {
            for (Loop loop : loops) loop.tick();
        }
    }

    @Setup
    public void setUp() {
        for (int i = 0; i < Scene.CHARACTERS; i++) {
            figures.add(new Figure());
            for (int tick = 0; tick < Figures.ticksAhead(i); tick++)
                figures.get(i).tick();
        }
        frame();
        float[] ours = new float[output.length];
        for (int i = 0, offset = 0; i < Scene.CHARACTERS; i++)
            offset = Figures.figure(Figures.ticksAhead(i) + 1).worlds(ours, offset);
        for (int i = 0; i < ours.length; i++) {
            if (!(Math.abs(ours[i] - output[i]) < 0.01))
                throw new IllegalStateException("the plain tree's pose is not ours, at float " + i);
        }
    }

    @Benchmark
    public float[] frame() {
        int floatsEach = output.length / figures.size();
        for (int i = 0; i < figures.size(); i++) {
            Figure figure = figures.get(i);
            figure.tick();
            figure.root.solve((float) figure.x + figure.root.x, figure.root.y, 0, output, i * floatsEach);
        }
        return output;
    }
}
