package dev.karakuri.formats.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class JsonObjectTest {
    @Test
    void linesAreTallAndAllElseStaysOnOneLine() {
        JsonObject root = new JsonObject()
                .put("name", "\"腕\"\n😀" + (char) 0xD800)
                .lines(
                        "keys",
                        List.of(1, 2),
                        key -> new JsonObject()
                                .put("at", new float[] {key, -0f})
                                .put("on", true))
                .put("none", List.of());
        assertThat(root.text()).isEqualTo("""
                {
                  "name": "\\"腕\\"\\n😀\\ud800",
                  "keys": [
                    {"at": [1, -0.0], "on": true},
                    {"at": [2, -0.0], "on": true}
                  ],
                  "none": []
                }
                """);
    }

    @Test
    void numbersReadBackToTheSameBits() throws IOException {
        Random random = new Random(1);
        List<Number> numbers = new ArrayList<>(List.of(7.038531e-26f, Float.MIN_VALUE, Double.MIN_VALUE, 2e23));
        while (numbers.size() < 20_000) {
            numbers.add(Float.intBitsToFloat(random.nextInt()));
            numbers.add(Double.longBitsToDouble(random.nextLong()));
        }
        numbers.removeIf(number -> !Double.isFinite(number.doubleValue()));
        try (JsonParser json = new JsonFactory()
                .createParser(new JsonObject().put("all", numbers).text())) {
            while (json.currentToken() != JsonToken.START_ARRAY) json.nextToken();
            for (Number number : numbers) {
                json.nextToken();
                if (number instanceof Float)
                    assertThat((Object) (float) json.getDoubleValue()).isEqualTo(number);
                else assertThat((Object) json.getDoubleValue()).isEqualTo(number);
            }
        }
    }
}
