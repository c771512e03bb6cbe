package dev.karakuri.studio.cli;

import dev.karakuri.formats.Asset;
import dev.karakuri.mix.machine.Flag;
import dev.karakuri.mix.machine.MachineParameter;
import dev.karakuri.mix.machine.NumberParameter;
import dev.karakuri.mix.machine.Parameters;
import dev.karakuri.mix.machine.Trigger;
import dev.karakuri.studio.render.Steering;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that play state machines and steer them. */
final class MachineOptions {
    private static final Pattern INPUT = Pattern.compile("(.+?)(?:=([^=]*))?@([^@]+)");

    @Option(
            names = "--machine",
            paramLabel = "NAME",
            description = "A state machine to play. Each further one gets a layer above, under any mask of its name.")
    private List<String> machines = new ArrayList<>();

    @Option(
            names = "--set",
            paramLabel = "NAME[=VALUE]@TIME",
            description = "Set a number or a flag, or fire a trigger, at a time.")
    private List<String> inputs = new ArrayList<>();

    /** @param playsClips whether a clip is to play too, which is refused */
    Steering steering(Path file, Asset asset, boolean playsClips) {
        if (machines.isEmpty() && !inputs.isEmpty()) throw new IllegalArgumentException("--set needs a --machine");
        if (!machines.isEmpty() && playsClips) throw new IllegalArgumentException("give --machine or --clip, not both");
        List<Steering.Played> played = machines.stream()
                .map(name -> new Steering.Played(
                        AssetCommand.lookUp(file, () -> asset.machine(name)),
                        asset.masks().get(name)))
                .toList();
        Map<String, MachineParameter> parameters = new LinkedHashMap<>();
        played.forEach(each -> each.machine()
                .stateMachine()
                .parameters()
                .forEach(parameter -> parameters.putIfAbsent(parameter.name(), parameter)));
        return new Steering(
                played, inputs.stream().map(input -> input(input, parameters)).toList());
    }

    private static Steering.Input input(String text, Map<String, MachineParameter> parameters) {
        Matcher match = INPUT.matcher(text);
        if (!match.matches()) throw refusal(text, "write NAME=VALUE@TIME, or NAME@TIME for a trigger");
        MachineParameter parameter = parameters.get(match.group(1));
        if (parameter == null)
            throw refusal(text, "there is no parameter \"" + match.group(1) + "\", only " + parameters.keySet());
        double time = number(text, match.group(3));
        if (time < 0) throw refusal(text, "the time must be 0 or more");
        return new Steering.Input(time, change(text, parameter, match.group(2)));
    }

    private static Consumer<Parameters> change(String text, MachineParameter parameter, @Nullable String value) {
        if (parameter instanceof Trigger trigger) {
            if (value != null) throw refusal(text, "a trigger takes no value");
            return parameters -> parameters.fire(trigger);
        }
        if (value == null) throw refusal(text, "\"" + parameter + "\" needs a value");
        if (parameter instanceof Flag flag) {
            if (!value.matches("true|false|1|0")) throw refusal(text, "a flag is true or false");
            return parameters -> parameters.set(flag, value.matches("true|1"));
        }
        float number = (float) number(text, value);
        return parameters -> parameters.set((NumberParameter) parameter, number);
    }

    private static double number(String text, String digits) {
        try {
            double number = Double.parseDouble(digits);
            if (!Float.isFinite((float) number)) throw refusal(text, digits + " is not finite");
            return number;
        } catch (NumberFormatException notANumber) {
            throw refusal(text, "\"" + digits + "\" is not a number");
        }
    }

    private static IllegalArgumentException refusal(String text, String problem) {
        return new IllegalArgumentException("--set " + text + ": " + problem);
    }
}
