package dev.karakuri.formats.sprites;

import java.util.Set;
import java.util.regex.Pattern;

/**
 * What Aseprite put into a frame's name. That is {@code TITLE (LAYER) #TAG N.EXT} unless the artist chose another format, in which
 * the names of listed tags and layers are looked for. What a name lacks is empty.
 *
 * @param marked whether the tag follows a {@code #}; without one it may be a title that happens to end like a tag
 * @param usual whether the name is in Aseprite's own format, whose numbers count from 0
 */
record Label(String title, String layer, String tag, int number, boolean marked, boolean usual) {
    static final int NO_NUMBER = -1;

    private static final int LONGEST_NAME = 256, MOST_DIGITS = 6;
    private static final Pattern USUAL = Pattern.compile("(?is).*\\.(ase|aseprite)");

    /** Takes the names of the sheet's tags and layers, and whether brackets hold a layer even if none is listed. */
    static Label of(String name, Set<String> tags, Set<String> layers, boolean anyLayer) {
        String rest = FrameName.withoutExtension(name);
        if (rest.length() > LONGEST_NAME) return new Label(rest, "", "", NO_NUMBER, false, false);
        FrameName cut = FrameName.of(name);
        int number = NO_NUMBER;
        // A run of one frame has no number, and its tag or layer may end in one.
        boolean endsInName = !ending(rest, tags).isEmpty()
                && !ending(rest, tags).equals(cut.digits())
                && ending(cut.stem(), tags).isEmpty();

        if (cut.isNumbered()
                && cut.digits().length() <= MOST_DIGITS
                && !endsInName
                && !cut.suffix().matches(".*[)#].*")) {
            number = Integer.parseInt(cut.digits());
            rest = cut.stem() + cut.suffix();
        }

        boolean usual = USUAL.matcher(name).matches() && (number == NO_NUMBER || name.contains(" " + number + "."));
        String tag = ending(rest, tags);
        int mark = rest.lastIndexOf(" #");
        if (tags.isEmpty() && mark >= 0) tag = rest.substring(mark + 2);
        boolean marked = !tag.isEmpty() && rest.endsWith("#" + tag);
        rest = before(rest, marked ? "#" + tag : tag);

        String layer = ending(rest, layers);
        int bracket = rest.indexOf(" (");
        if (rest.endsWith(")") && bracket >= 0) {
            String inner = rest.substring(0, rest.length() - 1);
            String enclosed = inner.substring(bracket + 2);
            // Windows numbers files as "walk (2).png".
            layer = anyLayer && !enclosed.matches("\\d*") ? enclosed : ending(inner, layers);
            if (!layer.isEmpty()) rest = before(rest, "(" + layer + ")");
        } else if (usual) {
            layer = "";
        } else {
            rest = before(rest, layer);
        }
        return new Label(rest, layer, tag, number, marked, usual);
    }

    /** Returns the longest of some names that a text ends with as a whole word, or nothing. */
    private static String ending(String text, Set<String> names) {
        for (int at = 0; at < text.length(); at++) {
            boolean starts = at == 0 || (FrameName.SEPARATORS + "#(").indexOf(text.charAt(at - 1)) >= 0;
            if (starts && names.contains(text.substring(at))) return text.substring(at);
        }
        return "";
    }

    private static String before(String text, String end) {
        return end.isEmpty() ? text : FrameName.trimmed(text.substring(0, text.length() - end.length()));
    }
}
