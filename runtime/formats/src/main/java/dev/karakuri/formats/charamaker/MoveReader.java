package dev.karakuri.formats.charamaker;

import dev.karakuri.internal.Names;
import dev.karakuri.motion.Motion;
import dev.karakuri.motion.Move;
import dev.karakuri.motion.MoveKind;
import dev.karakuri.motion.Moves;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;

/** Turns one of Charamaker's 27 classes of move into the one or two of ours that do the same. Used once. */
final class MoveReader {
    private static final String PREFIX = "Charamaker2.Character.";
    /** The number that Charamaker uses for "off". */
    private static final int OFF = 471;
    /** About half a year, for a move that Charamaker would never end. */
    private static final float FOR_EVER = 1e9f;

    private static final Map<String, Function<MoveReader, List<Move>>> CLASSES = new TreeMap<>(Map.ofEntries(
            one("moveman", move -> move.idle()),
            one("setumageman", move -> move.seek(Moves.TURN, 0)),
            one(
                    "radtoman",
                    move -> move.seek(Moves.AIM, move.number("kijyun", OFF) == OFF ? 0 : move.number("kijyun", 0))),
            one("hantenkaitenman", MoveReader::swing),
            Map.entry("setuidouman", MoveReader::spinAndSlide),
            Map.entry("idouman", MoveReader::travelAndSpin),
            Map.entry(
                    "sizetokaman",
                    move -> List.of(move.byRates(Moves.PIVOT, "vtx", "vty"), move.byRates(Moves.GROW, "vw", "vh"))),
            one("zureman", move -> move.byRates(Moves.TRAVEL, "vx", "vy").with("sizes")),
            one("Kscalechangeman", MoveReader::scale),
            one("Ktyusinchangeman", move -> move.toSizes(Moves.PIVOT)),
            one("Kdxychangeman", move -> move.toSizes(Moves.SLIDE)),
            one(
                    "Kopaman",
                    move -> move.reaching(Moves.FADE)
                            .to(Math.max(0, move.number("opabai", 0)))
                            .with("baseline")),
            Map.entry("texpropman", MoveReader::flipAndFade),
            one("scalechangeman", MoveReader::pulseScale),
            one("tyusinchangeman", move -> move.pulseLength(Moves.PIVOT, "tyusinx")),
            one("dxchangeman", move -> move.pulseLength(Moves.SLIDE, "dx")),
            one("zahyosetman", move -> Moves.PLACE.onCharacter().to(move.number("x", 0), move.number("y", 0))),
            one("zkaitenman", MoveReader::paper),
            one("yureman", MoveReader::shake),
            one("stopaman", move -> move.stop(false, Moves.FREEZE.onCharacter())),
            one("stopaaddman", move -> Moves.FREEZE.onCharacter().with("overall")),
            one("refreshman", move -> move.stop(true, Moves.RESTORE.onCharacter())),
            one("texchangeman", MoveReader::show),
            one("zchangeman", move -> move.reaching(Moves.DEPTH).by(move.number("dz", 0))),
            one("Kzchangeman", MoveReader::depthFromBaseline),
            one("playotoman", move -> move.sound(0)),
            one("pplayotoman", move -> move.sound(1))));

    private static final Set<MoveKind> INSTANT = Set.of(Moves.SHOW, Moves.FLIP, Moves.MIRROR, Moves.DEPTH);

    private final Entry entry;
    private final Motion.Builder motion;
    private final String joint;
    private float ticks;
    private boolean stop;

    MoveReader(Entry entry, Motion.Builder motion) {
        this.entry = entry;
        this.motion = motion;
        joint = entry.get("name").string("");
        ticks = Math.max(0, number("time", 0));
        stop = flag("stop", false);
    }

    private static Map.Entry<String, Function<MoveReader, List<Move>>> one(
            String name, Function<MoveReader, Move> read) {
        return Map.entry(name, read.andThen(List::of));
    }

    /** Adds the moves to the motion, and returns that. */
    Motion.Builder read() {
        String name = entry.key().replaceFirst("(?s):.*", "");
        String shortName = name.startsWith(PREFIX) ? name.substring(PREFIX.length()) : name;
        Function<MoveReader, List<Move>> reader = CLASSES.get(shortName);
        if (reader == null)
            throw entry.error(
                    "the move class \"" + name + "\" is not known" + Names.suggest(shortName, CLASSES.keySet()));
        // Here a move of no length does its work at once. There it does nothing, unless that work is done at the start.
        List<Move> moves = reader.apply(this).stream()
                .filter(move ->
                        move.kind() != Moves.WAIT && (ticks > 0 || INSTANT.contains(move.kind()) || move.has("stay")))
                .toList();
        if (moves.isEmpty() && ticks > 0) moves = List.of(idle());
        for (int i = 0; i < moves.size(); i++) {
            Move move = moves.get(i).over(ticks);
            motion.add(stop && i == moves.size() - 1 ? move.andWait() : move);
        }
        entry.warnOfUnread();
        return motion;
    }

    private Move idle() {
        return Moves.WAIT.onCharacter();
    }

    private Move stop(boolean always, Move move) {
        stop = always;
        return move;
    }

    private Move aimed(MoveKind kind) {
        return joint.isEmpty() || kind.target() == MoveKind.Target.CHARACTER ? kind.onCharacter() : kind.on(joint);
    }

    private Move reaching(MoveKind kind) {
        return reaching(kind, flag("kouzokumo", true));
    }

    private Move reaching(MoveKind kind, boolean subtree) {
        return subtree ? aimed(kind) : aimed(kind).alone();
    }

    private Move inMode(Move move, int fallback) {
        int mode = (int) number("mode", fallback);
        return mode == 1 ? move.with("only", "x") : mode == -1 ? move.with("only", "y") : move;
    }

