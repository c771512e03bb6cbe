package dev.karakuri.characters.internal;

import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Clip;
import dev.karakuri.clip.Event;
import dev.karakuri.clip.Track;
import dev.karakuri.clip.internal.CompiledClip;
import dev.karakuri.internal.Checksum;
import dev.karakuri.mix.BlendSpace;
import dev.karakuri.mix.Mask;
import dev.karakuri.mix.RootMotion;
import dev.karakuri.mix.internal.CompiledMachine;
import dev.karakuri.mix.machine.BoundMachine;
import dev.karakuri.mix.machine.MachineParameter;
import dev.karakuri.motion.BoundMotion;
import dev.karakuri.motion.Motion;
import dev.karakuri.motion.Move;
import dev.karakuri.motion.Moves;
import dev.karakuri.motion.Parameter;
import dev.karakuri.motion.internal.Program;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/**
 * Hashes all that bears on how some definitions play, so that two machines can tell that theirs differ. It reads the
 * definitions and not their compiled forms. Used once.
 *
 * <p>Every list is preceded by its length and every choice by a mark, so no two definitions give the same run of words.
 * Nothing goes in by its {@code hashCode}, which has only 32 bits, collides for simple values, and may differ between JVMs.
 */
public final class Fingerprint {
    private final ToIntFunction<Object> indices;
    private long sum = Checksum.START;

    private Fingerprint(ToIntFunction<Object> indices) {
        this.indices = indices;
    }

    /**
     * Hashes a catalog's contents.
     *
     * @param indices each definition's place in the list, by which another refers to it
     */
    public static long of(String release, List<Object> definitions, ToIntFunction<Object> indices) {
        Fingerprint print = new Fingerprint(indices);
        print.text(release);
        print.each(definitions, print::definition);
        return print.sum;
    }

    /** Hashes one definition, without its rig. */
    static long of(Object definition) {
        Fingerprint print = new Fingerprint(part -> part instanceof Rig ? 0 : Long.hashCode(of(part)));
        print.definition(definition);
        return print.sum;
    }

    /** Names a definition for an error. */
    public static String describe(Object definition) {
        if (definition instanceof Clip) return "the clip \"" + definition + "\"";
        if (definition instanceof BoundMotion) return "the motion \"" + definition + "\"";
        if (definition instanceof BoundMachine) return "the machine \"" + definition + "\"";
        if (definition instanceof MachineParameter) return "the parameter \"" + definition + "\"";
        if (definition instanceof BlendSpace space) return "the blend space of " + space.clips();
        return definition instanceof Mask ? "a mask" : definition instanceof Rig ? "a rig" : "a root motion";
    }

    private void definition(Object definition) {
        if (definition instanceof Rig rig) new RigFingerprint(this).rig(rig);
        else if (definition instanceof CompiledClip clip) clip(clip);
        else if (definition instanceof Program motion) motion(motion);
        else if (definition instanceof BlendSpace space) space(space);
        else if (definition instanceof Mask mask) mask(mask);
        else if (definition instanceof CompiledMachine machine) machine(machine);
        else if (definition instanceof MachineParameter parameter) new MachineFingerprint(this).parameter(parameter);
        else rootMotion((RootMotion) definition);
    }

    private void begin(String kind, Rig rig) {
        text(kind);
        whole(indices.applyAsInt(rig));
    }

    private void clip(CompiledClip clip) {
        Animation animation = clip.animation();
        begin("clip", clip.rig());
        text(clip.name());
        precise(clip.duration());
        precise(clip.degrees);
        whole(animation.tracks().size());
        for (int track = 0; track < animation.tracks().size(); track++)
            track(clip.target(track), animation.tracks().get(track));
        whole(animation.eventCount());
        for (int index = 0; index < animation.eventCount(); index++)
            event(animation.eventTime(index), animation.event(index));
        each(animation.windows(), window -> {
            event(window.from(), window.event());
            precise(window.to());
        });
        each(animation.markers(), marker -> {
            text(marker.name());
            precise(marker.time());
        });
        precise(animation.travelSpeed().orElse(-1));
    }

