package dev.karakuri.mix.internal;

import dev.karakuri.clip.Clip;
import dev.karakuri.clip.internal.CompiledClip;
import dev.karakuri.clip.internal.Markers;
import dev.karakuri.clip.internal.Timeline;
import dev.karakuri.mix.BlendSpace;
import dev.karakuri.mix.Playback;
import dev.karakuri.pose.internal.StateVisitor;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A cursor in a clip or a blend space: how its clips are weighed, where each of them is, and how fast it goes. */
abstract class ClipSource extends Cursor {
    /** Stands for a travel speed where none was asked for. */
    static final float ANY_SPEED = -1;

    /** This share of the way between two markers is rounding. */
    private static final double HAIR = 1e-7;

    private static final double SLOWEST = 1e-9, FASTEST = 1e3;

    final MixerState mixer;

    /** The clip, or the space's heaviest, and its timeline. */
    @SuppressWarnings("NullAway.Init") // A playhead is given its source before it is used.
    CompiledClip clip;

    @SuppressWarnings("NullAway.Init")
    Timeline timeline;

    @Nullable
    BlendSpace space;

    /** Multiplies its pace for one stretch of time, while a fade keeps it in step with another. */
    double warp = 1;

    int heaviest;
    private float blendX;
    private float blendY;
    private float travelSpeed = ANY_SPEED;

    @SuppressWarnings("NullAway.Init") // It is made with the first space, and read only while there is one.
    private SpaceWeights weights;

    /** The cycles a second of a space, and of one with markers the weighted seconds that give that pace. */
    private double pace = 1, meanSeconds;

    ClipSource(MixerState mixer) {
        this.mixer = mixer;
    }

    final void setSource(CompiledClip clip, @Nullable BlendSpace space, float blendX, float blendY, float travelSpeed) {
        this.clip = clip;
        this.space = space;
        timeline = clip.timeline;
        pace = 1;
        warp = 1;
        heaviest = 0;
        weigh(blendX, blendY, travelSpeed);
    }

    final void weighAgain() {
        setBlend(blendX, blendY, travelSpeed);
    }

    /** Moves within a blend space. */
    abstract void setBlend(float x, float y, float speed);

    final void weigh(float x, float y, float speed) {
        blendX = x;
        blendY = y;
        travelSpeed = speed;
        if (space == null) return;
        if (weights == null) weights = new SpaceWeights();
        weights.use(space);
        weights.weigh(space, x, y);
        if (speed != ANY_SPEED) weights.weighForSpeed(space, speed, mixer);
        heaviest = 0;
        meanSeconds = 0;
        double timed = 0, distance = 0;
        for (int i = 0; i < clipCount(); i++) {
            if (weightOf(i) > weightOf(heaviest)) heaviest = i;
            // A single pose has no cycle to bring to the mean.
            meanSeconds += weightOf(i) * timeline(i).seconds;
            timed += timeline(i).seconds > 0 ? weightOf(i) : 0;
            if (speed != ANY_SPEED && weightOf(i) > 0)
                distance += weightOf(i) * timeline(i).seconds * mixer.speedOf(clip(i));
        }
        timeline = timeline(heaviest);
        clip = timeline.clip;
        pace = meanSeconds > 0 ? timed / meanSeconds : 1;
        if (distance > 0) pace = Math.max(SLOWEST, Math.min(FASTEST * pace, speed / distance));
    }

    /** Tells whether it is weighed for just that position, and for no travel speed. */
    final boolean isAt(float x, float y) {
        return blendX == x && blendY == y && travelSpeed == ANY_SPEED;
    }

    @Override
    final double pace() {
        if (!isSyncedSpace() || meanSeconds == 0) return pace * warp;
        int step = Math.floorMod(stepAt(time() * weights.markers), weights.markers);
        double seconds = 0;
        for (int i = 0; i < clipCount(); i++)
            seconds += weightOf(i) * timeline(i).secondsAtPaceOf(step);
        return pace * warp * meanSeconds / seconds;
    }

    /** Whether it is a space whose pace changes at each marker. */
    final boolean isSyncedSpace() {
        return space != null && weights.markers > 0;
    }

    /** The marker from which the step that it is in, or is about to go into, starts. */
    private int stepAt(double place) {
        return (int) Math.floor(place + direction() * HAIR);
    }

    /** The markers that it goes by, if it loops over the whole of a cycle that has any. */
    final @Nullable Markers markers() {
        if (ending != Playback.Ending.LOOP || from > 0 || to < (space == null ? clip.duration() : 1)) return null;
        if (space == null) return clip.markers;
        for (int i = 0; i < clipCount() && weights.markers > 0; i++) {
            if (clip(i).markers != null) return clip(i).markers;
        }
        return null;
    }

    /** Tells whether both go by the same markers, in the same direction. */
    final boolean isInStepWith(ClipSource other) {
        Markers own = markers(), others = other.markers();
        return own != null && others != null && own.matches(others) && direction() == other.direction();
    }

    /** Where it is, as a count of those markers. */
    final double markerPlace() {
        return space == null ? Objects.requireNonNull(clip.markers).placeAt(time()) : time() * weights.markers;
    }

    final double positionAtMarker(double place) {
        return space == null
                ? Objects.requireNonNull(clip.markers).timeAt(place) % clip.duration()
                : place / weights.markers;
    }

    /** The seconds until it reaches its next marker; infinite while it stands still. */
    final double secondsToMarker() {
        if (paused || speed == 0 || finished()) return Double.POSITIVE_INFINITY;
        double place = markerPlace();
        int step = stepAt(place);
        double left = direction() > 0 ? step + 1 - place : place - step;
        Markers own = clip.markers;
        return left
                * (space == null && own != null ? own.span(Math.floorMod(step, own.count)) : 1.0 / weights.markers)
                / (Math.abs(speed) * pace());
    }

    final boolean has(Clip wanted) {
        return space == null ? clip == wanted : space.clips().contains(wanted);
    }

    /** The seconds of a timeline in one unit of its position. */
    final double secondsPerUnit(Timeline of) {
        return space == null ? 1 : of.seconds;
    }

    final int clipCount() {
        return space == null ? 1 : space.clips().size();
    }

    final Timeline timeline(int index) {
        return space == null ? timeline : weights.timeline(index);
    }

    final Timeline timelineOf(Clip member) {
        return ((CompiledClip) member).timelineOver(space == null ? 0 : weights.markers);
    }

    final CompiledClip clip(int index) {
        return space == null ? clip : weights.timeline(index).clip;
    }

    final float weightOf(int index) {
        return space == null ? 1 : weights.weight(index);
    }

    /** The time of one of its clips at a position. */
    final double timeOf(Timeline of, double at) {
        return space == null ? at : of.timeAt(at * of.seconds);
    }

    @Override
    void declare(StateVisitor state) {
        CompiledClip own = mixer.check(state.required(CompiledClip.class, clip));
        BlendSpace ownSpace = state.optional(BlendSpace.class, space);
        if (ownSpace != null) mixer.check(ownSpace.clips().get(0));
        setSource(own, ownSpace, state.number(blendX), state.number(blendY), declareSpeed(travelSpeed, state));
        super.declare(state);
    }

    static float declareSpeed(float speed, StateVisitor state) {
        return state.flag(speed != ANY_SPEED) ? (float) state.number(speed, 0, Float.MAX_VALUE) : ANY_SPEED;
    }
}
