package dev.karakuri.bench;

import com.google.errorprone.annotations.FormatMethod;
import java.util.List;
import java.util.Locale;

/** Draws the 3D rows of a table as an SVG bar chart, with their error bars. */
final class Chart {
    private static final int LABELS = 320, BARS = 400, WIDTH = 790, LINE = 20, TOP = 34;

    private Chart() {}

    static String of(Table table) {
        List<Row> rows = table.rows().stream()
                .filter(row -> row.benchmark()
                        .matches("Game\\..*Singly|((Gdx|Jme)\\.frame|(OneClip|TwoClips)\\.\\w*ingly).*:"
                                + Scene.names().get(0)))
                .toList();
        double scale = BARS
                / rows.stream()
                        .mapToDouble(row -> table.nanos(row) + errorOf(table, row))
                        .max()
                        .orElse(1);
        StringBuilder svg = new StringBuilder();
        add(
                svg,
                "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' font-family='sans-serif' font-size='12'>",
                WIDTH,
                TOP + (rows.size() + 1) * LINE);
        add(
                svg,
                "<rect width='100%%' height='100%%' fill='white'/><text x='%d' y='20' font-weight='bold'>Nanoseconds a joint: shorter is faster</text>",
                LABELS);
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            int y = TOP + i * LINE;
            double end = LABELS + table.nanos(row) * scale, error = errorOf(table, row) * scale;
            add(
                    svg,
                    "<text x='%d' y='%d' text-anchor='end'>%s</text>",
                    LABELS - 8,
                    y + 12,
                    row.label().replace("&", "&amp;").replace("<", "&lt;"));
            add(
                    svg,
                    "<rect x='%d' y='%d' width='%.1f' height='15' fill='%s'/>",
                    LABELS,
                    y,
                    end - LABELS,
                    row.isOurs() ? "#d9480f" : "#adb5bd");
            add(svg, "<path d='M%.1f %d.5H%.1f' stroke='black'/>", Math.max(LABELS, end - error), y + 7, end + error);
            add(svg, "<text x='%.1f' y='%d'>%.1f</text>", end + error + 6, y + 12, table.nanos(row));
        }
        return svg.append("</svg>\n").toString();
    }

    private static double errorOf(Table table, Row row) {
        return Double.isNaN(table.error(row)) ? 0 : table.error(row);
    }

    @FormatMethod
    private static void add(StringBuilder svg, String format, Object... values) {
        svg.append(String.format(Locale.ROOT, format, values)).append('\n');
    }
}
