package dev.karakuri.motion;

import static dev.karakuri.motion.MoveKind.Target.CHARACTER;
import static dev.karakuri.motion.MoveKind.Target.EITHER;
import static dev.karakuri.motion.MoveKind.Target.JOINT;
import static dev.karakuri.motion.Parameter.Type.FLAG;
import static dev.karakuri.motion.Parameter.Type.NUMBER;
import static dev.karakuri.motion.Parameter.Type.PAIR;
import static dev.karakuri.motion.Parameter.Type.TEXT;
import static dev.karakuri.motion.Parameter.choice;
import static dev.karakuri.motion.Parameter.optional;
import static dev.karakuri.motion.Parameter.required;

import dev.karakuri.clip.Event;
import dev.karakuri.math.Easing;
import dev.karakuri.motion.internal.Action;
import dev.karakuri.motion.internal.Holding;
import dev.karakuri.motion.internal.Instants;
import dev.karakuri.motion.internal.Shake;
import dev.karakuri.motion.internal.Show;
import dev.karakuri.motion.internal.Travelling;
import dev.karakuri.motion.internal.Turning;
import dev.karakuri.motion.internal.Tween;
import dev.karakuri.rig.internal.CompiledRig2D;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The built-in kinds of move, as in {@code TURN.on("arm").to(90).at(5).over(20).andWait()}.
 *
 * <p>Moves add to what they find, so those that run together combine. Angles are in degrees. Tweens take {@code ease}.
 * A move that takes {@code alone} otherwise reaches its joint's whole subtree, and one that takes {@code only} can be
 * limited to {@code x} or {@code y}. A joint's size and pivot are those of its first part.
 *
 * <p>The moves of lengths go {@code to} a goal or {@code by} an amount. With {@code sizes} those are fractions of a
 * size, and with {@code baseline} the goal counts from the baseline's value. With {@code pulse} the change goes out over
 * so many ticks and, unless it is to {@code stay}, comes back at the end. A tween measures sizes in the baseline; a
 * pulse, in the pose that it finds.
 */
public final class Moves {
    private static final Parameter EASE = choice(
            "ease",
            Arrays.stream(Easing.values())
                    .map(easing -> easing.name().toLowerCase(Locale.ROOT))
                    .toArray(String[]::new));
    private static final Parameter WAY = choice("way", "shortest", "positive", "negative");
    private static final Parameter ONLY = choice("only", "x", "y");
    private static final Parameter ALONE = optional("alone", FLAG);
    private static final Parameter SIZES = optional("sizes", FLAG);
    private static final Parameter BASELINE = optional("baseline", FLAG);
    private static final Parameter SWITCH = choice("to", "other", "on", "off");
    private static final List<Parameter> ANGLE_GOAL =
            List.of(required("to", NUMBER), optional("at", NUMBER), WAY, EASE);

    /** Does nothing for its length. */
    public static final MoveKind WAIT = kind("wait", CHARACTER, (move, rig, joint) -> Action.NOTHING);

    /**
     * Turns a joint {@code to} an angle to its parent, the shortest {@code way} unless told otherwise. With {@code at} it
     * seeks the goal at that speed and holds it against other moves; without, it is a tween. With no joint, the hitbox
     * turns and the figure does not.
     */
    public static final MoveKind TURN = kind("turn", EITHER, Turning::turn, ANGLE_GOAL);

    /** As {@link #TURN}, but to an angle to the placement, whatever the joints above do. With no joint, all turns. */
    public static final MoveKind AIM = kind("aim", EITHER, Turning::aim, ANGLE_GOAL);

    /** Turns a joint, or the whole character, {@code by} an angle. */
    public static final MoveKind SPIN = kind("spin", EITHER, Turning::spin, required("by", NUMBER), EASE);

    /** Turns a joint, or the whole character, to point as far on the other side of where it points in the baseline. */
    public static final MoveKind SWING = kind("swing", EITHER, Turning::swing, WAY, EASE);

    /** Moves a joint within its parent, whose size counts. */
    public static final MoveKind SLIDE = kind("slide", JOINT, Tween::slide, lengths(SIZES, BASELINE));

    /** Moves the pivot of a joint's parts. With no joint the hitbox's moves, and the figure with it. */
    public static final MoveKind PIVOT = kind("pivot", EITHER, Tween::pivot, lengths(SIZES, BASELINE));

    /** Changes the size of a joint's parts, or of the hitbox, and nothing else. */
    public static final MoveKind GROW = kind("grow", EITHER, Tween::grow, lengths(SIZES, BASELINE));

    /** Changes sizes, pivots and positions together, to or by a multiple of what they were. */
    public static final MoveKind SCALE = kind("scale", EITHER, Tween::scale, lengths(ALONE));

    /**
     * Changes opacity {@code to} a value, or with {@code baseline} to a multiple of the baseline's. With {@code together}
     * all parts change by as much as the first one needs.
     */
    public static final MoveKind FADE = kind(
            "fade", EITHER, Tween::fade, required("to", NUMBER), BASELINE, optional("together", FLAG), ALONE, EASE);

    /** Moves the character {@code by} an amount; with {@code sizes}, by so many hitboxes along the hitbox's axes. */
    public static final MoveKind TRAVEL =
            kind("travel", CHARACTER, Travelling::travel, required("by", PAIR), SIZES, EASE);

    /** Puts the character at a position, given as {@code to}, and holds it there. */
    public static final MoveKind PLACE = kind("place", CHARACTER, Travelling::place, required("to", PAIR));

