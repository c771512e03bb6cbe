package dev.karakuri.mix.internal;

import dev.karakuri.clip.internal.CompiledClip;
import dev.karakuri.event.internal.EventQueue;
import dev.karakuri.pose.internal.StateVisitor;
import java.util.Arrays;

/** What clips that have gone still have to say: which of their windows close, and that they were cut short. */
final class Farewells {
    private static final int MOST = 256;

    private CompiledClip[] clips = new CompiledClip[2];
    private long[] windows = new long[2];
    private boolean[] interrupted = new boolean[2];
    private int count;

    void add(CompiledClip clip, long open, boolean cutShort) {
        if (count == MOST) return;
        makeRoom(count + 1);
        clips[count] = clip;
        windows[count] = open;
        interrupted[count++] = cutShort;
    }

    private void makeRoom(int wanted) {
        if (wanted <= clips.length) return;
        clips = Arrays.copyOf(clips, 2 * wanted);
        windows = Arrays.copyOf(windows, 2 * wanted);
        interrupted = Arrays.copyOf(interrupted, 2 * wanted);
    }

    void tell(MixerState mixer, double moment) {
        for (int i = 0; i < count; i++) {
            if (interrupted[i]) mixer.events.add(moment, EventQueue.Kind.INTERRUPTED, clips[i]);
            mixer.tellWindows(clips[i], windows[i], EventQueue.Kind.WINDOW_CLOSE, moment);
        }
        count = 0;
    }

    boolean isEmpty() {
        return count == 0;
    }

    void clear() {
        count = 0;
    }

    /** Tells whether a window is yet to be closed. */
    boolean isOpen(String window) {
        boolean open = false;
        for (int i = 0; i < count; i++) open |= MixerState.hasWindow(clips[i], windows[i], window);
        return open;
    }

    void declare(StateVisitor state) {
        count = state.count(count, MOST);
        makeRoom(count);
        for (int i = 0; i < count; i++) {
            clips[i] = state.required(CompiledClip.class, clips[i]);
            windows[i] = state.bits(windows[i], clips[i].animation().windows().size());
            interrupted[i] = state.flag(interrupted[i]);
        }
    }
}
