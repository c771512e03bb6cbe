package dev.karakuri.clip;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Clips that can be found by name, as those of a loaded file can. */
@FunctionalInterface
public interface ClipLibrary {
    /** Returns the clip of that name, or null. */
    @Nullable
    Clip findClip(String name);

    /** Names the clips, so that an error can suggest the nearest. A library need not know them. */
    default List<String> clipNames() {
        return List.of();
    }
}
