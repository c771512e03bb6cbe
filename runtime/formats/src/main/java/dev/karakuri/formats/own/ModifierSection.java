package dev.karakuri.formats.own;

import dev.karakuri.formats.internal.Json;
import dev.karakuri.formats.internal.JsonObject;
import dev.karakuri.internal.Names;
import dev.karakuri.rig.Modifier;
import dev.karakuri.rig.ModifierKind;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a game's own modifier has beyond any other constraint: the name of its kind, and its numbers. */
final class ModifierSection {
    static final String KIND = "modifier";

    private ModifierSection() {}

    static Modifier create(ConstraintFormat.Header header) {
        Json json = header.json().get(KIND);
        String name = json.string();
        for (ModifierKind kind : header.gameKinds()) {
            if (kind.name().equals(name)) return kind.on(header.name(), header.allJoints());
        }
        Names known = new Names(
                "registered kind",
                header.gameKinds().stream().map(ModifierKind::name).toList());
        throw json.error("\"" + name + "\" is a game's own kind of modifier, so only a program that registers it with"
                + " AssetReader.modifier can open this file" + known.hint(name));
    }

    /** Writes defaults too, since a later build of the game may have others. */
    static @Nullable JsonObject writeNumbers(Modifier modifier) {
        Set<String> names = modifier.kind().defaults().keySet();
        if (names.isEmpty()) return null;
        JsonObject json = new JsonObject();
        for (String name : names) json.put(name, modifier.number(name));
        return json;
    }

    static Modifier readNumbers(Modifier plain, Json json) {
        Map<String, Float> defaults = plain.kind().defaults();
        Modifier modifier = plain;
        for (String name : json.members().keySet()) {
            if (!defaults.containsKey(name)) {
                throw json.get(name)
                        .error(
                                "the kind \"%s\" has no number \"%s\" among the defaults that its ModifierKind was defined with%s"
                                        .formatted(
                                                plain.kind(),
                                                name,
                                                new Names("number", List.copyOf(defaults.keySet())).hint(name)));
            }
            modifier = modifier.number(name, json.get(name).number(plain.number(name)));
        }
        return modifier;
    }
}
