package dev.karakuri.characters.internal;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One character's place in the tree of attached characters. It is a linked list, so attaching allocates nothing. */
public final class Attachments {
    public @Nullable CharacterState host;

    /** The host's joint, and the depth among its parts. */
    public int joint;

    public float depth;

    /** The host's next attachment. */
    public @Nullable CharacterState next;

    /** The seconds that passed for this character in the step that is under way, which its attachments take on. */
    double seconds;

    private @Nullable CharacterState previous;
    private @Nullable CharacterState first;
    private @Nullable CharacterState last;
    private boolean outOfOrder;

    Attachments() {}

    public boolean isEmpty() {
        return first == null;
    }

    /** The first of this character's attachments by depth. Those of equal depth stay in the order of attaching. */
    public @Nullable CharacterState deepest() {
        if (outOfOrder && first != null) {
            int count = 0;
            for (CharacterState each = first; each != null; each = each.attachments.next) count++;
            first = sorted(first, count);
            last = null;
            for (CharacterState each = first; each != null; each = each.attachments.next) {
                each.attachments.previous = last;
                last = each;
            }
        }
        outOfOrder = false;
        return first;
    }

    /** A merge sort of a list, which leaves the backward links to the caller. */
    private static CharacterState sorted(CharacterState list, int count) {
        if (count == 1) return list;
        CharacterState middle = list;
        for (int i = 1; i < count / 2; i++) middle = Objects.requireNonNull(middle.attachments.next);
        CharacterState rest = Objects.requireNonNull(middle.attachments.next);
        middle.attachments.next = null;
        CharacterState one = sorted(list, count / 2), other = sorted(rest, count - count / 2), head = null, tail = null;
        while (one != null && other != null) {
            CharacterState taken = other.attachments.depth < one.attachments.depth ? other : one;
            if (taken == one) one = one.attachments.next;
            else other = other.attachments.next;
            if (tail == null) head = taken;
            else tail.attachments.next = taken;
            tail = taken;
        }
        Objects.requireNonNull(tail).attachments.next = one == null ? other : one;
        return Objects.requireNonNull(head);
    }

    /** The next character in a walk from one through all that hang from it, directly or not. Hosts come first. */
    public @Nullable CharacterState nextBelow(CharacterState top) {
        return first != null ? first : nextPast(top);
    }

    /** The same, but leaving out all that hang from this one. */
    @Nullable
    CharacterState nextPast(CharacterState top) {
        Attachments each = this;
        while (each != top.attachments && each.next == null && each.host != null) each = each.host.attachments;
        return each == top.attachments ? null : each.next;
    }

    static void link(CharacterState host, CharacterState character, int joint, float depth) {
        // Each step up from the host is matched by one below the character, so this costs the lesser of the two walks.
        for (CharacterState above = host, below = character;
                above != null && below != null;
                above = above.attachments.host, below = below.attachments.nextBelow(character)) {
            if (above == character)
                throw new IllegalArgumentException("a character cannot hang from itself or from its own attachment");
        }
        unlink(character);
        Attachments own = character.attachments, hosts = host.attachments;
        own.host = host;
        own.joint = joint;
        own.depth = depth;
        own.previous = hosts.last;
        if (hosts.last == null) {
            hosts.first = character;
        } else {
            hosts.last.attachments.next = character;
            hosts.outOfOrder |= depth < hosts.last.attachments.depth;
        }
        hosts.last = character;
    }

    static void unlink(CharacterState character) {
        Attachments own = character.attachments;
        if (own.host == null) return;
        if (own.previous == null) own.host.attachments.first = own.next;
        else own.previous.attachments.next = own.next;
        if (own.next == null) own.host.attachments.last = own.previous;
        else own.next.attachments.previous = own.previous;
        own.host = null;
        own.next = null;
        own.previous = null;
    }
}
