package dev.karakuri.studio.render;

import com.mxgraph.layout.hierarchical.mxHierarchicalLayout;
import com.mxgraph.model.mxGeometry;
import com.mxgraph.util.mxPoint;
import com.mxgraph.view.mxGraph;
import dev.karakuri.mix.machine.State;
import dev.karakuri.mix.machine.StateMachine;
import dev.karakuri.mix.machine.Transition;
import dev.karakuri.studio.render.MachineDiagram.Arrow;
import dev.karakuri.studio.render.MachineDiagram.Kind;
import dev.karakuri.studio.render.MachineDiagram.Node;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Has JGraphX lay out one machine in ranks, from its first state downward. JGraphX leaves no room for an edge's label, so the conditions
 * are vertices too. A transition that leads back is given to it reversed, which keeps its conditions between its two states.
 */
final class MachineLayout {
    private static final int LEAST_RANK_GAP = 18,
            MOST_RANK_GAP = 48,
            BOX_GAP = 14,
            MARGIN = 10,
            DOT = 10,
            LONGEST_LINE = 40;

    /** No state can have this name. */
    private static final String ANY = "";

    /** More arrows need more room to run sideways. */
    private final int rankGap;

    private final mxGraph graph = new mxGraph();
    private final ToDoubleFunction<String> widthOf;
    private final Map<Object, Node> nodes = new LinkedHashMap<>();
    private final List<Route> routes = new ArrayList<>();

    /** The edges of an arrow, from the top down. */
    private record Route(List<Object> edges, boolean upward, boolean returns, boolean fromAnyState, String source) {}

    MachineLayout(StateMachine machine, ToDoubleFunction<String> widthOf) {
        this.widthOf = widthOf;
        rankGap = Math.min(MOST_RANK_GAP, LEAST_RANK_GAP + machine.transitions().size());
        // JGraphX need not keep a view of what it never paints.
        graph.getModel().beginUpdate();
        Object start = add(Kind.START, "", List.of(), "The machine starts here", null);
        Map<String, Object> vertices = new HashMap<>();
        List<String> order = breadthFirst(machine);
        for (String name : order)
            vertices.put(name, addState(name, machine.states().get(name)));
        routes.add(new Route(
                List.of(connect(
                        start, vertices.get(machine.states().keySet().iterator().next()))),
                false,
                false,
                false,
                ""));
        machine.transitions().stream()
                .collect(Collectors.groupingBy(
                        each -> List.of(sourceOf(each), each.target()), LinkedHashMap::new, Collectors.toList()))
                .forEach((ends, transitions) -> {
                    int from = order.indexOf(ends.get(0)), to = order.indexOf(ends.get(1));
                    Object label = addConditions(transitions);
                    List<Object> edges =
                            new ArrayList<>(List.of(connect(vertices.get(order.get(Math.min(from, to))), label)));
                    if (from != to) edges.add(connect(label, vertices.get(order.get(Math.max(from, to)))));
                    routes.add(
                            new Route(edges, from > to, from == to, ends.get(0).equals(ANY), ends.get(0)));
                });
    }

    private static String sourceOf(Transition transition) {
        return Objects.toString(transition.source(), ANY);
    }

    /** The states by their distance from the first, after "any state" if a transition leaves that. */
    private static List<String> breadthFirst(StateMachine machine) {
        Set<String> order = new LinkedHashSet<>();
        if (machine.transitions().stream().anyMatch(each -> each.source() == null)) order.add(ANY);
        List<String> roots = new ArrayList<>(machine.states().keySet());
        roots.addAll(
                1,
                machine.transitions().stream()
                        .filter(each -> each.source() == null)
                        .map(Transition::target)
                        .toList());
        for (String root : roots) {
            Deque<String> waiting = new ArrayDeque<>(List.of(root));
            while (!waiting.isEmpty()) {
                String name = waiting.removeFirst();
                if (order.add(name))
                    machine.transitions().stream()
                            .filter(each -> name.equals(each.source()))
                            .forEach(each -> waiting.add(each.target()));
            }
        }
        return List.copyOf(order);
    }

    private Object addState(String name, @Nullable State state) {
        if (state == null)
            return add(Kind.ANY_STATE, "", List.of("any state"), "These transitions leave any state", null);
        StateMachine inner = state.machine();
        String plays = MachineText.describe(state);
        return add(
                Kind.STATE,
                name,
                inner == null ? List.of(name, plays) : List.of(name),
                "State " + name + ": " + plays,
                inner == null ? null : new MachineLayout(inner, widthOf).diagram());
    }

    private Object addConditions(List<Transition> transitions) {
        List<String> lines = new ArrayList<>();
        for (Transition each : transitions) {
            String cause = (lines.isEmpty() ? "" : "or ") + MachineText.cause(each);
            lines.addAll(List.of(cause.split("(?<=,) ", -1)));
        }
        Transition first = transitions.get(0);
        String tip = transitions.stream()
                .map(each -> MachineText.cause(each) + "; " + MachineText.blend(each))
                .collect(Collectors.joining(
                        ". Or ",
                        "From " + Objects.toString(first.source(), "any state") + " to " + first.target() + ": ",
                        ""));
        return add(Kind.CONDITIONS, "", lines, tip, null);
    }

