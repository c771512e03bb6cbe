package dev.karakuri.characters;

import dev.karakuri.characters.internal.CharacterState;
import dev.karakuri.characters.internal.Fingerprint;
import dev.karakuri.clip.Clip;
import dev.karakuri.internal.Release;
import dev.karakuri.internal.Require;
import dev.karakuri.mix.BlendSpace;
import dev.karakuri.mix.Mask;
import dev.karakuri.mix.Playback;
import dev.karakuri.mix.RootMotion;
import dev.karakuri.mix.internal.CompiledMachine;
import dev.karakuri.mix.machine.BoundMachine;
import dev.karakuri.motion.BoundMotion;
import dev.karakuri.motion.internal.Program;
import dev.karakuri.pose.internal.StateBuffer;
import dev.karakuri.pose.internal.StateReader;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.Rig3D;
import java.nio.ByteBuffer;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * The definitions that a game's characters use, which lets a {@link Snapshot} go to bytes and back on another machine.
 * Both ends must list equal definitions in the same order, and run the same release: other bytes are refused. So the
 * bytes are for a session, not for saved games. The folders of images may differ, and the code of a game's own moves
 * and modifiers cannot be compared.
 *
 * <p>Immutable: build it once and share it between threads. Encoding and decoding allocate.
 */
public final class Catalog {
    private static final int MAGIC = 0x4B4B5253;
    /** The magic, the fingerprint, the rig and three counts; and the check at the end. */
    private static final int FIXED_BYTES = Long.BYTES + 6 * Integer.BYTES;

    private final List<Object> definitions;
    private final Map<Object, Integer> indices = new HashMap<>();
    private final long fingerprint;

    private Catalog(Collection<Object> listed) {
        definitions = List.copyOf(listed);
        for (Object definition : definitions) indices.put(definition, indices.size());
        fingerprint = Fingerprint.of(Release.VERSION, definitions, this::indexOf);
    }

    /** Starts an empty catalog. */
    public static Builder builder() {
        return new Builder();
    }

    /**
     * Writes a snapshot as bytes.
     *
     * @throws IllegalArgumentException if it uses a definition that is not listed
     */
    public byte[] encode(Snapshot snapshot) {
        StateBuffer buffer = snapshot.buffer();
        ByteBuffer bytes =
                ByteBuffer.allocate((int) length(buffer.wordCount(), buffer.floatCount(), buffer.referenceCount()));
        bytes.putInt(MAGIC).putLong(fingerprint).putInt(indexOf(snapshot.rig()));
        bytes.putInt(buffer.wordCount()).putInt(buffer.floatCount()).putInt(buffer.referenceCount());
        for (int i = 0; i < buffer.wordCount(); i++) bytes.putLong(buffer.word(i));
        float[] floats = new float[buffer.floatCount()];
        buffer.floats(0, floats, floats.length);
        for (float number : floats) bytes.putFloat(number);
        for (int i = 0; i < buffer.referenceCount(); i++) bytes.putInt(indexOf(buffer.reference(i)));
        return bytes.putInt(check(bytes.array())).array();
    }

    /**
     * Reads bytes into a snapshot.
     *
     * @throws IllegalArgumentException if they are damaged, or from another catalog or release; the snapshot is unchanged
     */
    public void decode(byte[] encoded, Snapshot dest) {
        ByteBuffer bytes = ByteBuffer.wrap(encoded);
        if (encoded.length < FIXED_BYTES || bytes.getInt() != MAGIC)
            throw new IllegalArgumentException("these bytes are not a character's state");
        if (bytes.getInt(encoded.length - Integer.BYTES) != check(encoded))
            throw new IllegalArgumentException("the state is damaged or cut off");
        if (bytes.getLong() != fingerprint)
            throw new IllegalArgumentException(
                    "the state was made with another catalog, or another release than " + Release.VERSION);
        try {
            Rig rig = (Rig) definitions.get(bytes.getInt());
            StateBuffer buffer = bufferOf(bytes);
            // Trying it on a spare character shows that restoring it cannot fail halfway.
            CharacterState spare =
                    (CharacterState) (rig instanceof Rig2D flat ? Character2D.of(flat) : Character3D.of((Rig3D) rig));
            spare.restore(StateReader.ofReceived(buffer));
            spare.checkFinite();
            dest.set(rig, buffer);
        } catch (IllegalArgumentException | IndexOutOfBoundsException | ClassCastException impossible) {
            throw new IllegalArgumentException(
                    "the state is not one that a character can be in: " + impossible.getMessage(), impossible);
        }
    }

