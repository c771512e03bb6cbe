package dev.karakuri.mix.internal;

import dev.karakuri.math.Easing;
import dev.karakuri.math.internal.Time;
import dev.karakuri.pose.internal.StateVisitor;

/**
 * One of a layer's crossfades: a chord that comes in over all the older ones. An empty chord fades to what lies beneath the
 * layer. When it has come in fully, the older ones are dropped.
 */
final class Crossfade extends RotationPaths {
    private static final Easing[] EASINGS = Easing.values();

    final ClipGroup chord;

    private Easing easing = Easing.LINEAR;
    private double length;
    /** The seconds since it began; negative while it waits. */
    private double age;

    Crossfade(MixerState mixer) {
        chord = new ClipGroup(mixer);
    }

    /** A fade never overshoots, since a blend beyond its ends could turn a scale inside out. */
    static float eased(Easing easing, double share) {
        return (float) Math.min(1, easing.apply(share));
    }

    void reset(double delay, double length, Easing easing) {
        this.age = -delay;
        this.length = length;
        this.easing = easing;
        forget();
    }

    boolean waits() {
        return age < -Time.slack(0);
    }

    boolean isComplete() {
        return age + Time.slack(0) >= length;
    }

    /** Whether it has had no effect yet. */
    boolean isUnseen() {
        return age <= 0 && !isComplete();
    }

    /** How far it has come in, so many seconds from now. */
    float weight(double ahead) {
        return isComplete() ? 1 : waits() ? 0 : eased(easing, (age + ahead) / length);
    }

    double secondsToChange() {
        return Math.min(
                waits() ? -age : isComplete() ? Double.POSITIVE_INFINITY : length - age, chord.secondsToChange());
    }

    void grow(double seconds) {
        if (!isComplete()) age += seconds;
    }

    void declare(StateVisitor state, Blending blending) {
        easing = state.constant(easing, EASINGS);
        length = state.notNegative(length);
        age = state.number(age);
        declarePaths(state, blending);
        chord.declare(state);
    }
}
