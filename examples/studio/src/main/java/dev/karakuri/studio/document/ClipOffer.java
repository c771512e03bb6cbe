package dev.karakuri.studio.document;

import dev.karakuri.clip.Animation;
import dev.karakuri.formats.Asset;
import dev.karakuri.formats.Asset3D;
import dev.karakuri.retarget.Retargeter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The clips of another humanoid, which can be retargeted to a document's model. */
public final class ClipOffer {
    private final Asset3D source;
    private final Retargeter retargeter;

    private ClipOffer(Asset3D source, Retargeter retargeter) {
        this.source = source;
        this.retargeter = retargeter;
    }

    /** Makes an offer if both are humanoids, and the other has clips. */
    public static Optional<ClipOffer> of(Document document, Asset other) {
        if (!(document.origin() instanceof Asset3D target)
                || !(other instanceof Asset3D source)
                || other.clips().isEmpty()) return Optional.empty();
        try {
            return Optional.of(new ClipOffer(source, Retargeter.between(source.humanoid(), target.humanoid())));
        } catch (IllegalArgumentException noHumanoid) {
            return Optional.empty();
        }
    }

    public List<String> names() {
        return source.clipNames();
    }

    /** Retargets some of the clips, which can take a while. */
    public List<Animation> retarget(List<String> names) {
        return names.stream().map(source::animation).map(retargeter::apply).toList();
    }

    /** Adds clips after a document's own, with a number after any name that is taken. */
    public static Document add(Document document, List<Animation> clips) {
        List<Animation> all = new ArrayList<>(document.animations());
        Set<String> taken = all.stream().map(Animation::name).collect(Collectors.toCollection(HashSet::new));
        for (Animation clip : clips) {
            String name = clip.name();
            for (int number = 2; !taken.add(name); number++) name = clip.name() + " " + number;
            all.add(clip.toBuilder().name(name).build());
        }
        return document.withAnimations(all);
    }
}
