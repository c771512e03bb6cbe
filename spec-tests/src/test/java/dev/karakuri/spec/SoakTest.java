package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Character2D;
import dev.karakuri.characters.Snapshot;
import dev.karakuri.formats.Asset2D;
import dev.karakuri.mix.Layer;
import dev.karakuri.mix.Mask;
import dev.karakuri.mix.Playback;
import dev.karakuri.motion.BoundMotion;
import dev.karakuri.rig.Ik3D;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.Rig3D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SoakTest {
    private final Dice dice = new Dice(3);
    private final Asset2D dressed = Dressed.create();
    private final Rig3D solid = ((Rig3D) Space.SOLID.chain("a", "b", "c", "d"))
            .toBuilder().constraint(Ik3D.of("reach", "a", "b", "c")).build();

    /** A character, with all that it may be asked to play. */
    private record Subject(
            AnimatedCharacter character, List<Playback> playbacks, List<BoundMotion> motions, Snapshot snapshot) {}

    private Subject subject(Rig rig) {
        List<Playback> playbacks = new ArrayList<>();
        for (Playback.Ending ending : Playback.Ending.values()) {
            Playback playback = Playback.of(dice.eventful(dice.clip(rig, true))).ending(ending);
            playbacks.addAll(List.of(
                    playback,
                    playback.fadeIn(0.2).speed(-2).weight(0.5f),
                    playback.delay(0.1).fadeIn(0.5).keepingPhase()));
        }
        List<BoundMotion> motions = rig instanceof Rig2D flat
                ? Stream.generate(() -> dice.motion(rig).toBuilder()
                                .looping(false)
                                .build()
                                .bind(flat))
                        .limit(6)
                        .toList()
                : List.of();
        Subject subject = new Subject(Space.character(rig), playbacks, motions, new Snapshot());
        subject.character().mixer().addLayer(Mask.below(rig, 1));
        subject.character().mixer().addLayer().setAdditive();
        subject.snapshot().save(subject.character());
        return subject;
    }

    private void call(Subject subject) {
        AnimatedCharacter character = subject.character();
        Layer layer = character.mixer().layer(dice.below(3));
        Playback playback = dice.oneOf(subject.playbacks());
        switch (dice.below(14)) {
            case 0 -> layer.play(playback);
            case 1 -> layer.restart(playback);
            case 2 -> layer.blend(playback);
            case 3 -> layer.queue(playback);
            case 4 -> layer.stop(dice.below(2) * 0.3);
            case 5 -> layer.seek(playback.clip(), dice.between(-1, 2));
            case 6 -> layer.setWeight(dice.below(3) / 2f);
            case 7 -> subject.snapshot().save(character);
            case 8 -> subject.snapshot().restore(character);
            case 9 ->
                character.constraints().setTarget(0, dice.between(-9, 9), dice.between(-9, 9), dice.between(-9, 9));
            case 10 -> character.placement().setMirrored(dice.coin());
            case 11 -> character.setTimeScale(dice.below(4));
            default -> {
                if (!(character instanceof Character2D figure)) return;
                figure.baseline().restore();
                figure.outfits().wear(dice.below(2));
                figure.motions().stop(dice.oneOf(subject.motions()));
                if (figure.motions().count() < 4) figure.motions().play(dice.oneOf(subject.motions()));
            }
        }
    }

    @Test
    void aMillionFramesOfRandomCallsKeepAFlatHeapAndFinitePoses() {
        List<Subject> subjects = List.of(subject(dressed.rig()), subject(solid));
        float[] worlds = new float[64];
        long early = 0;
        for (int frame = 0; frame < 1_000_000; frame++) {
            for (Subject subject : subjects) {
                // Calls come thick at first, so that the pools reach the size that the rarest pile-up needs.
                if (frame < 100_000 || dice.below(4) == 0) call(subject);
                subject.character().update(dice.below(500) == 0 ? 7 : dice.between(0, 0.04));
                float sum = 0;
                for (int i = subject.character().worlds(worlds, 0) - 1; i >= 0; i--) sum += 0 * worlds[i];
                if (sum != 0) throw new AssertionError("frame " + frame + " is not finite: " + Arrays.toString(worlds));
            }
            if (frame == 250_000) early = FramePathTest.bytesBeyond(dressed, subjects);
        }
        assertThat(FramePathTest.bytesBeyond(dressed, subjects)).isLessThan(early + early / 10);
    }
}
