package dev.karakuri.formats.script;

import dev.karakuri.formats.internal.Decimals;
import dev.karakuri.formats.script.ExpressionParser.Expression;
import dev.karakuri.internal.Names;
import dev.karakuri.motion.Motion;
import dev.karakuri.motion.Move;
import dev.karakuri.motion.MoveKind;
import dev.karakuri.motion.Moves;
import dev.karakuri.motion.Parameter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Reads a script into statements. After a mistake it goes on at the next line. Used once. */
final class Parser {
    static final String TOO_DEEP = "this nests deeper than the limit of " + MotionScript.MAX_NESTING;

    /** Every joint or part that the script names. */
    final List<Mention> mentions = new ArrayList<>();

    /** Every picture that it names. */
    final List<Showing> showings = new ArrayList<>();

    private final Cursor cursor;
    private final ExpressionParser arithmetic;
    private final Map<String, MoveKind> kinds;
    private final Problems problems;
    private final Set<String> settings = new HashSet<>();

    record Mention(String name, Span span, MoveKind kind) {}

    record Showing(Move move, Span span) {}

    /** A line, or the head of a repeat, and what running it does. */
    record Statement(Span span, Consumer<Interpreter> action) {}

    private interface Argument {
        Move applyTo(Move move, Map<String, Double> variables);
    }

    Parser(String text, Map<String, MoveKind> kinds, Problems problems) {
        cursor = new Cursor(text);
        arithmetic = new ExpressionParser(cursor);
        this.kinds = kinds;
        this.problems = problems;
    }

    List<Statement> script() {
        return block(0);
    }

    private List<Statement> block(int depth) {
        List<Statement> statements = new ArrayList<>();
        while (!cursor.atEnd() && !problems.isFull() && (depth == 0 || !cursor.sees('}'))) {
            if (cursor.takeLineBreak()) continue;
            int start = cursor.at();
            try {
                statements.add(statement(depth));
                if (!cursor.atEndOfStatement()) throw cursor.expected("the end of the line");
            } catch (Span.Mistake mistake) {
                problems.error(mistake);
                recover(start, depth);
            }
        }
        return statements;
    }

    /** Skips a bad line. A brace that it opens or closes still counts, or every later one would be wrong too. */
    private void recover(int start, int depth) {
        boolean stray = cursor.at() == start && cursor.sees('}');
        String skipped = cursor.skipLine();
        String code = skipped.replaceFirst("#.*", "").stripTrailing();
        if (code.endsWith("{") && depth < MotionScript.MAX_NESTING) {
            block(depth + 1);
            cursor.take('}');
        } else if (code.endsWith("}") && !code.contains("{") && depth > 0 && !stray) {
            cursor.moveTo(cursor.since(start).end() - skipped.length() + code.length() - 1);
        }
    }

    private Statement statement(int depth) {
        int start = cursor.at();
        String word = cursor.take(Cursor.WORD);
        if (word.equals("repeat")) return repeat(start, depth);
        Consumer<Interpreter> action = switch (word) {
            case "" -> throw cursor.expected("a move");
            case "let" -> let();
            case "speed" -> speed(depth, start);
            case "loop" -> loop(depth, start);
            case "gap" -> gap(depth, start);
            case "wait", "linger" -> pause(word.equals("wait"), start);

            default ->
                word.equals("hide") && !kinds.containsKey(word)
                        ? hide(start)
                        : move(aimed(kindOf(word, cursor.since(start))), start);
        };
        return new Statement(cursor.since(start), action);
    }

    private MoveKind kindOf(String word, Span span) {
        MoveKind kind = kinds.get(word);
        if (kind != null) return kind;
        Set<String> known = new LinkedHashSet<>(kinds.keySet());
        known.addAll(List.of("let", "repeat", "loop", "gap", "speed", "linger", "hide"));
        throw span.mistake("there is no move \"" + word + "\"" + new Names("move", List.copyOf(known)).hint(word));
    }

