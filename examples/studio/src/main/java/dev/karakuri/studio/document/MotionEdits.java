package dev.karakuri.studio.document;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Character2D;
import dev.karakuri.clip.Animation;
import dev.karakuri.formats.Library;
import dev.karakuri.formats.script.MotionScript;
import dev.karakuri.formats.script.ScriptException;
import dev.karakuri.math.Easing;
import dev.karakuri.motion.Motion;
import dev.karakuri.motion.Move;
import dev.karakuri.motion.Moves;
import dev.karakuri.rig.Box;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Part;
import dev.karakuri.rig.Rig2D;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.joml.Vector2f;

/** Changes to a document's motions. */
public final class MotionEdits {
    private static final MotionScript LANGUAGE = MotionScript.standard();
    private static final float TICKS_TO_REACH = 15;

    /** A smaller difference between two poses is not worth a move. */
    private static final float NOTICEABLE = 0.006f;

    private MotionEdits() {}

    /** Gives a motion that was made in code a script to edit. */
    static Motion scripted(Motion motion) {
        return motion.script().isEmpty()
                ? motion.toBuilder().script(MotionScript.print(motion)).build()
                : motion;
    }

    public static Document add(Document document, Motion motion) {
        checkFree(document, motion.name());
        return document.withMotions(Stream.concat(document.motions().stream(), Stream.of(scripted(motion)))
                .toList());
    }

    /** Adds the contents of a file that has no rig. A name that is taken gets a number. */
    public static Document addAll(Document document, Library library) {
        Document all = document;
        for (Motion motion : library.motions())
            all = add(
                    all,
                    named(
                            motion,
                            RigEdits.freeName(
                                    motion.name(),
                                    all.motions().stream().map(Motion::name).toList())));
        List<Animation> animations = new ArrayList<>(all.animations());
        for (Animation each : library.animations())
            animations.add(RigEdits.remade(
                    each,
                    RigEdits.freeName(
                            each.name(),
                            animations.stream().map(Animation::name).toList()),
                    track -> track));
        return library.animations().isEmpty() ? all : all.withAnimations(animations);
    }

    /** Adds a copy of a motion after all the others, under its name with a number. */
    public static Document duplicate(Document document, String name) {
        return addAll(
                document, Library.of(List.of(), document.motion(name).stream().toList()));
    }

    public static Document remove(Document document, String name) {
        return document.withMotions(document.motions().stream()
                .filter(motion -> !motion.name().equals(name))
                .toList());
    }

    public static Document rename(Document document, String from, String to) {
        checkFree(document, to);
        return change(document, from, motion -> named(motion, to));
    }

    /** Keeps a script as it was typed. While it has errors, the moves stay those of the last that had none. */
    public static Document setScript(Document document, String name, String script) {
        return change(document, name, motion -> {
            try {
                return LANGUAGE.compile(name, script);
            } catch (ScriptException wrong) {
                return motion.toBuilder().script(script).build();
            }
        });
    }

    static Document renameJoint(Document document, String from, String to) {
        return document.withMotions(document.motions().stream()
                .map(motion -> motion.renamed(Map.of(from, to)).toBuilder()
                        .script(LANGUAGE.rename(motion.script(), from, to))
                        .build())
                .toList());
    }

    /** The lines that lead from where a script leaves the character to the pose that is being tried out. */
    public static String movesToPose(Document document, String scriptSoFar) {
        Rig2D goal = document.posed();
        if (goal == null) throw new IllegalArgumentException("drag the character into a pose first");
        Rig2D start = after(document.flat(), scriptSoFar);
        List<Move> moves = new ArrayList<>();
        for (int index = 0; index < goal.jointCount(); index++) {
            Joint2D from = start.restJoint(index), to = goal.restJoint(index);
            if (Math.abs(Math.IEEEremainder(to.angle() - from.angle(), 360)) > NOTICEABLE)
                moves.add(Moves.TURN.on(to.name()).to(Posing.tidy(to.angle())));
            if (Vector2f.distance(from.x(), from.y(), to.x(), to.y()) > NOTICEABLE)
                moves.add(Moves.SLIDE.on(to.name()).to(Posing.tidy(to.x()), Posing.tidy(to.y())));
        }
        Set<String> pivoted = new HashSet<>();
        for (int index = 0; index < goal.parts().size(); index++) {
            Part part = goal.parts().get(index);
            Box from = start.parts().get(index).box(), to = part.box();
            if (pivoted.add(part.joint())
                    && Vector2f.distance(from.pivotX(), from.pivotY(), to.pivotX(), to.pivotY()) > NOTICEABLE)
                moves.add(Moves.PIVOT.on(part.joint()).to(to.pivotX(), to.pivotY()));
        }
        if (moves.isEmpty()) throw new IllegalArgumentException("the script is already in this pose there");
        Motion.Builder motion = Motion.builder("pose");
        for (int i = 0; i < moves.size(); i++) {
            Move move = moves.get(i).ease(Easing.SMOOTH).over(TICKS_TO_REACH);
            motion.add(i == moves.size() - 1 ? move.andWait() : move);
        }
        return MotionScript.print(motion.build());
    }

    private static Rig2D after(Rig2D rig, String script) {
        try {
            // A caret inside a repeat leaves it open, so its braces are closed for it.
            long open = script.lines()
                            .map(String::strip)
                            .mapToLong(line -> line.startsWith("repeat") ? 1 : 0)
                            .sum()
                    - script.chars().filter(c -> c == '}').count();
            Motion motion = LANGUAGE.compile("so far", script + "\n}".repeat((int) Math.max(0, open))).toBuilder()
                    .looping(false)
                    .speed(1)
                    .build();
            Character2D character = Character2D.of(rig);
            character.motions().play(motion.bind(rig));
            character.update((motion.ticks() + 1) * AnimatedCharacter.TICK);
            return Posing.captured(character);
        } catch (ScriptException wrong) {
            throw new IllegalArgumentException(
                    "mend the script above the caret first: " + wrong.problems().get(0), wrong);
        }
    }

    private static Document change(Document document, String name, UnaryOperator<Motion> change) {
        return document.withMotions(document.motions().stream()
                .map(motion -> motion.name().equals(name) ? change.apply(motion) : motion)
                .toList());
    }

    private static Motion named(Motion motion, String name) {
        return Motion.builder(name)
                .append(motion, 1)
                .speed(motion.speed())
                .looping(motion.loops())
                .gap(motion.gap())
                .script(motion.script())
                .build();
    }

    private static void checkFree(Document document, String name) {
        if (document.motion(name).isPresent())
            throw new IllegalArgumentException("there is already a motion named \"" + name + "\"");
    }
}
