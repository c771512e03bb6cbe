package dev.karakuri.motion;

/**
 * What one move does to characters of one rig. All of them share it, on any thread, so it must keep no state: what it
 * needs to remember goes in the slots that each character keeps for it, which are copied and saved with the character.
 */
@FunctionalInterface
public interface MoveBehavior {
    /** Counts the floats to keep for this move. */
    default int slots() {
        return 0;
    }

    /** Does the move's instant work, and notes what it needs of the pose. The slots are 0 before it. */
    default void start(MoveContext context) {}

    /**
     * Does part of the move's work. It is never called for a move of no length.
     *
     * @param ticks how much: the motion's speed, or less at either end of the move
     */
    void step(MoveContext context, float ticks);

    /**
     * Gives back what the move only borrowed, when its motion is {@linkplain Motions#cancel cancelled}. It is called, latest
     * first, for each move that has started in the motion's present pass; {@link MoveContext#elapsed} tells whether it has
     * finished. It runs within the game's call, not in an update, so drain any event that it fires before the next one.
     */
    default void cancel(MoveContext context) {}
}
