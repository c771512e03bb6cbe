package dev.karakuri.event;

import dev.karakuri.clip.Clip;
import dev.karakuri.clip.Event;

/** Receives a character's events. Keep one in a field, since a capturing lambda made each frame is garbage. */
@FunctionalInterface
public interface EventListener {
    /** A clip's keyed event or a motion's sound was reached. */
    void onEvent(Event event);

    /** A clip began to play. */
    default void onStart(Clip clip) {}

    /** A looping clip came round, or a ping-pong came back to where it began. */
    default void onLoop(Clip clip) {}

    /** A clip that plays once reached its end. */
    default void onEnd(Clip clip) {}

    /** A clip that had begun was replaced or stopped before its end. */
    default void onInterrupt(Clip clip) {}

    /** One of a clip's windows opened. */
    default void onWindowOpen(Event window) {}

    /** A window closed. This follows every opening, at the latest in the update after its clip stops, fades or ceases to be the heaviest. */
    default void onWindowClose(Event window) {}
}
