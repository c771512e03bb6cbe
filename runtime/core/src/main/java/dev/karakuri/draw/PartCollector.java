package dev.karakuri.draw;

import dev.karakuri.characters.internal.AppearanceState;
import dev.karakuri.characters.internal.CharacterState;
import dev.karakuri.characters.internal.CharacterState2D;
import dev.karakuri.characters.internal.Outlines;
import dev.karakuri.math.internal.Matrix2D;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.internal.CompiledPicture;
import dev.karakuri.rig.internal.CompiledRig2D;
import dev.karakuri.rig.internal.Vertices;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Turns a character and its attachments into entries, back to front. It keeps its own stack, so attachments may nest to
 * any depth, and it allocates only to grow.
 */
final class PartCollector {
    /** Past so many shifts, a radix sort is quicker than going on with an insertion sort. */
    private static final int FREE_SHIFTS = 512, SHIFTS_A_PART = 8;

    private final PictureTable pictures;
    private final Entries entries;
    private final TriangleCutter cutter;
    private final KeySorter sorter = new KeySorter();
    /** The visit of a character that hangs from none. */
    private final Visit top = new Visit(null);

    boolean clipping = true;

    /** How far the parts of one character have been added. There is one for each level of attachment, which is reused. */
    private static final class Visit {
        final @Nullable Visit host;
        final Clipper clipper = new Clipper();

        @Nullable
        Visit attachment;

        /** The parts back to front, where the pose's depths are not those at rest. */
        int[] order = {};

        boolean atRest;
        int place;
        int owner;
        float key;
        /** The first attachment that is still to come. */
        @Nullable
        CharacterState pending;

        Visit(@Nullable Visit host) {
            this.host = host;
        }

        Visit below() {
            if (attachment == null) attachment = new Visit(this);
            return attachment;
        }
    }

    PartCollector(PictureTable pictures, Entries entries) {
        this.pictures = pictures;
        this.entries = entries;
        cutter = new TriangleCutter(pictures, entries);
    }

    /** Adds a character under one key, or with NaN under its parts' depths. */
    void add(CharacterState2D character, boolean yUp, float key) {
        if (character.attachments.host != null) return;
        int first = entries.size();
        begin(top, character, key);
        for (Visit visit = top; visit != null; ) {
            CharacterState2D attached = addUpToAttachment(visit);
            if (attached == null) {
                visit = visit.host;
            } else {
                begin(visit.below(), attached, Float.isNaN(visit.key) ? attached.attachments.depth : visit.key);
                visit = visit.below();
            }
        }
        if (character.placement().yUp() != yUp)
            entries.turnOver(first, character.world()[Matrix2D.OY]);
    }

    private void begin(Visit visit, CharacterState2D character, float key) {
        CompiledRig2D rig = character.rig;
        float[] pose = character.poses.shown();
        int depths = rig.parts.depth, end = depths + rig.parts.count;
        visit.atRest = Arrays.equals(pose, depths, end, rig.rest(), depths, end);
        if (!visit.atRest) sortParts(visit, pictures.of(rig).restOrder, pose, depths);
        visit.place = 0;
        visit.clipper.begin();
        visit.owner = entries.addOwner(character);
        visit.key = key;
        visit.pending = character.attachments.deepest();
    }

    /** Adds parts until an attachment comes between them, and returns that; or null once the character is done. */
    private @Nullable CharacterState2D addUpToAttachment(Visit visit) {
        CharacterState2D character = (CharacterState2D) entries.announced(visit.owner);
        CompiledRig2D rig = character.rig;
        PictureTable.OfRig known = pictures.of(rig);
        float[] world = character.worldAfterHosts();
        float[] pose = character.poses.shown();
        int[] order = visit.atRest ? known.restOrder : visit.order;
        boolean clips = rig.parts.clips && clipping;
        for (int place = visit.place; place < rig.parts.count; place++) {
            int part = order[place];
            int picture = Outlines.drawn(character, pose, part);
            if (picture == Rig.NONE) {
                if (clips) visit.clipper.pass(character, pose, world, part);
                continue;
            }
            float depth = pose[rig.parts.depth + part];
            CharacterState2D attached = takeAttachmentBehind(depth, character, visit);
            if (attached != null) {
                visit.place = place;
                return attached;
            }
            CompiledPicture shown = rig.parts.pictures[picture];
            float key = Float.isNaN(visit.key) ? depth : visit.key;
            int at = entries.add(key, visit.owner, part, known.ids[picture], shown.floats);
            Vertices.write(rig, pose, world, part, shown, entries.floats, at + AppearanceState.COLOR_FLOATS);
            character.appearance.color(pose, part, shown, entries.floats, at);
            if (clips) visit.clipper.cut(part, cutter);
        }
        visit.place = rig.parts.count;
        return takeAttachmentBehind(Float.POSITIVE_INFINITY, character, visit);
    }

    /** Returns the next attachment that shows and lies behind a depth, or null. */
    private static @Nullable CharacterState2D takeAttachmentBehind(float depth, CharacterState2D host, Visit visit) {
        for (CharacterState each = visit.pending;
                each != null && each.attachments.depth < depth;
                each = visit.pending) {
            visit.pending = each.attachments.next;
            if (host.appearance.isVisible(each.attachments.joint)) return (CharacterState2D) each;
        }
        return null;
    }

    /** Sorts by depth and then by index. */
    private void sortParts(Visit visit, int[] restOrder, float[] pose, int depths) {
        int count = restOrder.length;
        if (visit.order.length < count) visit.order = new int[count];
        if (!sortByInsertion(restOrder, pose, depths, visit.order))
            System.arraycopy(sorter.sort(pose, depths, count), 0, visit.order, 0, count);
    }

    /** This has next to nothing to do for a pose near its rest order. For one far from it, it gives up and says so. */
    private static boolean sortByInsertion(int[] restOrder, float[] pose, int depths, int[] order) {
        int shiftsLeft = FREE_SHIFTS + SHIFTS_A_PART * restOrder.length;
        for (int i = 0; i < restOrder.length; i++) {
            int part = restOrder[i];
            float depth = pose[depths + part];
            int place = i;
            for (; place > 0; place--) {
                int other = order[place - 1];
                if (pose[depths + other] < depth || (pose[depths + other] == depth && other < part)) break;
                order[place] = other;
            }
            order[place] = part;
            shiftsLeft -= i - place;
            if (shiftsLeft < 0) return false;
        }
        return true;
    }
}
