package dev.karakuri.crowd;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.MatrixLayout;
import dev.karakuri.characters.internal.CharacterState;
import dev.karakuri.characters.internal.Palettes;
import dev.karakuri.characters.internal.Workspace;
import dev.karakuri.internal.Require;
import dev.karakuri.math.internal.Matrix3D;
import dev.karakuri.rig.internal.CompiledRig3D;
import java.nio.FloatBuffer;
import java.nio.ReadOnlyBufferException;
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
 * bits are the same on any number of threads. A member that is attached to another is updated in its host's range, so
 * read it only once all ranges are done. It allocates only to grow.
 *
 * @param <C> the kind of character
 */
public final class Crowd<C extends AnimatedCharacter> {

    private static final int PREFETCHED = 8;

    private final Map<AnimatedCharacter, Integer> indices = new HashMap<>();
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
        CharacterState.checkedStep(dt);
        Objects.checkFromToIndex(from, to, size());
        Workspace workspace = Workspace.ofThread();
        for (int index = from; index < to; index++)
            nextToUpdate(index, to, workspace).update(dt, workspace);
    }

    /**
     * Saves most of the work for a crowd that is far away. Every member's time advances, so events and travel stay exact; but
     * only one in {@code turns} is posed and solved, and the others' world transforms stay as they were. That stutters, which
     * {@link AnimatedCharacter#setPoseInterval} does not.
     *
     * @param frame a number that grows by one with each call, which says whose turn it is
     */
    public void updateInTurns(double dt, int turns, long frame) {
        updateInTurns(dt, turns, frame, 0, size());
    }

    /** Does the same for the members {@code from} up to {@code to} alone. */
    public void updateInTurns(double dt, int turns, long frame, int from, int to) {
        CharacterState.checkedStep(dt);
        Objects.checkFromToIndex(from, to, size());
        int first = Math.floorMod(frame, Require.between("turns", turns, 1, Integer.MAX_VALUE));
        Workspace workspace = Workspace.ofThread();
        for (int index = from; index < to; index++) {
            CharacterState member = member(index);
            if (index % turns == first) member.update(dt, workspace);
            else member.advance(dt);
        }
    }

    /**
     * Updates every member and writes its world matrices, as {@link AnimatedCharacter#worlds} does: member {@code i}'s
     * start at {@code offset + i * stride}. This is the fastest way to animate a crowd, since a member's own copy of
     * its pose and its matrices is written only if it is read. Reading it gives the same bits as after {@link #update}.
     *
     * <p>A member that is attached to another is written along with that one; one whose host is no member is not
     * written. If any member's matrices are longer than the stride or do not fit, nothing changes.
     */
    public void updateWorlds(double dt, float[] dest, int offset, int stride) {
        updateWorlds(dt, dest, offset, stride, 0, size());
    }

    /** Does the same for the members {@code from} up to {@code to} alone, each in the same place. */
    public void updateWorlds(double dt, float[] dest, int offset, int stride, int from, int to) {
        CharacterState.checkedStep(dt);
        Objects.checkFromToIndex(from, to, size());
        for (int index = from; index < to; index++) {
            CharacterState member = member(index);
            checkPlace(index, member.jointFloats(), dest.length, offset, stride);
            for (int rider = nextRider(member, index); rider >= 0; rider = nextRider(member, rider))
                checkPlace(rider, member(rider).jointFloats(), dest.length, offset, stride);
        }
        Workspace workspace = Workspace.ofThread();
        for (int index = from; index < to; index++) {
            CharacterState member = nextToUpdate(index, to, workspace);
            if (member.attachments.host != null) continue;
            member.updateInto(dt, dest, offset + index * stride, workspace);
            for (int rider = nextRider(member, index); rider >= 0; rider = nextRider(member, rider))
                member(rider).worlds(dest, offset + rider * stride);
        }
    }

    /** Updates every member as {@link #updateWorlds} does, but writes what {@link #palettes} does. */
    public void updatePalettes(double dt, int skin, MatrixLayout layout, FloatBuffer dest, int offset, int stride) {
        updatePalettes(dt, skin, layout, dest, offset, stride, 0, size());
    }

    /** Does the same for the members {@code from} up to {@code to} alone, each in the same place. */
    public void updatePalettes(
            double dt, int skin, MatrixLayout layout, FloatBuffer dest, int offset, int stride, int from, int to) {
        CharacterState.checkedStep(dt);
        checkPalettes(skin, layout, dest, offset, stride, from, to);
        for (int index = from; index < to; index++) {
            for (int rider = nextRider(member(index), index); rider >= 0; rider = nextRider(member(index), rider))
                checkPalettes(skin, layout, dest, offset, stride, rider, rider + 1);
        }
        Workspace workspace = Workspace.ofThread();
        for (int index = from; index < to; index++) {
            CharacterState member = nextToUpdate(index, to, workspace);
            if (member.attachments.host != null) continue;
            float[] world = workspace.world(Matrix3D.SIZE + member.jointFloats());
            member.updateInto(dt, world, Matrix3D.SIZE, workspace);
            CompiledRig3D rig = skinnedRig(index, skin);
            if (rig != null) Palettes.write(rig, world, skin, layout, workspace, dest, offset + index * stride);
            for (int rider = nextRider(member, index); rider >= 0; rider = nextRider(member, rider))
                palettes(skin, layout, dest, offset, stride, rider, rider + 1);
        }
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
        checkPalettes(skin, layout, dest, offset, stride, from, to);
        Workspace workspace = Workspace.ofThread();
        for (int index = from; index < to; index++) {
            CompiledRig3D rig = skinnedRig(index, skin);
            if (rig != null)
                Palettes.write(rig, member(index).world(), skin, layout, workspace, dest, offset + index * stride);
        }
    }

    private void checkPalettes(
            int skin, MatrixLayout layout, FloatBuffer dest, int offset, int stride, int from, int to) {
        Objects.checkFromToIndex(from, to, size());
        Require.notNegative("skin", skin);
        Objects.requireNonNull(layout, "layout");
        if (dest.isReadOnly()) throw new ReadOnlyBufferException();
        for (int index = from; index < to; index++) {
            CompiledRig3D rig = skinnedRig(index, skin);
            if (rig != null) checkPlace(index, Palettes.length(rig, skin, layout), dest.limit(), offset, stride);
        }
    }

    private static void checkPlace(int member, int floats, int room, int offset, int stride) {
        if (floats > stride)
            throw new IllegalArgumentException(
                    "the stride is " + stride + " floats, but member " + member + " takes " + floats);
        Require.room(room, offset, (long) member * stride + floats);
    }

    private @Nullable CompiledRig3D skinnedRig(int index, int skin) {
        return member(index).rig() instanceof CompiledRig3D rig && skin < rig.skinMatrices.length ? rig : null;
    }

    /** The member that follows another among those that are updated along with a host, or -1. */
    private int nextRider(CharacterState host, int after) {
        if (host.attachments.host != null || host.attachments.isEmpty()) return -1;
        CharacterState each = member(after).attachments.nextBelow(host);
        for (; each != null; each = each.attachments.nextBelow(host)) {
            Integer index = indices.get(each);
            if (index != null) return index;
        }
        return -1;
    }

    private CharacterState member(int index) {
        return (CharacterState) members.get(index);
    }

    /**
     * Returns a member, and now and then reads ahead. A large crowd is not in the cache, and an update would wait for its
     * objects one after another; the processor fetches those of several members at once.
     */
    private CharacterState nextToUpdate(int index, int to, Workspace workspace) {
        if (index % PREFETCHED == 0) {
            double sum = 0;
            for (int ahead = index; ahead < Math.min(to, index + PREFETCHED); ahead++)
                sum += member(ahead).prefetch();
            workspace.prefetched = sum;
        }
        return member(index);
    }
}
