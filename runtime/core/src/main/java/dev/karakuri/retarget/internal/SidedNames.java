package dev.karakuri.retarget.internal;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the side in a name: Left, left, LEFT, L or l, wherever it stands, and the same for the right. */
final class SidedNames {
    /** A side that is a word of its own, as in "hand.l", "LeftHand", "LThumb", "lShin" and "FootL", but not in "upright" or "LAND". */
    private static final Pattern WORD = Pattern.compile(String.join(
            "|",
            "(?<![A-Za-z])(?:left|right|[lr])(?![a-z])",
            "(?:Left|Right)(?![a-z])",
            "(?<![A-Z])(?:LEFT|RIGHT|[LR])(?![a-z]|[A-Z](?![a-z]))"));

    /** What may be a side, as in "lfemur" and "armleft". It counts as one only where the other name exists too. */
    private static final Pattern POSSIBLE =
            Pattern.compile("left|right|Left|Right|LEFT|RIGHT|[LR]|(?<![A-Za-z])[lr]|[lr](?![a-z])");

    /** The number that an exporter appends, which may differ from side to side. */
    private static final Pattern SUFFIX = Pattern.compile("[_.]\\d{1,9}$");

    private static final int MOST_TRIED = 8;

    private static final List<String> SIDES =
            List.of("left", "right", "Left", "Right", "LEFT", "RIGHT", "l", "r", "L", "R");

    private SidedNames() {}

    /** Changes each side that is a word of the name. */
    static String opposite(String name) {
        return WORD.matcher(name).replaceAll(side -> other(side.group()));
    }

    private static String other(String side) {
        return SIDES.get(SIDES.indexOf(side) ^ 1);
    }

    /** Finds the names that differ by their side, and gives each pair both ways round. */
    static Map<String, String> pairs(List<String> names) {
        Map<String, String> pairs = new LinkedHashMap<>();
        pair(names, UnaryOperator.identity(), pairs);
        pair(names, name -> SUFFIX.matcher(name).replaceFirst(""), pairs);
        return pairs;
    }

    /** Names with one stem go with those of the opposite stem in order, if there are as many. */
    private static void pair(List<String> names, UnaryOperator<String> stemOf, Map<String, String> pairs) {
        Map<String, List<String>> byStem = names.stream()
                .filter(name -> !pairs.containsKey(name))
                .collect(Collectors.groupingBy(stemOf, LinkedHashMap::new, Collectors.toList()));
        byStem.forEach((stem, own) -> {
            for (String candidate : candidates(stem)) {
                List<String> others = byStem.getOrDefault(candidate, List.of());
                if (candidate.equals(stem)
                        || others.size() != own.size()
                        || pairs.containsKey(own.get(0))
                        || pairs.containsKey(others.get(0))) continue;
                for (int i = 0; i < own.size(); i++) {
                    pairs.put(own.get(i), others.get(i));
                    pairs.put(others.get(i), own.get(i));
                }
            }
        });
    }

    private static List<String> candidates(String name) {
        Stream<String> singly = POSSIBLE.matcher(name)
                .results()
                .limit(MOST_TRIED)
                .map(side -> name.substring(0, side.start()) + other(side.group()) + name.substring(side.end()));
        return Stream.concat(Stream.of(opposite(name)), singly).toList();
    }
}
