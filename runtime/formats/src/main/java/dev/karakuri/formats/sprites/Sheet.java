package dev.karakuri.formats.sprites;

import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Track;
import dev.karakuri.formats.internal.Decimals;
import dev.karakuri.rig.Box;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Mesh;
import dev.karakuri.rig.Part;
import dev.karakuri.rig.Picture;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig2D;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Frames, and sequences of them. As a rig it is one joint with a part for each layer, whose pictures are the frames, and a part
 * for each slice, whose pictures are hit shapes.
 *
 * @param layers the names of the parts that are drawn, from the bottom up
 * @param atRest the frames that show while no clip plays
 */
public record Sheet(List<Frame> frames, List<Sequence> sequences, List<String> layers, List<Integer> atRest) {
    static final String SPRITE = "sprite";
    static final double USUAL_SECONDS = 0.1;

    /**
     * One frame. Lengths are in the rig's units.
     *
     * @param whole the untrimmed image, with the pivot
     * @param kept the trimmed pixels, with the untrimmed image's top left as their pivot
     * @param layer an index into the sheet's layers
     * @param slices areas that can be hit, by the names of their parts, and placed like {@code kept}
     */
    public record Frame(Picture picture, Box whole, Box kept, int layer, Map<String, Box> slices) {
        public Frame(Picture picture, Box whole, Box kept) {
            this(picture, whole, kept, 0, Map.of());
        }

        /** Moves the pivot to fractions of the untrimmed size. */
        public Frame pivoted(float u, float v) {
            return pivotedAt(u * whole.width(), v * whole.height());
        }

        Frame pivotedAt(float x, float y) {
            return new Frame(picture, new Box(whole.width(), whole.height(), x, y), kept, layer, slices);
        }

        Frame onLayer(int other) {
            return new Frame(picture, whole, kept, other, slices);
        }

        Frame sliced(Map<String, Box> others) {
            return new Frame(picture, whole, kept, layer, others);
        }

        private Box placed(Box area) {
            return new Box(area.width(), area.height(), area.pivotX() + whole.pivotX(), area.pivotY() + whole.pivotY());
        }
    }

    /** The frames that show together, by index, and for how long. There is at most one of each layer, and may be none. */
    public record Step(List<Integer> frames, double seconds) {
        public Step(int frame, double seconds) {
            this(List.of(frame), seconds);
        }
    }

    /** What becomes one clip. */
    public record Sequence(String name, List<Step> steps) {}

    public Sheet {
        frames = List.copyOf(frames);
        sequences = List.copyOf(sequences);
        layers = List.copyOf(layers);
        atRest = List.copyOf(atRest);
    }

    /** Makes a sheet of one layer, which rests on its first frame. */
    public Sheet(List<Frame> frames, List<Sequence> sequences) {
        this(frames, sequences, List.of(SPRITE), List.of(0));
    }

    public Sheet withFrames(List<Frame> others) {
        return new Sheet(others, sequences, layers, atRest);
    }

    public Sheet withSequences(List<Sequence> others) {
        return new Sheet(frames, others, layers, atRest);
    }

    public Rig2D rig() {
        Map<String, Picture> showing = shown(atRest);
        Rig2D.Builder rig = Rig2D.builder().joint(Joint2D.named(SPRITE));
        picturesByPart().forEach((name, pictures) -> {
            Picture first = showing.get(name);
            rig.part(Part.on(SPRITE)
                    .name(name)
                    .box(frames.get(0).whole())
                    .pictures(pictures)
                    .showing(first == null ? null : first.name()));
        });
        return rig.build();
    }

    private Map<String, Map<String, Picture>> picturesByPart() {
        Map<String, Map<String, Picture>> parts = new LinkedHashMap<>();
        layers.forEach(layer -> parts.put(layer, new LinkedHashMap<>()));
        for (int frame = 0; frame < frames.size(); frame++) {
            shown(List.of(frame))
                    .forEach((part, picture) -> parts.computeIfAbsent(part, key -> new LinkedHashMap<>())
                            .putIfAbsent(picture.name(), picture));
        }
        return parts;
    }

    /** The picture of each part that shows one with these frames. */
    private Map<String, Picture> shown(List<Integer> together) {
        Map<String, Picture> shown = new LinkedHashMap<>();
        for (int index : together) {
            Frame frame = frames.get(index);
            shown.put(layers.get(frame.layer()), frame.picture().box(frame.placed(frame.kept())));
            frame.slices().forEach((part, area) -> shown.computeIfAbsent(part, key -> hitShape(frame.placed(area))));
        }
        return shown;
    }

    /** A shape is named by its area, so frames that share an area share a picture, and a sweep goes on through them. */
    private static Picture hitShape(Box area) {
        float left = 0 - area.pivotX(),
                top = 0 - area.pivotY(),
                right = left + area.width(),
                bottom = top + area.height();
        String name = Decimals.of(area.width()) + "x" + Decimals.of(area.height()) + " at " + Decimals.of(left) + ","
                + Decimals.of(top);
        return Picture.ofHitShape(name, Mesh.of(left, top, right, top, right, bottom, left, bottom));
    }

    public List<Animation> animations() {
        Set<String> parts = picturesByPart().keySet();
        return sequences.stream().map(sequence -> animation(sequence, parts)).toList();
    }

    private Animation animation(Sequence sequence, Set<String> parts) {
        Map<String, Track.Builder> tracks = new LinkedHashMap<>();
        parts.forEach(part -> tracks.put(part, Track.of(part, Property.PICTURE)));
        double time = 0;
        for (Step step : sequence.steps()) {
            Map<String, Picture> shown = shown(step.frames());
            for (Map.Entry<String, Track.Builder> track : tracks.entrySet()) {
                Picture picture = shown.get(track.getKey());
                track.getValue().show(time, picture == null ? null : picture.name());
            }
            time += step.seconds();
        }
        Animation.Builder animation = Animation.builder(sequence.name());
        for (Track.Builder track : tracks.values()) animation.track(track);
        return animation.lastingAtLeast(time).build();
    }
}
