package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.karakuri.characters.Character2D;
import dev.karakuri.characters.Snapshot;
import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Clip;
import dev.karakuri.clip.Track;
import dev.karakuri.draw.DrawList;
import dev.karakuri.formats.Asset2D;
import dev.karakuri.formats.Assets;
import dev.karakuri.mix.Playback;
import dev.karakuri.rig.Part;
import dev.karakuri.rig.Picture;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Sequence;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SequenceTest {
    private final Asset2D portal = Portal.create(true);
    private final Character2D character = portal.newCharacter();

    private Playback stepping(Track.Builder track) {
        return Playback.of(
                Clip.of(portal.rig(), Animation.builder("step").track(track).build()));
    }

    private static Track.Builder flame() {
        return Track.of("flame", Property.FRAME);
    }

    /** The numbers of the frames that show at each tenth of a second. */
    private String frames(int count) {
        StringBuilder frames = new StringBuilder();
        for (int i = 0; i < count; i++) {
            DrawList list = DrawList.yDown();
            list.add(character);
            frames.append(list.picture(list.pictureId(0)).name().substring("flame".length()));
            character.update(0.1);
        }
        return frames.toString();
    }

    @ParameterizedTest
    @CsvSource({
        "HOLD, 0000000",
        "ONCE, 0122222",
        "LOOP, 0120120",
        "PING_PONG, 0121012",
        "ONCE_REVERSE, 2100000",
        "LOOP_REVERSE, 2102102",
        "PING_PONG_REVERSE, 2101210"
    })
    void eachModeGoesOnAfterTheLastKey(Sequence.Mode mode, String expected) {
        character
                .mixer()
                .play(stepping(
                        flame().frames(0, Rig.NONE, Sequence.Mode.HOLD, 0).frames(0.2, 0, mode, 0.1f)));
        assertThat(frames(9)).isEqualTo("11" + expected);
    }

    @Test
    void theFrameAtRestShowsWithoutAClip() {
        assertThat(frames(2)).isEqualTo("11");
        assertThat(portal.rig().pictures()).extracting(Picture::name).containsExactly("flame0", "flame1", "flame2");
    }

    @Test
    void framesPastTheEndKeepTheClipsSpeedAndRollBack() {
        character
                .mixer()
                .play(stepping(flame().frames(0, 0, Sequence.Mode.LOOP, 0.1f)).speed(0.5));
        assertThat(frames(3)).isEqualTo("001");
        Snapshot snapshot = new Snapshot();
        snapshot.save(character);
        assertThat(frames(4)).isEqualTo("1220");
        snapshot.restore(character);
        assertThat(frames(4)).isEqualTo("1220");
    }

    @Test
    void aKeyOfNoModeIsRefused() {
        assertThatThrownBy(() -> flame().step(0, 0, 9, 0.1f)).hasMessageContainingAll("flame", "mode 9");
    }

    @Test
    void sequencesAndClippingAreSavedAsVersion2(@TempDir Path folder) throws Exception {
        Path file = folder.resolve("portal.karakuri");
        Assets.write(Asset2D.of(portal.rig(), List.of(), List.of()), file);
        assertThat(Files.readString(file)).contains("\"karakuri\": 2");
        Assets.write(portal, file);
        Asset2D read = Assets.read2D(file);
        assertThat(read.rig().parts().stream().map(Part::pictures))
                .isEqualTo(portal.rig().parts().stream().map(Part::pictures).toList());
        assertThat(read.clip("burn").animation().tracks().get(2).value(0, 1))
                .isEqualTo((float) Sequence.Mode.PING_PONG.number());
    }
}
