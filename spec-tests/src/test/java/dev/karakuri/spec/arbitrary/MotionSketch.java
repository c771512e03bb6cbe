package dev.karakuri.spec.arbitrary;

import static dev.karakuri.spec.arbitrary.Settings.setting;
import static dev.karakuri.spec.arbitrary.Values.anyOf;
import static dev.karakuri.spec.arbitrary.Values.flags;
import static dev.karakuri.spec.arbitrary.Values.lists;
import static dev.karakuri.spec.arbitrary.Values.numbers;
import static dev.karakuri.spec.arbitrary.Values.picks;
import static dev.karakuri.spec.arbitrary.Values.sometimes;

import dev.karakuri.motion.Motion;
import dev.karakuri.motion.Move;
import dev.karakuri.motion.MoveKind;
import dev.karakuri.motion.Moves;
import dev.karakuri.motion.Parameter;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** A motion that fits any rig. Its moves come from {@link Moves#all}, so a new kind of move needs no entry here. */
public record MotionSketch(List<MoveSketch> moves, float speed, boolean loops, int gap) {
    record MoveSketch(MoveKind kind, boolean onCharacter, int joint, Settings<Move> settings) {
        Move build(int joints) {
            return settings.appliedTo(onCharacter ? kind.onCharacter() : kind.on("j" + joint % joints));
        }

        /** Not every choice of optional parameters makes a move. */
        boolean isComplete() {
            try {
                Motion.builder("trial").add(build(1));
                return true;
            } catch (IllegalArgumentException incomplete) {
                if (!incomplete.getMessage().matches(".* (needs|takes|can|counts) .*")) throw incomplete;
                return false;
            }
        }

        @Override
        public String toString() {
            return kind + (onCharacter ? "" : ".on(" + joint + ")") + settings;
        }
    }

    /** Motions of any of the built-in moves but those named. */
    static Arbitrary<MotionSketch> without(MoveKind... excluded) {
        Arbitrary<MoveSketch> moves = anyOf(Moves.all().stream()
                        .filter(kind -> !List.of(excluded).contains(kind))
                        .map(MotionSketch::moves)
                        .toList())
                .filter(MoveSketch::isComplete);
        return Combinators.combine(lists(moves, 1, 12), Arbitraries.of(1f, 1f, 0.7f, 2f), flags(), Values.below(3))
                .as(MotionSketch::new);
    }

    private static Arbitrary<MoveSketch> moves(MoveKind kind) {
        List<Arbitrary<Settings<Move>>> settings = new ArrayList<>();
        for (Parameter parameter : kind.parameters()) settings.add(arguments(kind, parameter));
        settings.add(setting("over", 100, Values.below(40).map(halves -> halves / 2f), Move::over));
        settings.add(setting("andWait", 50, Arbitraries.just(""), (move, none) -> move.andWait()));
        Arbitrary<Boolean> onCharacter = kind.target() == MoveKind.Target.EITHER
                ? sometimes(4)
                : Arbitraries.just(kind.target() == MoveKind.Target.CHARACTER);
        return Combinators.combine(onCharacter, picks(), Settings.allOf(settings))
                .as((whole, joint, some) -> new MoveSketch(kind, whole, joint, some));
    }

    private static Arbitrary<Settings<Move>> arguments(MoveKind kind, Parameter parameter) {
        String name = parameter.name();
        int percent = parameter.isRequired() ? 100 : 33;
        float most = kind == Moves.TURN || kind == Moves.AIM || kind == Moves.SPIN ? 200 : 1.5f;
        List<String> texts =
                parameter.choices().isEmpty() ? List.of("a", "b", "j0", "say \"あ\"\n") : parameter.choices();
        return switch (parameter.type()) {
            case NUMBER -> setting(name, percent, numbers(-most / 2, most), (move, number) -> move.with(name, number));
            case PAIR -> setting(name, percent, Point.within(1), (move, pair) -> move.with(name, pair.x(), pair.y()));
            case TEXT -> setting(name, percent, Arbitraries.of(texts), (move, text) -> move.with(name, text));
            case FLAG -> setting(name, percent, Arbitraries.just(""), (move, none) -> move.with(name));
        };
    }

    /** Makes the motion for a rig of so many joints. */
    public Motion build(String name, int joints) {
        Motion.Builder motion = Motion.builder(name).speed(speed).looping(loops).gap(gap);
        for (MoveSketch move : moves) motion.add(move.build(joints));
        return motion.build();
    }

    @Override
    public String toString() {
        return "motion " + moves + (speed == 1 ? "" : " at speed " + speed) + (loops ? " looping" : "")
                + (gap == 0 ? "" : " with gap " + gap);
    }
}
