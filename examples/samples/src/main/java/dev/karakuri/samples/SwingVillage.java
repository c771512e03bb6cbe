package dev.karakuri.samples;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.formats.Resolver;
import dev.karakuri.java2d.Painter;
import dev.karakuri.walk.Direction;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GraphicsEnvironment;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.io.IOException;
import java.util.Map;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.Timer;

/** Plays the {@link Village} in a Swing window. The arrow keys walk. */
@SuppressWarnings("serial") // It is never serialised.
public final class SwingVillage extends JPanel {
    /** The pixels of one unit of the world. */
    public static final int ZOOM = 3;

    private static final Map<Integer, Direction> KEYS = Map.of(
            KeyEvent.VK_UP,
            Direction.UP,
            KeyEvent.VK_DOWN,
            Direction.DOWN,
            KeyEvent.VK_LEFT,
            Direction.LEFT,
            KeyEvent.VK_RIGHT,
            Direction.RIGHT);

    private final Village village;
    private final Painter painter = Painter.of(Resolver.ofClassPath(Village.class.getClassLoader())::open);
    private long lastFrame = System.nanoTime();

    /** Makes the view of a village. */
    public SwingVillage(Village village) {
        this.village = village;
        painter.setSmooth(false);
        setBackground(new Color(Village.GRASS));
        setPreferredSize(new Dimension(Village.WIDTH * ZOOM, Village.HEIGHT * ZOOM));
        setFocusable(true);
        addKeyListener(new KeyAdapter() {
            @Override
            public void keyPressed(KeyEvent event) {
                Direction key = KEYS.get(event.getKeyCode());
                if (key != null) village.hero().press(key);
            }

            @Override
            public void keyReleased(KeyEvent event) {
                Direction key = KEYS.get(event.getKeyCode());
                if (key != null) village.hero().release(key);
            }
        });
        addFocusListener(new FocusAdapter() {
            @Override
            public void focusLost(FocusEvent event) {
                village.hero().releaseAll();
            }
        });
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        Graphics2D zoomed = (Graphics2D) graphics.create();
        zoomed.scale(ZOOM, ZOOM);
        painter.paint(zoomed, village.drawList());
        zoomed.dispose();
    }

    /** Opens a window, and plays until it is closed. */
    JFrame open() {
        Timer timer = new Timer(1000 / AnimatedCharacter.TICKS_PER_SECOND, tick -> {
            long now = System.nanoTime();
            village.update((now - lastFrame) / 1e9);
            lastFrame = now;
            repaint();
            getToolkit().sync();
        });
        JFrame frame = new JFrame("Karakuri: walk with the arrow keys");
        frame.setDefaultCloseOperation(JFrame.DISPOSE_ON_CLOSE);
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosed(WindowEvent event) {
                timer.stop();
            }
        });
        frame.add(this);
        frame.pack();
        frame.setVisible(true);
        timer.start();
        return frame;
    }

    /** Starts the game. */
    public static void main(String[] args) throws IOException {
        if (GraphicsEnvironment.isHeadless()) {
            System.err.println("error: this example opens a window, and there is no display");
            System.exit(1);
        }
        Village village = new Village(Resolver.ofClassPath(Village.class.getClassLoader()));
        SwingUtilities.invokeLater(() -> new SwingVillage(village).open());
    }
}
