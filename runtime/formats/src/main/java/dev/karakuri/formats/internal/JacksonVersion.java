package dev.karakuri.formats.internal;

import com.fasterxml.jackson.core.Version;
import com.fasterxml.jackson.core.json.PackageVersion;

/** Checks the jackson-core that is there at run time, which a game's own dependencies may have made an older one. */
final class JacksonVersion {
    /** Before 2.15, Jackson has no limits on nesting or on a number's length, which keep a hostile file cheap. */
    private static final int OLDEST_MINOR = 15;

    private JacksonVersion() {}

    static void require() {
        Version found = PackageVersion.VERSION;
        if (found.getMinorVersion() < OLDEST_MINOR)
            throw new IllegalStateException("karakuri-formats needs jackson-core 2." + OLDEST_MINOR
                    + " or later, but found " + found + "; raise its version in your build");
    }
}
