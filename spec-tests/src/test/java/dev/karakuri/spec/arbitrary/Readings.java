package dev.karakuri.spec.arbitrary;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Character2D;
import dev.karakuri.characters.Character3D;
import dev.karakuri.characters.HitShapes3D;
import dev.karakuri.characters.HitTests;
import dev.karakuri.clip.Clip;
import dev.karakuri.clip.Event;
import dev.karakuri.event.EventListener;
import dev.karakuri.mix.machine.BoundState;
import dev.karakuri.mix.machine.MachineListener;
import dev.karakuri.motion.BoundMotion;
import dev.karakuri.motion.MotionListener;
import dev.karakuri.pose.Travel;
import dev.karakuri.rig.Constraint;
import dev.karakuri.rig.HitShape3D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/** What a game can see of a character, as values that are equal only if their bits are. */
public final class Readings {
    private Readings() {}

    static List<Double> travel(AnimatedCharacter character) {
        Travel travel = character.travel();
        return List.of(travel.x(), travel.y(), travel.z(), (double) travel.turn());
    }

    static List<Float> floats(float[] all, int from, int to) {
        return IntStream.range(from, to).mapToObj(at -> all[at]).toList();
    }

    /** Drains a character's events as words: an event's name, or such as {@code start walk}. */
    public static List<String> heard(AnimatedCharacter character) {
        Hearing hearing = new Hearing();
        character.events().drain(hearing);
        return hearing.heard;
    }

    /** Likewise, with the notices of motions. */
    public static List<String> heardWithMotions(AnimatedCharacter character) {
        Hearing hearing = new MotionHearing();
        character.events().drain(hearing);
        return hearing.heard;
    }

    /** Likewise, with every notice: also {@code enter idle}, {@code leave idle}, {@code interrupted walk}, {@code begin hit} and {@code close hit}. */
    public static List<String> heardWithStates(AnimatedCharacter character) {
        Hearing hearing = new StateHearing();
        character.events().drain(hearing);
        return hearing.heard;
    }

    /** Updates a character so many times, and returns the events and the changes of state that were heard. */
    public static List<String> heardOver(AnimatedCharacter character, int steps, double seconds) {
        List<String> heard = new ArrayList<>();
        for (int step = 0; step < steps; step++) {
            character.update(seconds);
            heard.addAll(heardWithStates(character));
        }
        return heard;
    }

    private static class Hearing implements EventListener {
        final List<String> heard = new ArrayList<>();

        @Override
        public void onEvent(Event event) {
            heard.add(event.name());
        }

        @Override
        public void onStart(Clip clip) {
            heard.add("start " + clip.name());
        }

        @Override
        public void onLoop(Clip clip) {
            heard.add("loop " + clip.name());
        }

        @Override
        public void onEnd(Clip clip) {
            heard.add("end " + clip.name());
        }
    }

    private static class MotionHearing extends Hearing implements MotionListener {
        @Override
        public void onMotionStart(BoundMotion motion) {
            heard.add("start motion " + motion);
        }

        @Override
        public void onMotionLoop(BoundMotion motion) {
            heard.add("loop motion " + motion);
        }

        @Override
        public void onMotionEnd(BoundMotion motion) {
            heard.add("end motion " + motion);
        }
    }

    private static final class StateHearing extends MotionHearing implements MachineListener {
        @Override
        public void onEnter(BoundState state) {
            heard.add("enter " + state.name());
        }

        @Override
        public void onExit(BoundState state) {
            heard.add("leave " + state.name());
        }

        @Override
        public void onInterrupt(Clip clip) {
            heard.add("interrupted " + clip.name());
        }

        @Override
        public void onWindowOpen(Event window) {
            heard.add("begin " + window.name());
        }

        @Override
        public void onWindowClose(Event window) {
            heard.add("close " + window.name());
        }
    }

    /** The tests against a character's hit shapes, in either dimension. */
    public static HitTests<?> hits(AnimatedCharacter character) {
        return character instanceof Character2D flat ? flat.hitShapes() : ((Character3D) character).hitShapes();
    }

    /** Where a 3D hit shape lies, and whether it is on. */
    public record Capsule(Vector3f from, Vector3f to, float radius, boolean on) {}

    /** All of a character's hit shapes. */
    public static List<Capsule> capsules(Character3D character) {
        HitShapes3D shapes = character.hitShapes();
        return shapesOf(character)
                .mapToObj(shape -> {
                    Vector3f from = new Vector3f(), to = new Vector3f();
                    return new Capsule(from, to, shapes.capsule(shape, from, to), shapes.isOn(shape));
                })
                .toList();
    }

    /** When each shape first touched each other one in the last step, and which balls along the x axis it touched. */
    public static List<Object> sweeps(AnimatedCharacter character) {
        List<Object> seen = new ArrayList<>();
        if (!hits(character).isSweeping() || character.host() != null) return seen;
        shapesOf(character).forEach(shape -> {
            shapesOf(character)
                    .forEach(other -> seen.add(
                            character instanceof Character2D flat
                                    ? flat.hitShapes().timeOfImpact(shape, flat.hitShapes(), other)
                                    : ((Character3D) character)
                                            .hitShapes()
                                            .timeOfImpact(shape, ((Character3D) character).hitShapes(), other)));
            for (int x = -8; x <= 8; x += 2) seen.add(sweepHits(character, shape, x, 0, 1));
        });
        return seen;
    }

    /** Tells whether a shape touched a ball in the plane z = 0 in the last step. */
    public static boolean sweepHits(AnimatedCharacter character, int shape, float x, float y, float radius) {
        Vector3f centre = new Vector3f(x, y, 0);
        return character instanceof Character2D flat
                ? flat.hitShapes().sweepHits(shape, x, y, x, y, radius)
                : ((Character3D) character).hitShapes().sweepHits(shape, centre, centre, radius);
    }

    private static IntStream shapesOf(AnimatedCharacter character) {
        if (character instanceof Character2D flat)
            return IntStream.range(0, flat.rig().parts().size());
        List<Constraint<?>> all = character.rig().constraints();
        return IntStream.range(0, all.size()).filter(each -> all.get(each) instanceof HitShape3D);
    }
}
