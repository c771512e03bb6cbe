package dev.karakuri.formats.spine;

import dev.karakuri.formats.internal.Source;
import dev.karakuri.formats.internal.Text;
import dev.karakuri.formats.sprites.Atlas;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the atlas that a skeleton was packed into. */
final class AtlasFinder {
    private AtlasFinder() {}

    /** Opens the atlas that was named, or that of the skeleton's name, or else the only one in its folder. */
    static Atlas beside(Source source, @Nullable String named) {
        String own = source.stem() + ".atlas";
        List<String> others = source.neighbours().stream()
                .filter(name -> name.endsWith(".atlas") || name.endsWith(".atlas.txt"))
                .toList();
        String file = named != null
                ? named
                : others.contains(own + ".txt") && !others.contains(own)
                        ? own + ".txt"
                        : others.size() == 1 ? others.get(0) : own;
        return new Atlas(source, file, Text.decode(source, source.beside("its atlas", file)));
    }
}
