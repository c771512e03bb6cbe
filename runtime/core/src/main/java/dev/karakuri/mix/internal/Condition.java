package dev.karakuri.mix.internal;

import dev.karakuri.internal.Require;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a transition asks of a number or a flag. */
public record Condition(String parameter, Test test, float value) {
    private static final Pattern FLAG = Pattern.compile("(!?)\\s*+([^<>=!]++)");
    private static final Pattern COMPARISON =
            Pattern.compile("([^<>=!]++)(<=|>=|==|!=|<|>)\\s*+([-+]?(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][-+]?\\d++)?)");

    public enum Test {
        LESS("<"),
        AT_MOST("<="),
        EQUAL("=="),
        UNEQUAL("!="),
        AT_LEAST(">="),
        MORE(">"),
        SET(""),
        CLEAR("!");

        private final String sign;

        Test(String sign) {
            this.sign = sign;
        }
    }

    public static Condition parse(String text) {
        Matcher flag = FLAG.matcher(text.strip()), comparison = COMPARISON.matcher(text.strip());
        if (flag.matches()) return new Condition(flag.group(2), flag.group(1).isEmpty() ? Test.SET : Test.CLEAR, 0);
        if (!comparison.matches())
            throw new IllegalArgumentException(
                    "the condition \"" + text + "\" must be like \"grounded\", \"!grounded\" or \"speed > 0.1\"");
        Test test = Stream.of(Test.values())
                .filter(each -> each.sign.equals(comparison.group(2)))
                .findFirst()
                .orElseThrow();
        return new Condition(
                comparison.group(1).strip(),
                test,
                Require.finite("a condition's number", Float.parseFloat(comparison.group(3))));
    }

    public boolean isOnFlag() {
        return test == Test.SET || test == Test.CLEAR;
    }

    boolean holds(float now) {
        return switch (test) {
            case LESS -> now < value;
            case AT_MOST -> now <= value;
            case EQUAL, CLEAR -> now == value;
            case UNEQUAL, SET -> now != value;
            case AT_LEAST -> now >= value;
            case MORE -> now > value;
        };
    }
}
