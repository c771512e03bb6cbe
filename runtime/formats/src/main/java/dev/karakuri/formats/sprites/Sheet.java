package dev.karakuri.formats.sprites;

import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Track;
import dev.karakuri.rig.Box;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Part;
import dev.karakuri.rig.Picture;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig2D;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Frames, and sequences of them. As a rig it is one joint with one part, whose pictures are the frames. */
public record Sheet(List<Frame> frames, List<Sequence> sequences) {
    private static final String SPRITE = "sprite";

    /**
     * One frame. Lengths are in the rig's units.
     *
     * @param whole the untrimmed image, with the pivot
     * @param kept the trimmed pixels, with the untrimmed image's top left as their pivot
     */
    public record Frame(Picture picture, Box whole, Box kept) {
        /** Moves the pivot to fractions of the untrimmed size. */
        public Frame pivoted(float u, float v) {
            return new Frame(
                    picture, new Box(whole.width(), whole.height(), u * whole.width(), v * whole.height()), kept);
        }

        Picture placed() {
            return picture.box(new Box(
                    kept.width(), kept.height(), kept.pivotX() + whole.pivotX(), kept.pivotY() + whole.pivotY()));
        }
    }

    /** A frame, by its index, and how long it shows. */
    public record Step(int frame, double seconds) {}

    /** What becomes one clip. */
    public record Sequence(String name, List<Step> steps) {}

    public Sheet {
        frames = List.copyOf(frames);
        sequences = List.copyOf(sequences);
    }

    public Rig2D rig() {
        Map<String, Picture> pictures = new LinkedHashMap<>();
        frames.forEach(frame -> pictures.put(frame.picture().name(), frame.placed()));
        Frame first = frames.get(0);
        return Rig2D.builder()
                .joint(Joint2D.named(SPRITE))
                .part(Part.on(SPRITE)
                        .box(first.whole())
                        .pictures(pictures)
                        .showing(first.picture().name()))
                .build();
    }

    public List<Animation> animations() {
        return sequences.stream().map(this::animation).toList();
    }

    private Animation animation(Sequence sequence) {
        Track.Builder track = Track.of(SPRITE, Property.PICTURE);
        double time = 0;
        for (Step step : sequence.steps()) {
            track.show(time, frames.get(step.frame()).picture().name());
            time += step.seconds();
        }
        return Animation.builder(sequence.name())
                .track(track)
                .lastingAtLeast(time)
                .build();
    }
}
