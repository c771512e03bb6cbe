package dev.karakuri.characters.internal;

import dev.karakuri.internal.Checksum;
import dev.karakuri.pose.internal.StateBuffer;
import dev.karakuri.pose.internal.StateWriter;
import java.util.Map;
import java.util.WeakHashMap;

/** Hashes what a character declares as its state. Its fields are one thread's scratch. */
final class StateHasher {
    private final StateBuffer buffer = new StateBuffer();
    private final StateWriter writer = new StateWriter(buffer);

    /** A definition counts by its contents, which are the same on another machine and take long to hash. */
    private final Map<Object, Long> fingerprints = new WeakHashMap<>();

    long hash(CharacterState character) {
        character.declare(writer);
        long sum = Checksum.START;
        for (int i = 0; i < buffer.wordCount(); i++) sum = Checksum.of(sum, buffer.word(i));
        for (int i = 0; i < buffer.floatCount(); i++) sum = Checksum.of(sum, Float.floatToIntBits(buffer.number(i)));
        for (int i = 0; i < buffer.referenceCount(); i++) {
            Object definition = buffer.reference(i);
            sum = Checksum.of(sum, definition == null ? 0 : fingerprints.computeIfAbsent(definition, Fingerprint::of));
        }
        buffer.clear();
        return sum;
    }
}
