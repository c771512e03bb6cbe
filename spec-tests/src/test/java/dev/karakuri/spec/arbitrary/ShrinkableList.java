package dev.karakuri.spec.arbitrary;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.RandomGenerator;
import net.jqwik.api.Shrinkable;
import net.jqwik.api.ShrinkingDistance;
import org.jspecify.annotations.Nullable;

/**
 * A list of immutable values, which shrinks by losing any run of them, and then one value at a time.
 *
 * <p>jqwik's own list loses only its ends, which leaves all the calls between two that matter. It also makes its values
 * anew whenever it is asked, which for lists within lists takes longer than the property does.
 */
final class ShrinkableList<T> implements Shrinkable<List<T>> {
    private final List<Element<T>> elements;
    private final int least;

    private ShrinkableList(List<Element<T>> elements, int least) {
        this.elements = elements;
        this.least = least;
    }

    static <T> RandomGenerator<List<T>> generator(RandomGenerator<T> values, int least, int most) {
        return random -> {
            List<Element<T>> elements = new ArrayList<>();
            for (int left = least + random.nextInt(most - least + 1); left > 0; left--)
                elements.add(new Element<>(values.next(random)));
            return new ShrinkableList<>(elements, least);
        };
    }

    @Override
    public List<T> value() {
        return elements.stream().map(Element::value).toList();
    }

    @Override
    public Stream<Shrinkable<List<T>>> shrink() {
        int size = elements.size();
        Stream<Shrinkable<List<T>>> shorter = Stream.iterate(size - least, run -> run > 0, run -> run / 2)
                .flatMap(run -> Stream.iterate(0, from -> from < size, from -> from + run)
                        .map(from -> without(from, Math.min(size, from + run))));
        Stream<Shrinkable<List<T>>> simpler = IntStream.range(0, size)
                .boxed()
                .flatMap(index -> elements.get(index).shrink().map(element -> with(index, element)));
        return Stream.concat(shorter, simpler);
    }

    private ShrinkableList<T> without(int from, int to) {
        List<Element<T>> fewer = new ArrayList<>(elements);
        fewer.subList(from, to).clear();
        return new ShrinkableList<>(fewer, least);
    }

    private ShrinkableList<T> with(int index, Shrinkable<T> element) {
        List<Element<T>> changed = new ArrayList<>(elements);
        changed.set(index, new Element<>(element));
        return new ShrinkableList<>(changed, least);
    }

    @Override
    public ShrinkingDistance distance() {
        return ShrinkingDistance.forCollection(List.<Shrinkable<T>>copyOf(elements));
    }

    /** Remembers its value and its distance. */
    private static final class Element<T> implements Shrinkable<T> {
        private final Shrinkable<T> source;
        private final T value;
        private @Nullable ShrinkingDistance distance;

        Element(Shrinkable<T> source) {
            this.source = source;
            value = source.value();
        }

        @Override
        public T value() {
            return value;
        }

        @Override
        public Stream<Shrinkable<T>> shrink() {
            return source.shrink();
        }

        @Override
        public ShrinkingDistance distance() {
            if (distance == null) distance = source.distance();
            return distance;
        }
    }
}
