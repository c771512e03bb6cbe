package dev.karakuri.studio.render;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Character2D;
import dev.karakuri.clip.Clip;
import dev.karakuri.mix.Playback;
import dev.karakuri.motion.BoundMotion;
import dev.karakuri.motion.Motion;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Clips or machines, and motions, that play together. */
public record Take(List<Clip> clips, List<BoundMotion> motions, Steering steering) {
    /** Stands for whatever a character already plays. */
    static final Take GOING_ON = new Take(List.of(), List.of());

    public Take(List<Clip> clips, List<BoundMotion> motions) {
        this(clips, motions, Steering.NONE);
    }

    public String name() {
        String joined = Stream.of(
                        clips.stream().map(Clip::name),
                        steering.machines().stream()
                                .map(each -> each.machine().definition().name()),
                        motions.stream().map(motion -> motion.motion().name()))
                .flatMap(names -> names)
                .collect(Collectors.joining("+"));
        return joined.isEmpty() ? "rest" : joined;
    }

    /** The length of one pass of the longest. */
    public double seconds() {
        return DoubleStream.concat(
                        clips.stream().mapToDouble(Clip::duration),
                        motions.stream().mapToDouble(bound -> seconds(bound.motion())))
                .reduce(steering.seconds(), Math::max);
    }

    public static double seconds(Motion motion) {
        if (motion.speed() == 0) return 0;
        return (Math.max(1, Math.ceil(motion.ticks() / motion.speed())) + (motion.loops() ? motion.gap() : 0))
                * AnimatedCharacter.TICK;
    }

    /** Replaces what a character plays. Clips loop, or else hold their last pose. */
    void start(AnimatedCharacter character, boolean looping) {
        character.mixer().stop();
        character.mixer().setBlendLimit(Math.max(1, clips.size()));
        clips.forEach(
                clip -> character.mixer().blend(looping ? Playback.of(clip).looping() : Playback.of(clip)));
        if (character instanceof Character2D figure) {
            figure.motions().stopAll();
            motions.forEach(figure.motions()::play);
        }
    }
}
