package dev.karakuri.studio.render;

import dev.karakuri.mix.machine.ClipSpace;
import dev.karakuri.mix.machine.Flag;
import dev.karakuri.mix.machine.MachineParameter;
import dev.karakuri.mix.machine.State;
import dev.karakuri.mix.machine.StateMachine;
import dev.karakuri.mix.machine.Transition;
import dev.karakuri.mix.machine.Trigger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** A state machine in words, and as a Mermaid diagram. */
public final class MachineText {
    private static final String INDENT = "  ";

    private MachineText() {}

    public static List<String> outline(StateMachine machine) {
        List<String> lines = new ArrayList<>(List.of(machine.name()));
        machine.parameters().forEach(parameter -> lines.add(INDENT + describe(parameter)));
        outline(machine, INDENT, lines);
        return lines;
    }

    private static void outline(StateMachine machine, String indent, List<String> lines) {
        machine.states().forEach((name, state) -> {
            lines.add(indent + "state " + name + ": " + describe(state));
            StateMachine inner = state.machine();
            if (inner != null) outline(inner, indent + INDENT, lines);
        });
        machine.transitions()
                .forEach(each -> lines.add(indent + Objects.toString(each.source(), "(any)") + " -> " + each.target()
                        + ": " + cause(each) + "; " + blend(each)));
    }

    /** States get made-up ids, and their names go into labels, so that no name is read as Mermaid's own syntax. */
    public static List<String> mermaid(Collection<StateMachine> machines) {
        List<String> lines = new ArrayList<>(List.of("stateDiagram-v2"));
        machines.forEach(machine -> composite(machine, machine.name(), "m" + lines.size(), INDENT, lines));
        return lines;
    }

    private static void composite(StateMachine machine, String label, String id, String indent, List<String> lines) {
        String inside = indent + INDENT, any = id + "_any";
        lines.add(indent + declaration(label, id) + " {");
        Map<String, String> ids = new HashMap<>();
        machine.states().forEach((name, state) -> {
            String own = id + "_" + ids.size();
            ids.put(name, own);
            StateMachine inner = state.machine();
            if (inner != null) composite(inner, name, own, inside, lines);
            else lines.add(inside + declaration(name, own));
        });
        if (machine.transitions().stream().anyMatch(each -> each.source() == null))
            lines.add(inside + declaration("any state", any));
        lines.add(inside + "[*] --> " + id + "_0");
        machine.transitions()
                .forEach(each -> lines.add(inside + ids.getOrDefault(each.source(), any) + " --> "
                        + ids.get(each.target()) + " : " + escaped(cause(each))));
        lines.add(indent + "}");
    }

    private static String declaration(String label, String id) {
        return "state \"" + escaped(label) + "\" as " + id;
    }

    private static String escaped(String text) {
        return text.codePoints()
                .mapToObj(c ->
                        Character.isLetterOrDigit(c) || " .,_".indexOf(c) >= 0 ? Character.toString(c) : "#" + c + ";")
                .collect(Collectors.joining());
    }

    private static String describe(MachineParameter parameter) {
        if (parameter instanceof Trigger) return "trigger " + parameter;
        if (parameter instanceof Flag) return "flag " + parameter + " = " + (parameter.initial() != 0);
        return "number " + parameter + " = " + parameter.initial()
                + (parameter.smoothing() > 0 ? ", smoothed over " + parameter.smoothing() + " s" : "");
    }

    static String describe(State state) {
        ClipSpace space = state.space();
        if (space != null)
            return "blends " + String.join(", ", space.clips()) + " by " + String.join(" and ", state.numbers());
        if (state.machine() != null) return "runs " + state.machine();
        return state.clip() == null ? "empty" : (state.loops() ? "loops " : "plays ") + state.clip();
    }

    static String cause(Transition transition) {
        List<String> parts = new ArrayList<>(transition.conditions());
        if (transition.trigger() != null) parts.add(0, "on " + transition.trigger());
        if (transition.exitPhase() > 0)
            parts.add(transition.exitPhase() == 1 ? "at the end" : "at phase " + transition.exitPhase());
        if (transition.exitTime() > 0) parts.add("after " + transition.exitTime() + " s");
        return parts.isEmpty() ? "at once" : String.join(", ", parts);
    }

    static String blend(Transition transition) {
        if (transition.inertialization() > 0) return "inertialized over " + transition.inertialization() + " s";
        return transition.fade() > 0 ? "fades over " + transition.fade() + " s" : "cuts";
    }
}
