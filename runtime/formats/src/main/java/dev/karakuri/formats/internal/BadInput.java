package dev.karakuri.formats.internal;

import org.jspecify.annotations.Nullable;

/** Carries a finished error message out of a reader, to where it becomes an {@code AssetException}. */
public final class BadInput extends RuntimeException {
    private static final long serialVersionUID = 1;

    public BadInput(@Nullable String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
