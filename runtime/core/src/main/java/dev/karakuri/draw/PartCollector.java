package dev.karakuri.draw;

import dev.karakuri.characters.internal.AppearanceState;
import dev.karakuri.characters.internal.CharacterState;
import dev.karakuri.characters.internal.CharacterState2D;
import dev.karakuri.characters.internal.Outlines;
import dev.karakuri.characters.internal.Vertices;
import dev.karakuri.math.internal.Matrix2D;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.internal.CompiledPicture;
import dev.karakuri.rig.internal.CompiledRig2D;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Turns a character and its attachments into entries, back to front. */
final class PartCollector {
    private final PictureTable pictures;
    private final Entries entries;
    /** A stack of parts in order: an attachment's go on top of its host's. */
    private int[] order = new int[0];

    PartCollector(PictureTable pictures, Entries entries) {
        this.pictures = pictures;
        this.entries = entries;
    }

    /** Adds a character under one key, or with NaN under its parts' depths. */
    void add(CharacterState2D character, boolean yUp, float key) {
        if (character.attachments.host != null) return;
        int first = entries.size();
        gather(character, key, 0);
        if (character.placement().yUp() != yUp)
            entries.turnOver(first, character.world()[Matrix2D.OY]);
    }

    private void gather(CharacterState2D character, float key, int bottom) {
        CompiledRig2D rig = character.rig;
        PictureTable.OfRig known = pictures.of(rig);
        float[] world = character.world();
        float[] pose = character.poses.local();
        int top = bottom + rig.parts.count;
        int depths = rig.parts.depth, end = depths + rig.parts.count;
        boolean atRest = Arrays.equals(pose, depths, end, rig.rest(), depths, end);
        if (!atRest) sortParts(known.restOrder, pose, depths, bottom);
        int owner = entries.addOwner(character);
        CharacterState attached = character.attachments.first;
        for (int place = bottom; place < top; place++) {
            int part = atRest ? known.restOrder[place - bottom] : order[place];
            int picture = Outlines.drawn(character, pose, part);
            if (picture == Rig.NONE) continue;
            float depth = pose[rig.parts.depth + part];
            if (attached != null) attached = gatherBehind(depth, character, attached, key, top);
            CompiledPicture shown = rig.parts.pictures[picture];
            int at = entries.add(Float.isNaN(key) ? depth : key, owner, part, known.ids[picture], shown.floats);
            Vertices.write(rig, pose, world, part, shown, entries.floats, at + AppearanceState.COLOR_FLOATS);
            character.appearance.color(pose, part, shown, entries.floats, at);
        }
        if (attached != null) gatherBehind(Float.POSITIVE_INFINITY, character, attached, key, top);
    }

    /** Gathers the attachments, from one on, that lie behind a depth. Returns the first that does not. */
    private @Nullable CharacterState gatherBehind(
            float depth, CharacterState2D host, CharacterState from, float key, int top) {
        CharacterState each = from;
        for (; each != null && each.attachments.depth < depth; each = each.attachments.next) {
            if (host.appearance.isVisible(each.attachments.joint))
                gather((CharacterState2D) each, Float.isNaN(key) ? each.attachments.depth : key, top);
        }
        return each;
    }

    /** An insertion sort by depth and then by index, which has next to nothing to do for a pose near its rest order. */
    private void sortParts(int[] restOrder, float[] pose, int depths, int bottom) {
        if (order.length < bottom + restOrder.length) order = Arrays.copyOf(order, 2 * (bottom + restOrder.length));
        for (int i = 0; i < restOrder.length; i++) {
            int part = restOrder[i];
            float depth = pose[depths + part];
            int place = bottom + i;
            for (; place > bottom; place--) {
                int other = order[place - 1];
                if (pose[depths + other] < depth || (pose[depths + other] == depth && other < part)) break;
                order[place] = other;
            }
            order[place] = part;
        }
    }
}
