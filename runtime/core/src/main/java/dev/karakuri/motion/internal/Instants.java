package dev.karakuri.motion.internal;

import dev.karakuri.clip.Event;
import dev.karakuri.motion.Move;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.internal.CompiledRig2D;
import java.util.function.Consumer;

/** The moves that do their work at one moment, and otherwise only wait. */
public final class Instants {
    private Instants() {}

    private static Action atStart(Consumer<Stage> work) {
        return new Action() {
            @Override
            void begin(Stage stage) {
                work.accept(stage);
            }
        };
    }

    public static Action restore(Move move, CompiledRig2D rig, int joint) {
        return new Action() {
            @Override
            void begin(Stage stage) {
                advance(stage, 0);
            }

            @Override
            void advance(Stage stage, float ticks) {
                if (stage.elapsed >= move.ticks()) stage.scheduler.restoreBaseFrom(rig.anglesEnd());
            }
        };
    }

    public static Action flip(Move move, CompiledRig2D rig, int joint) {
        int[] channels = Action.partChannels(rig, rig.parts.flip, Action.reach(move, rig, joint));
        Switch change = new Switch(move);
        return atStart(stage -> {
            for (int channel : channels) stage.pose[channel] = change.from(stage.pose[channel] != 0) ? 1 : 0;
        });
    }

    public static Action mirror(Move move, CompiledRig2D rig, int joint) {
        Switch change = new Switch(move);
        return atStart(stage -> stage.hitbox.setMirrored(change.from(stage.placement.mirrored())));
    }

    public static Action depth(Move move, CompiledRig2D rig, int joint) {
        int[] channels = Action.partChannels(rig, rig.parts.depth, Action.reach(move, rig, joint));
        int own = firstPart(rig, joint);
        int other = firstPart(rig, rig.findJoint(move.text("from", "")));
        float by = move.number("by", 0);
        return atStart(stage -> {
            float amount = own == Rig.NONE || other == Rig.NONE
                    ? by
                    : (stage.poses.baseline()[rig.parts.depth + other] - stage.pose[rig.parts.depth + own]) + by;
            for (int channel : channels) stage.pose[channel] += amount;
        });
    }

    public static Action sound(Move move, CompiledRig2D rig, int joint) {
        Event event = Event.named(move.text("name", ""))
                .number(move.number("volume", 1))
                .text(move.has("music") ? "music" : "sound");
        return atStart(stage -> stage.fire(event));
    }

    private static int firstPart(CompiledRig2D rig, int joint) {
        return joint == Rig.NONE ? Rig.NONE : rig.firstParts[joint];
    }

    private record Switch(boolean toggles, boolean on) {
        Switch(Move move) {
            this(move.text("to", "other").equals("other"), move.text("to", "").equals("on"));
        }

        boolean from(boolean present) {
            return toggles ? !present : on;
        }
    }
}
