package dev.karakuri.mix.internal;

import org.jspecify.annotations.Nullable;

/**
 * An item of a short list, which is linked through the items themselves. A frame then follows no list objects, which would
 * each be one more cache miss for every character. A list is its first item, or null; the methods that change one return it.
 */
abstract class Linked<T extends Linked<T>> {
    @Nullable
    T next;

    static <T extends Linked<T>> int count(@Nullable T list) {
        int count = 0;
        for (T each = list; each != null; each = each.next) count++;
        return count;
    }

    static <T extends Linked<T>> @Nullable T last(@Nullable T list) {
        T last = list;
        while (last != null && last.next != null) last = last.next;
        return last;
    }

    /** Puts one list at the end of another. */
    static <T extends Linked<T>> T join(@Nullable T list, T more) {
        T last = last(list);
        if (list == null || last == null) return more;
        last.next = more;
        return list;
    }

    /** Takes an item out, and leaves it as a list of one. */
    static <T extends Linked<T>> @Nullable T without(@Nullable T list, T item) {
        T rest = item.next;
        item.next = null;
        if (list == item) return rest;
        for (T each = list; each != null; each = each.next) {
            if (each.next == item) each.next = rest;
        }
        return list;
    }
}
