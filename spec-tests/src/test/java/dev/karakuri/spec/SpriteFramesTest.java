package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.characters.Character2D;
import dev.karakuri.formats.Asset2D;
import dev.karakuri.formats.SpriteGrid;
import dev.karakuri.mix.Playback;
import org.junit.jupiter.api.Test;

/** Each of a sprite's frames shows for its own length, however the clip is played. */
class SpriteFramesTest {
    private final Asset2D art = SpriteGrid.of("coin.png", 128, 32)
            .sheet()
            .clip("spin", 0.1, 0, 1, 2, 3)
            .toAsset();
    private final Playback spin = Playback.of(art.clip("spin"));

    /** The frames that show on sixteen ticks, of which each should get two. */
    private static String shown(Playback playback) {
        Character2D coin = (Character2D) Space.playing(playback);
        StringBuilder frames = new StringBuilder();
        for (int tick = 0; tick < 16; tick++) {
            coin.update(tick == 0 ? 0 : 0.05);
            frames.append(coin.parts().picture(0));
        }
        return frames.toString();
    }

    @Test
    void aPingPongShowsItsEndFramesOnce() {
        assertThat(shown(spin.pingPong())).isEqualTo("0011223322110011");
        assertThat(shown(spin.pingPong().speed(-1))).isEqualTo("3322110011223322");
        assertThat(shown(spin.range(0.1, 0.3).pingPong())).isEqualTo("1122112211221122");
    }

    @Test
    void keysIncludeTheLastFrameAndNoMore() {
        assertThat(shown(spin.keys(0, 3).looping())).isEqualTo("0011223300112233");
        assertThat(shown(spin.keys(1, 2))).isEqualTo("1122222222222222");
        assertThat(shown(spin.keys(2, 2).looping())).isEqualTo("2222222222222222");
    }
}
