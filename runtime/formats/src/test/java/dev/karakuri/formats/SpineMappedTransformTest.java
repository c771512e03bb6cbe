package dev.karakuri.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.karakuri.characters.Character2D;
import dev.karakuri.mix.Playback;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;

/** The transform constraints of Spine 4.3. */
class SpineMappedTransformTest {
    private static final String SKELETON = """
            {"skeleton": {"spine": "4.3.74-beta"},
             "bones": [{"name": "gear", "rotation": 40}, {"name": "rack", "x": 1, "y": 2}],
             "constraints": [{"type": "transform", "name": "drive", "source": "gear", "bones": ["rack"], %s}],
             "animations": {"ease": {"transform": {"drive": [{"mixX": 0.5}]}}}}
            """;

    private static Asset2D read(String fields) throws AssetException {
        return Assets.reader()
                .read2D(
                        new ByteArrayInputStream(SKELETON.formatted(fields).getBytes(StandardCharsets.UTF_8)),
                        "gears.json",
                        path -> InputStream.nullInputStream());
    }

    private static Vector2f rack(Character2D character) {
        character.frame();
        return character.worldPosition(character.rig().joint("rack"), new Vector2f());
    }

    @Test
    void aPropertyIsShiftedScaledAndClampedOnItsWayToAnother() throws AssetException {
        Asset2D gears = read("""
                "clamp": true,
                "properties": {"rotate": {"offset": 10, "to": {"x": {"offset": 3, "scale": 0.2, "max": 99}, "y": {"max": 8}}}}
                """);
        Character2D character = gears.newCharacter();
        assertThat(rack(character).distance(9, 8)).isLessThan(1e-3f);
        character.mixer().play(Playback.of(gears.clip("ease")));
        assertThat(rack(character).distance(5, 5)).isLessThan(1e-3f);
    }

    @Test
    void anUnknownPropertyIsRefusedWithItsPlace() {
        assertThatThrownBy(() -> read("\"properties\": {\"rotat\": {\"to\": {\"x\": {}}}}"))
                .hasMessageContainingAll("gears.json", "constraints[0].properties.rotat", "\"rotate\"");
    }
}
