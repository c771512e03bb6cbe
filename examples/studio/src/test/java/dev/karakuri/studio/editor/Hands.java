package dev.karakuri.studio.editor;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.awt.AWTEvent;
import java.awt.AWTException;
import java.awt.EventQueue;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.util.concurrent.Semaphore;

/**
 * A robot that waits for its own input. {@link #waitForIdle} waits until no events at all are left, and in the studio it
 * often gives up only after ten seconds.
 */
final class Hands extends Robot {
    /** A permit for each release of a key or a button that has reached Swing. */
    private static final Semaphore ARRIVED = new Semaphore(0);

    static {
        Toolkit.getDefaultToolkit().getSystemEventQueue().push(new EventQueue() {
            @Override
            protected void dispatchEvent(AWTEvent event) {
                // This comes first, since an event that opens a modal dialog returns only when that closes.
                if (event.getID() == KeyEvent.KEY_RELEASED || event.getID() == MouseEvent.MOUSE_RELEASED)
                    ARRIVED.release();
                super.dispatchEvent(event);
            }
        });
    }

    private int sent;

    Hands() throws AWTException {
        setAutoDelay(8);
        ARRIVED.drainPermits();
    }

    @Override
    public synchronized void keyRelease(int key) {
        sent++;
        super.keyRelease(key);
    }

    @Override
    public synchronized void mouseRelease(int buttons) {
        sent++;
        super.mouseRelease(buttons);
    }

    /** Returns once Swing has handled the input so far, and has laid out what that changed. */
    void settle() throws Exception {
        // A release is lost if its press closed the window.
        if (!ARRIVED.tryAcquire(sent, 2, SECONDS)) ARRIVED.drainPermits();
        sent = 0;
        for (int round = 0; round < 3; round++) Artist.read(() -> true);
    }
}
