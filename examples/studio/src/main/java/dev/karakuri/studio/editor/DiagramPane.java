package dev.karakuri.studio.editor;

import com.formdev.flatlaf.util.UIScale;
import dev.karakuri.studio.render.MachineDiagram;
import dev.karakuri.studio.render.MachineDiagram.Kind;
import dev.karakuri.studio.render.MachineDiagram.Node;
import dev.karakuri.studio.render.MachineView;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/** Shows a machine's diagram, which fits the pane until the wheel zooms it or a drag moves it. */
@SuppressWarnings("serial")
final class DiagramPane extends JPanel {
    private static final double LARGEST_FIT = 1.25, LARGEST = 4, WHEEL_STEP = 1.15;

    private @Nullable MachineDiagram diagram;
    private List<String> lit = List.of();
    private boolean fitting = true;
    private double zoom = 1, left, top;

    /** Tells of a double click on a state, with its names from the outermost. */
    DiagramPane(Consumer<List<String>> chosen) {
        setToolTipText("");
        MouseAdapter mouse = new MouseAdapter() {
            private Point last = new Point();

            @Override
            public void mousePressed(MouseEvent event) {
                last = event.getPoint();
            }

            @Override
            public void mouseDragged(MouseEvent event) {
                left += event.getX() - last.x;
                top += event.getY() - last.y;
                last = event.getPoint();
                fitting = false;
                repaint();
            }

            @Override
            public void mouseClicked(MouseEvent event) {
                List<String> path = nodesAt(event).stream()
                        .filter(node -> node.kind() == Kind.STATE)
                        .map(Node::name)
                        .toList();
                if (event.getClickCount() == 2 && !path.isEmpty()) chosen.accept(path);
            }

            @Override
            public void mouseWheelMoved(MouseWheelEvent event) {
                zoomBy(Math.pow(WHEEL_STEP, -event.getPreciseWheelRotation()), event.getX(), event.getY());
            }
        };
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
        addMouseWheelListener(mouse);
    }

    void setDiagram(@Nullable MachineDiagram shown) {
        diagram = shown;
        fit();
    }

    void light(List<String> path) {
        if (!path.equals(lit)) repaint();
        lit = path;
    }

    void fit() {
        fitting = true;
        repaint();
    }

    /** Zooms about a pixel. */
    void zoomBy(double factor, double x, double y) {
        if (diagram == null) return;
        double next = Math.max(zoomToFit(diagram) / 2, Math.min(LARGEST * UIScale.getUserScaleFactor(), zoom * factor));
        left = x - ((x - left) * next / zoom);
        top = y - ((y - top) * next / zoom);
        zoom = next;
        fitting = false;
        repaint();
    }

    private double zoomToFit(MachineDiagram shown) {
        return Math.min(
                LARGEST_FIT * UIScale.getUserScaleFactor(),
                Math.min(getWidth() / shown.width(), getHeight() / shown.height()));
    }

    private List<Node> nodesAt(MouseEvent event) {
        return diagram == null ? List.of() : diagram.nodesAt((event.getX() - left) / zoom, (event.getY() - top) / zoom);
    }

    /** Every tip starts with our own words, so Swing takes none for HTML. */
    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        List<Node> nodes = nodesAt(event);
        return nodes.isEmpty() ? null : nodes.get(nodes.size() - 1).tip();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        graphics.setColor(MachineView.BACKGROUND);
        graphics.fillRect(0, 0, getWidth(), getHeight());
        MachineDiagram shown = diagram;
        if (shown == null) return;
        if (fitting) {
            zoom = zoomToFit(shown);
            left = (getWidth() - zoom * shown.width()) / 2;
            top = (getHeight() - zoom * shown.height()) / 2;
        }
        Graphics2D g = (Graphics2D) graphics.create();
        g.translate(left, top);
        g.scale(zoom, zoom);
        MachineView.paint(g, shown, lit);
        g.dispose();
    }
}
