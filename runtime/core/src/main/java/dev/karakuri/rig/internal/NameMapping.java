package dev.karakuri.rig.internal;

import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Says what each joint, part, mesh or constraint of one rig is called in a rig that was derived from it.
 *
 * <p>A game gives one map of renames for all of them, though a constraint or a part often has its joint's name. So each
 * rename counts only for the kinds of thing in which the two rigs show it. Immutable.
 */
public final class NameMapping {
    private final Map<Property.Owner, Map<String, String>> renames = new EnumMap<>(Property.Owner.class);

    /** The names that renames have taken. What had such a name before was removed, unless it was renamed too. */
    private final Map<Property.Owner, Set<String>> taken = new EnumMap<>(Property.Owner.class);

    public NameMapping(CompiledRig from, CompiledRig to, Map<String, String> given) {
        given.forEach((old, name) -> kindsRenamed(from, to, given, old, name)
                .forEach(kind ->
                        renames.computeIfAbsent(kind, each -> new HashMap<>()).put(old, name)));
        renames.forEach((kind, own) -> taken.put(kind, new HashSet<>(own.values())));
    }

    private static List<Property.Owner> kindsRenamed(
            CompiledRig from, CompiledRig to, Map<String, String> given, String old, String name) {
        List<Property.Owner> kinds = List.of(Property.Owner.values());
        // A name that the old rig lacks can only be that of a track or a move which found nothing there.
        if (kinds.stream().noneMatch(kind -> has(from, kind, old))) return kinds;
        List<Property.Owner> possible = kinds.stream()
                .filter(kind -> has(from, kind, old) && has(to, kind, name))
                .toList();
        List<Property.Owner> shown = possible.stream()
                .filter(kind -> !has(to, kind, old)
                        || !has(from, kind, name)
                        // Names that change places leave no trace, and a builder renames only these two kinds.
                        || (given.containsKey(name) && (kind == Property.Owner.JOINT || kind == Property.Owner.PART)))
                .toList();
        return shown.isEmpty() ? possible.stream().limit(1).toList() : shown;
    }

    private static boolean has(CompiledRig rig, Property.Owner kind, String name) {
        return rig.names(kind).find(name) != Rig.NONE;
    }

    /** Returns a thing's new name, or null if another has taken its name. */
    public @Nullable String name(Property.Owner kind, String old) {
        String renamed = renames.getOrDefault(kind, Map.of()).get(old);
        return renamed != null || taken.getOrDefault(kind, Set.of()).contains(old) ? renamed : old;
    }
}