    private Consumer<Interpreter> let() {
        String name = cursor.peek(Cursor.WORD);
        if (name.isEmpty() || MotionScript.KEYWORDS.contains(name)) throw cursor.expected("a name for the variable");
        cursor.take(Cursor.WORD);
        try {
            if (!cursor.take('=')) throw cursor.expected("\"=\"");
            Expression value = arithmetic.expression();
            return run -> run.variables.put(name, value.of(run.variables));
        } finally {
            // Even after a mistake, so that its uses are not reported too.
            arithmetic.declared.add(name);
        }
    }

    private Consumer<Interpreter> speed(int depth, int start) {
        checkWhole("speed", depth, start);
        Expression speed = arithmetic.expression();
        return run -> run.motion.speed((float) speed.of(run.variables));
    }

    private Consumer<Interpreter> loop(int depth, int start) {
        checkWhole("loop", depth, start);
        return run -> run.motion.looping(true);
    }

    private Consumer<Interpreter> gap(int depth, int start) {
        checkWhole("gap", depth, start);
        Expression gap = arithmetic.expression();
        return run -> run.motion.gap(whole("gap", gap.of(run.variables), Integer.MAX_VALUE));
    }

    private void checkWhole(String setting, int depth, int start) {
        if (depth > 0 || !settings.add(setting)) {
            throw cursor.since(start).mistake(setting + " is for the whole motion; give it once, outside any repeat");
        }
    }

    private static int whole(String what, double value, int most) {
        if (value < 0 || value > most || value != Math.rint(value)) {
            throw new IllegalArgumentException(
                    what + " needs a whole number from 0 to " + most + ", but has " + Decimals.of(value));
        }
        return (int) value;
    }

    private Statement repeat(int start, int depth) {
        Expression times = arithmetic.expression();
        Span head = cursor.since(start);
        if (depth == MotionScript.MAX_NESTING) throw head.mistake(TOO_DEEP);
        if (!cursor.take('{')) throw cursor.expected("\"{\"");
        List<Statement> body = block(depth + 1);
        if (!cursor.take('}')) throw head.mistake("this repeat is never closed; end it with }");
        int end = cursor.since(start).end();
        return new Statement(head, run -> {
            run.enter(end);
            run.repeat(whole("repeat", times.of(run.variables), Motion.MAX_MOVES), body);
        });
    }

    private Consumer<Interpreter> pause(boolean stop, int first) {
        if (stop && cursor.atEndOfStatement())
            throw cursor.expected("the number of ticks (to wait for a move, end its line with \", wait\")");
        cursor.takeWord("for");
        int start = cursor.at();
        Expression ticks = arithmetic.expression();
        Span length = cursor.since(start);
        boolean waits = takesWait() || stop;
        Span whole = cursor.since(first);
        return run -> run.add(Moves.WAIT.onCharacter().over((float) ticks.of(run.variables)), waits, whole, length);
    }

    /** A {@code show} of no picture. The word is not reserved, so a game's own move or a variable may have it. */
    private Consumer<Interpreter> hide(int first) {
        Move hide = Moves.hide(Objects.requireNonNull(aimed(Moves.SHOW).joint()));
        if (!cursor.atEndOfStatement()
                && !cursor.sees(',')
                && !cursor.peek(Cursor.WORD).equals("for")) throw cursor.expected("\"for\" or the end of the line");
        return move(hide, first);
    }

