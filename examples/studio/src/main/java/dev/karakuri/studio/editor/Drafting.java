package dev.karakuri.studio.editor;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import javax.swing.JComponent;
import javax.swing.Timer;

/** Lets a component be drawn coarsely while frames follow each other closely, and has it drawn well once they stop. */
final class Drafting {
    private static final int PAUSE_MILLIS = 200;

    private final Timer pause;
    private boolean drafted;

    Drafting(JComponent component) {
        pause = new Timer(PAUSE_MILLIS, event -> {
            if (drafted) component.repaint();
        });
        pause.setRepeats(false);
    }

    /** Paints one frame, with a hint to be quick if another came just before. */
    void paint(Graphics2D graphics, Runnable painting) {
        drafted = pause.isRunning();
        if (drafted) graphics.setRenderingHint(RenderingHints.KEY_RENDERING, RenderingHints.VALUE_RENDER_SPEED);
        painting.run();
        pause.restart();
    }
}
