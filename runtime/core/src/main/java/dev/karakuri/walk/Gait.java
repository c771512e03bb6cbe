package dev.karakuri.walk;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.karakuri.clip.Clip;
import dev.karakuri.clip.ClipLibrary;
import dev.karakuri.math.internal.Trig;
import dev.karakuri.mix.Playback;
import dev.karakuri.rig.Rig;
import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The clips that a {@link Walker} plays: one to stand and one to walk, for some or all facings. A facing with none takes
 * those nearest to the way that it goes, so a figure drawn only from the side keeps its side while it walks up.
 *
 * <p>Immutable: build it once and share it between characters and threads. Each setter returns a changed copy.
 */
@CheckReturnValue
public final class Gait {
    private static final double TIE = 1e-9;
    private static final double STICKY_COS = Trig.cos(Steering.STICKY_DEGREES);
    private static final double STICKY_SIN = Trig.sin(Steering.STICKY_DEGREES);

    private final Rig rig;
    private final @Nullable Side[] sides;
    private final double fade;

    /** Whether any side is a mirror image. Only then does a walker take charge of its character's mirror. */
    final boolean mirrors;

    /** One facing's clips, each to play from its start and to take over the phase. */
    record Side(Playback idle, Playback idleOn, Playback walk, Playback walkOn, boolean mirrored) {
        static Side of(Clip idle, Clip walk, double fade, boolean mirrored) {
            Playback standing = Playback.of(idle).looping().fadeIn(fade);
            Playback walking = Playback.of(walk).looping().fadeIn(fade);
            return new Side(standing, standing.keepingPhase(), walking, walking.keepingPhase(), mirrored);
        }

        Side remade(double fade, boolean mirrored) {
            return of(idle.clip(), walk.clip(), fade, mirrored);
        }
    }

    private Gait(Rig rig, @Nullable Side[] sides, double fade) {
        this.rig = rig;
        this.sides = sides;
        this.fade = fade;
        mirrors = Arrays.stream(sides).anyMatch(side -> side != null && side.mirrored());
    }

    /** Makes a gait with the same clips for every facing, as a 3D character needs. */
    public static Gait of(Clip idle, Clip walk) {
        return of(Direction.DOWN, idle, walk);
    }

    /** Starts a gait with the clips of one facing. */
    public static Gait of(Direction facing, Clip idle, Clip walk) {
        return new Gait(idle.rig(), new Side[Direction.ALL.length], 0).and(facing, idle, walk);
    }

    /**
     * Makes a gait of the clips named {@code idle_down}, {@code walk_down}, {@code walk_up_left} and so on. A side that
     * has none mirrors the other.
     *
     * @throws IllegalArgumentException if there are no such clips, or a facing has only one of its two
     */
    public static Gait byName(ClipLibrary clips) {
        Gait gait = null;
        for (Direction facing : Direction.ALL) {
            String name = facing.name().toLowerCase(Locale.ROOT);
            Clip idle = clips.findClip("idle_" + name);
            Clip walk = clips.findClip("walk_" + name);
            if (idle != null && walk != null)
                gait = gait == null ? of(facing, idle, walk) : gait.and(facing, idle, walk);
            else if (idle != null || walk != null)
                throw new IllegalArgumentException("a gait needs both \"idle_" + name + "\" and \"walk_" + name + "\"");
        }
        if (gait == null) throw new IllegalArgumentException("no clips are named like \"idle_down\" and \"walk_down\"");
        for (Direction facing : Direction.ALL) {
            if (!gait.has(facing) && gait.has(facing.mirrored())) gait = gait.mirroring(facing.mirrored());
        }
        return gait;
    }

    /** Adds or replaces the clips of a facing. All must be of one rig. */
    public Gait and(Direction facing, Clip idle, Clip walk) {
        if (idle.rig() != rig || walk.rig() != rig) {
            throw new IllegalArgumentException(
                    "clip \"" + (idle.rig() != rig ? idle : walk) + "\" was compiled for another rig");
        }
        return with(facing, Side.of(idle, walk, fade, false));
    }

    /** Lets the mirror image of a facing's clips serve the other side: that of {@code RIGHT} serves {@code LEFT}. */
    public Gait mirroring(Direction facing) {
        if (facing.mirrored() == facing) throw new IllegalArgumentException(facing + " has no other side");
        return with(facing.mirrored(), side(facing).remade(fade, !side(facing).mirrored()));
    }

    /** Crossfades between the clips over so many seconds, where it would otherwise cut. */
    public Gait fade(double seconds) {
        @Nullable Side[] faded = sides.clone();
        for (Direction facing : Direction.ALL) {
            if (has(facing))
                faded[facing.index()] =
                        side(facing).remade(seconds, side(facing).mirrored());
        }
        return new Gait(rig, faded, seconds);
    }

    /** Returns the rig of its clips. */
    public Rig rig() {
        return rig;
    }

    private Gait with(Direction facing, Side side) {
        @Nullable Side[] more = sides.clone();
        more[facing.index()] = side;
        return new Gait(rig, more, fade);
    }

    boolean has(Direction facing) {
        return sides[facing.index()] != null;
    }

    Side side(Direction facing) {
        Side side = sides[facing.index()];
        if (side == null) throw new IllegalArgumentException("the gait has no clips for " + facing);
        return side;
    }

    /** Tells whether the clips that show are the nearest to a heading, or would be if it were a few degrees nearer. */
    boolean keeps(Direction shown, double right, double up) {
        double sin = Math.signum(right * shown.up - up * shown.right) * STICKY_SIN;
        return nearest(right * STICKY_COS - up * sin, right * sin + up * STICKY_COS, shown) == shown;
    }

    /** The facing whose clips are nearest to a heading. Of equally near ones, the one that shows now stays. */
    Direction nearest(double right, double up, Direction shown) {
        Direction best = shown;
        double nearness = has(shown) ? shown.along(right, up) : Double.NEGATIVE_INFINITY;
        for (Direction each : Direction.ALL) {
            // Of two that are as near, and with none showing yet, the side that was drawn beats its mirror image.
            boolean drawn = has(each)
                    && !has(shown)
                    && has(best)
                    && side(best).mirrored()
                    && !side(each).mirrored();
            if (!has(each) || each.along(right, up) <= nearness + (drawn ? -TIE : TIE)) continue;
            best = each;
            nearness = each.along(right, up);
        }
        return best;
    }
}
