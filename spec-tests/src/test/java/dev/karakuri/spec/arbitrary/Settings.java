package dev.karakuri.spec.arbitrary;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Tuple;

/**
 * Some setters of an immutable value, such as a playback. Each shrinks to being left out.
 *
 * @param <T> the value
 */
record Settings<T>(List<Call<Draft<T>>> setters) {
    static final class Draft<T> {
        private T value;

        private Draft(T value) {
            this.value = value;
        }
    }

    /** A setter that is called in so many cases of a hundred. */
    static <T, A> Arbitrary<Settings<T>> setting(
            String name, int percent, Arbitrary<A> arguments, BiFunction<T, A, T> setter) {
        Arbitrary<Call<Draft<T>>> calls =
                Call.call(name, arguments, (draft, argument) -> draft.value = setter.apply(draft.value, argument));
        Arbitrary<Boolean> given = percent == 100
                ? Arbitraries.just(true)
                : Arbitraries.frequency(Tuple.of(100 - percent, false), Tuple.of(percent, true));
        return Combinators.combine(given, calls)
                .as((isGiven, call) -> new Settings<>(isGiven ? List.of(call) : List.of()));
    }

    static <T> Arbitrary<Settings<T>> allOf(List<Arbitrary<Settings<T>>> each) {
        return Combinators.combine(each).as(chosen -> {
            List<Call<Draft<T>>> setters = new ArrayList<>();
            for (Settings<T> some : chosen) setters.addAll(some.setters);
            return new Settings<>(setters);
        });
    }

    T appliedTo(T value) {
        Draft<T> draft = new Draft<>(value);
        for (Call<Draft<T>> setter : setters) setter.on(draft);
        return draft.value;
    }

    @Override
    public String toString() {
        return setters.stream().map(setter -> "." + setter).collect(Collectors.joining());
    }
}
