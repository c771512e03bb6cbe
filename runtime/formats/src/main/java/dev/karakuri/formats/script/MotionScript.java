package dev.karakuri.formats.script;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.google.errorprone.annotations.CheckReturnValue;
import dev.karakuri.internal.Names;
import dev.karakuri.motion.Motion;
import dev.karakuri.motion.MoveKind;
import dev.karakuri.motion.Moves;
import dev.karakuri.motion.Parameter;
import dev.karakuri.motion.internal.Show;
import dev.karakuri.rig.Part;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The language in which motions are written, with the kinds of move that it knows:
 *
 * <pre>
 * let beat = 8                      # ticks
 * show head "smile"
 * repeat 3 {
 *   turn forearmR to -50 at 7 for beat, wait
 *   turn forearmR to 4 at 7 for beat, wait
 * }
 * </pre>
 *
 * <p>Immutable, and any thread may use it. It allocates, so compile while loading.
 */
@CheckReturnValue
public final class MotionScript {
    /** The most characters that a script may have. */
    public static final int MAX_LENGTH = 1 << 24;

    /** How deep repeats, or brackets, may nest. */
    public static final int MAX_NESTING = 32;

    /** The words of the language itself, which no variable may be named. */
    public static final List<String> KEYWORDS =
            List.of("let", "repeat", "speed", "loop", "gap", "for", "wait", "linger");

    private static final MotionScript STANDARD = new MotionScript(Moves.all());

    private final Map<String, MoveKind> kinds = new LinkedHashMap<>();

    private MotionScript(List<MoveKind> known) {
        for (MoveKind kind : known) {
            if (kinds.put(kind.name(), kind) != null)
                throw new IllegalArgumentException("there is already a move named \"" + kind + "\"");
        }
    }

    /** Returns the language with the built-in moves. */
    public static MotionScript standard() {
        return STANDARD;
    }

    /** Returns a language that also knows a game's own kind of move, whose name must be new. It may be {@code hide}, and then takes that word over. */
    public MotionScript with(MoveKind kind) {
        return new MotionScript(
                Stream.concat(kinds.values().stream(), Stream.of(kind)).toList());
    }

    /** Lists the kinds of move that it knows. */
    public List<MoveKind> kinds() {
        return List.copyOf(kinds.values());
    }

    /** Compiles a script into a motion, which keeps the text. */
    public Motion compile(String name, String text) throws ScriptException {
        Motion.Builder motion = Motion.builder(name).script(text);
        Problems problems = new Problems(text);
        run(text, new Interpreter(motion, problems), problems);
        if (problems.errors() > 0) throw new ScriptException(problems.inOrder());
        return motion.build();
    }

    /** Lists a script's errors, and as warnings the joints and pictures that it names and a rig lacks: the first fifty, in order. */
    public List<Problem> check(String text, Rig2D rig) {
        Problems problems = new Problems(text);
        Set<String> parts = rig.parts().stream().map(Part::name).collect(Collectors.toSet());
        Parser parser = run(text, new Interpreter(Motion.builder("script"), problems), problems);
        for (Parser.Mention mention : parser.mentions) {
            String name = mention.name();
            boolean takesParts = mention.kind() == Moves.SHOW;
            if (rig.findJoint(name) != Rig.NONE || (takesParts && parts.contains(name))) continue;
            problems.warn(
                    mention.span(),
                    () -> "the rig has no joint \"" + name + "\""
                            + Names.suggest(
                                    name,
                                    takesParts
                                            ? Stream.concat(
                                                            rig.jointNames().stream(),
                                                            parts.stream().sorted())
                                                    .distinct()
                                                    .toList()
                                            : rig.jointNames()));
        }
        for (Parser.Showing showing : parser.showings) {
            if (!problems.hasRoom()) break;
            Show.missingPicture(showing.move(), rig).ifPresent(problem -> problems.warn(showing.span(), () -> problem));
        }
        return problems.inOrder();
    }

    /** Says where in a script each move of its motion is written, in the order of {@link Motion#moves()}. */
    public List<MoveSpan> locate(String text) throws ScriptException {
        Problems problems = new Problems(text);
        Interpreter interpreter = new Interpreter(Motion.builder("script"), problems);
        run(text, interpreter, problems);
        if (problems.errors() > 0) throw new ScriptException(problems.inOrder());
        return List.copyOf(interpreter.spans);
    }

    @CanIgnoreReturnValue
    private Parser run(String text, Interpreter interpreter, Problems problems) {
        boolean tooLong = text.length() > MAX_LENGTH;
        if (tooLong) {
            problems.error(
                    new Span(0, 0).mistake("the script is longer than the limit of " + MAX_LENGTH + " characters"));
        }
        Parser parser = new Parser(tooLong ? "" : text, kinds, problems);
        interpreter.repeat(1, parser.script());
        return parser;
    }

    /** Prints a motion as a script that compiles back to it, a move a line. */
    public static String print(Motion motion) {
        return Printer.print(motion);
    }

    /** Renames a joint wherever a script names it, and leaves all else as it was typed, mistakes too. */
    public String rename(String text, String joint, String newName) {
        StringBuilder renamed = new StringBuilder();
        int done = 0;
        Problems problems = new Problems(text);
        for (Parser.Mention mention :
                run(text, new Interpreter(Motion.builder("script"), problems), problems).mentions) {
            if (!mention.name().equals(joint)) continue;
            renamed.append(text, done, mention.span().start()).append(Printer.name(newName, mention.kind()));
            done = mention.span().end();
        }
        return renamed.append(text, done, text.length()).toString();
    }

    /** The parameter that needs no name before it, as in {@code show head "smile"}; or null. */
    static @Nullable Parameter unnamedParameter(MoveKind kind) {
        if (kind.target() == MoveKind.Target.EITHER || kind.parameters().isEmpty()) return null;
        Parameter first = kind.parameters().get(0);
        return first.isRequired() && first.type() == Parameter.Type.TEXT ? first : null;
    }

    static boolean isWordOf(MoveKind kind, String word) {
        return word.equals("for")
                || kind.parameters().stream()
                        .anyMatch(parameter -> parameter.name().equals(word));
    }
}