    private Consumer<Interpreter> move(Move aimed, int first) {
        MoveKind kind = aimed.kind();
        Span ticks = null;
        List<Argument> arguments = new ArrayList<>();
        Set<String> given = new HashSet<>();
        Parameter unnamed = MotionScript.unnamedParameter(kind);
        if (unnamed != null && aimed.has(unnamed.name())) {
            given.add(unnamed.name());
        } else if (unnamed != null
                && (cursor.sees('"')
                        || (!cursor.atEndOfStatement() && !MotionScript.isWordOf(kind, cursor.peek(Cursor.NAME))))) {
            given.add(unnamed.name());
            arguments.add(argument(aimed, unnamed));
        }
        while (!cursor.atEndOfStatement() && !cursor.sees(',')) {
            int start = cursor.at();
            String word = cursor.take(Cursor.WORD);
            Span span = cursor.since(start);
            if (word.isEmpty()) throw cursor.expected("one of " + wordsOf(kind));
            if (word.equals("wait")) throw span.mistake("put a comma before wait");
            if (!given.add(word)) throw span.mistake("\"" + word + "\" is given twice");
            int value = cursor.at();
            arguments.add(word.equals("for") ? length() : argument(aimed, parameterOf(kind, word, span)));
            if (word.equals("for")) ticks = cursor.since(value);
        }
        int end = cursor.since(first).end();
        Span length = ticks == null ? new Span(end, end) : ticks;
        boolean stop = takesWait();
        Span whole = cursor.since(first);
        return run -> {
            Move move = aimed;
            for (Argument argument : arguments) move = argument.applyTo(move, run.variables);
            run.add(move, stop, whole, length);
        };
    }

    private Move aimed(MoveKind kind) {
        boolean named = kind.target() != MoveKind.Target.CHARACTER
                && (cursor.sees('"')
                        || (!cursor.peek(Cursor.NAME).isEmpty()
                                && !MotionScript.isWordOf(kind, cursor.peek(Cursor.NAME))));
        if (!named && kind.target() == MoveKind.Target.JOINT) throw cursor.expected("a joint's name");
        if (!named) return kind.onCharacter();
        int start = cursor.at();
        String joint = mention(kind);
        return cursor.since(start).checked(() -> kind.on(joint));
    }

    private String mention(MoveKind kind) {
        int start = cursor.at();
        String name = cursor.name("a joint's name");
        mentions.add(new Mention(name, cursor.since(start), kind));
        return name;
    }

    private static Parameter parameterOf(MoveKind kind, String word, Span span) {
        if (MotionScript.isWordOf(kind, word)) return kind.parameter(word);
        String nearest = Names.suggest(word, wordsOf(kind));
        throw span.mistake(kind + " takes no \"" + word + "\""
                + (nearest.isEmpty() ? "; it takes " + String.join(", ", wordsOf(kind)) : nearest));
    }

    private static List<String> wordsOf(MoveKind kind) {
        return Stream.concat(kind.parameters().stream().map(Parameter::name), Stream.of("for"))
                .toList();
    }

    private Argument length() {
        Expression ticks = arithmetic.expression();
        return (move, variables) -> move.over((float) ticks.of(variables));
    }

    private Argument argument(Move aimed, Parameter parameter) {
        MoveKind kind = aimed.kind();
        String name = parameter.name();
        int start = cursor.at();
        if (parameter.type() == Parameter.Type.FLAG) return (move, variables) -> move.with(name);
        if (parameter.type() == Parameter.Type.TEXT) {
            String text = kind == Moves.DEPTH ? mention(kind) : cursor.name("the " + name);
            Span span = cursor.since(start);
            if (kind == Moves.SHOW) showings.add(new Showing(aimed.with(name, text), span));
            if (!parameter.choices().isEmpty())
                span.checked(() -> new Names("choice", parameter.choices()).indexOf(text));
            return (move, variables) -> move.with(name, text);
        }
        Expression x = arithmetic.expression();
        Expression y = parameter.type() == Parameter.Type.PAIR && takesCommaOfPair() ? arithmetic.expression() : null;
        if (y == null) return (move, variables) -> move.with(name, (float) x.of(variables));
        return (move, variables) -> move.with(name, (float) x.of(variables), (float) y.of(variables));
    }

    private boolean takesCommaOfPair() {
        int before = cursor.since(0).end();
        if (cursor.take(',') && !cursor.peek(Cursor.WORD).equals("wait")) return true;
        cursor.moveTo(before);
        return false;
    }

    private boolean takesWait() {
        if (!cursor.take(',')) return false;
        if (cursor.takeWord("wait")) return true;
        throw cursor.expected(
                cursor.peek(Cursor.NUMBER).isEmpty() ? "\"wait\"" : "\"wait\" (a decimal takes a point, as in 1.5)");
    }
}
