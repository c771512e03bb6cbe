package dev.karakuri.clip;

import dev.karakuri.internal.Require;
import dev.karakuri.rig.Property;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * Named tracks on one timeline, as they are read, edited and saved. An animation knows no rig: {@link Clip#of} binds it
 * to one by name. Immutable.
 */
public final class Animation {
    private final String name;
    private final double duration;
    private final List<Track> tracks;

    private final List<Cue> cues;

    private record Cue(double time, Event event) {}

    private Animation(Builder builder) {
        cues = builder.cues.stream()
                .sorted(Comparator.comparingDouble(Cue::time))
                .toList();
        name = builder.name;
        duration = builder.duration;
        Map<double[], double[]> times = new TreeMap<>(Arrays::compare);
        tracks = builder.tracks.values().stream()
                .map(track -> track.sharingTimes(times))
                .toList();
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

    /** Starts a new animation from this one's contents: to add events to one from a glTF file, for instance. */
    public Builder toBuilder() {
        Builder builder = new Builder(name).lastingAtLeast(duration);
        tracks.forEach(builder::track);
        builder.cues.addAll(cues);
        return builder;
    }

    @Override
    public String toString() {
        return name;
    }

    /** Gathers an animation's contents. For one thread at a time. */
    public static final class Builder {
        private final String name;
        private final Map<Aim, Track> tracks = new LinkedHashMap<>();
        private final List<Cue> cues = new ArrayList<>();
        private double duration;

        private record Aim(String target, Property property) {}

        private Builder(String name) {
            this.name = Objects.requireNonNull(name, "name");
        }

        /** Adds a track. A second one for the same property of the same thing is refused. */
        public Builder track(Track track) {
            if (tracks.putIfAbsent(new Aim(track.target(), track.property()), track) != null) {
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
