package dev.karakuri.spec.arbitrary;

import dev.karakuri.rig.Rig;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.RandomGenerator;
import net.jqwik.api.Shrinkable;
import net.jqwik.api.ShrinkingDistance;
import net.jqwik.api.Tuple;

/** The plain arbitraries that the others are made of. All are spread evenly, where jqwik's favour small values. */
public final class Values {
    private Values() {}

    /** Floats with all their digits, which shrink to the one nearest to 0, or else to fewer decimals. */
    public static Arbitrary<Float> numbers(double least, double most) {
        return Arbitraries.fromGenerator(random ->
                new Rounding((float) (least + (most - least) * random.nextDouble()), least, most, Rounding.ALL));
    }

    /** Numbers that choose one of several things, by wrapping round their count. */
    public static Arbitrary<Integer> picks() {
        return below(60);
    }

    public static Arbitrary<Integer> below(int bound) {
        return Arbitraries.of(IntStream.range(0, bound).boxed().toList());
    }

    public static Arbitrary<Boolean> flags() {
        return sometimes(2);
    }

    /** True once in so many times. */
    public static Arbitrary<Boolean> sometimes(int times) {
        return Arbitraries.frequency(Tuple.of(times - 1, false), Tuple.of(1, true));
    }

    public static <T> Arbitrary<List<T>> lists(Arbitrary<T> elements, int least, int most) {
        return Arbitraries.fromGeneratorWithSize(
                size -> ShrinkableList.generator(elements.generator(size), least, most));
    }

    /** Draws from one of several arbitraries, as {@link Arbitraries#oneOf} does, but looks each one's generator up once. */
    public static <T> Arbitrary<T> anyOf(List<Arbitrary<T>> choices) {
        return Arbitraries.fromGeneratorWithSize(size -> {
            List<RandomGenerator<T>> generators =
                    choices.stream().map(choice -> choice.generator(size)).toList();
            return random -> generators.get(random.nextInt(generators.size())).next(random);
        });
    }

    /** Does the same, with a share for each. */
    public static <T> Arbitrary<T> byShare(List<Tuple.Tuple2<Integer, Arbitrary<T>>> shares) {
        return anyOf(shares.stream()
                .flatMap(share -> Collections.nCopies(share.get1(), share.get2()).stream())
                .toList());
    }

    static <T> T picked(List<T> choices, int pick) {
        return choices.get(pick % choices.size());
    }

    /** The name of the joint that a pick stands for. A sketch names its joints j0, j1 and so on. */
    public static String joint(Rig rig, int pick) {
        return "j" + pick % rig.jointCount();
    }

    /** jqwik's own floats have a fixed number of decimals, so they either miss most bit patterns or print badly. */
    private record Rounding(Float value, double least, double most, int digits) implements Shrinkable<Float> {
        static final int ALL = 5;

        @Override
        public Stream<Shrinkable<Float>> shrink() {
            return IntStream.range(0, digits).mapToObj(fewer -> new Rounding(rounded(fewer), least, most, fewer));
        }

        private float rounded(int digits) {
            double unit = Math.pow(10, digits - 1);
            return (float) Math.max(least, Math.min(most, digits == 0 ? 0 : Math.round(value * unit) / unit));
        }

        @Override
        public ShrinkingDistance distance() {
            return ShrinkingDistance.of(digits);
        }
    }
}