    /**
     * Shakes a joint, or the whole character, {@code by} a distance to either side, {@code at} so many degrees of a sine
     * wave a tick, {@code along} an angle. With {@code turned} that angle turns with the joint.
     */
    public static final MoveKind SHAKE = kind(
            "shake",
            EITHER,
            Shake::new,
            required("by", NUMBER),
            required("at", NUMBER),
            optional("along", NUMBER),
            optional("turned", FLAG),
            SIZES);

    /** Turns like a sheet of paper, {@code from} an angle (0 if not given) {@code to} another: 180 shows the back. */
    public static final MoveKind PAPER =
            kind("paper", EITHER, Holding::paper, optional("from", NUMBER), required("to", NUMBER), ONLY, ALONE, EASE);

    /** Holds every angle as it finds it. With {@code overall} it also overrules the motions that run after this one. */
    public static final MoveKind FREEZE = kind("freeze", CHARACTER, Holding::freeze, optional("overall", FLAG));

    /** At its end, returns all to the baseline but the angles, the position and the facing. */
    public static final MoveKind RESTORE = kind("restore", CHARACTER, Instants::restore);

    /** Shows the {@code picture} of that name on a part, or on a joint's parts. One that lacks it shows none; if all do, binding warns, unless the name is empty. */
    public static final MoveKind SHOW = kind("show", JOINT, Show::new, required("picture", TEXT));

    /** Flips pictures {@code to} the {@code other} side (if not given), or {@code on} or {@code off}. */
    public static final MoveKind FLIP = kind("flip", EITHER, Instants::flip, SWITCH, ALONE);

    /** Mirrors the character in place, likewise. */
    public static final MoveKind MIRROR = kind("mirror", CHARACTER, Instants::mirror, SWITCH);

    /** Changes depths {@code by} an amount; with {@code from}, to that far from another joint's baseline depth. */
    public static final MoveKind DEPTH =
            kind("depth", EITHER, Instants::depth, required("by", NUMBER), optional("from", TEXT), ALONE);

    /** Fires an {@link Event} with a {@code name} and a {@code volume} (1 if not given), perhaps as {@code music}. */
    public static final MoveKind SOUND = kind(
            "sound",
            CHARACTER,
            Instants::sound,
            required("name", TEXT),
            optional("volume", NUMBER),
            optional("music", FLAG));

    private static final List<MoveKind> ALL = List.of(
            WAIT, TURN, AIM, SPIN, SWING, SLIDE, PIVOT, GROW, SCALE, FADE, TRAVEL, PLACE, SHAKE, PAPER, FREEZE, RESTORE,
            SHOW, FLIP, MIRROR, DEPTH, SOUND);

    private Moves() {}

    /** Lists the built-in kinds. */
    public static List<MoveKind> all() {
        return ALL;
    }

    /** Makes a stop move that does nothing for so many ticks. */
    public static Move pause(float ticks) {
        return WAIT.onCharacter().over(ticks).andWait();
    }

    /** Makes a move that shows one of a part's pictures. */
    public static Move show(String part, String picture) {
        return SHOW.on(part).with("picture", picture);
    }

    /**
     * Makes a move that shows no picture on a part, or on a joint's parts, which also switches a hit shape off. It is a
     * {@link #SHOW} of the empty name, and the next one undoes it.
     */
    public static Move hide(String part) {
        return show(part, "");
    }

    /** Makes a move that fires a sound's event. */
    public static Move sound(String name) {
        return SOUND.onCharacter().with("name", name);
    }

    /** Says what is wrong with a move as a whole, if anything. */
    static Optional<String> problemOf(Move move) {
        for (Parameter parameter : move.kind().parameters()) {
            if (parameter.isRequired() && !move.has(parameter.name()))
                return Optional.of("needs \"" + parameter + "\"");
        }
        MoveKind kind = move.kind();
        if (kind == SLIDE || kind == PIVOT || kind == GROW || kind == SCALE) {
            if (move.has("to") == move.has("by")) return Optional.of("needs either \"to\" or \"by\"");
            if (move.has("baseline") && move.has("by")) return Optional.of("counts from the baseline only with \"to\"");
            if (move.has("stay") && !move.has("pulse")) return Optional.of("can \"stay\" only with \"pulse\"");
            float pulse = move.number("pulse", 0);
            if (pulse < 0 || (!move.has("stay") && 2 * pulse > move.ticks()))
                return Optional.of("needs a \"pulse\" from 0 to half its length");
        }
        if ((kind == TURN || kind == AIM) && move.has("at")) {
            if (move.has("ease")) return Optional.of("takes \"at\" or \"ease\", not both");
            if (move.number("at", 0) < 0)
                return Optional.of("needs a speed that is not negative; give a \"way\" instead");
        }
        boolean needsTime = kind == SHAKE || ((kind == TURN || kind == AIM) && move.has("at"));
        return needsTime && move.ticks() == 0
                ? Optional.of("needs a length in ticks, since it has a speed")
                : Optional.empty();
    }

    private static List<Parameter> lengths(Parameter... own) {
        return Stream.of(
                        List.of(optional("to", PAIR), optional("by", PAIR)),
                        List.of(own),
                        List.of(ONLY, optional("pulse", NUMBER), optional("stay", FLAG), EASE))
                .flatMap(List::stream)
                .toList();
    }

    private static MoveKind kind(String name, MoveKind.Target target, Action.Binder binder, Parameter... parameters) {
        return kind(name, target, binder, List.of(parameters));
    }

    private static MoveKind kind(
            String name, MoveKind.Target target, Action.Binder binder, List<Parameter> parameters) {
        return MoveKind.define(
                name, target, parameters, (move, rig, joint) -> binder.bind(move, (CompiledRig2D) rig, joint));
    }
}
