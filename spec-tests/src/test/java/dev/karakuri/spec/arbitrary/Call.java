package dev.karakuri.spec.arbitrary;

import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import org.jspecify.annotations.Nullable;

/**
 * A call with its arguments, which can be made on any number of subjects. It prints as it would be written.
 *
 * @param <T> what it is made on
 */
public record Call<T>(String name, List<Object> arguments, Consumer<T> effect) {
    public interface WithTwo<T, A, B> {
        void accept(T subject, A a, B b);
    }

    public interface WithThree<T, A, B, C> {
        void accept(T subject, A a, B b, C c);
    }

    public static <T> Arbitrary<Call<T>> call(String name, Consumer<T> effect) {
        return Arbitraries.just(new Call<>(name, List.of(), effect));
    }

    public static <T, A> Arbitrary<Call<T>> call(String name, Arbitrary<A> first, BiConsumer<T, A> effect) {
        return first.map(a -> new Call<>(name, List.of(a), subject -> effect.accept(subject, a)));
    }

    public static <T, A, B> Arbitrary<Call<T>> call(
            String name, Arbitrary<A> first, Arbitrary<B> second, WithTwo<T, A, B> effect) {
        return Combinators.combine(first, second)
                .as((a, b) -> new Call<>(name, List.of(a, b), subject -> effect.accept(subject, a, b)));
    }

    public static <T, A, B, C> Arbitrary<Call<T>> call(
            String name, Arbitrary<A> first, Arbitrary<B> second, Arbitrary<C> third, WithThree<T, A, B, C> effect) {
        return Combinators.combine(first, second, third)
                .as((a, b, c) -> new Call<>(name, List.of(a, b, c), subject -> effect.accept(subject, a, b, c)));
    }

    public void on(T subject) {
        effect.accept(subject);
    }

    // jqwik compares a sample with a fresh copy of it, whose lambda is another object.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Call<?> call && name.equals(call.name) && arguments.equals(call.arguments);
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, arguments);
    }

    @Override
    public String toString() {
        return arguments.stream().map(Object::toString).collect(Collectors.joining(", ", name + "(", ")"));
    }
}
