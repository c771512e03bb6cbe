package dev.karakuri.samples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.samples.HitServer.Action;
import dev.karakuri.samples.HitServer.Hit;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class HitServerTest {
    /** A touch that is less deep than this, in metres, is a graze. */
    private static final double GRAZE = 0.001;

    private static final int NEVER = -1;

    /** Plays a slash and a duck that begin at given fifteenths of a second. */
    private static @Nullable Hit bout(int rate, double distance, int slash, int duck) {
        HitServer server = new HitServer(rate, distance);
        for (int tick = 0; tick < rate * (slash + 5) / 15; tick++) {
            if (tick == slash * rate / 15) server.receive(0, Action.SLASH, tick);
            if (tick == duck * rate / 15) server.receive(1, Action.DUCK, tick);
            server.tick();
        }
        return server.hitOn(1);
    }

    @Test
    void fifteenTicksASecondFindTheSameHitsAs240() {
        int hits = 0, misses = 0;
        for (int centimetres = 50; centimetres <= 180; centimetres += 10) {
            for (int duck = NEVER; duck < 9; duck++) {
                Hit slow = bout(15, centimetres / 100.0, 4, duck), fast = bout(240, centimetres / 100.0, 4, duck);
                assertThat(slow == null)
                        .as("a miss at %s cm with a duck at %s", centimetres, duck)
                        .isEqualTo(fast == null);
                if (slow == null || fast == null) {
                    misses++;
                    continue;
                }
                hits++;
                assertThat(slow.where()).isEqualTo(fast.where());
                assertThat(slow.seconds()).isCloseTo(fast.seconds(), within(1e-4));
            }
        }
        assertThat(hits).isGreaterThan(30);
        assertThat(misses).isGreaterThan(30);
    }

    @Test
    void aBladeReachesAsFarAtEitherRateButForAGraze() {
        // The tip passes 0.07 below the head's centre, and the two radii add up to 0.13.
        double exact = 1.5 + Math.sqrt(0.13 * 0.13 - 0.07 * 0.07);
        assertThat(reach(15)).isCloseTo(reach(240), within(GRAZE)).isCloseTo(exact, within(0.002));
    }

    private static double reach(int rate) {
        double hit = 1, miss = 2;
        while (miss - hit > GRAZE / 100) {
            double middle = (hit + miss) / 2;
            if (bout(rate, middle, 1, NEVER) == null) miss = middle;
            else hit = middle;
        }
        return hit;
    }

    @Test
    void lagChangesNoBit() {
        HitServer prompt = new HitServer(60, 1.3), lagging = new HitServer(60, 1.3);
        for (int tick = 0; tick < 100; tick++) {
            if (tick == 70) prompt.receive(1, Action.SLASH, 70);
            if (tick == 90) lagging.receive(1, Action.SLASH, 70);
            prompt.tick();
            lagging.tick();
            if (tick >= 90) assertThat(lagging.checksum()).isEqualTo(prompt.checksum());
        }
        assertThat(lagging.hitOn(0)).isNotNull().isEqualTo(prompt.hitOn(0));
        assertThat(lagging.receive(0, Action.DUCK, 5)).isFalse();
    }
}
