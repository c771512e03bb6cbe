package dev.karakuri.formats.own;

import dev.karakuri.formats.internal.Json;
import dev.karakuri.formats.internal.JsonObject;
import dev.karakuri.math.Easing;
import dev.karakuri.mix.machine.Transition;
import java.util.List;

/** A transition. One from any state has no {@code from}. */
final class TransitionSection {
    private TransitionSection() {}

    static JsonObject write(Transition transition) {
        return new JsonObject()
                .put("from", transition.source())
                .put("to", transition.target())
                .put("on", transition.trigger())
                .put("when", transition.conditions(), List.of())
                .put("atPhase", transition.exitPhase(), 0.0)
                .put("after", transition.exitTime(), 0.0)
                .put("fade", transition.fade(), 0.0)
                .put("inertialize", transition.inertialization(), 0.0)
                .put("easing", transition.easing(), Easing.LINEAR)
                .put("keepPhase", transition.keepsPhase(), false)
                .put("priority", transition.priority(), 0)
                .put("interruption", transition.interruption(), Transition.Interruption.ANY)
                .put("reenter", transition.source() == null && transition.reenters(), false);
    }

    static Transition read(Json json) {
        json.allowing(
                "from",
                "to",
                "on",
                "when",
                "atEnd",
                "atPhase",
                "after",
                "fade",
                "inertialize",
                "easing",
                "keepPhase",
                "priority",
                "interruption",
                "reenter");
        if (json.has("fade") && json.has("inertialize"))
            throw json.error("has both \"fade\" and \"inertialize\"; keep one");
        if (json.has("atEnd") && json.has("atPhase")) throw json.error("has both \"atEnd\" and \"atPhase\"; keep one");
        Transition transition = (json.has("from")
                        ? Transition.from(json.get("from").string())
                        : Transition.fromAny())
                .to(json.get("to").string())
                .easing(json.get("easing").constant(Easing.LINEAR))
                .priority(json.get("priority").integer(0))
                .interruption(json.get("interruption").constant(Transition.Interruption.ANY));
        Json when = json.get("when");
        for (Json condition : when.isString() ? List.of(when) : when.items())
            transition = transition.when(condition.string());
        if (json.has("on")) transition = transition.on(json.get("on").string());
        if (json.get("atEnd").bool(false)) transition = transition.atEnd();
        if (json.has("atPhase"))
            transition = transition.atPhase(json.get("atPhase").number());
        if (json.has("after")) transition = transition.after(json.get("after").number());
        if (json.has("fade")) transition = transition.fade(json.get("fade").number());
        if (json.has("inertialize"))
            transition = transition.inertialized(json.get("inertialize").number());
        if (json.get("keepPhase").bool(false)) transition = transition.keepingPhase();
        return json.get("reenter").bool(false) ? transition.reentering() : transition;
    }
}
