package dev.karakuri.studio.editor;

import dev.karakuri.formats.script.MotionScript;
import dev.karakuri.motion.MoveKind;
import dev.karakuri.motion.Moves;
import dev.karakuri.studio.document.ScriptWords;
import java.awt.Component;
import java.awt.Window;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JEditorPane;
import javax.swing.JFrame;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;
import javax.swing.KeyStroke;
import javax.swing.WindowConstants;

/** Windows that list the menus' shortcuts and the script's words. They can stay open while one works. */
final class Help {
    /** The client property of a menu item that holds its second shortcut. */
    static final String SECOND_KEY = "karakuri.secondKey";

    private Help() {}

    static void showShortcuts(JFrame window) {
        StringBuilder page = new StringBuilder("<table cellpadding=1>");
        JMenuBar bar = window.getJMenuBar();
        for (int index = 0; index < bar.getMenuCount(); index++) {
            JMenu menu = bar.getMenu(index);
            page.append("<tr><td colspan=2><b>").append(menu.getText()).append("</b>");
            for (Component each : menu.getMenuComponents()) {
                if (each instanceof JMenuItem item && item.getAccelerator() != null)
                    page.append("<tr><td>&emsp;%s&emsp;<td>%s".formatted(item.getName(), keysOf(item)));
            }
        }
        show(window, "Shortcuts", page + "</table>", 460);
    }

    private static String keysOf(JMenuItem item) {
        return Stream.of(item.getAccelerator(), (KeyStroke) item.getClientProperty(SECOND_KEY))
                .filter(Objects::nonNull)
                .map(key -> (key.getModifiers() == 0 ? "" : InputEvent.getModifiersExText(key.getModifiers()) + "+")
                        + KeyEvent.getKeyText(key.getKeyCode()))
                .collect(Collectors.joining(" or "));
    }

    static void showWords(JFrame window) {
        show(window, "The script's words", words(), 720);
    }

    static String words() {
        StringBuilder page = new StringBuilder(
                "A line holds one move. End it with <b>for TICKS</b> to give it a length, and with"
                        + " <b>, wait</b> to hold back the lines after it. What is in square brackets may be left out.<table>");
        for (MoveKind kind : Moves.all()) row(page, kind.name(), ScriptWords.usage(kind));
        row(page, ScriptWords.HIDE, ScriptWords.HIDE + " JOINT");
        MotionScript.KEYWORDS.stream()
                .filter(word -> !word.equals("for")
                        && Moves.all().stream().noneMatch(kind -> kind.name().equals(word)))
                .forEachOrdered(word -> row(page, word, ""));
        return page + "</table>";
    }

    private static void row(StringBuilder page, String word, String usage) {
        Stream<String> examples = MoveExample.ALL.stream()
                .filter(example -> (example.line() + " ").startsWith(word + " "))
                .map(example -> "<code>%s</code>&emsp;%s".formatted(example.line(), example.meaning()));
        page.append("<tr valign=top><td><b>%s</b><td>%s<font color=#93A1A7>%s</font>"
                .formatted(word, examples.map(line -> line + "<br>").collect(Collectors.joining()), usage));
    }

    private static void show(JFrame window, String title, String html, int width) {
        for (Window open : window.getOwnedWindows()) {
            if (title.equals(open.getName())) open.dispose();
        }
        JEditorPane text = Widgets.named("help", new JEditorPane("text/html", html));
        text.setEditable(false);
        text.setCaretPosition(0);
        text.setBorder(Widgets.padding());
        JDialog dialog = Widgets.named(title, new JDialog(window, title));
        dialog.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
        dialog.getRootPane()
                .registerKeyboardAction(
                        event -> dialog.dispose(), KeyStroke.getKeyStroke("ESCAPE"), JComponent.WHEN_IN_FOCUSED_WINDOW);
        dialog.add(Widgets.scrolling(text));
        dialog.setSize(Widgets.scaled(width), window.getHeight() * 9 / 10);
        dialog.setLocationRelativeTo(window);
        dialog.setVisible(true);
    }
}
