package dev.karakuri.mix;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.karakuri.clip.Clip;
import dev.karakuri.clip.internal.Frames;
import dev.karakuri.internal.Require;
import dev.karakuri.math.Easing;
import dev.karakuri.math.internal.Time;
import dev.karakuri.mix.internal.Cursor;
import org.jspecify.annotations.Nullable;

/**
 * A clip or a blend space, and how to play it. Times are in seconds. Immutable plain data: make it once and share it.
 * Each setter returns a changed copy, and refuses a value that is not finite or is out of range.
 */
@CheckReturnValue
public final class Playback {
    /** What happens at the end of the range. Later releases may add more. */
    public enum Ending {
        /** The last pose stays. */
        HOLD,
        /** The last pose fades away. */
        FADE,
        /** It starts again. */
        LOOP,
        /** It plays back to the start, and so on. */
        PING_PONG
    }

    private static final int SPEED = 0;
    private static final int WEIGHT = 1;
    private static final int FROM = 2;
    private static final int TO = 3;
    private static final int DELAY = 4;
    private static final int FADE_IN = 5;
    private static final int FADE_OUT = 6;
    private static final int KEEPS_PHASE = 7;
    private static final int INERTIA = 8;

    private final Clip clip;
    private final @Nullable BlendSpace space;
    private final Ending ending;
    private final Easing easing;
    private final double[] values;

    private Playback(Clip clip, @Nullable BlendSpace space, Ending ending, Easing easing, double[] values) {
        this.clip = clip;
        this.space = space;
        this.ending = ending;
        this.easing = easing;
        this.values = values;
    }

    /** Plays a whole clip once, at once, and then holds its last pose. */
    public static Playback of(Clip clip) {
        return new Playback(
                clip, null, Ending.HOLD, Easing.LINEAR, new double[] {1, 1, 0, clip.duration(), 0, 0, 0, 0, 0});
    }

    /** Plays a blend space in a loop. Its time is its phase, from 0 to 1. */
    public static Playback of(BlendSpace space) {
        return new Playback(
                space.clips().get(0), space, Ending.LOOP, Easing.LINEAR, new double[] {1, 1, 0, 1, 0, 0, 0, 0, 0});
    }

    /** Returns the clip, or a blend space's first. */
    public Clip clip() {
        return clip;
    }

    /** Returns the blend space, or null. */
    public @Nullable BlendSpace space() {
        return space;
    }

    /** Plays it round and round. */
    public Playback looping() {
        return ending(Ending.LOOP);
    }

    /** Plays it there and back, again and again. A clip that only steps, as a sprite does, shows its end frames once. */
    public Playback pingPong() {
        return ending(Ending.PING_PONG);
    }

    /** Returns what happens at the end. */
    public Ending ending() {
        return ending;
    }

    /** Sets what happens at the end. */
    public Playback ending(Ending ending) {
        return new Playback(clip, space, ending, easing, values);
    }

    /** Returns the speed. */
    public double speed() {
        return values[SPEED];
    }

    /** Sets the speed, up to a million either way. At a negative one it starts from the end. */
    public Playback speed(double speed) {
        return with(SPEED, Cursor.checkedSpeed(speed));
    }

    /** Returns the weight. */
    public float weight() {
        return (float) values[WEIGHT];
    }

    /** Sets how much it shows over what lies beneath, and its share among clips that are blended: from 0 to 1. */
    public Playback weight(float weight) {
        return with(WEIGHT, Require.fraction("weight", weight));
    }

    /** Returns where the range starts. */
    public double from() {
        return values[FROM];
    }

    /** Returns where the range ends. */
    public double to() {
        return values[TO];
    }

    /** Plays only a part, which must lie within the clip and must not be empty. */
    public Playback range(double from, double to) {
        double end = space == null ? clip.duration() : 1;
        if (!(from >= 0 && from < Math.min(to, end) && to <= end + Time.slack(end))) {
            throw new IllegalArgumentException(
                    "the range from %s to %s is empty, or not within \"%s\", which ends at %s"
                            .formatted(from, to, clip, end));
        }
        return with(FROM, from).with(TO, Math.min(to, end));
    }

    /**
     * Plays only from one key to another. Keys are numbered from 0, over all the times at which any track has one. A last
     * key that steps, as a sprite's frame does, is played for as long as it lasts.
     */
    public Playback keys(int first, int last) {
        if (space != null) throw new IllegalArgumentException("a blend space has no keys; give a range of its phase");
        double[] times = Frames.keyTimes(clip.animation());
        double from = times[Require.between("the first key", first, 0, times.length - 1)];
        double to = times[Require.between("the last key", last, 0, times.length - 1)];
        if (first > last || !Frames.beginsAt(clip.animation(), to)) return range(from, to);
        return range(
                from, last + 1 == times.length ? clip.duration() : Math.max(to, Frames.justBefore(times[last + 1])));
    }

    /** Returns the delay. */
    public double delay() {
        return values[DELAY];
    }

    /** Waits before it starts, and lets the layer go on as it was until then. */
    public Playback delay(double seconds) {
        return with(DELAY, Require.notNegative("delay", seconds));
    }

    /** Returns how long it fades in. */
    public double fadeIn() {
        return values[FADE_IN];
    }

    /** Fades in from whatever showed. Pictures and other stepped values switch when the fade passes one half. */
    public Playback fadeIn(double seconds) {
        return with(FADE_IN, Require.notNegative("fade", seconds)).with(INERTIA, 0);
    }

    /** Returns how long the difference from the old pose takes to die away, or 0. */
    public double inertialization() {
        return values[INERTIA];
    }

    /**
     * Switches at once in place of a fade, and lets the difference in pose, in velocity and in travel die away over some seconds. Only
     * this clip is then sampled. {@link Layer#blend} takes no notice of it.
     */
    public Playback inertialized(double seconds) {
        return with(INERTIA, Require.notNegative("inertialization", seconds)).with(FADE_IN, 0);
    }

    /** Returns how long it fades out. */
    public double fadeOut() {
        return values[FADE_OUT];
    }

    /** Fades out when it is stopped; and, unless it repeats, after its end instead of holding. */
    public Playback fadeOut(double seconds) {
        return with(FADE_OUT, Require.notNegative("fade", seconds))
                .ending(ending == Ending.HOLD ? Ending.FADE : ending);
    }

    /** Returns the easing of its fades. */
    public Easing easing() {
        return easing;
    }

    /** Sets the easing of its fades, which are otherwise linear. A fade never overshoots. */
    public Playback easing(Easing easing) {
        return new Playback(clip, space, ending, easing, values);
    }

    /** Tells whether it takes over the phase. */
    public boolean keepsPhase() {
        return values[KEEPS_PHASE] != 0;
    }

    /**
     * Starts at the phase that the layer had reached, so that a walk becomes a run on the same foot. Where both loop and have the same
     * sync markers, it starts at the same marker, and the two keep step until the fade is over.
     */
    public Playback keepingPhase() {
        return with(KEEPS_PHASE, 1);
    }

    private Playback with(int index, double value) {
        double[] copy = values.clone();
        copy[index] = value;
        return new Playback(clip, space, ending, easing, copy);
    }
}
