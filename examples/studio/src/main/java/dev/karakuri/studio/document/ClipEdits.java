package dev.karakuri.studio.document;

import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Event;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Edits of a clip's events, windows and markers. Its keys and its length stay as they are. */
public final class ClipEdits {
    private ClipEdits() {}

    public static List<ClipMark> marksOf(Animation clip) {
        List<ClipMark> marks = new ArrayList<>();
        for (int i = 0; i < clip.eventCount(); i++)
            marks.add(new ClipMark(ClipMark.Kind.EVENT, clip.event(i), clip.eventTime(i), clip.eventTime(i)));
        clip.windows()
                .forEach(window ->
                        marks.add(new ClipMark(ClipMark.Kind.WINDOW, window.event(), window.from(), window.to())));
        clip.markers()
                .forEach(marker -> marks.add(
                        new ClipMark(ClipMark.Kind.MARKER, Event.named(marker.name()), marker.time(), marker.time())));
        return marks;
    }

    /** Shares those of one kind among lanes, in none of which two overlap. There is always a lane, and each is in order of time. */
    public static List<List<ClipMark>> lanes(Animation clip, ClipMark.Kind kind) {
        List<List<ClipMark>> lanes = new ArrayList<>();
        for (ClipMark mark : marksOf(clip).stream()
                .filter(each -> each.kind() == kind)
                .sorted(Comparator.comparingDouble(ClipMark::from))
                .toList()) {
            int lane = 0;
            while (lane < lanes.size()
                    && !follows(mark, lanes.get(lane).get(lanes.get(lane).size() - 1))) lane++;
            if (lane == lanes.size()) lanes.add(new ArrayList<>());
            lanes.get(lane).add(mark);
        }
        return lanes.isEmpty() ? List.of(List.of()) : lanes;
    }

    private static boolean follows(ClipMark mark, ClipMark earlier) {
        return !mark.wraps() && !earlier.wraps() && mark.from() > earlier.to();
    }

    /** Puts each new mark in the place of the old one with its index. Further old ones are deleted, and further new ones added. */
    public static Document replace(Document document, String clip, List<ClipMark> old, List<ClipMark> fresh) {
        if (old.equals(fresh)) return document;
        return document.withAnimations(document.animations().stream()
                .map(each -> each.name().equals(clip) ? with(each, replace(marksOf(each), old, fresh)) : each)
                .toList());
    }

    private static List<ClipMark> replace(List<ClipMark> marks, List<ClipMark> old, List<ClipMark> fresh) {
        Map<ClipMark, Integer> places = new HashMap<>();
        for (int i = 0; i < old.size(); i++) places.put(old.get(i), i);
        List<ClipMark> result = new ArrayList<>();
        for (ClipMark mark : marks) {
            // Of two that are alike only one is taken, or they could never be parted.
            Integer place = places.remove(mark);
            if (place == null) result.add(mark);
            else if (place < fresh.size()) result.add(fresh.get(place));
        }
        fresh.stream().skip(old.size()).forEach(result::add);
        return result;
    }

    private static Animation with(Animation clip, List<ClipMark> marks) {
        Animation.Builder builder = Animation.builder(clip.name()).lastingAtLeast(clip.duration());
        clip.tracks().forEach(builder::track);
        clip.travelSpeed().ifPresent(builder::travelSpeed);
        clip.madeFor().ifPresent(builder::madeFor);
        for (ClipMark mark : marks) {
            switch (mark.kind()) {
                case EVENT -> builder.event(mark.from(), mark.event());
                case WINDOW -> builder.window(mark.from(), mark.to(), mark.event());
                case MARKER -> builder.marker(mark.from(), mark.event().name());
            }
        }
        return builder.build();
    }
}
