package dev.karakuri.formats.own;

import dev.karakuri.formats.internal.Controls;
import dev.karakuri.formats.internal.JsonObject;
import dev.karakuri.mix.machine.ClipSpace;
import dev.karakuri.mix.machine.Flag;
import dev.karakuri.mix.machine.MachineParameter;
import dev.karakuri.mix.machine.NumberParameter;
import dev.karakuri.mix.machine.State;
import dev.karakuri.mix.machine.StateMachine;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.joml.Vector2f;

/** Writes masks, blend spaces and machines. A state refers by name to a space or machine that has one in the file. */
final class ControlsWriter {
    private final Controls controls;

    ControlsWriter(Controls controls) {
        this.controls = controls;
    }

    void writeTo(JsonObject root) {
        root.members("masks", controls.masks(), MaskSection::write)
                .members("spaces", controls.spaces(), ControlsWriter::space)
                .members("machines", controls.machines(), machine -> machine(machine, new JsonObject()))
                .since(2, "masks")
                .since(2, "spaces")
                .since(2, "machines");
    }

    private static List<JsonObject> space(ClipSpace space) {
        return IntStream.range(0, space.clips().size())
                .mapToObj(clip -> {
                    Vector2f point = space.point(clip, new Vector2f());
                    return new JsonObject()
                            .put("clip", space.clips().get(clip))
                            .put("x", point.x)
                            .put("y", point.y, 0f);
                })
                .toList();
    }

    private JsonObject machine(StateMachine machine, JsonObject json) {
        return json.members(
                        "numbers",
                        parameters(machine, NumberParameter.class),
                        number -> number.smoothing() == 0
                                ? number.initial()
                                : new JsonObject()
                                        .put("initial", number.initial())
                                        .put("smoothing", number.smoothing()))
                .members("flags", parameters(machine, Flag.class), flag -> flag.initial() != 0)
                .put("start", machine.states().keySet().iterator().next())
                .members("states", machine.states(), this::state)
                .lines("transitions", machine.transitions(), TransitionSection::write);
    }

    private static Map<String, MachineParameter> parameters(
            StateMachine machine, Class<? extends MachineParameter> kind) {
        Map<String, MachineParameter> byName = new LinkedHashMap<>();
        machine.parameters().stream().filter(kind::isInstance).forEach(each -> byName.put(each.name(), each));
        return byName;
    }

    private JsonObject state(State state) {
        JsonObject json = new JsonObject().put("clip", state.clip());
        ClipSpace space = state.space();
        if (space != null) {
            json.put("space", nameOr(controls.spaces(), space, () -> space(space)))
                    .put(state.travels() ? "travelSpeed" : "x", state.numbers().get(0))
                    .put("y", state.numbers().size() > 1 ? state.numbers().get(1) : null);
        }
        StateMachine inner = state.machine();
        if (inner != null)
            json.put(
                    "machine",
                    nameOr(
                            controls.machines(),
                            inner,
                            () -> machine(inner, new JsonObject().put("name", inner.name()))));
        return json.put("loop", state.loops(), space != null).put("speed", state.speed(), 1.0);
    }

    private static <T> Object nameOr(Map<String, T> named, T thing, Supplier<Object> whole) {
        return named.entrySet().stream()
                .filter(entry -> entry.getValue().equals(thing))
                .<Object>map(Map.Entry::getKey)
                .findFirst()
                .orElseGet(whole);
    }
}
