package dev.karakuri.formats.own;

import dev.karakuri.clip.Animation;
import dev.karakuri.formats.internal.Controls;
import dev.karakuri.formats.internal.Json;
import dev.karakuri.internal.Names;
import dev.karakuri.mix.Mask;
import dev.karakuri.mix.machine.ClipSpace;
import dev.karakuri.mix.machine.State;
import dev.karakuri.mix.machine.StateMachine;
import dev.karakuri.rig.Rig;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Reads masks, blend spaces and machines, and checks their names against a rig and its clips. */
final class ControlsReader {
    private final Json root;
    private final Rig rig;
    private final Names clips;
    private final Map<String, ClipSpace> spaces = new LinkedHashMap<>();
    private final Map<String, StateMachine> machines = new HashMap<>();

    ControlsReader(Json root, Rig rig, List<Animation> animations) {
        this.root = root;
        this.rig = rig;
        clips = root.checked(
                () -> new Names("clip", animations.stream().map(Animation::name).toList()));
    }

    Controls read() {
        Map<String, Mask> masks = section("masks", (name, json) -> MaskSection.read(json, rig));
        spaces.putAll(section("spaces", (name, json) -> space(json)));
        return new Controls(masks, spaces, section("machines", (name, json) -> named(name, 1)));
    }

    private <T> Map<String, T> section(String key, BiFunction<String, Json, T> read) {
        Map<String, Json> members = root.get(key).members();
        if (members.size() > Controls.MOST) throw root.get(key).error("has more than the limit of " + Controls.MOST);
        Map<String, T> all = new LinkedHashMap<>();
        members.forEach((name, json) -> all.put(name, json.checked(() -> read.apply(name, json))));
        return all;
    }

    private String clip(Json json) {
        json.checked(() -> clips.indexOf(json.string()));
        return json.string();
    }

    /** The name of a member of a section. */
    private String reference(Json json, String kind) {
        Json section = root.get(kind + "s");
        if (!section.has(json.string()))
            json.checked(() -> new Names(kind, List.copyOf(section.members().keySet())).indexOf(json.string()));
        return json.string();
    }

    private ClipSpace space(Json json) {
        if (json.isString()) {
            ClipSpace known = spaces.get(reference(json, "space"));
            if (known == null) throw json.error("must be a list of clips");
            return known;
        }
        ClipSpace space = null;
        for (Json point : json.items()) {
            String clip = clip(point.allowing("clip", "x", "y").get("clip"));
            float x = point.get("x").number(0), y = point.get("y").number(0);
            space = space == null ? ClipSpace.of(clip, x, y) : space.and(clip, x, y);
        }
        if (space == null) throw json.error("has no clips");
        return space;
    }

    private StateMachine named(String name, int depth) {
        StateMachine machine = machines.get(name);
        if (machine == null) {
            machine = machine(name, root.get("machines").get(name), depth);
            machines.put(name, machine);
        }
        return machine;
    }

    private StateMachine machine(String name, Json json, int depth) {
        if (depth > StateMachine.MAX_DEPTH)
            throw json.error("runs itself, or lies more than " + StateMachine.MAX_DEPTH + " machines deep");
        json.allowing("name", "start", "numbers", "flags", "states", "transitions");
        StateMachine.Builder machine = StateMachine.builder(name);
        json.get("numbers")
                .members()
                .forEach((key, number) -> number.checked(() -> number.isObject()
                        ? machine.number(
                                key,
                                number.allowing("initial", "smoothing")
                                        .get("initial")
                                        .number(0),
                                number.has("smoothing")
                                        ? number.get("smoothing").number()
                                        : 0)
                        : machine.number(key, (float) number.number())));
        json.get("flags").members().forEach((key, flag) -> machine.flag(key, flag.bool(false)));
        inOrder(json).forEach((key, state) -> state.checked(() -> machine.state(key, state(key, state, depth))));
        json.get("transitions").map(TransitionSection::read).forEach(machine::transition);
        return json.checked(machine::build);
    }

    /** A machine's states, with the one that it starts in first. */
    private static Map<String, Json> inOrder(Json machine) {
        Map<String, Json> states = machine.get("states").members(), ordered = new LinkedHashMap<>();
        Json start = machine.get("start");
        if (start.exists()) {
            start.checked(() -> new Names("state", List.copyOf(states.keySet())).indexOf(start.string()));
            ordered.put(start.string(), machine.get("states").get(start.string()));
        }
        ordered.putAll(states);
        return ordered;
    }

    private State state(String name, Json json, int depth) {
        if (Stream.of("clip", "space", "machine").filter(json::has).count() > 1)
            throw json.error("may have only one of \"clip\", \"space\" and \"machine\"");
        State state = json.has("space")
                ? blending(json)
                : plain(name, json.allowing("clip", "machine", "loop", "speed"), depth);
        return state.looping(json.get("loop").bool(state.loops()))
                .speed(json.has("speed") ? json.get("speed").number() : 1);
    }

    private State plain(String name, Json json, int depth) {
        if (json.has("clip")) return State.playing(clip(json.get("clip")));
        if (!json.has("machine")) return State.empty();
        Json inner = json.get("machine");
        return State.running(
                inner.isString()
                        ? named(reference(inner, "machine"), depth + 1)
                        : machine(inner.get("name").string(name), inner, depth + 1));
    }

    private State blending(Json json) {
        ClipSpace space = space(json.get("space"));
        if (json.has("travelSpeed"))
            return State.travelling(
                    space,
                    json.allowing("space", "travelSpeed", "loop", "speed")
                            .get("travelSpeed")
                            .string());
        String x = json.allowing("space", "x", "y", "loop", "speed").get("x").string();
        return json.has("y") ? State.blending(space, x, json.get("y").string()) : State.blending(space, x);
    }
}
