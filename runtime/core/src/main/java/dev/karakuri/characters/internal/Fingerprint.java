package dev.karakuri.characters.internal;

import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Clip;
import dev.karakuri.clip.Track;
import dev.karakuri.clip.internal.CompiledClip;
import dev.karakuri.internal.Checksum;
import dev.karakuri.mix.BlendSpace;
import dev.karakuri.mix.Mask;
import dev.karakuri.mix.RootMotion;
import dev.karakuri.motion.BoundMotion;
import dev.karakuri.motion.Motion;
import dev.karakuri.motion.Move;
import dev.karakuri.motion.Parameter;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.internal.CompiledPicture;
import dev.karakuri.rig.internal.CompiledRig;
import dev.karakuri.rig.internal.CompiledRig2D;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;
import org.joml.Vector2f;

/** Hashes all of a definition that bears on a pose, so that two machines can tell that theirs differ. */
public final class Fingerprint {
    private long sum = Checksum.START;

    private Fingerprint() {}

    public static long of(Object definition) {
        Fingerprint print = new Fingerprint();
        if (definition instanceof CompiledRig rig) print.rig(rig);
        if (definition instanceof CompiledClip clip) print.clip(clip);
        if (definition instanceof BoundMotion motion) print.motion(motion.motion());
        if (definition instanceof BlendSpace space) print.space(space);
        if (definition instanceof Mask mask)
            IntStream.range(0, mask.rig().jointCount()).forEach(joint -> print.add(mask.weight(joint)));
        if (definition instanceof RootMotion root) {
            for (RootMotion.Axis axis : RootMotion.Axis.values()) print.add(root.takes(axis) ? root.joint() : Rig.NONE);
        }
        return print.sum;
    }

    /** Names a definition for an error. */
    public static String describe(Object definition) {
        if (definition instanceof Clip) return "the clip \"" + definition + "\"";
        if (definition instanceof BoundMotion) return "the motion \"" + definition + "\"";
        if (definition instanceof BlendSpace space) return "the blend space of " + space.clips();
        return definition instanceof Mask ? "a mask" : definition instanceof Rig ? "a rig" : "a root motion";
    }

    private void rig(CompiledRig rig) {
        for (Property.Owner owner : Property.Owner.values())
            rig.names(owner).list().forEach(this::add);
        Arrays.stream(rig.parents).forEach(this::add);
        sum = Checksum.of(sum, rig.rest());
        add(rig.constraints().hashCode());
        if (rig instanceof CompiledRig2D flat) {
            add(flat.down);
            Arrays.stream(flat.pins).forEach(this::add);
            for (int part = 0; part < flat.parts.count; part++)
                flat.parts.keys(part).list().forEach(this::add);
            for (CompiledPicture picture : flat.parts.pictures) add(Objects.hashCode(picture.picture.mesh()));
            flat.outfits().forEach(outfit -> add(outfit.name() + outfit.joints() + outfit.constraints()));
        }
    }

    private void clip(CompiledClip clip) {
        Animation animation = clip.animation();
        add(clip.name());
        add(clip.duration());
        add(clip.degrees);
        sum = Checksum.of(sum, clip.claims);
        for (Track track : animation.tracks()) {
            add(track.toString());
            for (int key = 0; key < track.keyCount(); key++) {
                add(track.time(key));
                add(
                        track.property() == Property.PICTURE
                                ? String.valueOf(track.picture(key))
                                : track.interpolation(key).name());
                for (int i = 0; i < track.width(); i++) {
                    add(track.value(key, i));
                    add(track.inTangent(key, i));
                    add(track.outTangent(key, i));
                }
            }
        }
        for (int index = 0; index < animation.eventCount(); index++) {
            add(animation.eventTime(index));
            add(animation.event(index).name());
        }
    }

    private void space(BlendSpace space) {
        for (int i = 0; i < space.clips().size(); i++) {
            add(space.clips().get(i).name());
            add(space.point(i, new Vector2f()));
        }
    }

    private void motion(Motion motion) {
        add(motion.name());
        add(motion.speed());
        add(motion.loops() ? motion.gap() : Rig.NONE);
        for (Move move : motion.moves()) {
            add(move + (move.isStop() ? ", wait" : ""));
            add(move.ticks());
            for (Parameter parameter : move.kind().parameters()) {
                if (!move.has(parameter.name())) continue;
                add(parameter.name());
                if (parameter.type() == Parameter.Type.NUMBER) add(move.number(parameter.name(), 0));
                if (parameter.type() == Parameter.Type.PAIR) add(move.pair(parameter.name()));
                if (parameter.type() == Parameter.Type.TEXT) add(move.text(parameter.name(), ""));
            }
        }
    }

    private void add(Vector2f pair) {
        add(pair.x);
        add(pair.y);
    }

    private void add(double number) {
        sum = Checksum.ofNumber(sum, number);
    }

    private void add(String text) {
        sum = Checksum.of(sum, text);
    }
}
