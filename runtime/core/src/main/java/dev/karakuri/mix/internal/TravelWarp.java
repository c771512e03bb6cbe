package dev.karakuri.mix.internal;

import dev.karakuri.clip.EventWindow;
import dev.karakuri.clip.internal.CompiledClip;
import dev.karakuri.math.internal.Time;
import dev.karakuri.math.internal.Trig;
import dev.karakuri.pose.internal.PlacementState;
import dev.karakuri.pose.internal.StateVisitor;
import org.jspecify.annotations.Nullable;

/** Bends a character's travel while a clip is in one of its windows, so that it ends there at a place and a heading. */
final class TravelWarp {
    private final MixerState mixer;
    private final PlacementState placement;
    private final Movement left = new Movement(), end = new Movement();
    private @Nullable CompiledClip clip;
    private int window;
    private double x, y, z, heading;

    TravelWarp(MixerState mixer, PlacementState placement) {
        this.mixer = mixer;
        this.placement = placement;
    }

    void set(@Nullable CompiledClip clip, int window, double x, double y, double z, double heading) {
        this.clip = clip;
        this.window = window;
        this.x = x;
        this.y = y;
        this.z = z;
        this.heading = heading;
    }

    boolean isSet() {
        return clip != null;
    }

    /** The clip, where it plays forward by itself. */
    private @Nullable PlayingClip playing() {
        for (int index = mixer.layerCount() - 1; index >= 0 && clip != null; index--) {
            PlayingClip found = mixer.at(index).stack.find(clip);
            if (found != null && found.space == null && found.direction() > 0 && !found.waits()) return found;
        }
        return null;
    }

    private static EventWindow windowOf(PlayingClip playing, int index) {
        return playing.clip.animation().windows().get(index);
    }

    /** The seconds until the window opens or closes. */
    double secondsToChange() {
        PlayingClip playing = playing();
        if (playing == null || playing.isPoint()) return Double.POSITIVE_INFINITY;
        EventWindow own = windowOf(playing, window);
        double edge =
                playing.time() < own.from() - Time.slack(own.from()) ? own.from() : Math.min(own.to(), playing.to);
        double seconds = playing.secondsToShare((edge - playing.from) / (playing.to - playing.from));
        return seconds > 0 && mixer.mayCut() ? seconds : Double.POSITIVE_INFINITY;
    }

    /**
     * Gives a piece of time its share of what the clip would miss the goal by.
     *
     * @param step all that the update has moved, that piece included
     */
    void correct(
            Movement step, Movement piece, CompiledRootMotion motion, float @Nullable [] scales, RootSampler sampler) {
        PlayingClip playing = playing();
        if (playing == null) return;
        EventWindow own = windowOf(playing, window);
        double last = Math.min(own.to(), playing.to),
                from = playing.movedFrom,
                to = playing.laps > 0 ? playing.to : playing.movedTo;
        if (to <= from || to <= own.from() + Time.slack(to) || from >= last - Time.slack(last)) return;
        boolean arrives = to >= last - Time.slack(last);
        left.clear();
        if (!arrives && motion.travels(playing.clip))
            sampler.measure(motion, playing.clip, to, last, mixer.poses.base(), scales, left);
        double byTime = arrives ? 1 : (to - from) / (last - from);
        step.degrees += byTime * Trig.wrap(heading - placement.heading() - step.degrees - left.degrees);

        // The feet slide least where the correction comes while they move.
        double gone = piece.length(),
                share = arrives || gone + left.length() == 0 ? byTime : gone / (gone + left.length());
        end.mix(0, step, 1);
        end.append(left);
        step.first += share * (placement.toOwn(motion.solid ? 2 : 0, x, y, z) - end.first);
        step.second += share * (placement.toOwn(motion.solid ? 0 : 1, x, y, z) - end.second);
        if (motion.solid) step.up += share * (placement.toOwn(1, x, y, z) - end.up);
        if (arrives) clip = null;
    }

    /** Declares one that is set. */
    void declare(StateVisitor state) {
        CompiledClip own = mixer.check(state.required(CompiledClip.class, clip));
        set(
                own,
                state.count(window, own.animation().windows().size() - 1),
                state.distance(x),
                state.distance(y),
                state.distance(z),
                state.number(heading));
    }
}
