package dev.karakuri.studio.document;

import dev.karakuri.formats.Asset;
import dev.karakuri.mix.machine.ClipSpace;
import dev.karakuri.mix.machine.NumberParameter;
import dev.karakuri.mix.machine.State;
import dev.karakuri.mix.machine.StateMachine;
import dev.karakuri.mix.machine.Transition;
import java.util.DoubleSummaryStatistics;
import java.util.function.DoubleConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import org.joml.Vector2f;

/** The values of a machine's number that are worth trying with a slider. */
public record NumberRange(float least, float most) {
    /** A condition on a number ends with the value that it is compared to. */
    private static final Pattern COMPARISON =
            Pattern.compile("(.+?)\\s*[<>=!]=?\\s*([-+]?[\\d.]+(?:[eE][-+]?\\d+)?)\\s*");

    /** A range around 0, 1, the number's first value, what it is compared to, and the places and speeds of the clips that it blends. */
    public static NumberRange of(NumberParameter number, StateMachine machine, Asset asset) {
        DoubleSummaryStatistics marks = new DoubleSummaryStatistics();
        DoubleStream.of(0, 1, number.initial()).forEach(marks);
        collect(number.name(), machine, asset, marks);
        return new NumberRange((float) Math.floor(marks.getMin()), (float) Math.ceil(marks.getMax()));
    }

    private static void collect(String number, StateMachine machine, Asset asset, DoubleConsumer marks) {
        for (Transition transition : machine.transitions()) {
            for (String condition : transition.conditions()) {
                Matcher match = COMPARISON.matcher(condition);
                // The slider must be able to pass the value.
                if (match.matches() && match.group(1).strip().equals(number))
                    marks.accept(1.25 * Double.parseDouble(match.group(2)));
            }
        }
        for (State state : machine.states().values()) {
            StateMachine inner = state.machine();
            if (inner != null) collect(number, inner, asset, marks);
            ClipSpace space = state.space();
            int axis = state.numbers().indexOf(number);
            if (space == null || axis < 0) continue;
            for (int i = 0; i < space.clips().size(); i++)
                marks.accept(
                        state.travels()
                                ? asset.animation(space.clips().get(i))
                                        .travelSpeed()
                                        .orElse(0)
                                : space.point(i, new Vector2f()).get(axis));
        }
    }

    /** The value at a share of the range, to two decimals. */
    public float at(float share) {
        return (float) (Math.rint(100.0 * (least + share * ((double) most - least))) / 100);
    }

    public double shareOf(float value) {
        return (value - least) / ((double) most - least);
    }
}
