package dev.karakuri.formats.script;

import dev.karakuri.internal.Names;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** Reads sums and products of numbers and variables. */
final class ExpressionParser {
    private final Cursor cursor;

    /** The variables that have been set further up. */
    final Set<String> declared = new LinkedHashSet<>();

    /** A value that is worked out each time its statement runs. */
    interface Expression {
        double of(Map<String, Double> variables);
    }

    private record Operation(char operator, Expression operand) {
        double applyTo(double left, Map<String, Double> variables) {
            double right = operand.of(variables);
            return switch (operator) {
                case '+' -> left + right;
                case '-' -> left - right;
                case '*' -> left * right;
                default -> left / right;
            };
        }
    }

    ExpressionParser(Cursor cursor) {
        this.cursor = cursor;
    }

    /** Reads an expression whose value must fit a float. */
    Expression expression() {
        int start = cursor.at();
        Expression sum = sum(0);
        Span span = cursor.since(start);
        return variables -> {
            double value = sum.of(variables);
            if (!Float.isFinite((float) value)) throw span.mistake("this is too large, or divides by zero");
            return value;
        };
    }

    private Expression sum(int depth) {
        return chain('+', '-', () -> chain('*', '/', () -> term(depth)));
    }

    /** A list and not a tree, so that a long sum needs no deep stack. */
    private Expression chain(char one, char other, Supplier<Expression> operand) {
        Expression first = operand.get();
        List<Operation> rest = new ArrayList<>();
        while (cursor.sees(one) || cursor.sees(other)) {
            char operator = cursor.sees(one) ? one : other;
            cursor.take(operator);
            rest.add(new Operation(operator, operand.get()));
        }
        if (rest.isEmpty()) return first;
        return variables -> {
            double value = first.of(variables);
            for (Operation operation : rest) value = operation.applyTo(value, variables);
            return value;
        };
    }

    private Expression term(int depth) {
        int start = cursor.at();
        if (depth > MotionScript.MAX_NESTING) throw cursor.since(start).mistake(Parser.TOO_DEEP);
        if (cursor.take('+')) return term(depth + 1);
        if (cursor.take('-')) {
            Expression negated = term(depth + 1);
            return variables -> -negated.of(variables);
        }
        if (cursor.take('(')) {
            Expression inner = sum(depth + 1);
            if (cursor.sees(',')) throw cursor.since(start).mistake("write a pair without brackets: 10, 20");
            if (!cursor.take(')')) throw cursor.expected("\")\"");
            return inner;
        }
        String digits = cursor.take(Cursor.NUMBER);
        if (!digits.isEmpty()) {
            double number = Double.parseDouble(digits);
            return variables -> number;
        }
        String name = cursor.peek(Cursor.WORD);
        if (name.isEmpty() || MotionScript.KEYWORDS.contains(name)) throw cursor.expected("a number");
        cursor.take(Cursor.WORD);
        Span span = cursor.since(start);
        if (!declared.contains(name)) {
            String nearest = Names.suggest(name, declared);
            throw span.mistake("there is no variable \"" + name + "\""
                    + (nearest.isEmpty() ? "; give a number, or set it first with let" : nearest));
        }
        return variables -> {
            Double value = variables.get(name);
            if (value == null) throw span.mistake("\"" + name + "\" has no value here, since its let did not run");
            return value;
        };
    }
}
