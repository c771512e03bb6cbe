package dev.karakuri.mix.internal;

import java.util.Arrays;

/** A short list that lets its items be moved to another, and allocates only to grow. */
final class ShortList<T> {
    private static final Object[] NONE = {};

    private Object[] items = NONE;
    private int size;

    int size() {
        return size;
    }

    @SuppressWarnings("unchecked") // Only a T is ever added.
    T get(int index) {
        return (T) items[index];
    }

    T last() {
        return get(size - 1);
    }

    void add(T item) {
        if (size == items.length) items = Arrays.copyOf(items, Math.max(1, 2 * size));
        items[size++] = item;
    }

    T remove(int index) {
        T item = get(index);
        System.arraycopy(items, index + 1, items, index, --size - index);
        return item;
    }

    void moveAllTo(ShortList<T> other) {
        while (size > 0) other.add(remove(size - 1));
    }
}
