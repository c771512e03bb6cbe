package dev.karakuri.studio.editor;

import dev.karakuri.characters.AnimatedCharacter;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JSlider;
import javax.swing.SwingConstants;
import javax.swing.Timer;

/** Plays, pauses, steps and scrubs the preview. */
final class Transport {
    private static final int FRAME_MILLIS = 16;
    private static final double LONGEST_FRAME = 0.1;
    private static final List<Double> SPEEDS = List.of(0.1, 0.25, 0.5, 1.0, 2.0, 4.0);

    final JComponent panel;
    final Timer clock = new Timer(FRAME_MILLIS, event -> tick());

    private final EditorState editor;
    private final JButton play = Widgets.button("Play", "Play or pause (Space on the stage, or Ctrl+P)", this::toggle);
    private final JSlider scrubber = Widgets.named("time", new JSlider());
    private final JLabel time = new JLabel("0000 / 0000 ticks", SwingConstants.CENTER);
    private long lastTick = System.nanoTime();
    private boolean showing;

    Transport(EditorState editor) {
        this.editor = editor;
        Form form = new Form(editor);
        JComboBox<String> speed = Widgets.named(
                "speed",
                form.choice(
                        SPEEDS.stream()
                                .map(each -> Form.text(each.floatValue()) + "×")
                                .toList(),
                        () -> SPEEDS.indexOf(editor.preview.speed()),
                        index -> editor.preview.setSpeed(SPEEDS.get(index))));
        speed.setMaximumSize(speed.getPreferredSize());
        time.setPreferredSize(time.getPreferredSize());
        play.setText("Pause");
        play.setPreferredSize(play.getPreferredSize());
        scrubber.addChangeListener(event -> {
            if (!showing) seek(scrubber.getValue());
        });
        panel = Widgets.bar(
                play,
                Widgets.button("<", "One tick back", () -> step(-1)),
                Widgets.button(">", "One tick on", () -> step(1)),
                scrubber,
                time,
                speed,
                form.flag("Loop", () -> editor.preview.isLooping(), looping -> {
                    editor.preview.setLooping(looping);
                    editor.showFrame();
                }));
        editor.onRefresh(form::refresh);
        editor.onFrame(this::show);
    }

    /** With nothing to play, it starts the selected motion. */
    void toggle() {
        if (editor.preview.length() == 0 && !editor.preview.machines().isOn() && editor.motion != null)
            editor.preview.play(editor.motion);
        else editor.preview.setPlaying(!editor.preview.isPlaying());
        editor.showFrame();
    }

    void step(int ticks) {
        seek(ticksOf(editor.preview.time()) + ticks);
    }

    private void seek(int tick) {
        editor.preview.setPlaying(false);
        editor.preview.seek(tick * AnimatedCharacter.TICK);
        editor.showFrame();
    }

    private void tick() {
        long now = System.nanoTime();
        double seconds = Math.min(LONGEST_FRAME, (now - lastTick) / 1e9);
        lastTick = now;
        if (!editor.preview.isPlaying()) return;
        editor.preview.advance(seconds);
        editor.showFrame();
    }

    private void show() {
        showing = true;
        int now = ticksOf(editor.preview.time()), length = ticksOf(editor.preview.length());
        play.setText(editor.preview.isPlaying() ? "Pause" : "Play");
        scrubber.setMaximum(length);
        scrubber.setValue(now);
        scrubber.setEnabled(length > 0);
        time.setText(now + " / " + length + " ticks");
        showing = false;
    }

    private static int ticksOf(double seconds) {
        return (int) Math.min(1e9, Math.rint(seconds * AnimatedCharacter.TICKS_PER_SECOND));
    }
}
