package dev.karakuri.bench;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the speeds from the table of results in the manual, where each JDK's cost is followed by its speed. */
final class StatedSpeeds {
    private static final Pattern SPEED = Pattern.compile("(\\d+(?:\\.\\d+)?)×.*");

    private StatedSpeeds() {}

    /** Returns the speeds on one JDK, by their rows' labels. */
    static Map<String, Double> read(List<String> page, int jdk) {
        Map<String, Double> speeds = new HashMap<>();
        int cost = -1;
        for (String line : page) {
            List<String> cells =
                    Stream.of(line.split("\\|", -1)).map(String::strip).toList();
            if (!line.startsWith("|")) cost = -1;
            else if (cost < 0) cost = cells.indexOf("JDK " + jdk);
            else if (cost + 1 < cells.size()) {
                Matcher speed = SPEED.matcher(cells.get(cost + 1));
                if (speed.matches()) speeds.put(cells.get(1), Double.valueOf(speed.group(1)));
            }
        }
        if (speeds.isEmpty()) throw new IllegalArgumentException("the page states no speeds for JDK " + jdk);
        return speeds;
    }
}
