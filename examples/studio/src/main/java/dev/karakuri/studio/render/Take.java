package dev.karakuri.studio.render;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Character2D;
import dev.karakuri.clip.Clip;
import dev.karakuri.mix.Playback;
import dev.karakuri.motion.BoundMotion;
import dev.karakuri.motion.Motion;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Clips or machines, and motions, that play together. */
public record Take(List<Clip> clips, List<BoundMotion> motions, Steering steering) {
    /** Stands for whatever a character already plays. */
    static final Take GOING_ON = new Take(List.of(), List.of());

    /** Loops that take more seconds than this to meet again are not waited for. */
    private static final double LONGEST_CYCLE = 20;

    /** Ends that are fewer seconds apart than this count as meeting. */
    private static final double SLACK = 1e-4;

    public Take(List<Clip> clips, List<BoundMotion> motions) {
        this(clips, motions, Steering.NONE);
    }

    public String name() {
        String joined = Stream.of(
                        clips.stream().map(Clip::name),
                        steering.machines().stream()
                                .map(each -> each.machine().stateMachine().name()),
                        motions.stream().map(motion -> motion.motion().name()))
                .flatMap(names -> names)
                .collect(Collectors.joining("+"));
        return joined.isEmpty() ? "rest" : joined;
    }

    /** The length of one pass of the longest. */
    public double seconds() {
        return lengths().reduce(steering.seconds(), Math::max);
    }

    private DoubleStream lengths() {
        return DoubleStream.concat(
                clips.stream().mapToDouble(Clip::duration),
                motions.stream().mapToDouble(bound -> seconds(bound.motion())));
    }

    /** Tells whether a motion of it loops. */
    boolean loops() {
        return motions.stream().anyMatch(bound -> bound.motion().loops());
    }

    /** The take without its machines and its motions that play once. */
    Take loopingPart() {
        return new Take(
                clips, motions.stream().filter(bound -> bound.motion().loops()).toList());
    }

    /** The time after which its looping motions and its clips all begin again together, or failing that, one pass. */
    double cycle() {
        double pass = seconds();
        if (!loops() || pass == 0) return pass;
        double[] periods = loopingPart().lengths().filter(length -> length > 0).toArray();
        double longest = Arrays.stream(periods).max().orElse(pass);
        for (int passes = 1; passes * longest <= LONGEST_CYCLE; passes++) {
            double cycle = passes * longest;
            if (cycle > pass - SLACK
                    && Arrays.stream(periods).allMatch(period -> Math.abs(Math.IEEEremainder(cycle, period)) < SLACK))
                return cycle;
        }
        return pass;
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
