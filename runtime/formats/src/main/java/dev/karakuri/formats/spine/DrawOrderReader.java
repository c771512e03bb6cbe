package dev.karakuri.formats.spine;

import dev.karakuri.clip.Track;
import dev.karakuri.formats.internal.Json;
import dev.karakuri.internal.Names;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Turns a clip's draw order, and the orders within its folders of slots, into the depths of parts. */
final class DrawOrderReader {
    private final Names slots;
    private final Json clip;

    /** The timeline of all slots comes first, and then one for each folder. */
    private final List<Timeline> timelines = new ArrayList<>();

    /**
     * Keys that order some slots among themselves.
     *
     * @param slots their indices in the skeleton, in the order that the keys start from
     * @param places for each key's time, the place of each of those slots among them
     */
    private record Timeline(List<Integer> slots, NavigableMap<Double, int[]> places) {
        /** Deals out anew the depths that its slots have. */
        void reorder(int[] depths, double time) {
            int[] occupied =
                    slots.stream().mapToInt(slot -> depths[slot]).sorted().toArray();
            Map.Entry<Double, int[]> key = places.floorEntry(time);
            for (int i = 0; i < occupied.length; i++)
                depths[slots.get(i)] = occupied[key == null ? i : key.getValue()[i]];
        }
    }

    DrawOrderReader(Names slots, Json clip) {
        this.slots = slots;
        this.clip = clip;
        Json whole = clip.get(clip.has("drawOrder") ? "drawOrder" : "draworder");
        if (whole.size() > 0) read(slots, whole);
        for (Json folder : clip.get("drawOrderFolder").items()) {
            Json names = folder.get("slots");
            if (folder.get("keys").size() > 0)
                read(names.checked(() -> new Names("slot", names.map(Json::string))), folder.get("keys"));
        }
    }

    private void read(Names members, Json keys) {
        NavigableMap<Double, int[]> places = new TreeMap<>();
        for (Json key : keys.items()) {
            double time = TrackBaker.timeOf(key);
            if (time < (places.isEmpty() ? 0 : places.lastKey()))
                throw key.error("its time must not be negative, or before the previous key's");
            places.put(Math.abs(time), placesAt(key, members));
        }
        timelines.add(new Timeline(
                keys.checked(() -> IntStream.range(0, members.size())
                        .mapToObj(i -> slots.indexOf(members.get(i)))
                        .toList()),
                places));
    }

    private static int[] placesAt(Json key, Names members) {
        key.unfold(members.size());
        int[] places = new int[members.size()];
        Arrays.fill(places, Rig.NONE);
        BitSet taken = new BitSet();
        for (Json offset : key.get("offsets").items()) {
            int slot = offset.checked(() -> members.indexOf(offset.get("slot").string()));
            long place = (long) slot + offset.get("offset").integer(0);
            if (place < 0 || place >= places.length || taken.get((int) place))
                throw offset.error("puts the slot at place " + place + ", which is taken or does not exist");
            if (places[slot] != Rig.NONE) throw offset.error("moves a slot that this key has moved already");
            places[slot] = (int) place;
            taken.set((int) place);
        }
        for (int slot = 0, free = -1; slot < places.length; slot++) {
            if (places[slot] == Rig.NONE) places[slot] = free = taken.nextClearBit(free + 1);
        }
        return places;
    }

    /** Every slot is keyed, so that the order is wholly one clip's when several play. */
    void key(TimelineReader reader) {
        if (timelines.isEmpty()) return;
        List<Track.Builder> tracks = IntStream.range(0, slots.size())
                .mapToObj(slot -> reader.track(slots.get(slot), Property.DEPTH))
                .toList();
        SortedSet<Double> times = new TreeSet<>(List.of(0.0));
        timelines.forEach(timeline -> times.addAll(timeline.places().keySet()));
        if (timelines.size() > 1 || timelines.get(0).slots().size() < slots.size())
            clip.unfold(times.size()
                    * (slots.size()
                            + timelines.stream()
                                    .mapToLong(timeline -> 1L + timeline.slots().size())
                                    .sum()));
        int[] last = new int[slots.size()];
        for (double time : times) {
            int[] depths = IntStream.range(0, slots.size()).toArray();
            for (Timeline timeline : timelines) timeline.reorder(depths, time);
            for (int slot = 0; slot < depths.length; slot++) {
                if (time == 0 || depths[slot] != last[slot]) tracks.get(slot).step(time, (float) depths[slot]);
            }
            last = depths;
        }
    }
}
