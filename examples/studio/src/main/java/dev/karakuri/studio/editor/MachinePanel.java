package dev.karakuri.studio.editor;

import dev.karakuri.mix.machine.BoundMachine;
import dev.karakuri.mix.machine.MachineParameter;
import dev.karakuri.mix.machine.NumberParameter;
import dev.karakuri.mix.machine.StateMachine;
import dev.karakuri.mix.machine.Trigger;
import dev.karakuri.studio.document.MachinePlayer;
import dev.karakuri.studio.document.NumberRange;
import dev.karakuri.studio.render.MachineDiagram;
import dev.karakuri.studio.render.MachineView;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Consumer;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JToolBar;
import javax.swing.SwingConstants;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** The Machines tab: a machine's diagram with the live state lit, and controls for its parameters. */
final class MachinePanel {
    private static final int TALLEST_CONTROLS = 145, IN_A_ROW = 3;
    private static final double ZOOM_STEP = 1.5;

    final JPanel panel = new JPanel(new BorderLayout());
    private final EditorState editor;
    private final Form form;
    private final DiagramPane diagram = Widgets.named("diagram", new DiagramPane(this::goTo));
    private List<StateMachine> machines = List.of();
    private int chosen;

    MachinePanel(EditorState editor) {
        this.editor = editor;
        form = new Form(editor);
        build();
        editor.onRefresh(this::refresh);
        editor.onFrame(() -> diagram.light(machines.isEmpty() ? List.of() : player().path(name())));
    }

    /** Starts the chosen machine, unless it plays already. */
    void wake() {
        if (!machines.isEmpty() && !player().plays(name())) restart();
    }

    private MachinePlayer player() {
        return editor.preview.machines();
    }

    private String name() {
        return machines.get(chosen).name();
    }

    private void restart() {
        editor.attempt(() -> editor.preview.playMachine(name()));
        editor.refresh();
    }

    private void stop() {
        editor.preview.stop();
        editor.refresh();
    }

    private void goTo(List<String> path) {
        steer(() -> player().goTo(name(), path));
    }

    /** Whoever touches a control wants to see what it does, so the machine starts if need be. */
    private void steer(Runnable change) {
        editor.attempt(() -> {
            if (!player().plays(name())) editor.preview.playMachine(name());
            change.run();
            editor.preview.step(0);
        });
        editor.refresh();
    }

    private void refresh() {
        List<StateMachine> now = editor.document().origin().machines().values().stream()
                .map(BoundMachine::stateMachine)
                .toList();
        if (!now.equals(machines)) {
            String before = machines.isEmpty() ? "" : name();
            machines = now;
            chosen = Math.max(0, now.stream().map(StateMachine::name).toList().indexOf(before));
            build();
        }
        form.refresh();
    }

    private void build() {
        panel.removeAll();
        form.clear();
        diagram.setDiagram(null);
        if (machines.isEmpty()) panel.add(new JLabel("This character has no state machines", SwingConstants.CENTER));
        else {
            StateMachine machine = machines.get(chosen);
            addControls(machine);
            JScrollPane controls = Widgets.scrolling(form.panel);
            controls.setPreferredSize(
                    new Dimension(0, Math.min(Widgets.scaled(TALLEST_CONTROLS), form.panel.getPreferredSize().height)));
            panel.add(Widgets.stack(bar(), diagram, controls));
            layOut(machine);
        }
        panel.revalidate();
        panel.repaint();
    }

    private void layOut(StateMachine machine) {
        editor.inBackground(
                ForkJoinPool.commonPool(),
                () -> MachineDiagram.of(machine, MachineView::widthOf),
                laidOut -> {
                    if (machines.indexOf(machine) == chosen) diagram.setDiagram(laidOut);
                },
                editor::complain);
    }

    private JToolBar bar() {
        JComboBox<String> names = Widgets.named(
                "machine", form.choice(machines.stream().map(StateMachine::name).toList(), () -> chosen, index -> {
                    chosen = index;
                    build();
                    wake();
                    editor.refresh();
                }));
        return Widgets.bar(
                names,
                Widgets.iconButton(
                        MaterialDesignP.PLAY_CIRCLE_OUTLINE,
                        "Start the machine",
                        "play it from its first state",
                        this::restart),
                Widgets.iconButton(
                        MaterialDesignS.STOP_CIRCLE_OUTLINE,
                        "Stop the machines",
                        "go back to the rest pose",
                        this::stop),
                Widgets.iconButton(
                        MaterialDesignM.MAGNIFY_PLUS_OUTLINE,
                        "Enlarge the diagram",
                        "or turn the wheel over it",
                        () -> diagram.zoomBy(ZOOM_STEP, diagram.getWidth() / 2.0, diagram.getHeight() / 2.0)),
                Widgets.iconButton(
                        MaterialDesignF.FIT_TO_PAGE_OUTLINE, "Fit the diagram", "show all of it", diagram::fit));
    }

    private void addControls(StateMachine machine) {
        List<JComponent> flags = new ArrayList<>(), triggers = new ArrayList<>();
        for (MachineParameter parameter : machine.parameters()) {
            if (parameter instanceof NumberParameter number) addNumber(number, machine);
            else if (parameter instanceof Trigger trigger)
                triggers.add(
                        Widgets.button(trigger.name(), "Fire this trigger", () -> steer(() -> player().fire(trigger))));
            else
                flags.add(form.flag(
                        parameter.name(),
                        () -> player().value(parameter) != 0,
                        on -> steer(() -> player().set(parameter, on ? 1 : 0))));
        }
        addRows("Flags", flags);
        addRows("Triggers", triggers);
    }

    private void addNumber(NumberParameter number, StateMachine machine) {
        NumberRange range = NumberRange.of(number, machine, editor.document().origin());
        Consumer<Float> set = value -> steer(() -> player().set(number, value));
        form.row(
                number.name(),
                form.fraction(() -> range.shareOf(player().value(number)), share -> set.accept(range.at(share))),
                form.number(() -> player().value(number), set));
    }

    private void addRows(String label, List<JComponent> controls) {
        for (int first = 0; first < controls.size(); first += IN_A_ROW)
            form.row(
                    first == 0 ? label : "",
                    controls.subList(first, Math.min(controls.size(), first + IN_A_ROW))
                            .toArray(JComponent[]::new));
    }
}
