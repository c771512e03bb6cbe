package dev.karakuri.spec.arbitrary;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.clip.Clip;
import dev.karakuri.clip.Event;
import dev.karakuri.event.EventListener;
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
        List<String> heard = new ArrayList<>();
        character.events().drain(new EventListener() {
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
        });
        return heard;
    }
}
