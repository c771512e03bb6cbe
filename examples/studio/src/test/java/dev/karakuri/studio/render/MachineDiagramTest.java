package dev.karakuri.studio.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.karakuri.mix.machine.State;
import dev.karakuri.mix.machine.StateMachine;
import dev.karakuri.mix.machine.Transition;
import dev.karakuri.studio.render.MachineDiagram.Arrow;
import dev.karakuri.studio.render.MachineDiagram.Kind;
import dev.karakuri.studio.render.MachineDiagram.Node;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.HashSet;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class MachineDiagramTest {
    private static MachineDiagram diagramOf(StateMachine.Builder machine) {
        return MachineDiagram.of(machine.build(), text -> 7.0 * text.length());
    }

    private static StateMachine.Builder states(int count) {
        StateMachine.Builder machine = StateMachine.builder("many");
        for (int i = 0; i < count; i++) machine.state("s" + i, State.playing("clip"));
        return machine;
    }

    private static String nameAt(MachineDiagram diagram, Point2D point) {
        return diagram.nodes().stream()
                .filter(node -> node.bounds().intersects(point.getX() - 1, point.getY() - 1, 2, 2))
                .map(Node::name)
                .findFirst()
                .orElse("nothing");
    }

    @Test
    void boxesNeverOverlapAndEveryArrowJoinsItsStates() {
        Random random = new Random(20);
        for (int round = 0; round < 20; round++) {
            StateMachine.Builder machine = states(20);
            Set<String> expected = new HashSet<>(Set.of(">s0"));
            for (int i = 0; i < 2 * round; i++) {
                String from = i % 7 == 6 ? "" : "s" + random.nextInt(20), to = "s" + random.nextInt(20);
                machine.transition((from.isEmpty() ? Transition.fromAny() : Transition.from(from))
                        .to(to)
                        .on("t" + i));
                expected.add(from + ">" + to);
            }
            MachineDiagram diagram = diagramOf(machine);
            Rectangle2D whole = new Rectangle2D.Double(0, 0, diagram.width(), diagram.height());
            for (Node node : diagram.nodes()) {
                assertThat(whole.contains(node.bounds())).isTrue();
                assertThat(diagram.nodes())
                        .filteredOn(other -> other.bounds().intersects(node.bounds()))
                        .hasSize(1);
            }
            assertThat(diagram.arrows().stream()
                            .map(Arrow::points)
                            .map(points -> nameAt(diagram, points.get(0)) + ">"
                                    + nameAt(diagram, points.get(points.size() - 1))))
                    .containsAll(expected)
                    .allMatch(expected::contains);
        }
    }

    @Test
    void transitionsBetweenTwoStatesShareABoxOfConditions() {
        MachineDiagram diagram = diagramOf(states(2)
                .number("speed", 0)
                .transition(Transition.from("s0")
                        .to("s1")
                        .on("go")
                        .when("speed > 2")
                        .fade(0.2))
                .transition(Transition.from("s0").to("s1").atEnd()));
        assertThat(diagram.nodes())
                .filteredOn(node -> node.kind() == Kind.CONDITIONS)
                .singleElement()
                .satisfies(node -> {
                    assertThat(String.join(" ", node.lines())).isEqualTo("on go, speed > 2 or at the end");
                    assertThat(node.tip()).startsWith("From s0 to s1").contains("fades over 0.2 s");
                });
    }

    @Test
    void aNestedStateIsFoundWithinItsParent() {
        MachineDiagram diagram = diagramOf(StateMachine.builder("outer")
                .state("<html>air", State.running(states(1).build())));
        Node air = diagram.nodes().get(1);
        Rectangle2D inner = Objects.requireNonNull(air.inner()).nodes().get(1).bounds();
        assertThat(diagram.nodesAt(
                        air.innerCorner().getX() + inner.getMaxX() - 1,
                        air.innerCorner().getY() + inner.getMaxY() - 1))
                .extracting(Node::name)
                .containsExactly("<html>air", "s0");
        assertThat(air.tip()).startsWith("State <html>air");
    }

    @Test
    void aMachineThatIsTooLargeIsRefused() {
        assertThatThrownBy(() -> diagramOf(states(301)))
                .hasMessageContaining("301")
                .hasMessageContaining("up to 300");
    }
}
