package dev.karakuri.clip;

import org.jspecify.annotations.Nullable;

/** Clips that can be found by name, as those of a loaded file can. */
@FunctionalInterface
public interface ClipLibrary {
    /** Returns the clip of that name, or null. */
    @Nullable
    Clip findClip(String name);
}