    private StateBuffer bufferOf(ByteBuffer bytes) {
        int words = bytes.getInt(), floatCount = bytes.getInt(), references = bytes.getInt();
        if ((words | floatCount | references) < 0 || length(words, floatCount, references) != bytes.limit()) {
            throw new IllegalArgumentException("its counts do not match its length");
        }
        StateBuffer buffer = new StateBuffer();
        for (int i = 0; i < words; i++) buffer.put(bytes.getLong());
        float[] floats = new float[floatCount];
        for (int i = 0; i < floatCount; i++) floats[i] = Require.finite("a saved number", bytes.getFloat());
        buffer.put(floats, floatCount);
        for (int i = 0; i < references; i++) {
            int index = bytes.getInt();
            buffer.putDefinition(index == Rig.NONE ? null : definitions.get(index));
        }
        return buffer;
    }

    private static long length(long words, long floats, long references) {
        return FIXED_BYTES + words * Long.BYTES + floats * Float.BYTES + references * Integer.BYTES;
    }

    private static int check(byte[] bytes) {
        CRC32 crc = new CRC32();
        crc.update(bytes, 0, bytes.length - Integer.BYTES);
        return (int) crc.getValue();
    }

    private int indexOf(@Nullable Object definition) {
        if (definition == null) return Rig.NONE;
        Integer index = indices.get(definition);
        if (index == null)
            throw new IllegalArgumentException(
                    "the character uses " + Fingerprint.describe(definition) + ", which the catalog lacks");
        return index;
    }

    /** Gathers definitions. Each brings its rig along. For one thread at a time. */
    public static final class Builder {
        private final Set<Object> definitions = new LinkedHashSet<>();

        private Builder() {}

        /** Lists a rig. */
        public Builder add(Rig rig) {
            definitions.add(Objects.requireNonNull(rig, "rig"));
            return this;
        }

        /** Lists a clip, however it is played. */
        public Builder add(Clip clip) {
            return add(clip.rig(), clip);
        }

        /** Lists some clips, such as all of an asset's. */
        public Builder addAll(List<Clip> clips) {
            // Copying refuses a null before any clip is listed.
            List.copyOf(clips).forEach(this::add);
            return this;
        }

        /** Lists a blend space and its clips. */
        public Builder add(BlendSpace space) {
            return addAll(space.clips()).add(space.clips().get(0).rig(), space);
        }

        /** Lists a mask. */
        public Builder add(Mask mask) {
            return add(mask.rig(), mask);
        }

        /** Lists a state machine, with its clips, its blend spaces and its parameters. */
        public Builder add(BoundMachine machine) {
            for (Playback playback : ((CompiledMachine) machine).playbacks()) {
                BlendSpace space = playback.space();
                if (space == null) add(playback.clip());
                else add(space);
            }
            definitions.addAll(machine.stateMachine().parameters());
            return add(machine.rig(), machine);
        }

        /** Lists a root motion. */
        public Builder add(RootMotion rootMotion) {
            return add(rootMotion.rig(), rootMotion);
        }

        /** Lists a motion. */
        public Builder add(BoundMotion motion) {
            ((Program) motion).spawned().forEach(this::add);
            return add(motion.rig(), motion);
        }

        private Builder add(Rig rig, Object definition) {
            add(rig);
            definitions.add(definition);
            return this;
        }

        /** Makes the catalog. */
        public Catalog build() {
            return new Catalog(definitions);
        }
    }
}
