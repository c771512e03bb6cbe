package dev.karakuri.studio.document;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.rig.Constraint;
import dev.karakuri.rig.HitShape3D;
import dev.karakuri.rig.Ik2D;
import dev.karakuri.rig.Ik3D;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.Spring2D;
import dev.karakuri.rig.Spring3D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A hit shape, an IK constraint or a spring, as it is shown and dragged on the stage. It is a view of one version of a rig, so its
 * edits are for the document that it was found in. Points are in the world of the character on the stage; in 2D their z is 0.
 */
public sealed interface Gizmo permits PolygonGizmo, ConstraintGizmo {
    /** The handle that stands for the whole of a hit shape. */
    int BODY = -1;

    /** What can be made. */
    enum Kind {
        HIT_SHAPE("Hit shape"),
        IK("IK target"),
        SPRING("Spring");

        private final String label;

        Kind(String label) {
            this.label = label;
        }

        /** Returns what the studio calls it. */
        public String label() {
            return label;
        }
    }

    /** A setting, with the edit that changes it. */
    sealed interface Field {}

    /** A setting that is a number. */
    record Amount(String label, float value, BiFunction<Document, Float, Document> edit) implements Field {}

    /** A setting that is on or off. */
    record Flag(String label, boolean value, BiFunction<Document, Boolean, Document> edit) implements Field {}

    /** A setting that is a name, or empty. */
    record Text(String label, String value, BiFunction<Document, String, Document> edit) implements Field {}

    /** Tells which of the three it is. */
    Kind kind();

    /** Returns the name of its part or constraint, by which a game finds it. */
    String name();

    /** Lists the joints that it belongs to. */
    List<String> joints();

    /** Lists the points by which it is dragged. A 2D hit shape's are its corners. {@code right} is the viewer's, and of length 1. */
    List<Vector3f> handles(AnimatedCharacter shown, Vector3fc right);

    /** Moves a handle, or the {@link #BODY}, by a distance in the world. */
    Document dragged(Document document, AnimatedCharacter shown, Vector3fc right, int handle, Vector3fc by);

    /** Lists its main settings. */
    List<Field> fields();

    /** Takes it out of the document. */
    Document removed(Document document);

    /** Tells whether the other is this one, perhaps in another version of the rig. */
    default boolean isSameAs(Gizmo other) {
        return getClass() == other.getClass() && name().equals(other.name());
    }

    /** Lists all that a rig has. */
    static List<Gizmo> allOf(Rig rig) {
        List<Gizmo> all = new ArrayList<>();
        if (rig instanceof Rig2D flat)
            flat.parts().forEach(part -> PolygonGizmo.of(part).ifPresent(all::add));
        for (Constraint<?> constraint : rig.constraints()) {
            if (constraint instanceof HitShape3D shape) all.add(new CapsuleGizmo(shape));
            else if (constraint instanceof Ik2D ik) all.add(new Ik2DGizmo(ik));
            else if (constraint instanceof Ik3D ik) all.add(new Ik3DGizmo(ik));
            else if (constraint instanceof Spring2D spring) all.add(new Spring2DGizmo(spring));
            else if (constraint instanceof Spring3D spring) all.add(new Spring3DGizmo(spring));
        }
        return all;
    }

    /** Lists those that belong to a joint. */
    static List<Gizmo> on(Rig rig, String joint) {
        return allOf(rig).stream()
                .filter(gizmo -> gizmo.joints().contains(joint))
                .toList();
    }

    /**
     * Makes one on a joint, sized for it.
     *
     * @throws IllegalArgumentException if the joint cannot have one
     */
    static Document add(Document document, Kind kind, String joint) {
        boolean flat = document.rig() instanceof Rig2D;
        return switch (kind) {
            case HIT_SHAPE -> flat ? PolygonGizmo.add(document, joint) : CapsuleGizmo.add(document, joint);
            case IK -> flat ? Ik2DGizmo.add(document, joint) : Ik3DGizmo.add(document, joint);
            case SPRING -> flat ? Spring2DGizmo.add(document, joint) : Spring3DGizmo.add(document, joint);
        };
    }
}
