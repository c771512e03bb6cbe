package dev.karakuri.retarget.internal;

import dev.karakuri.retarget.HumanBone;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a joint's name says of it.
 *
 * @param side 1 for the left, -1 for the right, and 0 if it does not say
 * @param meaning the bones that it may stand for, with the left one for either side
 */
record JointName(List<String> words, int side, Set<HumanBone> meaning) {
    private static final Pattern WORD =
            Pattern.compile("\\p{Lu}?\\p{Ll}+|\\p{Lu}+(?!\\p{Ll})|[左右捩]|[\\p{Lo}ー&&[^左右捩]]+");
    private static final List<String> GLUED_SIDES = List.of("left", "right", "l", "r");

    /** Reads a rig's names. A word that nearly all of them share is the character's or the tool's, and says nothing. */
    static List<JointName> of(List<String> names) {
        List<List<String>> split = names.stream().map(JointName::split).toList();
        Map<String, Integer> uses = new HashMap<>();
        split.forEach(words -> words.stream().distinct().forEach(word -> uses.merge(word, 1, Integer::sum)));
        return split.stream()
                .map(words -> words.stream()
                        .filter(word -> uses.getOrDefault(word, 0) <= 0.75 * names.size())
                        .toList())
                .map(words -> new JointName(words, sideOf(words), Vocabulary.meaning(words)))
                .toList();
    }

    /** Returns a name that can only mean the given bone. */
    static JointName of(HumanBone bone) {
        int side = Integer.signum(bone.opposite().compareTo(bone));
        return new JointName(List.of(), side, Set.of(side < 0 ? bone.opposite() : bone));
    }

    private static List<String> split(String name) {
        List<String> words = new ArrayList<>();
        Matcher matcher =
                WORD.matcher(Normalizer.normalize(name.substring(name.lastIndexOf(':') + 1), Normalizer.Form.NFKC));
        while (matcher.find()) {
            String word = matcher.group().toLowerCase(Locale.ROOT);
            String side = GLUED_SIDES.stream()
                    .filter(glued -> word.startsWith(glued) && Vocabulary.knows(word.substring(glued.length())))
                    .findFirst()
                    .orElse("");
            if (!side.isEmpty()) words.add(side);
            words.add(word.substring(side.length()));
        }
        return words;
    }

    private static int sideOf(List<String> words) {
        return Boolean.compare(
                Collections.disjoint(words, Vocabulary.RIGHT), Collections.disjoint(words, Vocabulary.LEFT));
    }

    boolean has(Set<String> anyOf) {
        return !Collections.disjoint(words, anyOf);
    }

    /** Tells whether this may be the bone itself, and not its tip or a joint that shares its twist. */
    boolean means(HumanBone bone) {
        return meaning.contains(bone) && !has(Vocabulary.TIP) && !has(Vocabulary.TWIST);
    }
}
