package dev.karakuri.studio.editor;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.motion.Motion;
import dev.karakuri.studio.document.MotionClock;
import dev.karakuri.studio.document.MoveBar;
import dev.karakuri.studio.document.OnionSkins;
import dev.karakuri.studio.document.Preview;
import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.swing.JToggleButton;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;

/** Paints the selected motion's poses before and after the playhead as tinted ghosts, while it is paused. */
final class OnionPainter {
    private static final Color BEFORE = new Color(0xFF3030), AFTER = new Color(0x10C040);
    private static final float TINT = 0.65f, OPACITY = 0.45f;

    private final EditorState editor;
    private final MoveRows rows;
    private final Stage stage;

    /** Each is played up to its moment, so they are kept by their seconds while the playhead stays between them. */
    private final Map<Double, AnimatedCharacter> ghosts = new HashMap<>();

    private @Nullable BufferedImage sheet;
    private boolean on;

    OnionPainter(EditorState editor, MoveRows rows, Stage stage, Timeline timeline) {
        this.editor = editor;
        this.rows = rows;
        this.stage = stage;

        JToggleButton toggle = Widgets.iconToggle(
                MaterialDesignA.ANIMATION_OUTLINE,
                "Onion skins",
                "while a motion is paused, show its pose before in red and its pose after in green",
                on,
                wanted -> {
                    on = wanted;
                    stage.repaint();
                });
        timeline.tools.add(toggle);
        editor.onRefresh(() -> {
            ghosts.clear();
            toggle.setEnabled(editor.motion != null);
        });
    }

    void paint(Graphics2D pixels) {
        Preview preview = editor.preview;
        Motion motion = editor.document().motion(editor.motion).orElse(null);
        if (!on || motion == null || preview.isPlaying() || !preview.plays(motion.name())) {
            ghosts.clear();
            return;
        }
        MotionClock clock = MotionClock.of(motion, preview).passAt(preview.time());
        double tick = clock.tick(preview.time());
        if (ghosts.size() > 2) ghosts.clear();
        List<MoveBar> bars = rows.barsOf(motion);
        OnionSkins.before(bars, tick).ifPresent(pose -> paint(pixels, clock.seconds(pose), BEFORE));
        OnionSkins.after(bars, tick).ifPresent(pose -> paint(pixels, clock.seconds(pose), AFTER));
    }

    /** A ghost is painted whole and then faded, so that its parts do not show through each other. */
    private void paint(Graphics2D pixels, double seconds, Color tint) {
        Dimension size = stage.getSize();
        AffineTransform screen = pixels.getDeviceConfiguration().getDefaultTransform();
        int width = (int) Math.ceil(size.width * screen.getScaleX()),
                height = (int) Math.ceil(size.height * screen.getScaleY());
        if (sheet == null || sheet.getWidth() != width || sheet.getHeight() != height)
            sheet = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE);
        Graphics2D ghost = sheet.createGraphics();
        ghost.setComposite(AlphaComposite.Clear);
        ghost.fillRect(0, 0, width, height);
        ghost.setComposite(AlphaComposite.SrcOver);
        ghost.setTransform(screen);
        stage.paintPlain(ghost, ghosts.computeIfAbsent(seconds, editor.preview::characterAt));
        ghost.setTransform(new AffineTransform());
        ghost.setComposite(AlphaComposite.SrcAtop.derive(TINT));
        ghost.setColor(tint);
        ghost.fillRect(0, 0, width, height);
        ghost.dispose();
        Graphics2D faded = (Graphics2D) pixels.create();
        faded.setComposite(AlphaComposite.SrcOver.derive(OPACITY));
        faded.drawImage(sheet, 0, 0, size.width, size.height, null);
        faded.dispose();
    }
}