    private Move seek(MoveKind kind, float offset) {
        float speed = number("sitasp", 0);
        Move move = aimed(kind).to(number("sitato", 0) + offset).at(Math.abs(speed));
        return flag("saitan", true) ? move : move.with("way", speed < 0 ? "negative" : "positive");
    }

    private Move swing() {
        int mode = (int) number("mode", 1);
        return Math.abs(mode) == 1
                ? aimed(Moves.SWING).with("way", mode > 0 ? "positive" : "negative")
                : aimed(Moves.SWING);
    }

    private Move spin() {
        float rate = number("vsita", 0);
        return rate == 0 ? idle() : aimed(Moves.SPIN).by(rate * ticks);
    }

    private Move byRates(MoveKind kind, String x, String y) {
        return aimed(kind).by(number(x, 0) * ticks, number(y, 0) * ticks);
    }

    private List<Move> spinAndSlide() {
        boolean still = number("vdx", 0) == 0;
        still &= number("vdy", 0) == 0;
        Move spin = spin();
        return joint.isEmpty() ? List.of() : List.of(spin, still ? idle() : byRates(Moves.SLIDE, "vdx", "vdy"));
    }

    private List<Move> travelAndSpin() {
        return List.of(byRates(Moves.TRAVEL, "vx", "vy"), spin());
    }

    private Move scale() {
        Move move = inMode(reaching(Moves.SCALE, flag("kouzokumo", false)), 0);
        return move.with(flag("addsitei", false) ? "by" : "to", number("scalex", 0), number("scaley", 0));
    }

    private Move toSizes(MoveKind kind) {
        if (kind == Moves.SLIDE && joint.isEmpty()) return skipped();
        Move move = inMode(aimed(kind), 0)
                .to(number("scalex", 0), number("scaley", 0))
                .with("sizes");
        return flag("addsitei", false) ? move.with("baseline") : move;
    }

    /** A move that names no joint, where there is no form for the whole character, only waits. */
    private Move skipped() {
        entry.entries().forEach(field -> entry.get(field.key()));
        return idle();
    }

    private List<Move> flipAndFade() {
        int how = (int) number("mirhow", OFF);
        float opacity = number("opa", 0);
        boolean facing = !flag("kouzokumo", true) && joint.isEmpty();
        Move flip = facing ? Moves.MIRROR.onCharacter() : reaching(Moves.FLIP);
        if (how != 0) flip = flip.with("to", (how > 0) == facing ? "on" : "off");
        Move fade = opacity < 0 || facing
                ? idle()
                : reaching(Moves.FADE).to(Math.min(opacity, 1)).with("together");
        return List.of(how == OFF ? idle() : flip, fade);
    }

    /** The ticks that a pulse was meant to go out in. Older files hold 0 for it, but it can be worked out again. */
    private float rampAsWritten() {
        float ramp = number("rawtime", 0);
        return Math.max(0, ramp != 0 ? ramp : (number("time", 0) - Math.max(number("middle", 0), 0)) / 2);
    }

    private Move pulse(Move move) {
        float ramp = rampAsWritten();
        float middle = number("middle", 0);
        ticks = 2 * ramp + Math.max(middle, 0);
        return middle >= 0
                ? move.pulse(ramp)
                : move.pulse(ramp == 0 ? 0 : ramp - middle / 2).with("stay");
    }

    private Move pulseScale() {
        Move move = pulse(reaching(Moves.SCALE));
        // Its rate is set by the ramp as written, so where it goes out for longer it overshoots.
        float overshoot = rampAsWritten() == 0 ? 1 : move.number("pulse", 0) / rampAsWritten();
        float x = number("scalex", 0), y = number("scaley", 0);
        return overshoot == 1 ? move.to(x, y) : move.to(1 + (x - 1) * overshoot, 1 + (y - 1) * overshoot);
    }

    private Move pulseLength(MoveKind kind, String field) {
        if (kind == Moves.SLIDE && joint.isEmpty()) {
            ticks = 2 * rampAsWritten() + Math.max(number("middle", 0), 0);
            return skipped();
        }
        return pulse(aimed(kind))
                .with(flag("addsitei", false) ? "by" : "to", number(field, 0))
                .with("sizes")
                .with("only", flag("ynisuru", false) ? "y" : "x");
    }

    private Move paper() {
        return inMode(reaching(Moves.PAPER, flag("kouzoku", false)), 1)
                .with("from", number("startsita", 0))
                .to(number("endsita", 0));
    }

    private Move shake() {
        float speed = number("speed", 0);
        ticks = speed == 0 ? FOR_EVER : Math.max(0, Math.min(FOR_EVER, 360f * (int) number("kaisuu", 0) / speed));
        Move move = aimed(Moves.SHAKE).by(number("haba", 0)).at(speed).with("along", number("kakudo", 0));
        if (flag("izon", false)) move = move.with("sizes");
        return flag("soutaikaku", false) ? move.with("turned") : move;
    }

    private Move show() {
        ticks = 0;
        return joint.isEmpty() ? skipped() : Moves.show(joint, entry.get("tex").string(""));
    }

    private Move depthFromBaseline() {
        ticks = 0;
        String other = entry.get("toname").string("");
        Move move = reaching(Moves.DEPTH).by(number("dz", 0));
        return other.isEmpty() ? move : move.with("from", other);
    }

    private Move sound(float volume) {
        ticks = 1;
        Move move = stop(false, Moves.sound(entry.get("oto").string("")).with("volume", number("vol", volume)));
        return flag("bgm", false) ? move.with("music") : move;
    }

    private float number(String field, float fallback) {
        return entry.get(field).number(fallback);
    }

    private boolean flag(String field, boolean fallback) {
        return entry.get(field).flag(fallback);
    }
}