    private Object add(Kind kind, String name, List<String> text, String tip, @Nullable MachineDiagram inner) {
        List<String> lines = text.stream()
                .map(line -> line.length() > LONGEST_LINE ? line.substring(0, LONGEST_LINE - 1) + "…" : line)
                .toList();
        double padding = kind == Kind.CONDITIONS ? 2 : 2 * MachineDiagram.PADDING;
        double width = lines.stream()
                .mapToDouble(line -> widthOf.applyAsDouble(line) + 2 * padding)
                .max()
                .orElse(DOT);
        double height = lines.isEmpty() ? DOT : lines.size() * MachineDiagram.LINE + padding;
        if (inner != null) {
            width = Math.max(width, inner.width());
            height += inner.height();
        }
        Object vertex = graph.insertVertex(graph.getDefaultParent(), null, null, 0, 0, width, height);
        nodes.put(vertex, new Node(kind, name, lines, tip, new Rectangle2D.Double(), inner));
        return vertex;
    }

    private Object connect(@Nullable Object upper, @Nullable Object lower) {
        return graph.insertEdge(graph.getDefaultParent(), null, null, upper, lower);
    }

    MachineDiagram diagram() {
        mxHierarchicalLayout layout = new mxHierarchicalLayout(graph);
        layout.setInterRankCellSpacing(rankGap);
        layout.setIntraCellSpacing(BOX_GAP);
        layout.setInterHierarchySpacing(BOX_GAP);
        layout.execute(graph.getDefaultParent());

        nodes.forEach((vertex, node) -> {
            mxGeometry place = graph.getCellGeometry(vertex);
            node.bounds().setRect(place.getX(), place.getY(), place.getWidth(), place.getHeight());
        });
        List<Arrow> arrows = routes.stream().map(this::arrowOf).toList();
        List<Point2D> points =
                arrows.stream().flatMap(arrow -> arrow.points().stream()).toList();
        Rectangle2D all = nodes.values().iterator().next().bounds().getBounds2D();
        nodes.values().forEach(node -> all.add(node.bounds()));
        points.forEach(all::add);
        double dx = MARGIN - all.getX(), dy = MARGIN - all.getY();
        points.forEach(point -> point.setLocation(point.getX() + dx, point.getY() + dy));
        nodes.values().stream()
                .map(Node::bounds)
                .forEach(box -> box.setRect(box.getX() + dx, box.getY() + dy, box.getWidth(), box.getHeight()));
        return new MachineDiagram(
                all.getWidth() + 2 * MARGIN, all.getHeight() + 2 * MARGIN, List.copyOf(nodes.values()), arrows);
    }

    private Arrow arrowOf(Route route) {
        List<Point2D> points = new ArrayList<>();
        route.edges().forEach(edge -> points.addAll(pointsOf(edge)));
        if (route.upward()) Collections.reverse(points);
        if (route.returns()) {
            for (int i = points.size() - 1; i >= 0; i--)
                points.add(new Point2D.Double(
                        points.get(i).getX() + DOT, points.get(i).getY()));
        }
        return new Arrow(List.copyOf(points), route.fromAnyState(), route.source());
    }

    /** From the bottom of an edge's upper box, straight through each rank on the way, to the top of its lower box. */
    private List<Point2D> pointsOf(Object edge) {
        Node source = endOf(edge, true), target = endOf(edge, false);
        Rectangle2D upper = source.bounds(), lower = target.bounds();
        List<Point2D> points = new ArrayList<>();
        List<mxPoint> bends =
                Objects.requireNonNullElse(graph.getCellGeometry(edge).getPoints(), List.of());
        for (int i = 1; i < bends.size(); i++) {
            mxPoint above = bends.get(i - 1), below = bends.get(i);
            if (above.getX() != below.getX() || below.getY() - above.getY() <= rankGap) continue;
            // JGraphX turns sharply halfway between ranks, where arrows would run along each other. A curve gets the
            // whole gap.
            points.add(new Point2D.Double(above.getX(), above.getY() + rankGap / 2.0));
            points.add(new Point2D.Double(below.getX(), below.getY() - rankGap / 2.0));
        }
        double next = points.isEmpty() ? lower.getCenterX() : points.get(0).getX();
        double last = points.isEmpty()
                ? upper.getCenterX()
                : points.get(points.size() - 1).getX();
        points.add(0, new Point2D.Double(portToward(source, next), upper.getMaxY()));
        points.add(new Point2D.Double(portToward(target, last), lower.getY()));
        return points;
    }

    private Node endOf(Object edge, boolean upper) {
        return Objects.requireNonNull(nodes.get(graph.getModel().getTerminal(edge, upper)));
    }

    /** Spreads arrows along a state's side in the order of where they go, so that their heads can be told apart. */
    private static double portToward(Node node, double x) {
        Rectangle2D box = node.bounds();
        if (node.kind() == Kind.CONDITIONS) return box.getCenterX();
        double away = x - box.getCenterX(), reach = 0.45 * box.getWidth();
        return box.getCenterX() + reach * away / (Math.abs(away) + reach);
    }
}
