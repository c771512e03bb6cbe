package dev.karakuri.studio.render;

import dev.karakuri.mix.machine.StateMachine;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A state machine as boxes and arrows, with y downward. A state that runs a machine holds that machine's diagram.
 */
public record MachineDiagram(double width, double height, List<Node> nodes, List<Arrow> arrows) {
    /** The most states and transitions, with those of nested machines, that are laid out. */
    public static final int MAX_SIZE = 300;

    /** The height of a line of text. */
    public static final int LINE = 15;

    /** The room between a box and its text. */
    public static final int PADDING = 6;

    /** What a box stands for. */
    public enum Kind {
        START,
        ANY_STATE,
        STATE,
        CONDITIONS
    }

    /**
     * A box with lines of text, of which a state's first is its name.
     *
     * @param name a state's whole name, where its line may be cut short
     * @param tip more about it
     * @param inner the machine that a state runs
     */
    public record Node(
            Kind kind,
            String name,
            List<String> lines,
            String tip,
            Rectangle2D bounds,
            @Nullable MachineDiagram inner) {
        /** Where the inner diagram's corner lies. */
        public Point2D innerCorner() {
            return new Point2D.Double(
                    bounds.getCenterX() - Objects.requireNonNull(inner).width() / 2,
                    bounds.getY() + lines.size() * LINE + PADDING);
        }
    }

    /**
     * The way of the transitions between two states, which leads through the box of their conditions. Its head is at the last point.
     *
     * @param source the state that it leaves, or empty
     */
    public record Arrow(List<Point2D> points, boolean fromAnyState, String source) {}

    /** Lays a machine out, given the width of any text. A large one is slow, and any thread may do it. */
    public static MachineDiagram of(StateMachine machine, ToDoubleFunction<String> widthOf) {
        int size = sizeOf(machine);
        if (size > MAX_SIZE)
            throw new IllegalArgumentException("This machine has " + size
                    + " states and transitions, and a diagram shows up to " + MAX_SIZE + ".");
        return new MachineLayout(machine, widthOf).diagram();
    }

    private static int sizeOf(StateMachine machine) {
        return machine.states().size()
                + machine.transitions().size()
                + machine.states().values().stream()
                        .flatMap(state -> Stream.ofNullable(state.machine()))
                        .mapToInt(MachineDiagram::sizeOf)
                        .sum();
    }

    /** The boxes at a point, outermost first. */
    public List<Node> nodesAt(double x, double y) {
        List<Node> found = new ArrayList<>();
        for (Node node : nodes) {
            if (!node.bounds().contains(x, y)) continue;
            found.add(node);
            MachineDiagram inner = node.inner();
            if (inner != null)
                found.addAll(inner.nodesAt(
                        x - node.innerCorner().getX(), y - node.innerCorner().getY()));
        }
        return found;
    }
}
