package dev.karakuri.studio.document;

import dev.karakuri.clip.Clip;
import dev.karakuri.clip.Event;
import dev.karakuri.event.EventListener;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;

/** Puts all that a game would hear into words, a line for each. */
public final class EventLog implements EventListener {
    private final DoubleSupplier seconds;
    private final Consumer<String> lines;

    public EventLog(DoubleSupplier seconds, Consumer<String> lines) {
        this.seconds = seconds;
        this.lines = lines;
    }

    /** The name, and those values that are set. */
    static String describe(Event event) {
        List<String> values = new ArrayList<>();
        if (event.integer() != 0) values.add("integer " + event.integer());
        if (event.number() != 0) values.add("number " + event.number());
        if (!event.text().isEmpty()) values.add("text " + quoted(event.text()));
        return quoted(event.name()) + (values.isEmpty() ? "" : " (" + String.join(", ", values) + ")");
    }

    private static String quoted(String text) {
        return '"' + text + '"';
    }

    private void log(String what) {
        lines.accept("Frame " + TimeAxis.frameOf(seconds.getAsDouble()) + ": " + what);
    }

    @Override
    public void onEvent(Event event) {
        boolean heard = event.text().equals("sound") || event.text().equals("music");
        log(
                heard
                        ? event.text() + " " + quoted(event.name()) + " at volume " + event.number()
                        : "event " + describe(event));
    }

    @Override
    public void onStart(Clip clip) {
        log("clip " + quoted(clip.name()) + " starts");
    }

    @Override
    public void onLoop(Clip clip) {
        log("clip " + quoted(clip.name()) + " loops");
    }

    @Override
    public void onEnd(Clip clip) {
        log("clip " + quoted(clip.name()) + " ends");
    }

    @Override
    public void onInterrupt(Clip clip) {
        log("clip " + quoted(clip.name()) + " is interrupted");
    }

    @Override
    public void onWindowOpen(Event window) {
        log("window " + describe(window) + " opens");
    }

    @Override
    public void onWindowClose(Event window) {
        log("window " + describe(window) + " closes");
    }
}
