package dev.karakuri.motion.internal;

import dev.karakuri.internal.Require;
import dev.karakuri.motion.Move;
import dev.karakuri.motion.MoveBehavior;
import dev.karakuri.motion.MoveContext;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.internal.CompiledRig2D;
import java.util.stream.IntStream;

/** A built-in move's behaviour, which works on the flat buffers directly. */
public abstract class Action implements MoveBehavior {
    public static final Action NOTHING = new Action() {};

    static final int[] NO_CHANNELS = {};

    /** Makes the action of one move for one rig. */
    public interface Binder {
        Action bind(Move move, CompiledRig2D rig, int joint);
    }

    Action() {}

    void begin(Stage stage) {}

    void advance(Stage stage, float ticks) {}

    /** Takes back what must not outlive the move, when it is cut short in any way. */
    void release(Stage stage) {}

    /** Undoes what the move borrowed in the present pass, whether or not it has finished. */
    void undo(Stage stage) {}

    /** Tells whether what the move borrowed in an earlier pass is to be undone too. Its slots are 0 until it first starts. */
    boolean borrowsAcrossPasses() {
        return false;
    }

    /** Notes that all but the angles returned to the baseline, which wiped out what the move had done so far. */
    void restored(float[] slots, int at, float elapsed) {}

    /** Notes that the move came from another character, and has so far done nothing to this one. */
    void copied(float[] slots, int at) {}

    /** Returns what one of a channel's slots holds on this rig, given what it held for the same move on another. */
    float carried(int slot, Action old, int oldSlot, float value) {
        return value;
    }

    /** The channels that the first slots are kept for, which lets a running move be carried to another rig. */
    int[] slotChannels() {
        return NO_CHANNELS;
    }

    @Override
    public int slots() {
        return slotChannels().length;
    }

    @Override
    public final void start(MoveContext context) {
        begin((Stage) context);
    }

    @Override
    public final void step(MoveContext context, float ticks) {
        advance((Stage) context, ticks);
    }

    @Override
    public final void cancel(MoveContext context) {
        release((Stage) context);
        undo((Stage) context);
    }

    /** Lets a game's own behaviour stand among the built-in ones. */
    static Action of(MoveBehavior behavior) {
        if (behavior instanceof Action action) return action;
        int slots = Require.notNegative("slots", behavior.slots());
        return new Action() {
            @Override
            public int slots() {
                return slots;
            }

            @Override
            void begin(Stage stage) {
                stage.openSlots(slots);
                for (int slot = 0; slot < slots; slot++) stage.setSlot(slot, 0);
                behavior.start(stage);
            }

            @Override
            void advance(Stage stage, float ticks) {
                stage.openSlots(slots);
                behavior.step(stage, ticks);
            }

            @Override
            void undo(Stage stage) {
                stage.openSlots(slots);
                behavior.cancel(stage);
            }
        };
    }

    /** The joints that a move reaches. The hitbox counts as {@link Rig#NONE}. */
    static int[] reach(Move move, CompiledRig2D rig, int joint) {
        return move.has("alone") ? new int[] {joint} : rig.andDescendants(joint);
    }

    /** The channels in one row of the parts on some joints. */
    static int[] partChannels(CompiledRig2D rig, int row, int[] joints) {
        return IntStream.of(rig.parts.on(joints)).map(part -> row + part).toArray();
    }

    /** The axes that a move may change: 0 for x and 1 for y. */
    static int[] axes(Move move) {
        return switch (move.text("only", "")) {
            case "x" -> new int[] {0};
            case "y" -> new int[] {1};
            default -> new int[] {0, 1};
        };
    }

    /** The channel of the width or height of a joint's first part, or of the hitbox; {@link Rig#NONE} with no part. */
    static int sizeChannel(CompiledRig2D rig, int joint, int axis) {
        if (joint == Rig.NONE) return rig.hitboxRows.size(axis);
        return rig.firstParts[joint] == Rig.NONE ? Rig.NONE : rig.parts.box.size(axis) + rig.firstParts[joint];
    }
}
