package dev.karakuri.studio.document;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.formats.Asset;
import dev.karakuri.mix.Layer;
import dev.karakuri.mix.machine.BoundMachine;
import dev.karakuri.mix.machine.BoundState;
import dev.karakuri.mix.machine.Flag;
import dev.karakuri.mix.machine.MachineParameter;
import dev.karakuri.mix.machine.NumberParameter;
import dev.karakuri.mix.machine.State;
import dev.karakuri.mix.machine.StateMachine;
import dev.karakuri.mix.machine.Trigger;
import dev.karakuri.rig.Rig2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The machines that a {@link Preview} plays, and what their parameters were set to. It keeps names alone, so it can carry on with the
 * new character that every edit brings. A machine with a mask of its name plays under that mask, over the one that has none.
 */
public final class MachinePlayer {
    /** After this many of its smoothing times, a number has arrived. */
    private static final double SETTLED = 20;

    /** By the index of their layers. */
    private final Map<Integer, BoundMachine> playing = new TreeMap<>();

    private final Map<MachineParameter, Float> values = new HashMap<>();
    private AnimatedCharacter character;

    /** Where a layer was: its machine, its states from the outermost, and its seconds in the innermost. */
    private record Place(int layer, String machine, List<String> path, double seconds) {}

    MachinePlayer(AnimatedCharacter character) {
        this.character = character;
    }

    public boolean isOn() {
        return !playing.isEmpty();
    }

    public boolean plays(String machine) {
        return layerOf(machine).isPresent();
    }

    /** The states of a machine that are on, outermost first; none if it does not play. */
    public List<String> path(String machine) {
        List<String> path = new ArrayList<>();
        BoundState innermost = layerOf(machine)
                .map(index -> character.mixer().layer(index).state())
                .orElse(null);
        for (BoundState state = innermost; state != null; state = state.parent()) path.add(0, state.name());
        return path;
    }

    /** Sends a machine that plays to a state, whatever its transitions say. */
    public void goTo(String machine, List<String> path) {
        layerOf(machine)
                .ifPresent(index -> character
                        .mixer()
                        .layer(index)
                        .goTo(nearest(Objects.requireNonNull(playing.get(index)), path), 0));
    }

    /** What a number or a flag was set to, which a smoothed number may not have reached yet. */
    public float value(MachineParameter parameter) {
        return values.getOrDefault(parameter, parameter.initial());
    }

    /** Sets a number, or with 1 or 0 a flag. */
    public void set(MachineParameter parameter, float value) {
        apply(parameter, value);
        values.put(parameter, value);
    }

    public void fire(Trigger trigger) {
        character.parameters().fire(trigger);
    }

    private void apply(MachineParameter parameter, float value) {
        if (parameter instanceof Flag flag) character.parameters().set(flag, value != 0);
        else if (parameter instanceof NumberParameter number)
            character.parameters().set(number, value);
    }

    /** Starts a machine from its first state. */
    void play(Document document, String machine) {
        Asset asset = assetOf(document);
        int layer = asset.masks().containsKey(machine) ? 1 : 0;
        enter(asset, new Place(layer, machine, List.of(), 0));
    }

    void stop() {
        playing.clear();
    }

    /** Brings a new character, which plays nothing, to where the last one was, as far as the document still has those states. */
    void carryOn(Document document, AnimatedCharacter fresh) {
        List<Place> places = playing.entrySet().stream()
                .map(entry ->
                        placeOf(entry.getKey(), entry.getValue().stateMachine().name()))
                .sorted(Comparator.comparingDouble(Place::seconds).reversed())
                .toList();
        character = fresh;
        playing.clear();
        if (places.isEmpty()) return;
        Asset asset = assetOf(document);
        restoreParameters(asset, places);
        double ago = places.get(0).seconds();
        for (Place place : places) {
            fresh.update(ago - place.seconds());
            ago = place.seconds();
            if (asset.machines().containsKey(place.machine())) enter(asset, place);
        }
        fresh.update(ago);
        fresh.events().drain(event -> {});
    }

    /** Lets smoothed numbers arrive before any machine sees them, since on their way they would set off transitions. */
    private void restoreParameters(Asset asset, List<Place> places) {
        List<MachineParameter> parameters = places.stream()
                .flatMap(place -> Stream.ofNullable(asset.machines().get(place.machine())))
                .flatMap(machine -> machine.stateMachine().parameters().stream())
                .filter(values::containsKey)
                .toList();
        parameters.forEach(parameter -> apply(parameter, value(parameter)));
        character.update(SETTLED
                * parameters.stream()
                        .mapToDouble(MachineParameter::smoothing)
                        .max()
                        .orElse(0));
    }

    private Place placeOf(int index, String machine) {
        Layer layer = character.mixer().layer(index);
        BoundState state = layer.state();
        return new Place(index, machine, path(machine), state == null ? 0 : layer.timeIn(state));
    }

    private void enter(Asset asset, Place place) {
        BoundMachine machine = asset.machine(place.machine());
        Layer layer = character.mixer().layer(place.layer());
        layer.setWeight(1);
        layer.setMask(asset.masks().get(place.machine()));
        layer.goTo(nearest(machine, place.path()), 0);
        playing.put(place.layer(), machine);
        for (MachineParameter parameter : machine.stateMachine().parameters()) {
            if (values.containsKey(parameter)) apply(parameter, value(parameter));
        }
    }

    private Optional<Integer> layerOf(String machine) {
        return playing.entrySet().stream()
                .filter(entry -> entry.getValue().stateMachine().name().equals(machine))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    /** The innermost state of a path that a machine has, or else its first. */
    private static BoundState nearest(BoundMachine machine, List<String> path) {
        int known = 0;
        StateMachine within = machine.stateMachine();
        while (known < path.size() && within != null) {
            State state = within.states().get(path.get(known));
            if (state == null) break;
            within = state.machine();
            known++;
        }
        return known == 0
                ? machine.state(
                        machine.stateMachine().states().keySet().iterator().next())
                : machine.state(path.get(0), path.subList(1, known).toArray(String[]::new));
    }

    /** The document's machines, bound to the rig that shows, which may be in a pose that is being tried out. */
    private static Asset assetOf(Document document) {
        Rig2D posed = document.posed();
        return (posed == null ? document : document.withRig(posed)).toAsset();
    }
}
