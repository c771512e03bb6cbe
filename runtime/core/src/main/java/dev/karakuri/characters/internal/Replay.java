package dev.karakuri.characters.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plays a character's last step again on its replica, with its hosts', and keeps the paths of its hit shapes until they are outdated. */
final class Replay {
    private final CharacterState character;
    private final ShapePath[] paths;
    private final SampleTimes times = new SampleTimes();

    /** The character's step and then each host's, during a replay. */
    private final List<LastStep> steps = new ArrayList<>();

    private boolean current;

    Replay(CharacterState character, int shapes) {
        this.character = character;
        paths = Stream.generate(ShapePath::new).limit(shapes).toArray(ShapePath[]::new);
    }

    void outdate() {
        current = false;
    }

    /** A shape's path, or null if there is no step to replay. */
    @Nullable
    ShapePath path(int shape) {
        if (!current) {
            try {
                if (!gatherSteps()) return null;
                sample();
                current = true;
            } finally {
                // A host's replica serves its other attachments too.
                for (int i = 0; i < steps.size(); i++) steps.get(i).replica.detach();
                steps.clear();
            }
        }
        return paths[shape];
    }

    /** Hangs the replicas together as the characters are, and tells whether each has a step. */
    private boolean gatherSteps() {
        boolean recorded = true;
        for (CharacterState each = character, below = null; each != null; below = each, each = each.attachments.host) {
            LastStep step = each.hits == null ? null : each.hits.step;
            if (step == null)
                throw new IllegalStateException(
                        "a character that sweeps hangs from one that does not; call hitShapes().setSweeping(true) on each of its hosts");
            if (below != null) step.replica.hang(steps.get(steps.size() - 1).replica, below.attachments.joint, 0);
            steps.add(step);
            recorded &= step.recorded;
        }
        return recorded;
    }

    private void sample() {
        LastStep own = steps.get(0);
        CharacterState top = steps.get(steps.size() - 1).replica;
        findTimes(own, top);
        rewind();
        for (ShapePath path : paths) path.clear();
        boolean wasMirrored = false;
        for (int sample = 0; sample < times.count(); sample++) {
            for (int i = 0; i < steps.size(); i++) steps.get(i).slide(times.span(sample));
            top.update(own.seconds * times.span(sample));
            boolean jumped = times.followsCut(sample) || isMirrored() != wasMirrored;
            wasMirrored = isMirrored();
            for (int shape = 0; shape < paths.length; shape++)
                own.replica.hits().place(shape, paths[shape].add(times.get(sample), jumped));
        }
    }

    /** Takes the step whole, to learn when its events come. */
    private void findTimes(LastStep own, CharacterState top) {
        times.begin(own.phase, own.seconds);
        rewind();
        top.advance(own.seconds);
        for (int i = 0; i < steps.size(); i++) {
            CharacterState replica = steps.get(i).replica;
            for (int event = 0; event < replica.events.size(); event++)
                times.cutAt(replica.events.moment(event) / replica.attachments.seconds);
        }
    }

    private void rewind() {
        for (int i = 0; i < steps.size(); i++) steps.get(i).rewind();
    }

    /** A motion can turn a character round within a step, with no event. */
    private boolean isMirrored() {
        boolean mirrored = false;
        for (int i = 0; i < steps.size(); i++)
            mirrored ^= steps.get(i).replica.placement().mirrored();
        return mirrored;
    }
}
