package dev.karakuri.spec.arbitrary;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.clip.Clip;
import dev.karakuri.clip.Event;
import dev.karakuri.event.EventListener;
import dev.karakuri.mix.machine.BoundState;
import dev.karakuri.mix.machine.MachineListener;
import dev.karakuri.motion.BoundMotion;
import dev.karakuri.motion.MotionListener;
import dev.karakuri.pose.Travel;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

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
        public void onLeave(BoundState state) {
            heard.add("leave " + state.name());
        }

        @Override
        public void onInterrupted(Clip clip) {
            heard.add("interrupted " + clip.name());
        }

        @Override
        public void onWindowBegin(Event window) {
            heard.add("begin " + window.name());
        }

        @Override
        public void onWindowEnd(Event window) {
            heard.add("close " + window.name());
        }
    }
}
