package dev.karakuri.samples;

import dev.karakuri.characters.Character2D;
import dev.karakuri.characters.Snapshot;
import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Track;
import dev.karakuri.formats.Asset2D;
import dev.karakuri.mix.Playback;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Mesh;
import dev.karakuri.rig.Part;
import dev.karakuri.rig.Picture;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig2D;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A headless server for two fencers. It decides hits from their hit shapes. When an input arrives late, it rolls back to
 * the tick at which that was given and plays forward again, so that lag changes nobody's luck.
 */
public final class HitServer {
    /** What a player can do. */
    public enum Action {
        THRUST,
        DUCK
    }

    private static final int PLAYERS = 2;

    /** How many ticks late an input may be. */
    private static final int WINDOW = 32;

    private static final Asset2D FENCER = fencer();
    private static final int BODY = FENCER.rig().part("body"),
            BLADE = FENCER.rig().part("arm");
    private static final Playback THRUST = Playback.of(FENCER.clip("thrust")), DUCK = Playback.of(FENCER.clip("duck"));

    private final List<Character2D> fencers = List.of(FENCER.newCharacter(), FENCER.newCharacter());
    private final List<Tick> ticks = Stream.generate(Tick::new).limit(WINDOW).toList();
    private int now;

    /** For each player, the tick at which it was first hit, or -1. */
    private final int[] hitAt = {-1, -1};

    /** One tick's inputs, and the state before it. */
    private static final class Tick {
        final @Nullable Action[] actions = new Action[PLAYERS];
        final Snapshot[] states = {new Snapshot(), new Snapshot()};
    }

    /** Puts the fencers face to face. */
    public HitServer() {
        fencers.get(1).placement().setPosition(100, 0);
        fencers.get(1).placement().setMirrored(true);
    }

    private static Asset2D fencer() {
        Rig2D rig = Rig2D.builder()
                .yUp(true)
                .joint(Joint2D.named("body"))
                .joint(Joint2D.named("arm").under("body").at(0, 80))
                .part(Part.on("body")
                        .picture("open", Picture.ofHitShape("body", Mesh.of(-10, 0, 10, 0, 10, 100, -10, 100))))
                .part(Part.on("arm")
                        .picture("sharp", Picture.ofHitShape("blade", Mesh.of(0, 0, 60, 0)))
                        .showing(null))
                .build();
        Animation thrust = Animation.builder("thrust")
                .track(Track.of("arm", Property.X).linear(0, 0).linear(0.2, 40).linear(0.4, 0))
                .track(Track.of("arm", Property.PICTURE).show(0, "sharp").show(0.25, null))
                .build();
        Animation duck = Animation.builder("duck")
                .track(Track.of("body", Property.SCALE_Y)
                        .linear(0, 1)
                        .linear(0.1, 0.5f)
                        .linear(0.4, 0.5f)
                        .linear(0.5, 1))
                .build();
        return Asset2D.of(rig, List.of(thrust, duck), List.of());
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
            if (hitAt[each] >= tick) hitAt[each] = -1;
        }
        for (int again = tick; again < now; again++) play(again);
        return true;
    }

    private void play(int tick) {
        Tick record = ticks.get(tick % WINDOW);
        for (int player = 0; player < PLAYERS; player++) {
            Character2D fencer = fencers.get(player);
            record.states[player].save(fencer);
            if (record.actions[player] != null)
                fencer.mixer().restart(record.actions[player] == Action.THRUST ? THRUST : DUCK);
            fencer.frame();
        }
        for (int player = 0; player < PLAYERS; player++) {
            if (hitAt[player] < 0
                    && fencers.get(player)
                            .hitShapes()
                            .overlaps(BODY, fencers.get(1 - player).hitShapes(), BLADE)) hitAt[player] = tick;
        }
    }

    /** Returns the tick at which a player was first hit, or -1. */
    public int hitAt(int player) {
        return hitAt[player];
    }

    /** Returns what a client compares with its own to find a desync. */
    public long checksum() {
        return 31 * fencers.get(0).checksum() + fencers.get(1).checksum();
    }

    /** Plays a thrust that seems to land, until the other player's duck arrives. */
    public static void main(String[] args) {
        HitServer server = new HitServer();
        server.receive(0, Action.THRUST, 0);
        for (int tick = 0; tick < 15; tick++) server.tick();
        System.out.println("tick 15: player 1 was hit at tick " + server.hitAt(1));
        server.receive(1, Action.DUCK, 3);
        System.out.println(
                "a duck from tick 3 arrives: player 1 was " + (server.hitAt(1) < 0 ? "not hit" : "still hit"));
    }
}
