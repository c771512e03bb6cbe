package dev.karakuri.samples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.characters.Character3D;
import dev.karakuri.formats.Asset3D;
import dev.karakuri.formats.Assets;
import dev.karakuri.walk.Strides;
import java.io.IOException;
import java.nio.file.Path;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class SteeringTest {
    private final Asset3D asset;

    SteeringTest() throws IOException {
        asset = Assets.read3D(Path.of("assets/hero/hero.glb"));
    }

    @Test
    void itsSpeedsAreThoseOfTheClipsFeet() {
        assertThat(travelSpeed("walk")).isCloseTo(Steering.WALK, within(0.05));
        assertThat(travelSpeed("run")).isCloseTo(Steering.RUN, within(0.05));
    }

    private double travelSpeed(String clip) {
        return Strides.of(asset.clip(clip), "foot.L", "foot.R").travelSpeed();
    }

    @Test
    void itTurnsTheShortWayRound() {
        Character3D hero = asset.newCharacter();
        Steering steering = new Steering(asset, hero);
        steering.steer(1, -1, false, 1);
        // From 135° to 225°, the short way is through 180°, which 540° a second reach in a twelfth of one.
        steering.steer(-1, -1, false, 1 / 12f);
        assertThat(hero.placement().rotation(new Quaternionf()).transform(new Vector3f(0, 0, 1)).z)
                .isCloseTo(-1, within(1e-5f));
    }
}
