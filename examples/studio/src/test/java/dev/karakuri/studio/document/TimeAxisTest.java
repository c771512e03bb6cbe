package dev.karakuri.studio.document;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Track;
import dev.karakuri.rig.Property;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TimeAxisTest {
    private final TimeAxis axis = new TimeAxis();

    @BeforeEach
    void showHundredSecondsOnThousandPixels() {
        axis.place(0, 1000);
        axis.setLength(100);
    }

    @Test
    void zoomingKeepsATimeWhereItIsAndScrollingStopsAtTheEnd() {
        axis.zoom(4, 40);
        assertThat(List.of(axis.x(40), axis.x(41))).containsExactly(400, 440);
        axis.scrollTo(500);
        assertThat(axis.x(100)).isEqualTo(1000);
        axis.zoom(0.01, 90);
        assertThat(List.of(axis.x(0), axis.x(100))).containsExactly(0, 1000);
    }

    @Test
    void ofFiveThousandKeysOnlyThoseThatShowArePainted() {
        Track.Builder track = Track.of("root", Property.X);
        for (int key = 0; key < 5000; key++) track.linear(key / 50.0, key % 7);
        KeyTimes keys =
                KeyTimes.of(Animation.builder("long").track(track).build()).get(0);
        List<Integer> pixels = new ArrayList<>();
        keys.inSight(axis, 0, 1000, 4, pixels::add);
        assertThat(pixels).hasSize(251);
        pixels.clear();
        axis.zoom(1000, 0);
        keys.inSight(axis, 0, 1000, 4, pixels::add);
        assertThat(pixels).containsExactly(0, 200, 400, 600, 800, 1000);
    }
}
