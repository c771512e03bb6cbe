package dev.karakuri.characters.internal;

import dev.karakuri.math.internal.Vector3;
import dev.karakuri.pose.internal.StateBuffer;
import dev.karakuri.pose.internal.StateReader;
import dev.karakuri.pose.internal.StateVisitor;
import dev.karakuri.pose.internal.StateWriter;

/**
 * What a character that sweeps keeps of its last step: the state before it, and its length. That is enough to play the step again,
 * in pieces, on a replica. So a sweep sees all that the step did, and the character itself is only read.
 */
final class LastStep {
    final CharacterState replica;

    /** What the game has translated the character by since the step. */
    final Vector3 translated = new Vector3();

    /** Whether there is a step. There is none before the first update, or after a change of host or of rig. */
    boolean recorded;

    double seconds;

    /** The seconds from the last tick of the sampling clock to the step's start. */
    double phase;

    /** What the game translated the character by before the step, which is spread over it. */
    private final Vector3 slide = new Vector3();

    private final StateBuffer start = new StateBuffer();
    private final StateWriter writer = new StateWriter(start);
    private final StateReader reader = new StateReader(start, null);

    LastStep(CharacterState replica) {
        this.replica = replica;
    }

    void reset() {
        recorded = false;
        seconds = phase = 0;
        translated.set(0, 0, 0);
    }

    /** Notes a step that a character is about to take. */
    void record(CharacterState character, double dt) {
        phase = (phase + seconds) % SampleTimes.PERIOD;
        seconds = dt;
        slide.set(translated);
        keepStart(character);
        recorded = true;
    }

    private void keepStart(CharacterState character) {
        start.clear();
        character.declareWithSlots(writer);
    }

    private void loadStart() {
        reader.rewind();
        replica.frame.discard();
        replica.declareWithSlots(reader);
    }

    /** Puts the replica where the step began. */
    void rewind() {
        loadStart();
        slide(-1);
    }

    /** Moves the replica by a share of the game's translation. */
    void slide(double share) {
        replica.placement().translate(slide.x * share, slide.y * share, slide.z * share);
    }

    /** The start passes through the replica, so a reader checks it as it does any state. */
    void declare(StateVisitor state) {
        seconds = state.notNegative(seconds);
        phase = state.number(phase, 0, SampleTimes.PERIOD);
        declare(translated, state);
        // The start may hold clips that another rig lacks. Nothing follows it, so it can be left unread.
        recorded = state.flag(recorded) && state.mapping() == null;
        if (!recorded) return;
        declare(slide, state);
        if (state instanceof StateWriter) loadStart();
        else replica.frame.discard();
        replica.declareWithSlots(state);
        if (state instanceof StateReader) keepStart(replica);
    }

    private static void declare(Vector3 vector, StateVisitor state) {
        vector.set(state.distance(vector.x), state.distance(vector.y), state.distance(vector.z));
    }
}
