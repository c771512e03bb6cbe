package dev.karakuri.spec.arbitrary;

import static dev.karakuri.spec.arbitrary.Values.byShare;
import static dev.karakuri.spec.arbitrary.Values.lists;
import static dev.karakuri.spec.arbitrary.Values.numbers;
import static dev.karakuri.spec.arbitrary.Values.picks;

import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Clip;
import dev.karakuri.clip.Event;
import dev.karakuri.clip.Track;
import dev.karakuri.rig.Constraint;
import dev.karakuri.rig.Part;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.Sequence;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Tuple;
import org.jspecify.annotations.Nullable;

/**
 * A clip of one second that loops with no jump, and fits any rig. A track of something that the rig lacks is left out.
 *
 * @param events the quarter of a second at which each event fires. The first two also give a window, and the third markers.
 */
public record ClipSketch(List<TrackSketch> tracks, List<Integer> events) {
    /** What a track keys: its share of all tracks, the range of its values, and its property in 2D and in 3D. */
    enum Keyed {
        TURN(18, -180, 180, Property.ANGLE, Property.ROTATION),
        MOVE(8, -1, 1, Property.X, Property.TRANSLATION),
        SCALE(1, 0.7, 1.3, Property.SCALE_Y, Property.SCALE),
        CONSTRAINT_WEIGHT(1, 0, 1, Property.WEIGHT, Property.WEIGHT),
        PART_WIDTH(1, 1, 9, Property.WIDTH, null),
        HITBOX_WIDTH(2, 1, 9, Property.HITBOX_WIDTH, null),
        HITBOX_ANGLE(2, -20, 20, Property.HITBOX_ANGLE, null);

        private final int share;
        private final double least;
        private final double most;
        private final Property flat;
        private final @Nullable Property solid;

        Keyed(int share, double least, double most, Property flat, @Nullable Property solid) {
            this.share = share;
            this.least = least;
            this.most = most;
            this.flat = flat;
            this.solid = solid;
        }

        private Arbitrary<TrackSketch> tracks() {
            Arbitrary<Key> keys = Combinators.combine(Point.of(numbers(least, most)), numbers(-0.2, 0.2))
                    .as(Key::new);
            return Combinators.combine(picks(), lists(keys, 1, 4))
                    .as((target, some) -> new TrackSketch(this, target, some));
        }
    }

    /** Keys lie evenly over the second, and all but the first are then shifted by a part of their distance. */
    record Key(Point value, float shift) {
        float[] valueOf(Property property) {
            if (property == Property.ROTATION) return value.quaternion();
            if (property == Property.ANGLE) return new float[] {value.z()};
            return Arrays.copyOf(new float[] {value.x(), value.y(), value.z()}, property.width());
        }

        @Override
        public String toString() {
            return value + (shift == 0 ? "" : " shifted " + shift);
        }
    }

    record TrackSketch(Keyed keyed, int target, List<Key> keys) {
        Optional<Track> build(Rig rig) {
            Property property = rig instanceof Rig2D ? keyed.flat : keyed.solid;
            List<String> targets = property == null ? List.of() : owners(rig, property);
            if (targets.isEmpty()) return Optional.empty();
            Track.Builder track = Track.of(Values.picked(targets, target), property);
            for (int key = 0; key < keys.size(); key++) {
                double time = key == 0 ? 0 : (key + keys.get(key).shift()) / keys.size();
                track.linear(time, keys.get(key).valueOf(property));
            }
            return Optional.of(track.linear(1, keys.get(0).valueOf(property)).build());
        }

        private static List<String> owners(Rig rig, Property property) {
            return switch (property.owner()) {
                case JOINT ->
                    IntStream.range(0, rig.jointCount())
                            .mapToObj(pick -> Values.joint(rig, pick))
                            .toList();
                case PART -> ((Rig2D) rig).parts().stream().map(Part::name).toList();
                case CONSTRAINT ->
                    rig.constraints().stream().map(Constraint::name).toList();
                case HITBOX -> List.of("");
                case MESH, SEQUENCE -> List.of();
            };
        }

        @Override
        public String toString() {
            return keyed + " of " + target + " " + keys;
        }
    }

    static Arbitrary<ClipSketch> of(Keyed... keyed) {
        List<Tuple.Tuple2<Integer, Arbitrary<TrackSketch>>> kinds = Stream.of(keyed)
                .map(each -> Tuple.of(each.share, each.tracks()))
                .toList();
        return Combinators.combine(lists(byShare(kinds), 0, 40), lists(Values.below(5), 0, 5))
                .as(ClipSketch::new);
    }

    public Clip build(Rig rig) {
        return Clip.of(rig, animation(rig, "clip"));
    }

    /** Of two tracks on one property, the first counts. */
    Animation animation(Rig rig, String name) {
        Animation.Builder animation = Animation.builder(name).lastingAtLeast(1);
        Set<List<Object>> taken = new HashSet<>();
        for (TrackSketch sketch : tracks) {
            sketch.build(rig)
                    .filter(track -> taken.add(List.of(track.target(), track.property())))
                    .ifPresent(animation::track);
        }
        for (int i = 0; i < events.size(); i++) animation.event(events.get(i) / 4.0, Event.named(name + "/" + i));
        if (events.size() > 1)
            animation.window(events.get(0) / 8.0, 0.625 + events.get(1) / 16.0, Event.named("window"));
        if (events.size() > 2)
            animation
                    .marker(events.get(2) / 16.0, events.get(2) % 2 == 0 ? "left" : "right")
                    .marker(0.6, events.get(2) % 2 == 0 ? "right" : "left");
        if (rig instanceof Rig2D flat) stepSequences(flat, animation);
        return animation.build();
    }

    @Override
    public String toString() {
        return "clip " + tracks + (events.isEmpty() ? "" : " with events at quarters " + events);
    }

    private void stepSequences(Rig2D rig, Animation.Builder animation) {
        Sequence.Mode mode = Values.picked(List.of(Sequence.Mode.values()), tracks.size());
        rig.parts().stream()
                .flatMap(part -> part.pictures().values().stream())
                .flatMap(picture -> Stream.ofNullable(picture.sequence()))
                .map(Sequence::name)
                .distinct()
                .forEach(
                        name -> animation.track(Track.of(name, Property.FRAME).frames(0, events.size(), mode, 0.137f)));
    }
}
