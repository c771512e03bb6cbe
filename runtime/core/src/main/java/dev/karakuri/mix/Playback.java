package dev.karakuri.mix;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.karakuri.clip.Clip;

/** A clip and how to play it. Immutable: make it once and share it. */
@CheckReturnValue
public final class Playback {
    private final Clip clip;
    private final boolean loops;

    private Playback(Clip clip, boolean loops) {
        this.clip = clip;
        this.loops = loops;
    }

    /** Plays a clip once, and then holds its last pose. */
    public static Playback of(Clip clip) {
        return new Playback(clip, false);
    }

    /** Plays it round and round. */
    public Playback looping() {
        return new Playback(clip, true);
    }

    /** Returns the clip. */
    public Clip clip() {
        return clip;
    }

    /** Tells whether it loops. */
    public boolean loops() {
        return loops;
    }
}
