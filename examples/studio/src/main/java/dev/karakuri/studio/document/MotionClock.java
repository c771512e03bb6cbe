package dev.karakuri.studio.document;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.motion.Motion;
import dev.karakuri.studio.render.Take;

/**
 * Goes between the preview's seconds and a motion's own ticks, in which its script is written.
 *
 * @param start the second at which the motion starts
 */
public record MotionClock(Motion motion, double start) {
    public static MotionClock of(Motion motion, Preview preview) {
        return new MotionClock(motion, preview.startOf(motion.name()));
    }

    /** A motion with no speed never plays, but its bars are still laid out. */
    private double ticksASecond() {
        return (motion.speed() == 0 ? 1.0 : motion.speed()) * AnimatedCharacter.TICKS_PER_SECOND;
    }

    public double seconds(double tick) {
        return start + tick / ticksASecond();
    }

    public double tick(double seconds) {
        return (seconds - start) * ticksASecond();
    }

    /** The clock of the pass that plays at a moment, since a loop comes round under a longer clip. */
    public MotionClock passAt(double seconds) {
        double pass = Take.seconds(motion);
        if (!motion.loops() || pass == 0) return this;
        return new MotionClock(motion, start + pass * Math.max(0, Math.ceil((seconds - start) / pass - 1e-6) - 1));
    }

    /** The tick under the playhead, or the last if the motion does not play. */
    public double playhead(Preview preview) {
        return preview.plays(motion.name()) ? Math.max(0, passAt(preview.time()).tick(preview.time())) : motion.ticks();
    }
}
