package dev.karakuri.studio.editor;

import dev.karakuri.studio.document.TimeAxis;
import java.util.List;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JToggleButton;
import javax.swing.SwingConstants;
import javax.swing.Timer;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** Plays, pauses, steps and scrubs the preview. */
final class Transport {
    private static final int FRAME_MILLIS = 16;
    private static final double LONGEST_FRAME = 0.1;
    private static final List<Double> SPEEDS = List.of(0.1, 0.25, 0.5, 1.0, 2.0, 4.0);

    final JComponent panel;
    final Timer clock = new Timer(FRAME_MILLIS, event -> tick());

    private final EditorState editor;
    private final Icon playIcon = Widgets.icon(MaterialDesignP.PLAY), pauseIcon = Widgets.icon(MaterialDesignP.PAUSE);
    private final JButton play = Widgets.iconButton(MaterialDesignP.PLAY, "Play or pause", "Space", this::toggle);
    private final JLabel time = new JLabel("frame 00000 / 00000", SwingConstants.CENTER);
    private long lastTick = System.nanoTime();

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
        time.setMaximumSize(time.getPreferredSize());
        JToggleButton loop =
                Widgets.iconToggle(MaterialDesignR.REPEAT, "Loop", "start again at the end", true, looping -> {
                    editor.preview.setLooping(looping);
                    editor.showFrame();
                });
        panel = Widgets.bar(
                Widgets.iconButton(MaterialDesignS.SKIP_PREVIOUS, "To the start", "go to frame 0", () -> seek(0)),
                Widgets.iconButton(MaterialDesignC.CHEVRON_LEFT, "Frame back", "the comma key", () -> step(-1)),
                play,
                Widgets.iconButton(MaterialDesignC.CHEVRON_RIGHT, "Frame on", "the full stop key", () -> step(1)),
                loop,
                speed,
                time);
        editor.onRefresh(() -> loop.setSelected(editor.preview.isLooping()));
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
        seek(TimeAxis.frameOf(editor.preview.time()) + ticks);
    }

    /** Pauses on the frame nearest to a time. */
    void scrubTo(double seconds) {
        int frame = TimeAxis.frameOf(Math.max(0, Math.min(seconds, editor.preview.length())));
        if (editor.preview.isPlaying() || editor.preview.time() != TimeAxis.secondsOf(frame)) seek(frame);
    }

    private void seek(int tick) {
        editor.preview.setPlaying(false);
        editor.preview.seek(TimeAxis.secondsOf(tick));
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
        play.setIcon(editor.preview.isPlaying() ? pauseIcon : playIcon);
        time.setText(
                "frame " + TimeAxis.frameOf(editor.preview.time()) + " / " + TimeAxis.frameOf(editor.preview.length()));
    }
}
