package dev.karakuri.characters.internal;

import dev.karakuri.math.internal.PlacedShape;
import dev.karakuri.pose.internal.StateReader;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What the hit shapes of 2D and 3D characters share: the tests between characters, and sweeping.
 *
 * @param <S> the public face of the one or the other
 */
public abstract sealed class HitShapesView<S> permits HitShapesView2D, HitShapesView3D {
    /** The last step, while the character sweeps. */
    @Nullable
    LastStep step;

    /** Scratch for the two sides of a test, where they stand still. */
    final ShapePath ownStill = new ShapePath(), otherStill = new ShapePath();

    private final CharacterState character;

    /** The number of parts or constraints, any of which may be a hit shape. */
    private final int count;

    /** Made when the character first sweeps, and kept since a rollback may need them again. */
    private @Nullable LastStep spareStep;

    private @Nullable Replay replay;

    HitShapesView(CharacterState character, int count) {
        this.character = character;
        this.count = count;
    }

    /** Puts a shape where the last solve left it, or empties the destination if it is off or no hit shape. Returns the destination. */
    abstract PlacedShape place(int shape, PlacedShape dest);

    /** Refuses an index that cannot name a hit shape. */
    abstract int checked(int shape);

    abstract CharacterState newReplica();

    public final boolean isSweeping() {
        return step != null;
    }

    public final void setSweeping(boolean sweeping) {
        if (sweeping == isSweeping()) return;
        if (spareStep == null) spareStep = new LastStep(newReplica());
        spareStep.reset();
        step = sweeping ? spareStep : null;
        character.placement().translated = sweeping ? spareStep.translated : null;
        outdate();
    }

    final void beforeStep(double dt) {
        if (step != null) step.record(character, dt);
        if (replay != null) replay.outdate();
    }

    /** What the step itself moved the character by is not the game's doing. */
    final void afterStep() {
        if (step != null) step.translated.set(0, 0, 0);
    }

    /** Drops a step that was taken in another host's space. */
    final void forgetStep() {
        if (step == null) return;
        step.recorded = false;
        step.translated.set(0, 0, 0);
        outdate();
    }

    final void restore(StateReader reader) {
        setSweeping(true);
        Objects.requireNonNull(step).declare(reader);
        outdate();
    }

    /** Outdates the paths of the character, and of all that it carries. */
    private void outdate() {
        for (CharacterState each = character; each != null; each = each.attachments.nextBelow(character)) {
            Replay paths = each.hits == null ? null : each.hits.replay;
            if (paths != null) paths.outdate();
        }
    }

    /** A shape's path through the last step. With no such step it stands still, in some scratch. */
    private ShapePath path(int shape, ShapePath still) {
        if (step != null) {
            if (replay == null) replay = new Replay(character, count);
            ShapePath path = replay.path(shape);
            if (path != null) return path;
        }
        place(shape, still.still());
        return still;
    }

    final ShapePath swept(int shape) {
        if (step == null)
            throw new IllegalStateException(
                    "the character keeps no step to sweep; call hitShapes().setSweeping(true) before it is updated");
        return path(checked(shape), ownStill);
    }

    public final float timeOfImpact(int shape, S other, int otherShape) {
        HitShapesView<?> target = (HitShapesView<?>) other;
        return swept(shape).firstTouch(target.path(target.checked(otherShape), otherStill));
    }

    public final int sweep(int shape, S other, int[] dest) {
        HitShapesView<?> target = (HitShapesView<?>) other;
        ShapePath path = swept(shape);
        int found = 0;
        for (int each = 0; each < target.count; each++) {
            if ((target != this || each != shape) && path.firstTouch(target.path(each, otherStill)) != ShapePath.MISS)
                found = list(each, dest, found);
        }
        return found;
    }

    public final int overlapping(int shape, S other, int[] dest) {
        HitShapesView<?> target = (HitShapesView<?>) other;
        PlacedShape own = place(checked(shape), ownStill.still());
        int found = 0;
        for (int each = 0; each < target.count; each++) {
            if ((target != this || each != shape) && own.meets(target.place(each, otherStill.still())))
                found = list(each, dest, found);
        }
        return found;
    }

    private static int list(int shape, int[] dest, int found) {
        if (found < dest.length) dest[found] = shape;
        return found + 1;
    }
}
