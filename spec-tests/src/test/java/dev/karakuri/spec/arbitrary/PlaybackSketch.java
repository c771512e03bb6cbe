package dev.karakuri.spec.arbitrary;

import static dev.karakuri.spec.arbitrary.Settings.setting;
import static dev.karakuri.spec.arbitrary.Values.picks;
import static dev.karakuri.spec.arbitrary.Values.sometimes;

import dev.karakuri.math.Easing;
import dev.karakuri.mix.Playback;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** A way to play one of a repertoire's clips, or its blend space. */
public record PlaybackSketch(boolean ofSpace, int clip, Settings<Playback> settings) {
    static Arbitrary<PlaybackSketch> any() {
        Arbitrary<Settings<Playback>> settings = Settings.allOf(List.of(
                setting("fadeIn", 75, Arbitraries.of(0.2, 0.4, 0.6), Playback::fadeIn),
                setting("fadeOut", 67, Arbitraries.of(0.2, 0.4), Playback::fadeOut),
                setting("delay", 25, Arbitraries.just(0.1), Playback::delay),
                setting("ending", 90, Arbitraries.of(Playback.Ending.class), Playback::ending),
                setting("easing", 90, Arbitraries.of(Easing.class), Playback::easing),
                setting("speed", 60, Arbitraries.of(-1.0, 0.0, 3.5), Playback::speed),
                setting("weight", 50, Arbitraries.of(0.3f, 0f), Playback::weight),
                setting(
                        "inPhaseOverTheMiddle",
                        25,
                        Arbitraries.just(""),
                        (playback, none) -> playback.range(0.25, 0.75).keepingPhase())));
        return Combinators.combine(sometimes(6), picks(), settings).as(PlaybackSketch::new);
    }

    public Playback build(Repertoire repertoire) {
        return settings.appliedTo(ofSpace ? Playback.of(repertoire.space()) : Playback.of(repertoire.clip(clip)));
    }

    @Override
    public String toString() {
        return (ofSpace ? "space" : "clip(" + clip + ")") + settings;
    }
}
