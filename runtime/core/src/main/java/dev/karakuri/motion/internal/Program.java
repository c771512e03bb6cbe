package dev.karakuri.motion.internal;

import dev.karakuri.event.internal.Notice;
import dev.karakuri.internal.Names;
import dev.karakuri.motion.BoundMotion;
import dev.karakuri.motion.Motion;
import dev.karakuri.motion.MotionListener;
import dev.karakuri.motion.Move;
import dev.karakuri.motion.MoveBehavior;
import dev.karakuri.motion.Moves;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.internal.CompiledRig2D;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** A bound motion, as parallel arrays with an entry for each move. Immutable. */
public final class Program implements BoundMotion {
    /** Each move's memory is its elapsed ticks, whether it was dropped, and then its slots. */
    static final int ELAPSED = 0;

    static final int DROPPED = 1;
    static final int SLOTS = 2;

    private static final int MOST_MEMORY = 1 << 22;
    private static final int MOST_PICTURE_WARNINGS = 50;

    final Action[] actions;
    final float[] lengths;
    final boolean[] stops;
    /** Where each move's memory starts, and then the end. */
    final int[] memory;
    /** The ticks from each move's start to the motion's end, counting that move and those after it; then 0. */
    final double[] tails;

    final Notice startNotice = new MotionNotice(this, MotionListener::onMotionStart);
    final Notice loopNotice = new MotionNotice(this, MotionListener::onMotionLoop);
    final Notice endNotice = new MotionNotice(this, MotionListener::onMotionEnd);

    private final Motion motion;
    private final CompiledRig2D rig;
    private final List<String> warnings;

    public Program(Motion motion, CompiledRig2D rig, BiFunction<Move, Integer, MoveBehavior> binder) {
        this.motion = motion;
        this.rig = rig;
        List<Move> moves = motion.moves();
        actions = new Action[moves.size()];
        lengths = new float[moves.size()];
        stops = new boolean[moves.size()];
        memory = new int[moves.size() + 1];
        tails = new double[moves.size() + 1];
        Set<String> missing = new LinkedHashSet<>();
        Map<Move, Action> bound = new HashMap<>();
        for (int i = 0; i < actions.length; i++) {
            actions[i] = bound.computeIfAbsent(moves.get(i), move -> bind(move, binder, missing));
            lengths[i] = moves.get(i).ticks();
            stops[i] = moves.get(i).isStop();
            if ((long) memory[i] + actions[i].slots() > MOST_MEMORY) {
                throw new IllegalArgumentException(
                        "motion \"" + motion + "\" needs more than the limit of " + MOST_MEMORY + " slots on this rig");
            }
            memory[i + 1] = memory[i] + SLOTS + actions[i].slots();
        }
        for (int i = actions.length - 1; i >= 0; i--)
            tails[i] = stops[i] ? lengths[i] + tails[i + 1] : Math.max(lengths[i], tails[i + 1]);
        Names joints = rig.names(Property.Owner.JOINT);
        Stream<String> ofJoints = missing.stream()
                .map(name -> "motion \"%s\" names the joint \"%s\", which the rig lacks%s"
                        .formatted(motion, name, joints.hint(name)));
        Stream<String> ofPictures = moves.stream()
                .filter(move -> move.kind() == Moves.SHOW)
                .distinct()
                .flatMap(move -> Show.missingPicture(move, rig).stream())
                .limit(MOST_PICTURE_WARNINGS)
                .map(problem -> "motion \"" + motion + "\": " + problem);
        warnings = Stream.concat(ofJoints, ofPictures).distinct().toList();
    }

    private Action bind(Move move, BiFunction<Move, Integer, MoveBehavior> binder, Set<String> missing) {
        if (move.kind() == Moves.DEPTH && move.has("from") && rig.findJoint(move.text("from", "")) == Rig.NONE)
            missing.add(move.text("from", ""));
        String name = move.joint();
        int joint = name == null ? Rig.NONE : rig.findJoint(name);
        if (name != null
                && joint == Rig.NONE
                && (move.kind() != Moves.SHOW || Show.partsShown(move, rig).length == 0)) {
            missing.add(name);
            return Action.NOTHING;
        }
        return Action.of(binder.apply(move, joint));
    }

    /** The motions that this one's moves start. */
    public List<BoundMotion> spawned() {
        return Arrays.stream(actions)
                .filter(Holding.Spawn.class::isInstance)
                .<BoundMotion>map(action -> ((Holding.Spawn) action).spawned)
                .toList();
    }

    /** Counts the numbers that a move remembers while it runs. */
    public int slots(int move) {
        return actions[move].slots();
    }

    /** Tells whether playing it would do nothing. */
    boolean isInert() {
        return motion.speed() == 0 || actions.length == 0;
    }

    int memorySize() {
        return memory[actions.length];
    }

    /** Returns this motion, once it is known to be bound to a rig. */
    Program checkRig(CompiledRig2D wanted) {
        if (rig != wanted)
            throw new IllegalArgumentException(
                    "motion \"" + this + "\" was bound to another rig; use its motion().bind(rig)");
        return this;
    }

    @Override
    public Motion motion() {
        return motion;
    }

    @Override
    public Rig2D rig() {
        return rig;
    }

    @Override
    public List<String> warnings() {
        return warnings;
    }

    @Override
    public String toString() {
        return motion.name();
    }
}
