package dev.karakuri.studio.editor;

import dev.karakuri.studio.document.KeyTimes;
import dev.karakuri.studio.document.TimeAxis;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;

/** The keys of one joint or part, which are only to be seen. */
record KeyRow(KeyTimes keys) implements TimelineRow {
    private static final Color KEY = new Color(0x9DA3AD);

    @Override
    public String label() {
        return "    " + keys.target();
    }

    @Override
    public void paint(Graphics2D graphics, TimeAxis axis, Rectangle lane) {
        int half = Widgets.scaled(1), height = Widgets.scaled(8), top = lane.y + ((lane.height - height) / 2);
        graphics.setColor(KEY);
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
        keys.inSight(
                axis, lane.x, lane.x + lane.width, 3 * half, x -> graphics.fillRect(x - half, top, 3 * half, height));
    }

    @Override
    public String tip(int x, TimeAxis axis) {
        return keys.describe();
    }
}
