package dev.karakuri.motion;

import dev.karakuri.internal.Names;
import dev.karakuri.internal.Require;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A kind of move: its name, what it takes, and what it does. {@link Moves} has the built-in ones, and {@link #define}
 * makes a game's own. Immutable.
 */
public final class MoveKind {
    private static final Pattern WORD = Pattern.compile("[\\p{L}_][\\p{L}\\p{N}_]*");
    private static final Set<String> RESERVED =
            Set.of("for", "let", "repeat", "loop", "gap", "linger", "speed", "kind", "joint", "ticks", "stop");

    /** What a kind of move can be aimed at. */
    public enum Target {
        /** Only the whole character. */
        CHARACTER,
        /** Only a joint. */
        JOINT,
        /** A joint, or with none the whole character. */
        EITHER
    }

    /** Makes the behaviour of one move for one rig. This is the place to look names up. */
    @FunctionalInterface
    public interface Binder {
        /**
         * Makes the behaviour.
         *
         * @param joint the move's joint, or {@link Rig#NONE} for the whole character
         */
        MoveBehavior bind(Move move, Rig2D rig, int joint);
    }

    final Binder binder;

    private final String name;
    private final Target target;
    private final List<Parameter> parameters;
    private final Names parameterNames;

    private MoveKind(String name, Target target, List<Parameter> parameters, Binder binder) {
        this.name = checkedWord("move", name);
        this.target = target;
        this.parameters = List.copyOf(parameters);
        this.parameterNames =
                new Names("parameter", parameters.stream().map(Parameter::name).toList());
        this.binder = binder;
    }

    /** Makes a kind of move. Its name and its parameters' names are single words. */
    public static MoveKind define(String name, Target target, List<Parameter> parameters, Binder binder) {
        return new MoveKind(name, target, parameters, binder);
    }

    static String checkedWord(String kind, String word) {
        if (!WORD.matcher(word).matches() || RESERVED.contains(word)) {
            throw new IllegalArgumentException(
                    "a " + kind + "'s name must be one word that scripts do not reserve, but is \"" + word + "\"");
        }
        return word;
    }

    /** Returns the name. */
    public String name() {
        return name;
    }

    /** Says what its moves can be aimed at. */
    public Target target() {
        return target;
    }

    /** Lists what its moves take. */
    public List<Parameter> parameters() {
        return parameters;
    }

    /**
     * Finds a parameter by name.
     *
     * @throws IllegalArgumentException if there is none; the message suggests the nearest names
     */
    public Parameter parameter(String name) {
        int index = parameterNames.find(name);
        if (index < 0)
            throw new IllegalArgumentException(this.name + " takes no \"" + name + "\"" + parameterNames.hint(name));
        return parameters.get(index);
    }

    /** Makes a move of this kind for a joint. */
    public Move on(String joint) {
        if (target == Target.CHARACTER) throw new IllegalArgumentException(name + " takes no joint");
        return new Move(this, Require.name("joint", joint));
    }

    /** Makes a move of this kind for the whole character. */
    public Move onCharacter() {
        if (target == Target.JOINT) throw new IllegalArgumentException(name + " needs a joint");
        return new Move(this, null);
    }

    @Override
    public String toString() {
        return name;
    }
}
