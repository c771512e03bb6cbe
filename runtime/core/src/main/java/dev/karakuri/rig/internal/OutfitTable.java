package dev.karakuri.rig.internal;

import dev.karakuri.internal.Names;
import dev.karakuri.rig.Outfit;
import dev.karakuri.rig.Rig;
import java.util.Arrays;
import java.util.List;

/** A 2D rig's outfits, with their names looked up. */
public final class OutfitTable {
    public final Names names;

    /** The rig with no outfit on. */
    public final ResolvedOutfits bare;

    final List<Outfit> list;
    private final PartTable parts;
    private final int jointCount;
    private final int[] targets;
    private final int[][] joints;
    private final int[][] constraints;

    OutfitTable(List<Outfit> outfits, PartTable parts, Names jointNames, ConstraintTable table) {
        list = List.copyOf(outfits);
        names = new Names("outfit", list.stream().map(Outfit::name).toList());
        this.parts = parts;
        jointCount = jointNames.size();
        targets = table.targets;
        joints = list.stream()
                .map(outfit -> indices(outfit, outfit.joints(), jointNames))
                .toArray(int[][]::new);
        constraints = list.stream()
                .map(outfit -> indices(outfit, outfit.constraints(), table.names))
                .toArray(int[][]::new);
        bare = newDress();
        dress(new int[0], 0, bare);
    }

    private static int[] indices(Outfit outfit, List<String> listed, Names names) {
        return listed.stream()
                .mapToInt(name -> names.referredBy(() -> "outfit \"" + outfit + "\" lists", name))
                .toArray();
    }

    public ResolvedOutfits newDress() {
        return new ResolvedOutfits(parts.slot(parts.count, 0), jointCount, targets.length);
    }

    /** Works out what some outfits come to. A later one covers an earlier. */
    public void dress(int[] worn, int count, ResolvedOutfits dest) {
        Arrays.fill(dest.pictures, Rig.NONE);
        parts.putPictures(Rig.NONE, dest.pictures);
        Arrays.fill(dest.idle, false);
        for (int outfit = 0; outfit < joints.length; outfit++) mark(outfit, true, dest);
        for (int i = 0; i < count; i++) {
            mark(worn[i], false, dest);
            parts.putPictures(worn[i], dest.pictures);
        }
        for (int part = 0; part < parts.count; part++) {
            if (dest.absentJoints[parts.joints[part]])
                Arrays.fill(dest.pictures, parts.slot(part, 0), parts.slot(part + 1, 0), Rig.NONE);
        }
        for (int i = 0; i < targets.length; i++)
            dest.idle[i] |= targets[i] != Rig.NONE && dest.absentJoints[targets[i]];
    }

    private void mark(int outfit, boolean absent, ResolvedOutfits dest) {
        for (int joint : joints[outfit]) dest.absentJoints[joint] = absent;
        for (int constraint : constraints[outfit]) dest.idle[constraint] = absent;
    }
}
