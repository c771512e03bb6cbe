package dev.karakuri.math.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class TrigTest {
    @Test
    void agreesWithTheJdkToABillionth() {
        for (double degrees = -1000; degrees < 1000; degrees += 0.37) {
            double sin = Math.sin(Math.toRadians(degrees));
            double cos = Math.cos(Math.toRadians(degrees));
            assertThat(Trig.sin(degrees)).isCloseTo(sin, within(1e-9));
            assertThat(Trig.cos(degrees)).isCloseTo(cos, within(1e-9));
            assertThat(Trig.atan2(3 * sin, 3 * cos)).isCloseTo(Math.toDegrees(Math.atan2(sin, cos)), within(1e-9));
            assertThat(Trig.acos(cos)).isCloseTo(Math.toDegrees(Math.acos(cos)), within(1e-9));
        }
    }

    @Test
    void rightAnglesAreExactAsFloats() {
        assertThat(new float[] {(float) Trig.sin(90), (float) Trig.cos(90), (float) Trig.cos(180), (float) Trig.sin(450)
                })
                .containsExactly(1, 0, -1, 1);
    }

    @Test
    void tinyAndHugeAnglesStayRight() {
        assertThat(Trig.sin(1e-20)).isEqualTo(Math.toRadians(1e-20));
        assertThat(Trig.wrap(Float.MAX_VALUE)).isBetween(-180.0, 180.0);
    }
}
