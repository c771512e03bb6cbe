package dev.karakuri.studio.render;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.mix.Layer;
import dev.karakuri.mix.Mask;
import dev.karakuri.mix.machine.BoundMachine;
import dev.karakuri.mix.machine.BoundState;
import dev.karakuri.mix.machine.Parameters;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** Machines to play, the first on the base layer, and what is done to their parameters over time. */
public record Steering(List<Played> machines, List<Input> inputs) {
    public static final Steering NONE = new Steering(List.of(), List.of());

    /** How long the machines are watched after the last input. */
    private static final double AFTERMATH = 2;

    /** A machine, and the mask of its layer. */
    public record Played(BoundMachine machine, @Nullable Mask mask) {}

    /** A change of the parameters, and its time. */
    public record Input(double time, Consumer<Parameters> change) {}

    public Steering {
        inputs = inputs.stream().sorted(Comparator.comparingDouble(Input::time)).toList();
    }

    /** A time in which all that the inputs set off is likely to show. */
    double seconds() {
        return machines.isEmpty()
                ? 0
                : AFTERMATH + inputs.stream().mapToDouble(Input::time).max().orElse(0);
    }

    /** Starts the machines on a character that has no layers yet. */
    public Session start(AnimatedCharacter character) {
        List<Layer> layers = new ArrayList<>();
        for (Played played : machines) {
            Layer layer =
                    layers.isEmpty() ? character.mixer() : character.mixer().addLayer();
            layer.setMask(played.mask());
            layer.run(played.machine());
            layers.add(layer);
        }
        return new Session(character, layers, new ArrayDeque<>(inputs));
    }

    /** One character that is being steered. */
    public static final class Session {
        private final AnimatedCharacter character;
        private final List<Layer> layers;
        private final Deque<Input> coming;
        private double now;

        private Session(AnimatedCharacter character, List<Layer> layers, Deque<Input> coming) {
            this.character = character;
            this.layers = layers;
            this.coming = coming;
        }

        /** Goes on to a time. It stops at each input on the way, and at one that falls on that time too. */
        public void advanceTo(double time, DoubleConsumer update) {
            while (!coming.isEmpty() && coming.getFirst().time() <= time) {
                Input next = coming.removeFirst();
                if (next.time() > now) update.accept(next.time() - now);
                now = next.time();
                next.change().accept(character.parameters());
            }
            update.accept(time - now);
            now = time;
        }

        /** Names the states that are on, layer by layer and outermost first. */
        public List<String> states() {
            List<String> names = new ArrayList<>();
            for (Layer layer : layers) {
                int first = names.size();
                for (BoundState state = layer.state(); state != null; state = state.parent())
                    names.add(first, state.name());
            }
            return names;
        }
    }
}
