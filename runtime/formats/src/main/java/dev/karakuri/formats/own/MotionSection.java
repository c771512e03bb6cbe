package dev.karakuri.formats.own;

import dev.karakuri.formats.internal.Json;
import dev.karakuri.formats.internal.JsonObject;
import dev.karakuri.formats.script.MotionScript;
import dev.karakuri.internal.Names;
import dev.karakuri.motion.Motion;
import dev.karakuri.motion.Move;
import dev.karakuri.motion.MoveKind;
import dev.karakuri.motion.Parameter;
import java.util.List;
import java.util.stream.Stream;

/** A motion: its moves, which count, and the lines of its script, which are only kept. */
final class MotionSection {
    private MotionSection() {}

    static JsonObject write(Motion motion) {
        return new JsonObject()
                .put("name", motion.name())
                .put("speed", motion.speed(), 1f)
                .put("loop", motion.loops(), false)
                .put("gap", motion.gap(), 0)
                .lines(
                        "script",
                        motion.script().isEmpty()
                                ? List.of()
                                : List.of(motion.script().split("\n", -1)),
                        line -> line)
                .lines("moves", motion.moves(), MotionSection::write);
    }

    static Motion read(Json json, MotionScript language) {
        json.allowing("name", "speed", "loop", "gap", "script", "moves");
        Motion.Builder motion = Motion.builder(json.get("name").string())
                .speed(json.get("speed").number(1))
                .looping(json.get("loop").bool(false))
                .gap(json.get("gap").count(0))
                .script(String.join("\n", json.get("script").map(Json::string)));
        List<MoveKind> kinds = language.kinds();
        Names names = new Names("move", kinds.stream().map(MoveKind::name).toList());
        json.get("moves").map(move -> motion.add(move(move, kinds.get(indexOf(move.get("kind"), names)))));
        return motion.build();
    }

    private static int indexOf(Json kind, Names names) {
        int index = names.find(kind.string());
        if (index >= 0) return index;
        String nearest = Names.suggest(kind.string(), names.list());
        throw kind.error("there is no move \"" + kind.string() + "\""
                + (nearest.isEmpty() ? "; a game's own must be given to the reader" : nearest));
    }

    private static JsonObject write(Move move) {
        JsonObject json = new JsonObject().put("kind", move.kind().name()).put("joint", move.joint());

        for (Parameter parameter : move.kind().parameters()) {
            String name = parameter.name();
            if (!move.has(name)) continue;
            json.put(
                    name,
                    switch (parameter.type()) {
                        case NUMBER -> move.number(name, 0);
                        case PAIR -> JsonObject.floats(move.pair(name).x, move.pair(name).y);
                        case TEXT -> move.text(name, "");
                        case FLAG -> true;
                    });
        }
        return json.put("ticks", move.ticks(), 0f).put("stop", move.isStop(), false);
    }

    private static Move move(Json json, MoveKind kind) {
        json.allowing(Stream.concat(
                        Stream.of("kind", "joint", "ticks", "stop"),
                        kind.parameters().stream().map(Parameter::name))
                .toArray(String[]::new));
        Move move = (json.has("joint") ? kind.on(json.get("joint").string()) : kind.onCharacter())
                .over(json.get("ticks").number(0));
        for (Parameter parameter : kind.parameters()) {
            String name = parameter.name();
            Json value = json.get(name);
            if (!value.exists()) continue;
            move = switch (parameter.type()) {
                case NUMBER -> move.with(name, value.number(0));
                case PAIR -> move.with(name, value.floats(0, 0)[0], value.floats(0, 0)[1]);
                case TEXT -> move.with(name, value.string());
                case FLAG -> value.bool(false) ? move.with(name) : move;
            };
        }
        return json.get("stop").bool(false) ? move.andWait() : move;
    }
}
