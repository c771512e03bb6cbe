package dev.karakuri.characters;

import dev.karakuri.characters.internal.CharacterState;
import dev.karakuri.pose.internal.StateBuffer;
import dev.karakuri.pose.internal.StateReader;
import dev.karakuri.pose.internal.StateWriter;
import dev.karakuri.rig.Rig;
import org.jspecify.annotations.Nullable;

/**
 * All of one character's lasting state, for rollback: its placement, its poses, its mixer and its motions. A character
 * that is restored goes on with the same bits, events and travel. An attachment is a character of its own, to be saved
 * by itself, and so is a {@code Walker}; who is attached to whom is the game's to keep.
 *
 * <p>Reuse it: saving and restoring allocate only while the snapshot or the character grows. For one thread at a time.
 */
public final class Snapshot {
    private StateBuffer buffer = new StateBuffer();
    private StateWriter writer = new StateWriter(buffer);
    private StateReader reader = new StateReader(buffer, null);
    private @Nullable Rig rig;

    /** Makes a snapshot that holds nothing yet. */
    public Snapshot() {}

    /** Replaces the contents with a character's state. */
    public void save(AnimatedCharacter character) {
        buffer.clear();
        ((CharacterState) character).save(writer);
        rig = character.rig();
    }

    /**
     * Puts a character of the same rig in the saved state. Its world transforms can be read at once, and events that it
     * had not handed over are discarded. Its layers keep their places, so a {@code Layer} that was added before the
     * save stays good; one that was added after it is gone, and must be added again.
     */
    public void restore(AnimatedCharacter character) {
        if (character.rig() != rig())
            throw new IllegalArgumentException("the snapshot is of a character of another rig");
        reader.rewind();
        ((CharacterState) character).restore(reader);
    }

    /**
     * Returns the rig of the character that was saved, which a server needs to know of a state that it has decoded.
     *
     * @throws IllegalStateException if nothing has been saved
     */
    public Rig rig() {
        if (rig == null) throw new IllegalStateException("nothing has been saved in the snapshot");
        return rig;
    }

    StateBuffer buffer() {
        return buffer;
    }

    void set(Rig rig, StateBuffer buffer) {
        this.rig = rig;
        this.buffer = buffer;
        writer = new StateWriter(buffer);
        reader = new StateReader(buffer, null);
    }
}
