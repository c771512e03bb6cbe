package dev.karakuri.studio.render;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.rig.Aim3D;
import dev.karakuri.rig.DrivenPose;
import dev.karakuri.rig.Follow2D;
import dev.karakuri.rig.Ik2D;
import dev.karakuri.rig.Ik3D;
import dev.karakuri.rig.Rig;
import java.util.Set;
import java.util.function.DoubleConsumer;

/** Cuts a time into the updates that a game would make, where a rig has modifiers that remember and so must see the way as well as its end. */
public final class Pace {
    /** Of a longer time only the last minute is taken tick by tick, by when any spring has forgotten the rest. */
    private static final int MOST_TICKS = 60 * AnimatedCharacter.TICKS_PER_SECOND;

    private static final Set<Class<?>> FORGETFUL =
            Set.of(Ik2D.class, Follow2D.class, Ik3D.class, Aim3D.class, DrivenPose.class);

    private Pace() {}

    /** Returns an update that takes any time, made of one that takes a step. */
    public static DoubleConsumer of(Rig rig, DoubleConsumer update) {
        if (!remembers(rig)) return update;
        return seconds -> {
            double ticked = Math.min(seconds, MOST_TICKS * AnimatedCharacter.TICK);
            update.accept(seconds - ticked);
            long steps = Math.max(1, Math.round(ticked / AnimatedCharacter.TICK));
            for (long step = 0; step < steps; step++) update.accept(ticked / steps);
        };
    }

    static boolean remembers(Rig rig) {
        return !rig.constraints().stream().allMatch(constraint -> FORGETFUL.contains(constraint.getClass()));
    }
}
