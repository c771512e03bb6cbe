package dev.karakuri.characters.internal;

import org.jspecify.annotations.Nullable;

/** One character's place in the tree of attached characters. It is a linked list, so attaching allocates nothing. */
public final class Attachments {
    public @Nullable CharacterState host;
    /** The host's joint, and the depth among its parts. */
    public int joint;

    public float depth;
    /** The first of this character's attachments, which are sorted by depth. */
    public @Nullable CharacterState first;
    /** The host's next attachment. */
    public @Nullable CharacterState next;

    Attachments() {}

    /** The next character in a walk of all that hang from one, directly or not. */
    public @Nullable CharacterState nextBelow(CharacterState top) {
        if (first != null) return first;
        Attachments each = this;
        while (each.next == null && each.host != null && each.host != top) each = each.host.attachments;
        return each.next;
    }

    static void link(CharacterState host, CharacterState character, int joint, float depth) {
        for (CharacterState above = host; above != null; above = above.attachments.host) {
            if (above == character)
                throw new IllegalArgumentException("a character cannot hang from itself or from its own attachment");
        }
        unlink(character);
        Attachments own = character.attachments;
        own.host = host;
        own.joint = joint;
        own.depth = depth;
        Attachments before = null;
        own.next = host.attachments.first;
        while (own.next != null && own.next.attachments.depth <= depth) {
            before = own.next.attachments;
            own.next = before.next;
        }
        if (before == null) host.attachments.first = character;
        else before.next = character;
    }

    static void unlink(CharacterState character) {
        Attachments own = character.attachments;
        if (own.host == null) return;
        Attachments hosts = own.host.attachments;
        if (hosts.first == character) hosts.first = own.next;
        for (CharacterState each = hosts.first; each != null; each = each.attachments.next) {
            if (each.attachments.next == character) each.attachments.next = own.next;
        }
        own.host = null;
        own.next = null;
    }
}
