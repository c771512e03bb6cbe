package dev.karakuri.studio.editor;

import dev.karakuri.formats.script.MotionScript;
import dev.karakuri.formats.script.Problem;
import dev.karakuri.motion.Motion;
import dev.karakuri.motion.MoveKind;
import dev.karakuri.motion.Moves;
import dev.karakuri.rig.Rig;
import dev.karakuri.studio.document.ScriptWords;
import java.awt.Color;
import java.awt.Font;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JComponent;
import javax.swing.KeyStroke;
import javax.swing.event.DocumentEvent;
import javax.swing.event.DocumentListener;
import javax.swing.text.BadLocationException;
import org.fife.ui.autocomplete.AutoCompletion;
import org.fife.ui.autocomplete.BasicCompletion;
import org.fife.ui.autocomplete.DefaultCompletionProvider;
import org.fife.ui.rsyntaxtextarea.RSyntaxDocument;
import org.fife.ui.rsyntaxtextarea.RSyntaxTextArea;
import org.fife.ui.rsyntaxtextarea.SquiggleUnderlineHighlightPainter;
import org.fife.ui.rsyntaxtextarea.Theme;
import org.fife.ui.rsyntaxtextarea.TokenTypes;
import org.fife.ui.rtextarea.RTextScrollPane;

/** The text of a script, with colours, completion and underlined problems. */
final class ScriptArea {
    final RSyntaxTextArea text = Widgets.named("script", new RSyntaxTextArea());
    final JComponent panel = new RTextScrollPane(text);

    private final DefaultCompletionProvider words = new DefaultCompletionProvider();
    private final List<Object> underlines = new ArrayList<>();
    private List<String> jointNames = List.of();
    private boolean showing;

    ScriptArea(Consumer<String> typed) {
        ((RSyntaxDocument) text.getDocument()).setSyntaxStyle(new ScriptTokens());
        try (InputStream theme = Theme.class.getResourceAsStream("themes/dark.xml")) {
            Theme.load(theme, font()).apply(text);
        } catch (IOException missing) {
            throw new UncheckedIOException(missing);
        }
        text.getSyntaxScheme().getStyle(TokenTypes.COMMENT_EOL).foreground = new Color(0x93A1A7);
        text.setTabSize(2);
        text.setTabsEmulated(true);
        text.setCloseCurlyBraces(false);
        // Undoing belongs to the whole document, so these keys are left to the menu.
        text.setPopupMenu(null);
        for (KeyStroke key : List.of(Menus.shortcut("Z"), Menus.shortcut("Y"), Menus.shortcut("shift Z")))
            text.getInputMap().put(key, "none");
        AutoCompletion completion = new AutoCompletion(words);
        completion.setListCellRenderer(Widgets.plain(new DefaultListCellRenderer()));
        completion.install(text);
        text.getDocument().addDocumentListener(new DocumentListener() {
            @Override
            public void insertUpdate(DocumentEvent event) {
                if (!showing) typed.accept(text.getText());
            }

            @Override
            public void removeUpdate(DocumentEvent event) {
                insertUpdate(event);
            }

            @Override
            public void changedUpdate(DocumentEvent event) {}
        });
    }

    static Font font() {
        return new Font(Font.MONOSPACED, Font.PLAIN, Widgets.scaled(12));
    }

    void show(String script, Rig rig, List<Problem> problems) {
        if (!script.equals(text.getText())) {
            int caret = Arrays.mismatch(script.toCharArray(), text.getText().toCharArray());
            showing = true;
            text.setText(script);
            text.discardAllEdits();
            text.setCaretPosition(Math.min(caret, text.getDocument().getLength()));
            showing = false;
        }
        if (!rig.jointNames().equals(jointNames)) offerWords(rig.jointNames());
        underlines.forEach(text.getHighlighter()::removeHighlight);
        underlines.clear();
        problems.forEach(this::underline);
    }

    private void offerWords(List<String> joints) {
        jointNames = joints;
        Set<String> all = new TreeSet<>(MotionScript.KEYWORDS);
        all.add(ScriptWords.HIDE);
        for (MoveKind kind : Moves.all()) {
            all.add(kind.name());
            kind.parameters().forEach(parameter -> {
                all.add(parameter.name());
                all.addAll(parameter.choices());
            });
        }
        words.clear();
        words.addCompletions(Stream.concat(
                        all.stream().map(word -> new BasicCompletion(words, word)),
                        joints.stream().map(this::completionOf))
                .collect(Collectors.toList()));
    }

    /** A joint is found by its bare name, and written in quotes where it needs them. */
    private BasicCompletion completionOf(String joint) {
        String written = MotionScript.print(
                        Motion.builder("name").add(Moves.SWING.on(joint)).build())
                .strip()
                .substring("swing ".length());
        return new BasicCompletion(words, written, "joint") {
            @Override
            public String getInputText() {
                return joint;
            }
        };
    }

    private void underline(Problem problem) {
        // Where something is missing, the character before it is marked.
        int start = problem.start() == problem.end() ? Math.max(0, problem.start() - 1) : problem.start();
        try {
            underlines.add(text.getHighlighter()
                    .addHighlight(
                            start,
                            problem.end(),
                            new SquiggleUnderlineHighlightPainter(problem.isError() ? Widgets.TROUBLE : Color.ORANGE)));
        } catch (BadLocationException impossible) {
            throw new IllegalStateException("a problem lies outside its script", impossible);
        }
    }

    /** Where new lines go: after the caret's line, unless the caret is at its start. */
    int insertionPoint() {
        String script = text.getText();
        int caret = text.getCaretPosition(), end = script.indexOf('\n', caret);
        return text.getCaretOffsetFromLineStart() == 0 ? caret : end < 0 ? script.length() : end + 1;
    }

    void insertLines(String lines) {
        int at = insertionPoint();
        String inserted = (at == 0 || text.getText().charAt(at - 1) == '\n' ? "" : "\n") + lines;
        text.insert(inserted, at);
        text.setCaretPosition(at + inserted.length());
        text.requestFocusInWindow();
    }

    /** Selects some text and scrolls to it. It shows as selected even while the keys go elsewhere. */
    void select(int start, int end) {
        text.select(start, end);
        text.getCaret().setSelectionVisible(true);
    }
}
