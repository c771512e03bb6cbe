package dev.karakuri.crowd;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.MatrixLayout;
import dev.karakuri.characters.internal.FlatCharacter;
import dev.karakuri.characters.internal.Palettes;
import dev.karakuri.internal.Require;
import dev.karakuri.pose.internal.Workspace;
import dev.karakuri.rig.internal.FlatRig3D;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Characters of any rigs that are updated together, which is faster than updating them one by one.
 *
 * <p>Members are numbered from 0. Threads may work on ranges that do not overlap, while nobody adds or removes; the
 * bits are the same on any number of threads. Only adding allocates.
 *
 * @param <C> the kind of character
 */
public final class Crowd<C extends AnimatedCharacter> {
    private final Map<C, Integer> indices = new HashMap<>();
    private final List<C> members = new ArrayList<>();

    /** Makes an empty crowd. */
    public Crowd() {}

    /** Adds a character at the end. Returns false if it was already a member. */
    public boolean add(C character) {
        if (indices.putIfAbsent(Objects.requireNonNull(character, "character"), members.size()) != null) return false;
        return members.add(character);
    }

    /** Removes a character, whose number the last member takes. Returns false if it was no member. */
    public boolean remove(C character) {
        Integer index = indices.remove(character);
        if (index == null) return false;
        C last = members.remove(members.size() - 1);
        if (index < members.size()) {
            members.set(index, last);
            indices.put(last, index);
        }
        return true;
    }

    /** Counts the members. */
    public int size() {
        return members.size();
    }

    /** Returns the member with this number. */
    public C get(int index) {
        return members.get(index);
    }

    /** Returns a member's number, or -1. */
    public int indexOf(C character) {
        Integer index = indices.get(character);
        return index == null ? -1 : index;
    }

    /** Updates every member on the calling thread. A negative or non-finite {@code dt} is refused. */
    public void update(double dt) {
        update(dt, 0, size());
    }

    /** Updates the members {@code from} up to {@code to}, as one job of an engine's own threads. */
    public void update(double dt, int from, int to) {
        FlatCharacter.checkedStep(dt);
        Objects.checkFromToIndex(from, to, size());
        if (from == to) return;
        Workspace workspace = member(from).workspace;
        for (int index = from; index < to; index++) member(index).update(dt, workspace);
    }

    /**
     * Writes one skin's palette of every member, for instanced drawing: member {@code i}'s starts at {@code offset + i *
     * stride} floats. A member with no such skin leaves its place as it was, and the buffer's position does not move.
     * If any palette is longer than the stride or does not fit, nothing is written.
     */
    public void palettes(int skin, MatrixLayout layout, FloatBuffer dest, int offset, int stride) {
        palettes(skin, layout, dest, offset, stride, 0, size());
    }

    /** Writes the same for the members {@code from} up to {@code to} alone, each in the same place. */
    public void palettes(int skin, MatrixLayout layout, FloatBuffer dest, int offset, int stride, int from, int to) {
        Objects.checkFromToIndex(from, to, size());
        Require.notNegative("skin", skin);
        for (int index = from; index < to; index++) {
            FlatRig3D rig = skinnedRig(index, skin);
            if (rig == null) continue;
            int length = Palettes.length(rig, skin, layout);
            if (length > stride) {
                throw new IllegalArgumentException(
                        "the stride is " + stride + " floats, but member " + index + "'s palette takes " + length);
            }
            Require.room(dest.limit(), offset, (long) index * stride + length);
        }
        for (int index = from; index < to; index++) {
            FlatRig3D rig = skinnedRig(index, skin);
            if (rig == null) continue;
            Palettes.write(
                    rig, member(index).world(), skin, layout, member(from).workspace, dest, offset + index * stride);
        }
    }

    private @Nullable FlatRig3D skinnedRig(int index, int skin) {
        return member(index).rig() instanceof FlatRig3D rig && skin < rig.skinMatrices.length ? rig : null;
    }

    private FlatCharacter member(int index) {
        return (FlatCharacter) members.get(index);
    }
}
