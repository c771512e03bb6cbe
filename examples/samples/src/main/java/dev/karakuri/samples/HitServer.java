package dev.karakuri.samples;

import dev.karakuri.characters.Character3D;
import dev.karakuri.characters.Snapshot;
import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Clip;
import dev.karakuri.clip.Event;
import dev.karakuri.clip.Track;
import dev.karakuri.mix.Playback;
import dev.karakuri.rig.HitShape3D;
import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig3D;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * A headless server for two fencers. It decides sword hits with sweeps, so its tick rate changes nobody's luck. Nor does lag:
 * when an input arrives late, it rolls back to the tick at which that was given and plays forward again.
 */
public final class HitServer {
    /** What a player can do. */
    public enum Action {
        SLASH,
        DUCK
    }

    /** A blade's first touch: the name of the shape that it met, the tick in which it did, and the seconds since the bout began. */
    public record Hit(String where, int tick, double seconds) {}

    private static final int PLAYERS = 2;

    /** How many ticks late an input may be. */
    private static final int WINDOW = 32;

    private static final Rig3D FENCER = Rig3D.builder()
            .joint(Joint3D.named("hips").at(0, 1, 0))
            .joint(Joint3D.named("arm").under("hips").at(0, 0.55f, 0))
            .constraint(HitShape3D.capsule("body", "hips", new Vector3f(), new Vector3f(0, 0.35f, 0), 0.2f))
            .constraint(HitShape3D.sphere("head", "hips", new Vector3f(0, 0.62f, 0), 0.12f))
            .constraint(HitShape3D.capsule("blade", "arm", new Vector3f(0, 0, 0.6f), new Vector3f(0, 0, 1.5f), 0.01f)
                    .window("cut"))
            .build();
    private static final int BLADE = FENCER.constraint("blade");
    private static final int[] TARGETS = {FENCER.constraint("body"), FENCER.constraint("head")};
    private static final Playback SLASH = Playback.of(Clip.of(FENCER, slash())),
            DUCK = Playback.of(Clip.of(FENCER, duck()));

    private final List<Character3D> fencers = List.of(Character3D.of(FENCER), Character3D.of(FENCER));
    private final List<Tick> ticks = Stream.generate(Tick::new).limit(WINDOW).toList();
    private final double tickSeconds;
    private int now;

    /** For each player, the first hit that it took. */
    private final @Nullable Hit[] hits = new Hit[PLAYERS];

    /** One tick's inputs, and the state before it. */
    private static final class Tick {
        final @Nullable Action[] actions = new Action[PLAYERS];
        final Snapshot[] states = {new Snapshot(), new Snapshot()};
    }

    /** Puts the fencers face to face, so many metres apart. */
    public HitServer(int ticksPerSecond, double distance) {
        tickSeconds = 1.0 / ticksPerSecond;
        fencers.get(1).placement().setPosition(0, 0, distance);
        fencers.get(1).placement().rotate(180, 0, 1, 0);
        for (Character3D fencer : fencers) fencer.hitShapes().setSweeping(true);
    }

    /** The blade goes through 160 degrees in 0.12 s, which at 15 ticks a second takes its tip over 2 m in a tick. */
    private static Animation slash() {
        return Animation.builder("slash")
                .track(Track.of("arm", Property.ROTATION)
                        .linear(0, turned(0))
                        .linear(0.18, turned(-80))
                        .linear(0.3, turned(80))
                        .linear(0.6, turned(0)))
                .window(0.18, 0.3, Event.named("cut"))
                .build();
    }

    private static float[] turned(float degrees) {
        Quaternionf turn = new Quaternionf().rotateY((float) Math.toRadians(degrees));
        return new float[] {turn.x, turn.y, turn.z, turn.w};
    }

    private static Animation duck() {
        return Animation.builder("duck")
                .track(Track.of("hips", Property.TRANSLATION)
                        .linear(0, 0, 1, 0)
                        .linear(0.15, 0, 0.5f, 0)
                        .linear(0.3, 0, 0.5f, 0)
                        .linear(0.5, 0, 1, 0))
                .build();
    }

    /** Plays one tick. */
    public void tick() {
        play(now++);
        Arrays.fill(ticks.get(now % WINDOW).actions, null);
    }

    /** Takes an input that was given at this tick or an earlier one. Returns false if that is too long ago. */
    public boolean receive(int player, Action action, int tick) {
        if (tick < 0 || tick > now || tick <= now - WINDOW) return false;
        Tick then = ticks.get(tick % WINDOW);
        then.actions[player] = action;
        for (int each = 0; each < PLAYERS && tick < now; each++) {
            then.states[each].restore(fencers.get(each));
            Hit hit = hits[each];
            if (hit != null && hit.tick() >= tick) hits[each] = null;
        }
        for (int again = tick; again < now; again++) play(again);
        return true;
    }

    private void play(int tick) {
        Tick record = ticks.get(tick % WINDOW);
        for (int player = 0; player < PLAYERS; player++) {
            Character3D fencer = fencers.get(player);
            record.states[player].save(fencer);
            if (record.actions[player] != null)
                fencer.mixer().restart(record.actions[player] == Action.SLASH ? SLASH : DUCK);
            fencer.update(tickSeconds);
        }
        for (int player = 0; player < PLAYERS; player++) {
            if (hits[player] == null) hits[player] = firstTouch(fencers.get(1 - player), fencers.get(player), tick);
        }
    }

    private @Nullable Hit firstTouch(Character3D attacker, Character3D defender, int tick) {
        Hit first = null;
        for (int target : TARGETS) {
            float share = attacker.hitShapes().timeOfImpact(BLADE, defender.hitShapes(), target);
            double seconds = (tick + (double) share) * tickSeconds;
            if (share <= 1 && (first == null || seconds < first.seconds()))
                first = new Hit(FENCER.constraints().get(target).name(), tick, seconds);
        }
        return first;
    }

    /** Returns the first hit that a player took, or null. */
    public @Nullable Hit hitOn(int player) {
        return hits[player];
    }

    /** Returns what a client compares with its own to find a desync. */
    public long checksum() {
        return 31 * fencers.get(0).checksum() + fencers.get(1).checksum();
    }

    /** Plays at two tick rates a slash that seems to land, until the other player's duck arrives. */
    public static void main(String[] args) {
        for (int rate : new int[] {15, 60}) {
            HitServer server = new HitServer(rate, 1.3);
            server.receive(0, Action.SLASH, 0);
            for (int tick = 0; tick < rate / 3; tick++) server.tick();
            System.out.println(rate + " ticks a second: player 1 was " + describe(server.hitOn(1)));
            server.receive(1, Action.DUCK, rate / 15);
            System.out.println("a late duck arrives: player 1 was " + describe(server.hitOn(1)));
        }
    }

    private static String describe(@Nullable Hit hit) {
        return hit == null
                ? "not hit"
                : "hit on the " + hit.where() + " after " + Math.round(1000 * hit.seconds()) + " ms";
    }
}
