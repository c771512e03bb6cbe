package dev.karakuri.motion.internal;

import dev.karakuri.math.Easing;
import dev.karakuri.motion.Move;
import java.util.Locale;

/** How much of a move's change is in effect as its ticks pass: a tween, or a pulse that goes out and comes back. */
final class Envelope {
    private final Easing easing;
    private final float length;
    private final float ramp;
    /** Whether it is a pulse that comes back. */
    final boolean returns;

    Envelope(Move move) {
        easing = Easing.valueOf(move.text("ease", "linear").toUpperCase(Locale.ROOT));
        length = move.ticks();
        ramp = move.has("pulse") ? move.number("pulse", 0) : length;
        returns = move.has("pulse") && !move.has("stay");
    }

    /** The share that takes effect when the move starts: all of it, where there is no time to ramp up. */
    float atStart() {
        return (float) share(0);
    }

    /** The share that the present step adds. */
    float ofStep(Stage stage, float ticks) {
        // A float clock stalls in a move that lasts for days, but an even change needs no clock.
        if (easing == Easing.LINEAR && ramp == length && !returns) return ticks / length;
        return (float) (share(stage.elapsed) - share(stage.before));
    }

    double share(float elapsed) {
        float out = returns ? Math.min(elapsed, length - elapsed) : elapsed;
        if (ramp > 0) return easing.apply((double) out / ramp);
        return returns && elapsed >= length ? 0 : 1;
    }

    /** The share of a pulse that is in effect, once a restore has wiped out some of it. */
    double shareLeft(float elapsed, float wiped) {
        if (wiped == 0) return share(elapsed);
        return elapsed >= length ? 0 : Math.max(0, share(elapsed) - wiped);
    }
}
