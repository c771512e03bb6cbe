package dev.karakuri.spec;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Ticks off the properties of a JSON Schema as documents use them. A property is known by its JSON pointer in the schema. */
final class SchemaUse {
    private final JsonNode schema;
    private final Set<String> unused = new TreeSet<>();
    private final Map<String, Set<String>> texts = new HashMap<>();

    SchemaUse(JsonNode schema) {
        this.schema = schema;
        declare("");
    }

    private void declare(String place) {
        JsonNode node = schema.at(place);
        for (int i = 0; node.isArray() && i < node.size(); i++) declare(place + "/" + i);
        for (Map.Entry<String, JsonNode> member : node.properties()) {
            // The conditions under allOf only narrow properties that are declared beside it.
            if (member.getKey().equals("allOf")) continue;
            if (place.endsWith("/properties")) unused.add(place + "/" + member.getKey());
            declare(place + "/" + member.getKey());
        }
    }

    void add(JsonNode document) {
        use("", document);
    }

    private void use(String place, JsonNode value) {
        JsonNode node = schema.at(place);
        if (!node.isObject()) return;
        unused.remove(place);
        if (value.isTextual())
            texts.computeIfAbsent(place, first -> new HashSet<>()).add(value.asText());
        if (node.has("$ref")) use(node.get("$ref").asText().substring(1), value);
        for (int i = 0; i < node.path("anyOf").size(); i++) use(place + "/anyOf/" + i, value);
        if (value.isArray()) value.forEach(item -> use(place + "/items", item));
        for (Map.Entry<String, JsonNode> member : value.properties()) {
            boolean declared = node.path("properties").has(member.getKey());
            use(place + (declared ? "/properties/" + member.getKey() : "/additionalProperties"), member.getValue());
        }
    }

    Set<String> unusedProperties() {
        return unused;
    }

    /** Lists the choices of a property's enum that no document has made. */
    List<String> unusedChoices(String place) {
        List<String> choices = new ArrayList<>();
        schema.requiredAt(place + "/enum").forEach(choice -> choices.add(choice.asText()));
        choices.removeAll(texts.getOrDefault(place, Set.of()));
        return choices;
    }
}
