package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.karakuri.formats.AssetException;
import dev.karakuri.formats.Resolver;
import dev.karakuri.spec.arbitrary.GameModifiers;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MistypedFieldTest {
    private static final Path FOLDER = Path.of("src/test/resources/version-2");
    private static final ObjectMapper JSON = new ObjectMapper();

    @ParameterizedTest
    @ValueSource(strings = {"flat", "solid", "beside", "library", "figure"})
    void anUnknownKeyInAnyObjectIsReportedWithItsFileAndPlace(String name) throws IOException {
        String file = name + ".karakuri.json";
        JsonNode root = JSON.readTree(FOLDER.resolve(file).toFile());
        Map<String, ObjectNode> objects = new LinkedHashMap<>();
        collect(root, "", objects);
        for (Map.Entry<String, ObjectNode> each : objects.entrySet()) {
            // Where the keys are the user's own names, any key is right, but a list of lists is not.
            each.getValue().putArray("oops").addArray();
            assertThat(said(root, file)).contains(file + ": " + (each.getKey() + ".oops").substring(1));
            each.getValue().remove("oops");
        }
    }

    private static void collect(JsonNode node, String place, Map<String, ObjectNode> objects) {
        if (node instanceof ObjectNode object) {
            objects.put(place, object);
            object.fieldNames().forEachRemaining(key -> collect(object.get(key), place + "." + key, objects));
        } else for (int i = 0; i < node.size(); i++) collect(node.get(i), place + "[" + i + "]", objects);
    }

    /** The warnings, or else the error. */
    private static String said(JsonNode root, String file) throws IOException {
        Resolver beside = path -> Files.newInputStream(FOLDER.resolve(path));
        try {
            return String.join(
                    "\n",
                    GameModifiers.READER
                            .readLibrary(new ByteArrayInputStream(JSON.writeValueAsBytes(root)), file, beside)
                            .warnings());
        } catch (AssetException refused) {
            return String.valueOf(refused.getMessage());
        }
    }
}
