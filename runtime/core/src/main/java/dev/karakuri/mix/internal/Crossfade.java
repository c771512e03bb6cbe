package dev.karakuri.mix.internal;

import dev.karakuri.math.Easing;
import dev.karakuri.math.internal.Time;
import dev.karakuri.pose.internal.StateVisitor;
import org.jspecify.annotations.Nullable;

/**
 * One of a layer's crossfades: a group of clips that comes in over all the older ones. An empty group fades to what lies
 * beneath the layer. When it has come in fully, the older ones are dropped.
 */
final class Crossfade extends ClipGroup<Crossfade> {
    private static final Easing[] EASINGS = Easing.values();

    /** How far it had come in halfway through the last stretch of time, which is what its root motion counts for. */
    float meanWeight;

    private final RotationPaths paths = new RotationPaths();
    private Easing easing = Easing.LINEAR;
    private double length;

    /** The seconds since it began; negative while it waits. */
    private double age;

    /** How long an inertialised switch to it is to last, until that is made. Till then it does not show. */
    private double switching;

    /** Kept when it is over, to be used again. */
    private @Nullable Inertia inertia;

    Crossfade(MixerState mixer) {
        super(mixer);
    }

    /** A fade never overshoots, since a blend beyond its ends could turn a scale inside out. */
    static float eased(Easing easing, double share) {
        return (float) Math.min(1, easing.apply(share));
    }

    void reset(double delay, double length, Easing easing) {
        this.age = -delay;
        this.length = length;
        this.easing = easing;
        paths.forget();
        switching = 0;
        if (inertia != null) inertia.length = 0;
    }

    /** Makes it an inertialised switch, if that is to take any time. */
    void inertialize(double seconds) {
        if (seconds > Time.slack(0)) switching = seconds;
    }

    boolean isSwitchDue() {
        return switching > 0 && !waits();
    }

    /** Comes in at once, and returns how long the difference is to last. */
    double completeSwitch() {
        double seconds = switching;
        switching = 0;
        length = 0;
        return seconds;
    }

    Inertia spareInertia() {
        if (inertia == null) inertia = new Inertia(mixer.rig.layout.size());
        return inertia;
    }

    /** What is left of the switch to it, if anything. */
    @Nullable
    Inertia inertia() {
        return inertia == null || inertia.isOver() ? null : inertia;
    }

    /** Adds the travel that the switch to it gave in the last stretch of time. */
    void addInertia(Movement dest) {
        if (inertia != null && inertia.travelled != 0) dest.mix(1, inertia.travel, inertia.travelled);
    }

    /** Makes it end within so many seconds, going on from the weight that it has. */
    void endWithin(double seconds) {
        if (isComplete() || switching > 0 || length - age <= seconds) return;
        double share = Math.max(0, age) / length;
        length = seconds / (1 - share);
        age = share * length;
    }

    boolean waits() {
        return age < -Time.slack(0);
    }

    boolean isComplete() {
        return age + Time.slack(0) >= length && switching == 0;
    }

    /** Whether it has had no effect yet. */
    boolean isUnseen() {
        return age <= 0 && !isComplete();
    }

    /** How far it has come in, so many seconds from now. */
    private float weight(double ahead) {
        return isComplete() ? 1 : waits() || switching > 0 ? 0 : eased(easing, (age + ahead) / length);
    }

    /** The seconds until it, or one of its clips, begins or ends. */
    double secondsToChange(boolean covered) {
        double seconds = waits() ? -age : isComplete() ? Double.POSITIVE_INFINITY : switching > 0 ? 0 : length - age;
        for (PlayingClip each = clips; each != null; each = each.next)
            seconds = Time.sooner(seconds, each.secondsToChange(covered));
        return seconds;
    }

    /** Moves on by a time within which nothing begins or ends. */
    void advance(double seconds, double moment, boolean heard, boolean shown, boolean covered) {
        for (PlayingClip each = clips; each != null; each = each.next)
            each.advance(seconds, moment, heard, shown, covered);
        meanWeight = weight(seconds / 2);
        if (!isComplete()) age += seconds;
        if (inertia != null) inertia.advance(seconds);
    }

    /** Notes what its clips would move in some seconds at their weights of now, without moving on. */
    void foresee(double seconds) {
        for (PlayingClip each = clips; each != null; each = each.next) {
            each.meanPresence = each.presence();
            each.foresee(seconds);
        }
        meanWeight = weight(0);
        if (inertia != null) inertia.foresee(seconds);
    }

    /** Plans this fade over the older ones, which are in {@code dest} unless it is complete. */
    void plan(Plan plan, int beneath, int dest, boolean advanced) {
        if (waits() || switching > 0) return;
        int own = isComplete() ? dest : dest + 1;
        planClips(plan, beneath, own, advanced);
        if (inertia != null && !inertia.isOver()) plan.addInertia(own, inertia);
        if (own != dest) plan.crossfade(dest, own, weight(plan.ahead()), paths.forPlan(plan, advanced));
    }

    @Override
    void declare(StateVisitor state) {
        easing = state.constant(easing, EASINGS);
        length = state.notNegative(length);
        age = state.number(age);
        // Only the newest fade can be waiting to switch; an older one would wait for ever.
        switching = state.number(switching, 0, next == null ? Double.MAX_VALUE : 0);
        if (state.flag(inertia() != null)) spareInertia().declare(state, mixer.rig.blending().blended);
        else if (inertia != null) inertia.length = 0;
        paths.declare(state, mixer.rig);
        super.declare(state);
    }
}
