package dev.karakuri.spec.arbitrary;

import dev.karakuri.characters.Catalog;
import dev.karakuri.clip.Clip;
import dev.karakuri.formats.Asset;
import dev.karakuri.formats.Asset2D;
import dev.karakuri.mix.BlendSpace;
import dev.karakuri.mix.RootMotion;
import dev.karakuri.mix.machine.BoundMachine;
import dev.karakuri.motion.BoundMotion;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The definitions that the characters of one scene share. A call that needs another kind defines it here. */
public final class Repertoire {
    private final Asset asset;
    private final List<BoundMotion> motions;
    private final Map<List<Object>, Object> defined = new HashMap<>();
    private final Catalog.Builder catalog = Catalog.builder();

    public Repertoire(Asset asset) {
        this.asset = asset;
        motions = asset instanceof Asset2D flat ? flat.motions() : List.of();
        catalog.addAll(asset.clips());
        motions.forEach(catalog::add);
    }

    public Rig rig() {
        return asset.rig();
    }

    public Actor newActor() {
        return new Actor(this, asset.newCharacter(), false);
    }

    /** Makes an actor that is the mirror image of a new one, down to the facing that its baseline returns it to. */
    public Actor newReflectedActor() {
        Actor actor = new Actor(this, asset.newCharacter(), true);
        actor.character().placement().setMirrored(true);
        actor.if2D(flat -> flat.baseline().capture());
        return actor;
    }

    public Clip clip(int pick) {
        return Values.picked(asset.clips(), pick);
    }

    BoundMotion motion(int pick) {
        return Values.picked(motions, pick);
    }

    /** The first two clips, at 0 and at 1. */
    BlendSpace space() {
        BlendSpace first = BlendSpace.of(clip(0), 0);
        return define(
                List.of("space"),
                () -> asset.clips().size() == 1 ? first : first.and(clip(1), 1),
                Catalog.Builder::add);
    }

    public BoundMachine machine(MachineSketch sketch) {
        return define(
                List.of("machine", sketch),
                () -> sketch.build(asset.clips().size()).bind(asset),
                Catalog.Builder::add);
    }

    /** Returns null where the root is pinned and y points up, which is refused. */
    public @Nullable RootMotion rootMotion() {
        if (rig() instanceof Rig2D flat && flat.restJoint(0).pinned() && flat.yUp()) return null;
        return define(
                List.of("root motion"),
                () -> RootMotion.of(rig(), 0, RootMotion.Axis.X, RootMotion.Axis.HEADING),
                Catalog.Builder::add);
    }

    /** Makes a definition once for all characters that ask with an equal key, and enters it in the catalog. */
    @SuppressWarnings("unchecked") // A key begins with the kind of its definition.
    <T> T define(List<Object> key, Supplier<T> make, BiConsumer<Catalog.Builder, T> enter) {
        if (!defined.containsKey(key)) {
            T definition = make.get();
            enter.accept(catalog, definition);
            defined.put(key, definition);
        }
        return (T) defined.get(key);
    }

    /** A catalog of all that has been defined so far. */
    public Catalog catalog() {
        return catalog.build();
    }
}
