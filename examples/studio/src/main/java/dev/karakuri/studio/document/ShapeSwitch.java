package dev.karakuri.studio.document;

import dev.karakuri.formats.script.MotionScript;
import dev.karakuri.formats.script.ScriptException;
import dev.karakuri.motion.Motion;
import dev.karakuri.motion.Moves;

/** Writes the line that switches a 2D hit shape on or off into a script, at a tick. Every other move keeps its time. */
public final class ShapeSwitch {
    private ShapeSwitch() {}

    /**
     * Returns the script with the line in it. A wait that spans the tick is cut in two.
     *
     * @throws IllegalArgumentException if the script has errors, or the tick is in a repeat
     */
    public static String inserted(String script, PolygonGizmo shape, boolean on, double playhead) {
        try {
            Motion unused = MotionScript.standard().compile("script", script);
        } catch (ScriptException wrong) {
            throw new IllegalArgumentException(
                    "mend the script first: " + wrong.problems().get(0), wrong);
        }
        String line = on
                ? MotionScript.print(Motion.builder("switch")
                        .add(Moves.show(shape.name(), shape.key()))
                        .build())
                : MotionScript.standard().rename("hide part\n", "part", shape.name());
        double tick = Math.rint(playhead), reached = 0;
        for (MoveBar bar : MoveBar.of(script)) {
            if (!bar.move().isStop()) continue;
            if (bar.end() > tick) return within(script, bar, line, tick);
            reached = bar.end();
        }
        return script + (script.isEmpty() || script.endsWith("\n") ? "" : "\n") + waiting(tick - reached) + line;
    }

    private static String within(String script, MoveBar bar, String line, double tick) {
        if (bar.isRepeated())
            throw new IllegalArgumentException("the playhead is in a repeat; type this there: " + line.strip());
        int start = script.lastIndexOf('\n', bar.span().start()) + 1,
                end = bar.span().end();
        String first = waiting(tick - bar.start()) + line;
        if (tick <= bar.start()) return script.substring(0, start) + line + script.substring(start);
        if (bar.move().kind() == Moves.WAIT)
            return script.substring(0, start)
                    + first
                    + MoveLength.lasting(script, bar, bar.end() - tick).substring(start);
        // The move runs on as it did, and two waits stand in for its own.
        int lineEnd = (script + "\n").indexOf('\n', end);
        String unwaited =
                script.substring(start, end).replaceFirst("\\s*,\\s*wait\\s*$", "") + script.substring(end, lineEnd);
        return script.substring(0, start) + unwaited + "\n" + first + "wait " + MoveLength.text(bar.end() - tick)
                + script.substring(lineEnd);
    }

    private static String waiting(double ticks) {
        return ticks > 0 ? "wait " + MoveLength.text(ticks) + "\n" : "";
    }
}
