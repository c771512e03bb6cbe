package dev.karakuri.formats;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A file could not be used. The message names the file, the place in it and the cause, and is fit to show a user. */
public final class AssetException extends IOException {
    private static final long serialVersionUID = 1;

    AssetException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
