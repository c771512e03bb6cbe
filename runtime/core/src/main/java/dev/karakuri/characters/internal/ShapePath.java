package dev.karakuri.characters.internal;

import dev.karakuri.math.internal.PlacedShape;
import java.util.ArrayList;
import java.util.List;

/**
 * Where one hit shape was through a step, at times that go from 0 to 1. From each sample its vertices go straight to the next, or
 * stay until then if the shape jumped or changed. It is reused, and allocates only to grow.
 */
final class ShapePath {
    static final float MISS = Float.POSITIVE_INFINITY;

    /** A gap counts as closed once it is this share of what the shapes move between two samples, which bounds the search. */
    private static final double NEAR = 1.0 / 4096;

    private final List<Sample> samples = new ArrayList<>();
    private final PlacedShape between = new PlacedShape();
    private int count;

    private static final class Sample {
        final PlacedShape shape = new PlacedShape();
        double time;
        boolean jumped;
    }

    void clear() {
        count = 0;
    }

    /** Adds a sample that is later than the others, and returns its shape for the caller to place. */
    PlacedShape add(double time, boolean jumped) {
        if (count == samples.size()) samples.add(new Sample());
        Sample sample = samples.get(count++);
        sample.time = time;
        sample.jumped = jumped;
        return sample.shape;
    }

    /** Becomes the path of a shape that stands still, and returns that for the caller to place. */
    PlacedShape still() {
        clear();
        return add(0, false);
    }

    /** The first time at which this shape touches another, or {@link #MISS}. */
    float firstTouch(ShapePath other) {
        int own = 0, others = 0;
        while (true) {
            double ownEnd = end(own), othersEnd = other.end(others);
            float time = firstTouch(
                    own, other, others, Math.max(start(own), other.start(others)), Math.min(ownEnd, othersEnd));
            boolean ownGoesOn = own + 1 < count && ownEnd <= othersEnd,
                    otherGoesOn = others + 1 < other.count && othersEnd <= ownEnd;
            if (time != MISS || !(ownGoesOn || otherGoesOn)) return time;
            if (ownGoesOn) own++;
            if (otherGoesOn) others++;
        }
    }

    /** Searches a time within one span of each path, by conservative advancement: it skips as much as the gap needs to close. */
    private float firstTouch(int span, ShapePath other, int otherSpan, double from, double to) {
        if (first(span).isEmpty() || other.first(otherSpan).isEmpty()) return MISS;
        double closing = PlacedShape.mostClosing(
                first(span),
                last(span),
                share(span, to - from),
                other.first(otherSpan),
                other.last(otherSpan),
                other.share(otherSpan, to - from));
        if (!Double.isFinite(closing)) return MISS;
        for (double done = 0; done <= 1; ) {
            double time = from + (to - from) * done, gap = at(span, time).gap(other.at(otherSpan, time));
            if (gap <= Math.max(NEAR * closing, PlacedShape.TOUCHING)) return (float) time;
            done += gap / closing;
        }
        return MISS;
    }

    private double start(int span) {
        return samples.get(span).time;
    }

    private double end(int span) {
        return span + 1 < count ? start(span + 1) : 1;
    }

    /** The share of a span that some time is. */
    private double share(int span, double time) {
        return time == 0 ? 0 : time / (end(span) - start(span));
    }

    private PlacedShape first(int span) {
        return samples.get(span).shape;
    }

    private PlacedShape last(int span) {
        boolean moves = span + 1 < count
                && !samples.get(span + 1).jumped
                && first(span + 1).hasSourceOf(first(span));
        return first(moves ? span + 1 : span);
    }

    private PlacedShape at(int span, double time) {
        return between.between(first(span), last(span), share(span, time - start(span)));
    }
}
