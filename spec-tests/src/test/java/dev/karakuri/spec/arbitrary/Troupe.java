package dev.karakuri.spec.arbitrary;

import static dev.karakuri.spec.arbitrary.Call.call;
import static dev.karakuri.spec.arbitrary.Values.byShare;
import static dev.karakuri.spec.arbitrary.Values.flags;
import static dev.karakuri.spec.arbitrary.Values.picks;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Character2D;
import dev.karakuri.characters.Character3D;
import dev.karakuri.characters.MatrixLayout;
import dev.karakuri.crowd.Crowd;
import dev.karakuri.crowd.CrowdWorkers;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Rig2D;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Tuple;

/** Four actors, two of each of two scenes, who may hang from each other and are updated together. */
public final class Troupe {
    /** The calls by which a crowd can be updated. */
    enum Way {
        UPDATE,
        UPDATE_WORLDS,
        UPDATE_PALETTES,
        WORKERS,
        WORKERS_WITH_WORLDS
    }

    /** How a troupe takes its calls. All must see the same. */
    public enum Manner {
        /** Updates its actors one by one, whatever way it is told. */
        ONE_BY_ONE,
        IN_A_CROWD
    }

    private static final int ACTORS = 4;
    private static final int STRIDE = RigSketch.MOST_JOINTS * 16;
    private static final MatrixLayout LAYOUT = MatrixLayout.COLUMNS_4X4;

    /** Workers claim 32 members at a time, so this many extras put the second pair of actors in another range. */
    private static final int EXTRAS = 30;

    private static final Rig2D EXTRA =
            Rig2D.builder().joint(Joint2D.named("extra")).build();
    private static final CrowdWorkers WORKERS = new CrowdWorkers(2);

    private final Manner manner;
    private final List<Actor> actors = new ArrayList<>();
    private final Crowd<AnimatedCharacter> crowd = new Crowd<>();
    private final float[] written = new float[(ACTORS + EXTRAS) * STRIDE];
    private final List<Object> seen = new ArrayList<>();

    public Troupe(Repertoire first, Repertoire second, Manner manner) {
        this.manner = manner;
        for (int i = 0; i < ACTORS; i++) {
            if (i == ACTORS / 2)
                Stream.generate(() -> Character2D.of(EXTRA)).limit(EXTRAS).forEach(crowd::add);
            actors.add((i < ACTORS / 2 ? first : second).newActor());
            crowd.add(character(i));
        }
    }

    /** Calls on single actors, attachments, and updates in every way. */
    static Arbitrary<Call<Troupe>> calls() {
        return byShare(List.of(
                Tuple.of(
                        12,
                        call(
                                "on",
                                members(),
                                Calls.changes(),
                                (troupe, member, call) -> call.on(troupe.actors.get(member)))),
                Tuple.of(6, call("update", Arbitraries.of(Way.class), Calls.steps(), flags(), Troupe::update)),
                Tuple.of(1, call("attach", members(), members(), picks(), Troupe::attach)),
                Tuple.of(
                        1,
                        call(
                                "detach",
                                members(),
                                (troupe, member) -> troupe.character(member).detach()))));
    }

    private static Arbitrary<Integer> members() {
        return Values.below(ACTORS);
    }

    /** Makes the calls, and returns what each update gave the game: events, travel and the floats that it wrote. */
    public List<Object> perform(List<Call<Troupe>> calls) {
        seen.clear();
        calls.forEach(call -> call.on(this));
        return List.copyOf(seen);
    }

    private AnimatedCharacter character(int member) {
        return actors.get(member).character();
    }

    private int placeOf(int member) {
        return (member < ACTORS / 2 ? member : member + EXTRAS) * STRIDE;
    }

    private void attach(int host, int rider, int pick) {
        for (AnimatedCharacter above = character(host); above != null; above = above.host()) {
            if (above == character(rider)) return;
        }
        int joint = actors.get(host).joint(pick);
        actors.get(rider).if2D(hung -> actors.get(host).if2D(flat -> flat.attach(hung, joint, 1)));
        actors.get(rider).if3D(hung -> actors.get(host).if3D(solid -> solid.attach(hung, joint)));
    }

    private void update(Way way, double dt, boolean withChecksums) {
        if (manner == Manner.ONE_BY_ONE) updateOneByOne(way, dt);
        else updateCrowd(way, dt);
        for (int member = 0; member < ACTORS; member++) {
            AnimatedCharacter character = character(member);
            int from = placeOf(member), to = from + character.rig().jointCount() * 16;
            seen.add(
                    List.of(Readings.heard(character), Readings.travel(character), Readings.floats(written, from, to)));
            if (withChecksums) seen.add(character.checksum());
        }
    }

    private void updateCrowd(Way way, double dt) {
        switch (way) {
            case UPDATE -> crowd.update(dt);
            case UPDATE_WORLDS -> crowd.updateWorlds(dt, written, 0, STRIDE);
            case UPDATE_PALETTES -> crowd.updatePalettes(dt, 0, LAYOUT, FloatBuffer.wrap(written), 0, STRIDE);
            case WORKERS -> WORKERS.update(crowd, dt);
            case WORKERS_WITH_WORLDS ->
                WORKERS.run(crowd, (from, to) -> crowd.updateWorlds(dt, written, 0, STRIDE, from, to));
        }
    }

    private void updateOneByOne(Way way, double dt) {
        // A copy has learnt nothing from earlier frames, so it can take no shortcut. It would lose its attachments.
        if (actors.stream().allMatch(actor -> actor.character().host() == null)) actors.replaceAll(Actor::copy);
        actors.forEach(actor -> actor.character().update(dt));
        for (int member = 0; member < ACTORS; member++) {
            if (way == Way.UPDATE_WORLDS || way == Way.WORKERS_WITH_WORLDS)
                character(member).worlds(written, placeOf(member));
            if (way == Way.UPDATE_PALETTES && character(member) instanceof Character3D solid)
                solid.palette(0, LAYOUT, written, placeOf(member));
        }
    }
}
