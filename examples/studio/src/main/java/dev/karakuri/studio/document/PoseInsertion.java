package dev.karakuri.studio.document;

import dev.karakuri.formats.script.MotionScript;
import dev.karakuri.formats.script.ScriptException;
import dev.karakuri.motion.Motion;
import dev.karakuri.motion.Moves;
import java.util.ArrayList;
import java.util.List;

/**
 * A script with the pose on the stage written into it.
 *
 * @param end the index after the last character that was written
 * @param reached the motion's tick at which the character is in the pose
 */
public record PoseInsertion(String script, int end, double reached) {
    /** A place between two lines, and the tick at which a move there would start. */
    private record Gap(int index, double tick) {}

    /**
     * Writes the moves that reach the pose, starting at a tick. A wait is split there. Other moves and repeats are kept
     * whole, so inside one the pose goes to its nearer end.
     */
    public static PoseInsertion at(Document document, String script, double playhead) {
        List<MoveBar> bars = MoveBar.of(script);
        if (bars.isEmpty()) checkCompiles(script);
        double tick = Math.min(
                Math.rint(playhead),
                bars.stream().mapToDouble(MoveBar::end).max().orElse(0));
        for (MoveBar bar : bars) {
            if (bar.move().kind() != Moves.WAIT
                    || !bar.move().isStop()
                    || bar.isRepeated()
                    || tick <= bar.start()
                    || tick >= bar.end()) continue;
            int line = lineStart(script, bar.span().start());
            String shortened = MoveLength.lasting(script, bar, bar.end() - tick);
            return written(document, shortened, line, waiting(tick - bar.start()));
        }
        List<Gap> gaps = gaps(script, bars);
        Gap last = gaps.get(gaps.size() - 1), nearest = last;
        if (tick >= last.tick) return written(document, script, script.length(), waiting(tick - last.tick));
        for (Gap gap : gaps) if (Math.abs(gap.tick - tick) <= Math.abs(nearest.tick - tick)) nearest = gap;
        return written(document, script, nearest.index, "");
    }

    private static void checkCompiles(String script) {
        try {
            Motion unused = MotionScript.standard().compile("script", script);
        } catch (ScriptException wrong) {
            throw new IllegalArgumentException(
                    "mend the script first: " + wrong.problems().get(0), wrong);
        }
    }

    /** The start, and the end of each line or repeat that is waited for. */
    private static List<Gap> gaps(String script, List<MoveBar> bars) {
        boolean plainStart = !bars.isEmpty() && !bars.get(0).isRepeated();
        List<Gap> gaps = new ArrayList<>(List.of(
                new Gap(plainStart ? lineStart(script, bars.get(0).span().start()) : 0, 0)));
        for (int i = 0; i < bars.size(); i++) {
            MoveBar bar = bars.get(i);
            if (i + 1 < bars.size()
                    && bars.get(i + 1).span().outerEnd() == bar.span().outerEnd()) continue;
            double tick = bar.move().isStop() ? bar.end() : bar.start();
            int lineEnd = script.indexOf('\n', bar.span().outerEnd());
            if (tick > gaps.get(gaps.size() - 1).tick)
                gaps.add(new Gap(lineEnd < 0 ? script.length() : lineEnd + 1, tick));
        }
        return gaps;
    }

    private static int lineStart(String script, int index) {
        return script.lastIndexOf('\n', index) + 1;
    }

    private static String waiting(double ticks) {
        return ticks > 0 ? "wait " + MoveLength.text(ticks) + "\n" : "";
    }

    private static PoseInsertion written(Document document, String script, int index, String first) {
        String before = script.substring(0, index) + (index == 0 || script.charAt(index - 1) == '\n' ? "" : "\n");
        String through = before + first + MotionEdits.movesToPose(document, before + first);
        List<MoveBar> bars = MoveBar.of(through);
        return new PoseInsertion(
                through + script.substring(index),
                through.length(),
                bars.get(bars.size() - 1).end());
    }
}
