package dev.karakuri.formats;

import dev.karakuri.clip.Animation;
import dev.karakuri.formats.internal.HumanoidHints;
import dev.karakuri.retarget.HumanoidMap;
import dev.karakuri.rig.Rig3D;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An asset's humanoid map, which is made when it is first asked for. Threads that race here only make it twice. */
final class LazyHumanoid {
    final HumanoidHints hints;
    private final Rig3D rig;
    private final List<Animation> clips;
    private volatile @Nullable HumanoidMap made;

    /** The clips are searched for a stance if the rig has none. */
    LazyHumanoid(Rig3D rig, List<Animation> clips, HumanoidHints hints) {
        this.clips = List.copyOf(clips);
        this.rig = rig;
        this.hints = hints;
    }

    LazyHumanoid(HumanoidMap map) {
        this(map.rig(), List.of(), HumanoidHints.of(map));
        made = map;
    }

    HumanoidMap get() {
        HumanoidMap map = made;
        if (map != null) return map;
        map = hints.mapOf(rig);
        for (int clip = 0; clip < clips.size() && !map.hasStance(); clip++) map = map.withStance(clips.get(clip));
        made = map;
        return map;
    }

    LazyHumanoid carriedTo(Rig3D derived, List<Animation> clips) {
        return derived == rig ? this : new LazyHumanoid(derived, clips, hints.carriedTo(derived));
    }
}
