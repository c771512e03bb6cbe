package dev.karakuri.studio.document;

import dev.karakuri.formats.script.MotionScript;
import dev.karakuri.formats.script.MoveSpan;
import dev.karakuri.formats.script.ScriptException;
import dev.karakuri.motion.Move;
import dev.karakuri.motion.Moves;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * One move of a script, placed in time. A line in a repeat has a bar for each pass.
 *
 * @param start the motion's own ticks before the move starts, which its speed does not scale
 */
public record MoveBar(Move move, double start, MoveSpan span) {
    /** The bars of a script in the order of its moves, or none if it does not compile. */
    public static List<MoveBar> of(String script) {
        try {
            List<Move> moves = MotionScript.standard().compile("bars", script).moves();
            List<MoveSpan> spans = MotionScript.standard().locate(script);
            List<MoveBar> bars = new ArrayList<>();
            double start = 0;
            for (int i = 0; i < moves.size(); i++) {
                bars.add(new MoveBar(moves.get(i), start, spans.get(i)));
                if (moves.get(i).isStop()) start += moves.get(i).ticks();
            }
            return bars;
        } catch (ScriptException wrong) {
            return List.of();
        }
    }

    /** Sorts bars into lanes, each of one joint and with no two bars at once. The whole character's have no name. */
    public static List<Lane> lanes(List<MoveBar> bars, int mostForAJoint) {
        Map<String, List<Lane>> byJoint = new LinkedHashMap<>();
        for (MoveBar bar : bars) {
            String joint = Objects.requireNonNullElse(bar.move.joint(), "");
            List<Lane> lanes = byJoint.computeIfAbsent(joint, unused -> new ArrayList<>());
            int free = 0;
            while (free < lanes.size()
                    && free < mostForAJoint - 1
                    && !lanes.get(free).hasRoomFor(bar)) free++;
            if (free == lanes.size()) lanes.add(new Lane(joint, new ArrayList<>()));
            lanes.get(free).bars.add(bar);
        }
        return byJoint.values().stream().flatMap(List::stream).toList();
    }

    /** Some of one joint's bars, in the order in which they start. */
    public record Lane(String joint, List<MoveBar> bars) {
        private boolean hasRoomFor(MoveBar bar) {
            MoveBar last = bars.get(bars.size() - 1);
            return last.end() <= bar.start && last.start < bar.start;
        }
    }

    public double end() {
        return start + move.ticks();
    }

    /** Its kind, and the picture or the sound that it names. */
    public String label() {
        if (move.kind() == Moves.SOUND) return "sound " + move.text("name", "");
        if (move.kind() != Moves.SHOW) return move.kind().name();
        String picture = move.text("picture", "");
        return picture.isEmpty() ? "hide" : "show " + picture;
    }

    /** Tells whether a repeat holds it. */
    boolean isRepeated() {
        return span.outerEnd() > span.end();
    }
}
