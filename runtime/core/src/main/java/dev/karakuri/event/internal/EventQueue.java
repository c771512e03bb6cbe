package dev.karakuri.event.internal;

import dev.karakuri.clip.Clip;
import dev.karakuri.clip.Event;
import dev.karakuri.event.EventListener;
import dev.karakuri.event.Events;
import java.util.Arrays;

/** One update's events, kept sorted by their moment within it. Equal moments keep the order of arrival. */
public final class EventQueue implements Events {
    /** What an entry tells of its subject, which is an event, a {@link Notice} or else a clip. */
    public enum Kind {
        EVENT,
        START,
        LOOP,
        END,
        NOTICE,
        INTERRUPTED,
        WINDOW_OPEN,
        WINDOW_CLOSE;

        /** Whether it has the notices' capacity, and so crowds out nothing that the first release's listeners hear. */
        boolean isNotice() {
            return compareTo(NOTICE) >= 0;
        }
    }

    private static final int FIRST_CAPACITY = 2;

    private double[] moments = new double[FIRST_CAPACITY];
    private Kind[] kinds = new Kind[FIRST_CAPACITY];
    private Object[] subjects = new Object[FIRST_CAPACITY];
    private int size;
    private int drained;
    private long missed;
    /** How many of the entries are notices, and how many more there was no room for. */
    private int notices;

    private long lostNotices;

    /** Begins an update. */
    public void clear() {
        if (size == 0) return;
        for (; drained < size; drained++) {
            if (!kinds[drained].isNotice()) miss(1);
        }
        notices = 0;
        lostNotices = 0;
        size = 0;
        drained = 0;
    }

    /** Forgets what has not been drained, without counting it. */
    public void discard() {
        drained = size;
    }

    /** Counts the entries, drained or not. */
    public int size() {
        return size;
    }

    /** The seconds into the update at which an entry came. */
    public double moment(int entry) {
        return moments[entry];
    }

    /**
     * Adds an entry, at so many seconds into the update.
     *
     * @return false if the queue is full of earlier ones, so that this one was only counted
     */
    public boolean add(double moment, Kind kind, Object subject) {
        if (kind.isNotice()) return addNotice(moment, kind, subject);
        if (size - notices == CAPACITY) {
            miss(1);
            int last = size - 1;
            while (kinds[last].isNotice()) last--;
            if (moments[last] <= moment) return false;
            for (size--; last < size; last++) put(last, moments[last + 1], kinds[last + 1], subjects[last + 1]);
        }
        insert(moment, kind, subject);
        return true;
    }

    /** Adds a notice, which comes no earlier than those before it. */
    public void add(double moment, Notice notice) {
        addNotice(moment, Kind.NOTICE, notice);
    }

    private boolean addNotice(double moment, Kind kind, Object subject) {
        if (notices == CAPACITY) {
            lostNotices++;
            return false;
        }
        notices++;
        insert(moment, kind, subject);
        return true;
    }

    private void insert(double moment, Kind kind, Object subject) {
        if (size == moments.length) {
            moments = Arrays.copyOf(moments, 2 * size);
            kinds = Arrays.copyOf(kinds, 2 * size);
            subjects = Arrays.copyOf(subjects, 2 * size);
        }
        int at = size++;
        for (; at > 0 && moments[at - 1] > moment; at--) put(at, moments[at - 1], kinds[at - 1], subjects[at - 1]);
        put(at, moment, kind, subject);
    }

    private void put(int at, double moment, Kind kind, Object subject) {
        moments[at] = moment;
        kinds[at] = kind;
        subjects[at] = subject;
    }

    /** Counts entries that there was no room for. */
    public void miss(long count) {
        missed = missed + count < 0 ? Long.MAX_VALUE : missed + count;
    }

    @Override
    public void drain(EventListener listener) {
        while (drained < size) {
            Kind kind = kinds[drained];
            Object subject = subjects[drained++];
            if (kind == Kind.EVENT) listener.onEvent((Event) subject);
            else if (kind == Kind.NOTICE) tell((Notice) subject, listener);
            else if (kind == Kind.START) listener.onStart((Clip) subject);
            else if (kind == Kind.LOOP) listener.onLoop((Clip) subject);
            else if (kind == Kind.END) listener.onEnd((Clip) subject);
            else if (kind == Kind.INTERRUPTED) listener.onInterrupt((Clip) subject);
            else if (kind == Kind.WINDOW_OPEN) listener.onWindowOpen((Event) subject);
            else listener.onWindowClose((Event) subject);
        }
    }

    private void tell(Notice notice, EventListener listener) {
        // A listener that does not hear notices has missed none.
        if (!notice.tell(listener)) return;
        miss(lostNotices);
        lostNotices = 0;
    }

    @Override
    public long missed() {
        return missed;
    }
}
