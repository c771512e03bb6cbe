package dev.karakuri.clip;

import dev.karakuri.clip.internal.PoseCurves;
import dev.karakuri.internal.Require;
import dev.karakuri.math.internal.Time;
import dev.karakuri.rig.DrivenPose;
import dev.karakuri.rig.PoseCurve;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig3D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Named tracks on one timeline, as they are read, edited and saved. An animation knows no rig: {@link Clip#of} binds it
 * to one by name. Immutable.
 */
public final class Animation {
    /** The most windows, and the most markers, that an animation may have. */
    public static final int MAX_WINDOWS = 64, MAX_MARKERS = 64;

    private final String name;
    private final double duration;
    private final List<Track> tracks;

    private final List<Cue> cues;
    private final List<EventWindow> windows;
    private final List<Marker> markers;
    private final OptionalDouble travelSpeed;
    private final @Nullable Rig3D madeFor;

    private record Cue(double time, Event event) {}

    private Animation(Builder builder) {
        cues = builder.cues.stream()
                .sorted(Comparator.comparingDouble(Cue::time))
                .toList();
        windows = List.copyOf(builder.windows);
        markers = builder.markers.stream()
                .sorted(Comparator.comparingDouble(Marker::time))
                .toList();
        travelSpeed = builder.travelSpeed;
        madeFor = builder.madeFor;
        name = builder.name;
        duration = builder.duration;
        tracks = List.copyOf(builder.tracks.values());
    }

    /** Starts an empty animation. */
    public static Builder builder(String name) {
        return new Builder(name);
    }

    /** Returns the name by which an asset lists it. */
    public String name() {
        return name;
    }

    /** Returns the length in seconds, which is 0 for a single pose. */
    public double duration() {
        return duration;
    }

    /** Lists the tracks, in the order in which they were given. */
    public List<Track> tracks() {
        return tracks;
    }

    /** Makes a curve of each track, for a {@link DrivenPose}. Cubic spans are cut into straight ones, within a clip's usual error bound. */
    public List<PoseCurve> curves() {
        return PoseCurves.of(tracks);
    }

    /** Counts the keyed events. They are numbered by time, and at one time in the order in which they were given. */
    public int eventCount() {
        return cues.size();
    }

    /** Returns a keyed event. */
    public Event event(int index) {
        return cues.get(index).event();
    }

    /** Returns a keyed event's time, in seconds. */
    public double eventTime(int index) {
        return cues.get(index).time();
    }

    /** Lists the windows, in the order in which they were given. */
    public List<EventWindow> windows() {
        return windows;
    }

    /** Lists the sync markers, by time. */
    public List<Marker> markers() {
        return markers;
    }

    /** Returns how fast it would go over the ground, if that was given. */
    public OptionalDouble travelSpeed() {
        return travelSpeed;
    }

    /** Returns the 3D rig that it was made for, if that is known. The readers note it, and files do not keep it. */
    public Optional<Rig3D> madeFor() {
        return Optional.ofNullable(madeFor);
    }

    /** Starts a new animation from this one's contents: to add events to one from a glTF file, for instance. */
    public Builder toBuilder() {
        Builder builder = new Builder(name).lastingAtLeast(duration);
        tracks.forEach(builder::track);
        builder.cues.addAll(cues);
        builder.windows.addAll(windows);
        builder.markers.addAll(markers);
        builder.travelSpeed = travelSpeed;
        builder.madeFor = madeFor;
        return builder;
    }

    @Override
    public String toString() {
        return name;
    }

    /** Gathers an animation's contents. For one thread at a time. */
    public static final class Builder {

        private final Map<Aim, Track> tracks = new LinkedHashMap<>();
        private final Map<double[], double[]> keyTimes = new TreeMap<>(Arrays::compare);
        private final List<Cue> cues = new ArrayList<>();
        private final List<EventWindow> windows = new ArrayList<>();
        private final List<Marker> markers = new ArrayList<>();
        private OptionalDouble travelSpeed = OptionalDouble.empty();
        private @Nullable Rig3D madeFor;
        private String name;
        private double duration;

        private record Aim(String target, Property property) {}

        private Builder(String name) {
            this.name = Objects.requireNonNull(name, "name");
        }

        /** Gives the animation another name. */
        public Builder name(String name) {
            this.name = Objects.requireNonNull(name, "name");
            return this;
        }

        /** Notes the rig that it was made for, so that a clip can {@linkplain Clip#warnings warn} when it is bound to a very different one. */
        public Builder madeFor(Rig3D rig) {
            madeFor = Objects.requireNonNull(rig, "rig");
            return this;
        }

        /** Adds a track. A second one for the same property of the same thing is refused. */
        public Builder track(Track track) {
            if (tracks.putIfAbsent(new Aim(track.target(), track.property()), track.sharingTimes(keyTimes)) != null) {
                throw new IllegalArgumentException("animation \"" + name + "\" has two tracks for the " + track);
            }
            return lastingAtLeast(track.time(track.keyCount() - 1));
        }

        /** Builds a track and adds it. */
        public Builder track(Track.Builder track) {
            return track(track.build());
        }

        /** Adds an event, which fires each time that playing reaches its time. */
        public Builder event(double time, Event event) {
            cues.add(new Cue(Require.notNegative("an event's time", time), Objects.requireNonNull(event, "event")));
            return lastingAtLeast(time);
        }

        /** Adds a window, which is open while playing lies between two times. If the second is the earlier, it goes over a loop's seam. */
        public Builder window(double from, double to, Event event) {
            Require.between("the number of windows", windows.size() + 1, 1, MAX_WINDOWS);
            windows.add(new EventWindow(event, from, to));
            return lastingAtLeast(Math.max(from, to));
        }

        /** Adds a sync marker, at a time that no other has. Cycles are kept in step where their markers' names come in the same order. */
        public Builder marker(double time, String name) {
            Require.between("the number of markers", markers.size() + 1, 1, MAX_MARKERS);
            if (markers.stream().anyMatch(other -> Math.abs(other.time() - time) <= Time.slack(time)))
                throw new IllegalArgumentException("animation \"" + this.name + "\" has two markers at " + time + " s");
            markers.add(new Marker(name, time));
            return lastingAtLeast(time);
        }

        /** Says how many of the rig's units a second a clip that stays in place would cover, for {@code Layer.setTravelSpeed}. */
        public Builder travelSpeed(double speed) {
            travelSpeed = OptionalDouble.of(Require.notNegative("travel speed", speed));
            return this;
        }

        /** Makes the animation go on past its last key, which is otherwise where it ends. */
        public Builder lastingAtLeast(double seconds) {
            duration = Math.max(duration, Require.notNegative("duration", seconds));
            return this;
        }

        /** Makes the animation. */
        public Animation build() {
            return new Animation(this);
        }
    }
}
