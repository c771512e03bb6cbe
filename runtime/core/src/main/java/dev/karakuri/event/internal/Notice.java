package dev.karakuri.event.internal;

import dev.karakuri.event.EventListener;

/** An entry that only some listeners hear. Such entries have a capacity of their own, so they crowd out no event. */
public interface Notice {
    /** Hands this to a listener of the kind that hears it, and tells whether the listener is one. */
    boolean tell(EventListener listener);
}
