package dev.karakuri.studio.document;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Changes how long a move lasts in its script, and leaves every other character as it was typed. */
public final class MoveLength {
    private static final String DIGITS = "(\\d+\\.?\\d*|\\.\\d+)";
    private static final Pattern NUMBER = Pattern.compile(DIGITS);
    /** A number that is added last. A sign after an operator or an exponent's e is not that of a sum. */
    private static final Pattern LAST_TERM =
            Pattern.compile("(?<![-+*/(\\s])(?<![\\d.][eE])\\s*+([-+])\\s*+" + DIGITS + "$");

    private MoveLength() {}

    /**
     * The script in which one of its bars ends as near to a tick as a whole length allows. A length that is worked out,
     * such as {@code beat}, becomes {@code beat + 2}, so that it still follows its variable and no other line changes.
     */
    public static String endingAt(String script, MoveBar bar, double tick) {
        // The line's earlier passes grow too, and push this one on if they are waited for.
        long passes = 1
                + MoveBar.of(script).stream()
                        .takeWhile(each -> !each.equals(bar))
                        .filter(each ->
                                each.span().equals(bar.span()) && each.move().isStop())
                        .count();
        return lasting(script, bar, Math.max(0, Math.rint(bar.move().ticks() + (tick - bar.end()) / passes)));
    }

    static String lasting(String script, MoveBar bar, double ticks) {
        if (ticks == bar.move().ticks()) return script;
        int from = bar.span().lengthStart(), to = bar.span().lengthEnd();
        String typed = script.substring(from, to);
        String length = typed.isEmpty()
                ? " for " + text(ticks)
                : NUMBER.matcher(typed).matches()
                        ? text(ticks)
                        : plus(typed, ticks - bar.move().ticks());
        String changed = script.substring(0, from) + length + script.substring(to);
        if (MoveBar.of(changed).isEmpty())
            throw new IllegalArgumentException(
                    "this line cannot last " + text(ticks) + " ticks here, since its length is worked out");
        return changed;
    }

    private static String plus(String sum, double change) {
        Matcher last = LAST_TERM.matcher(sum);
        boolean found = last.find();
        double term = change + (found ? Double.parseDouble(last.group(1) + last.group(2)) : 0);
        String rest = found ? sum.substring(0, last.start()) : sum, amount = text(Math.abs(term));
        return amount.equals("0") ? rest : rest + (term < 0 ? " - " : " + ") + amount;
    }

    /** Rounded down, so that taking all of a length such as 10 / 3 away leaves no less than nothing. */
    static String text(double ticks) {
        return BigDecimal.valueOf(ticks)
                .setScale(5, RoundingMode.HALF_UP)
                .setScale(3, RoundingMode.DOWN)
                .stripTrailingZeros()
                .toPlainString();
    }
}
