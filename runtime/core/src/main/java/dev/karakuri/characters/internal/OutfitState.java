package dev.karakuri.characters.internal;

import dev.karakuri.characters.Outfits;
import dev.karakuri.internal.Names;
import dev.karakuri.internal.Require;
import dev.karakuri.pose.internal.RigMapping;
import dev.karakuri.pose.internal.StateVisitor;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.internal.CompiledRig2D;
import dev.karakuri.rig.internal.OutfitTable;
import dev.karakuri.rig.internal.ResolvedOutfits;

/** The outfits that a character wears, innermost first, and what they come to. */
public final class OutfitState implements Outfits {
    private static final int[] NONE = {};

    ResolvedOutfits dress;
    private final OutfitTable table;
    private int[] worn = NONE;
    private int count;

    OutfitState(OutfitTable table) {
        this.table = table;
        dress = table.bare;
    }

    @Override
    public void wear(int outfit) {
        putOn(outfit);
        redress();
    }

    private void putOn(int outfit) {
        remove(outfit);
        if (worn == NONE) {
            worn = new int[table.names.size()];
            dress = table.newDress();
        }
        worn[count++] = outfit;
    }

    @Override
    public void takeOff(int outfit) {
        remove(outfit);
        redress();
    }

    private void remove(int outfit) {
        int place = placeOf(outfit);
        if (place < count) System.arraycopy(worn, place + 1, worn, place, --count - place);
    }

    @Override
    public void takeOffAll() {
        count = 0;
        redress();
    }

    @Override
    public boolean isWorn(int outfit) {
        return placeOf(outfit) < count;
    }

    private int placeOf(int outfit) {
        Require.index("outfit", outfit, table.names.size());
        int place = 0;
        while (place < count && worn[place] != outfit) place++;
        return place;
    }

    private void redress() {
        if (worn != NONE) table.dress(worn, count, dress);
    }

    void declare(StateVisitor state) {
        RigMapping mapping = state.mapping();
        Names names = mapping == null ? table.names : ((CompiledRig2D) mapping.from).outfits.names;
        int visited = state.count(count, names.size());
        count = 0;
        for (int place = 0; place < visited; place++) {
            int outfit = state.count(place < worn.length ? worn[place] : 0, names.size() - 1);
            if (mapping != null) outfit = table.names.find(names.get(outfit));
            if (outfit != Rig.NONE) putOn(outfit);
        }
        redress();
    }
}
