package dev.karakuri.studio.document;

import dev.karakuri.clip.Track;
import dev.karakuri.mix.machine.Flag;
import dev.karakuri.rig.Constraint;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.Rig3D;
import dev.karakuri.rig.RigBuilder;
import java.lang.reflect.Field;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the gizmos of constraints share: they are named, replaced and removed alike. */
sealed interface ConstraintGizmo extends Gizmo
        permits CapsuleGizmo, Ik2DGizmo, Ik3DGizmo, Spring2DGizmo, Spring3DGizmo {
    Constraint<?> constraint();

    @Override
    default String name() {
        return constraint().name();
    }

    @Override
    default List<String> joints() {
        return Stream.concat(
                        constraint().joints().stream(),
                        Stream.ofNullable(constraint().target()))
                .toList();
    }

    /** The keys that clips have for it go too. Its target stays, since that is a joint like any other. */
    @Override
    default Document removed(Document document) {
        Predicate<Track> keysIt = track -> track.property().owner() == Property.Owner.CONSTRAINT
                && track.target().equals(name());
        return change(document, rig -> rig.removeConstraint(name()))
                .withAnimations(document.animations().stream()
                        .map(clip -> clip.tracks().stream().anyMatch(keysIt) ? RigEdits.without(clip, keysIt) : clip)
                        .toList());
    }

    default Field weight() {
        return amount("Weight", constraint().weight(), weight -> constraint().weight(weight));
    }

    static Field amount(String label, float value, Function<Float, Constraint<?>> changed) {
        return new Amount(label, value, (document, number) -> replace(document, changed.apply(number)));
    }

    static Field flag(String label, boolean value, Function<Boolean, Constraint<?>> changed) {
        return new Flag(label, value, (document, on) -> replace(document, changed.apply(on)));
    }

    static Document replace(Document document, Constraint<?> changed) {
        return change(document, rig -> rig.replaceConstraint(changed));
    }

    static Document change(Document document, Consumer<RigBuilder<?, ?>> change) {
        if (document.rig() instanceof Rig3D solid) {
            Rig3D.Builder builder = solid.toBuilder();
            change.accept(builder);
            return document.withRig(builder.build());
        }
        Rig2D.Builder builder = document.flat().toBuilder();
        change.accept(builder);
        return document.withRig(builder.build());
    }

    static String freeName(Document document, String wanted) {
        return RigEdits.freeName(
                wanted,
                document.rig().constraints().stream().map(Constraint::name).toList());
    }

    /** Names the joint's parent, or returns null. */
    static @Nullable String parentOf(Rig rig, String joint) {
        int parent = rig.parent(rig.joint(joint));
        return parent == Rig.NONE ? null : rig.jointNames().get(parent);
    }

    /** Names the root above a joint, or returns null for a root. A target hangs there, so that it stays put while the body moves. */
    static @Nullable String rootAbove(Rig rig, String joint) {
        String root = null;
        for (String above = parentOf(rig, joint); above != null; above = parentOf(rig, above)) root = above;
        return root;
    }
}
