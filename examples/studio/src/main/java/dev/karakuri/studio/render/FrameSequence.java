package dev.karakuri.studio.render;

import dev.karakuri.characters.AnimatedCharacter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The moments of a character that are to be pictured. It can be played any number of times, with the same bits. */
public final class FrameSequence {
    private static final int MOST_FRAMES = 5_000;

    /** The seconds that springs are given to fall into step with a loop. */
    private static final double SETTLING = 3;

    private final AnimatedCharacter start;
    private final List<Shot> shots;
    private final boolean looping;

    /** A take, and the times within it of its frames. The next shot starts at its end. */
    record Shot(Take take, List<Double> times, double secondsEach, double end) {
        static Shot unseen(Take take, double seconds) {
            return new Shot(take, List.of(), 0, seconds);
        }
    }

    /** One picture's take, its time within that, and how long it shows. */
    record Frame(Shot shot, double time, double seconds) {}

    private FrameSequence(AnimatedCharacter start, List<Shot> shots, boolean looping) {
        this.start = start.copy();
        this.shots = shots;
        this.looping = looping;
    }

    /** One moment of takes that follow each other. Past the end a clip holds its last pose. */
    public static FrameSequence still(AnimatedCharacter start, List<Take> takes, double time) {
        checkTime(time);
        List<Shot> shots = new ArrayList<>();
        double left = time;
        for (Take take : takes) {
            boolean holdsIt = left < take.seconds() || shots.size() == takes.size() - 1;
            shots.add(new Shot(take, holdsIt ? List.of(left) : List.of(), 0, holdsIt ? left : take.seconds()));
            if (holdsIt) break;
            left -= take.seconds();
        }
        return new FrameSequence(start, shots, false);
    }

    /** A character just as it is. */
    public static FrameSequence of(AnimatedCharacter character) {
        return new FrameSequence(character, List.of(new Shot(Take.GOING_ON, List.of(0.0), 0, 0)), false);
    }

    private static void checkTime(double time) {
        if (!(time >= 0 && Double.isFinite(time)))
            throw new IllegalArgumentException("the time must be 0 or more, but is " + time);
    }

    /** Evenly spaced moments of takes that follow each other, each from a time on, for some seconds or its own length. */
    public static FrameSequence of(
            AnimatedCharacter start,
            List<Take> takes,
            double from,
            OptionalDouble secondsEach,
            double framesPerSecond) {
        checkTime(from);
        if (!(framesPerSecond > 0 && framesPerSecond <= 1000)) {
            throw new IllegalArgumentException(
                    "the frames a second must be above 0 and at most 1000, but are " + framesPerSecond);
        }
        List<Shot> shots = new ArrayList<>();
        long total = 0;
        for (Take take : takes) {
            double seconds = secondsEach.orElse(take.cycle());
            if (!(seconds >= 0))
                throw new IllegalArgumentException("the duration must be 0 or more, but is " + seconds);
            int frames = (int) Math.max(1, Math.rint(seconds * framesPerSecond));
            total += frames;
            if (total > MOST_FRAMES) {
                throw new IllegalArgumentException("\"" + take.name() + "\" would pass the limit of " + MOST_FRAMES
                        + " frames; give a shorter duration or fewer frames a second");
            }
            List<Double> times = IntStream.range(0, frames)
                    .mapToObj(frame -> from + seconds * frame / frames)
                    .toList();
            shots.add(new Shot(take, times, seconds > 0 ? seconds / frames : 1 / framesPerSecond, from + seconds));
        }
        return new FrameSequence(start, shots, true);
    }

    /**
     * The same frames, made to loop as a kind of file is played: a sprite sheet take by take, and the others as a whole. A
     * looping motion's first pass starts from the rest pose and not from its own end, so it is played before the frames begin.
     */
    public FrameSequence seamlessAs(Export.Kind kind) {
        List<Shot> all = new ArrayList<>();
        if (kind == Export.Kind.SHEET || shots.size() == 1) {
            for (Shot shot : shots) {
                Take loops = shot.take().loopingPart();
                if (loops.loops()) all.addAll(rehearsal(List.of(Shot.unseen(loops, loops.cycle()))));
                all.add(shot);
            }
        } else {
            if (shots.stream()
                            .allMatch(shot ->
                                    shot.take().loops() || shot.take().motions().isEmpty())
                    && shots.stream().anyMatch(shot -> shot.take().loops()))
                all.addAll(rehearsal(shots.stream()
                        .map(shot -> Shot.unseen(shot.take(), shot.end()))
                        .toList()));
            all.addAll(shots);
        }
        return new FrameSequence(start, all, looping);
    }

    /** Repeats a round of shots until the rig's springs have settled, if it has any. */
    private List<Shot> rehearsal(List<Shot> round) {
        double seconds = Math.max(
                AnimatedCharacter.TICK, round.stream().mapToDouble(Shot::end).sum());
        int rounds = Pace.remembers(start.rig()) ? (int) Math.ceil(SETTLING / seconds) : 1;
        return Collections.nCopies(rounds, round).stream().flatMap(List::stream).toList();
    }

    List<Frame> frames() {
        return shots.stream()
                .flatMap(shot -> shot.times().stream().map(time -> new Frame(shot, time, shot.secondsEach())))
                .toList();
    }

    /** Shows the character at each frame in turn. */
    Iterator<AnimatedCharacter> play() {
        AnimatedCharacter character = start.copy();
        DoubleConsumer update = Pace.of(character.rig(), character::update);
        Iterator<Shot> coming = shots.iterator();
        Iterator<Frame> frames = frames().iterator();
        return new Iterator<>() {
            private @Nullable Shot playing;
            private Steering.Session session = Steering.NONE.start(character);

            @Override
            public boolean hasNext() {
                return frames.hasNext();
            }

            @Override
            @SuppressWarnings("ReferenceEquality") // One take may be shot twice.
            public AnimatedCharacter next() {
                Frame frame = frames.next();
                while (playing != frame.shot()) {
                    if (playing != null) session.advanceTo(playing.end(), update);
                    playing = coming.next();
                    if (playing.take() != Take.GOING_ON) playing.take().start(character, looping);
                    session = playing.take().steering().start(character);
                }
                session.advanceTo(frame.time(), update);
                return character;
            }
        };
    }
}