    private void event(double time, Event event) {
        precise(time);
        text(event.name());
        whole(event.integer());
        number(event.number());
        text(event.text());
    }

    private void track(@Nullable String target, Track track) {
        text(target);
        text(track.property().name());
        whole(track.width());
        whole(track.keyCount());
        for (int key = 0; key < track.keyCount(); key++) {
            precise(track.time(key));
            text(
                    track.property() == Property.PICTURE
                            ? track.picture(key)
                            : track.interpolation(key).name());
            for (int i = 0; i < track.width(); i++) {
                number(track.value(key, i));
                number(track.inTangent(key, i));
                number(track.outTangent(key, i));
            }
        }
    }

    private void motion(Program bound) {
        Motion motion = bound.motion();
        begin("motion", bound.rig());
        text(motion.name());
        number(motion.speed());
        whole(motion.loops() ? motion.gap() : Rig.NONE);
        each(motion.moves(), this::move);
        // The code of a game's own move cannot be hashed, but how much it remembers can.
        for (int move = 0; move < motion.moves().size(); move++) whole(bound.slots(move));
    }

    private void move(Move move) {
        text(move.kind().name());
        flag(Moves.all().contains(move.kind()));
        text(move.joint());
        number(move.ticks());
        flag(move.isStop());
        each(move.kind().parameters(), parameter -> argument(move, parameter));
    }

    private void argument(Move move, Parameter parameter) {
        String name = parameter.name();
        text(move.has(name) ? name : null);
        if (!move.has(name)) return;
        text(parameter.type().name());
        if (parameter.type() == Parameter.Type.NUMBER) number(move.number(name, 0));
        if (parameter.type() == Parameter.Type.PAIR) numbers(move.pair(name).x, move.pair(name).y);
        if (parameter.type() == Parameter.Type.TEXT) text(move.text(name, ""));
    }

    private void space(BlendSpace space) {
        begin("blend space", space.clips().get(0).rig());
        each(space.clips(), clip -> whole(indices.applyAsInt(clip)));
        for (int clip = 0; clip < space.clips().size(); clip++) {
            Vector2f point = space.point(clip, new Vector2f());
            numbers(point.x, point.y);
        }
    }

    private void machine(CompiledMachine machine) {
        begin("machine", machine.rig());
        each(
                machine.playbacks(),
                playback -> whole(indices.applyAsInt(Objects.requireNonNullElse(playback.space(), playback.clip()))));
        new MachineFingerprint(this).machine(machine.stateMachine());
    }

    private void mask(Mask mask) {
        begin("mask", mask.rig());
        flag(mask.isInModelSpace());
        for (int joint = 0; joint < mask.rig().jointCount(); joint++) number(mask.weight(joint));
    }

    private void rootMotion(RootMotion root) {
        begin("root motion", root.rig());
        whole(root.joint());
        for (RootMotion.Axis axis : RootMotion.Axis.values()) flag(root.takes(axis));
    }

    <T> void each(Collection<T> items, Consumer<T> add) {
        whole(items.size());
        items.forEach(add);
    }

    <T> void optional(@Nullable T item, Consumer<T> add) {
        flag(item != null);
        if (item != null) add.accept(item);
    }

    void text(@Nullable String text) {
        sum = text == null ? Checksum.of(sum, Rig.NONE) : Checksum.of(sum, text);
    }

    void flag(boolean flag) {
        whole(flag ? 1 : 0);
    }

    void whole(int number) {
        sum = Checksum.of(sum, Integer.toUnsignedLong(number));
    }

    void number(float number) {
        whole(Float.floatToIntBits(number));
    }

    void numbers(float... numbers) {
        whole(numbers.length);
        for (float number : numbers) number(number);
    }

    void precise(double number) {
        sum = Checksum.ofNumber(sum, number);
    }
}
