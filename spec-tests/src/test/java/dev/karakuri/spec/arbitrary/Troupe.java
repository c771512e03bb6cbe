package dev.karakuri.spec.arbitrary;

import static dev.karakuri.spec.arbitrary.Call.call;
import static dev.karakuri.spec.arbitrary.Values.anyOf;
import static dev.karakuri.spec.arbitrary.Values.byShare;
import static dev.karakuri.spec.arbitrary.Values.flags;
import static dev.karakuri.spec.arbitrary.Values.lists;
import static dev.karakuri.spec.arbitrary.Values.picks;
import static dev.karakuri.spec.arbitrary.Values.sometimes;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Character2D;
import dev.karakuri.characters.Character3D;
import dev.karakuri.characters.MatrixLayout;
import dev.karakuri.characters.Snapshot;
import dev.karakuri.crowd.Crowd;
import dev.karakuri.crowd.CrowdWorkers;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Rig2D;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
        IN_A_CROWD,
        /** In a crowd, and the only one to make the reads and the repeated solves. */
        INQUISITIVE
    }

    public static final int ACTORS = 4;

    private static final int TURNS = 3;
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
    private final Map<Integer, Snapshot> snapshots = new HashMap<>();

    /** Whether nothing has changed since all were solved, so that another solve only repeats that one. */
    private boolean justUpdated;

    public Troupe(Repertoire first, Repertoire second, Manner manner) {
        this.manner = manner;
        for (int i = 0; i < ACTORS; i++) {
            if (i == ACTORS / 2)
                Stream.generate(() -> Character2D.of(EXTRA)).limit(EXTRAS).forEach(crowd::add);
            actors.add((i < ACTORS / 2 ? first : second).newActor());
            crowd.add(character(i));
        }
    }

    /** Calls on single actors, attachments, rollbacks, reads, and updates in every way. */
    public static Arbitrary<Call<Troupe>> calls() {
        return byShare(List.of(
                Tuple.of(4, changes()), Tuple.of(2, updates()), Tuple.of(2, partialUpdates()), Tuple.of(3, reads())));
    }

    /** Calls that pose and solve every actor. */
    public static Arbitrary<Call<Troupe>> updates() {
        return call("update", Arbitraries.of(Way.class), Calls.steps(), sometimes(4), Troupe::update);
    }

    private static Arbitrary<Call<Troupe>> changes() {
        return byShare(List.of(
                Tuple.of(20, call("on", members(), flags(), lists(Calls.changes(), 1, 5), Troupe::on)),
                Tuple.of(3, call("attach", members(), members(), picks(), Troupe::attach)),
                Tuple.of(
                        3,
                        call(
                                "detach",
                                members(),
                                (troupe, member) ->
                                        troupe.changing(member).character().detach())),
                Tuple.of(2, call("save", members(), Troupe::save)),
                Tuple.of(2, call("restore", members(), Troupe::restore))));
    }

    private static Arbitrary<Call<Troupe>> partialUpdates() {
        return anyOf(List.of(
                call("updateInTurns", Calls.steps(), Values.below(TURNS), Troupe::updateInTurns),
                call(
                        "advance",
                        members(),
                        Calls.steps(),
                        (troupe, member, dt) ->
                                troupe.changing(member).character().advance(dt)),
                call(
                        "evaluate",
                        members(),
                        (troupe, member) -> troupe.changing(member).character().evaluate()),
                call(
                        "solve",
                        members(),
                        (troupe, member) -> troupe.changing(member).character().solve())));
    }

    private static Arbitrary<Call<Troupe>> reads() {
        return anyOf(List.of(
                call(
                        "read",
                        members(),
                        Arbitraries.of(Reading.class),
                        (troupe, member, reading) -> troupe.ifInquisitive(() -> reading.of(troupe.actor(member)))),
                call(
                        "readAll",
                        members(),
                        (troupe, member) -> troupe.ifInquisitive(() -> Reading.allOf(troupe.actor(member)))),
                call(
                        "readPalettes",
                        troupe -> troupe.ifInquisitive(() -> troupe.crowd.palettes(
                                0, LAYOUT, FloatBuffer.allocate(troupe.written.length), 0, STRIDE))),
                call(
                        "solveAgain",
                        members(),
                        flags(),
                        (troupe, member, evaluates) ->
                                troupe.ifInquisitive(() -> troupe.solveAgain(member, evaluates)))));
    }

    /** The first is favoured, so that calls which matter together meet on one member. */
    private static Arbitrary<Integer> members() {
        return Arbitraries.of(0, 0, 0, 1, 2, 3);
    }

    /** Makes the calls, and returns what each update gave the game: events, travel and the floats that it wrote. */
    public List<Object> perform(List<Call<Troupe>> calls) {
        seen.clear();
        calls.forEach(call -> call.on(this));
        return List.copyOf(seen);
    }

    public Actor actor(int member) {
        return actors.get(member);
    }

    private Actor changing(int member) {
        justUpdated = false;
        return actor(member);
    }

    private AnimatedCharacter character(int member) {
        return actors.get(member).character();
    }

    private static int numberOf(int member) {
        return member < ACTORS / 2 ? member : member + EXTRAS;
    }

    private static int placeOf(int member) {
        return numberOf(member) * STRIDE;
    }

    private void ifInquisitive(Runnable read) {
        if (manner == Manner.INQUISITIVE) read.run();
    }

    /** A read matters most just before a call, where reads that come at random would seldom fall. */
    private void on(int member, boolean watched, List<Call<Actor>> calls) {
        for (Call<Actor> call : calls) {
            if (watched) ifInquisitive(character(member)::checksum);
            call.on(changing(member));
        }
    }

    private void solveAgain(int member, boolean evaluates) {
        if (!justUpdated) return;
        if (evaluates) character(member).evaluate();
        character(member).solve();
    }

    private void save(int member) {
        snapshots.computeIfAbsent(member, unused -> new Snapshot()).save(character(member));
    }

    private void restore(int member) {
        if (snapshots.containsKey(member))
            snapshots.get(member).restore(changing(member).character());
    }

    private void updateInTurns(double dt, int frame) {
        justUpdated = false;
        if (manner != Manner.ONE_BY_ONE) crowd.updateInTurns(dt, TURNS, frame);
        for (int member = 0; member < ACTORS && manner == Manner.ONE_BY_ONE; member++) {
            if (numberOf(member) % TURNS == frame) character(member).update(dt);
            else character(member).advance(dt);
        }
        for (Actor actor : actors)
            seen.add(List.of(Readings.heardWithStates(actor.character()), Readings.travel(actor.character())));
    }

    private void attach(int host, int rider, int pick) {
        for (AnimatedCharacter above = character(host); above != null; above = above.host()) {
            if (above == character(rider)) return;
        }
        int joint = changing(host).joint(pick);
        actors.get(rider).if2D(hung -> actors.get(host).if2D(flat -> flat.attach(hung, joint, 1)));
        actors.get(rider).if3D(hung -> actors.get(host).if3D(solid -> solid.attach(hung, joint)));
    }

    private void update(Way way, double dt, boolean withChecksums) {
        if (manner == Manner.ONE_BY_ONE) updateOneByOne(way, dt);
        else updateCrowd(way, dt);
        justUpdated = true;
        for (int member = 0; member < ACTORS; member++) {
            AnimatedCharacter character = character(member);
            int from = placeOf(member), to = from + character.rig().jointCount() * 16;
            seen.add(List.of(
                    Readings.heardWithStates(character),
                    Readings.travel(character),
                    Readings.floats(written, from, to)));
            seen.add(character.stateChecksum());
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
