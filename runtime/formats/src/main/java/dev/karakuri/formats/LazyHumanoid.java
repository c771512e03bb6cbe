package dev.karakuri.formats;

import dev.karakuri.formats.internal.HumanoidHints;
import dev.karakuri.retarget.HumanoidMap;
import dev.karakuri.rig.Rig3D;
import org.jspecify.annotations.Nullable;

/** An asset's humanoid map, which is made when it is first asked for. Threads that race here only make it twice. */
final class LazyHumanoid {
    final HumanoidHints hints;
    private final Rig3D rig;
    private volatile @Nullable HumanoidMap made;

    LazyHumanoid(Rig3D rig, HumanoidHints hints) {
        this.rig = rig;
        this.hints = hints;
    }

    LazyHumanoid(HumanoidMap map) {
        this(map.rig(), HumanoidHints.of(map));
        made = map;
    }

    HumanoidMap get() {
        HumanoidMap map = made;
        if (map == null) made = map = hints.mapOf(rig);
        return map;
    }

    LazyHumanoid carriedTo(Rig3D derived) {
        return derived == rig ? this : new LazyHumanoid(derived, hints.carriedTo(derived));
    }
}
