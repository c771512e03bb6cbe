package dev.karakuri.studio.editor;

import dev.karakuri.studio.document.ClipOffer;
import dev.karakuri.studio.document.History;
import java.nio.file.Path;
import java.util.List;
import javax.swing.DefaultComboBoxModel;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JOptionPane;
import javax.swing.JScrollPane;
import javax.swing.ListSelectionModel;

/** Asks which of another humanoid's clips to add to the open model, and adds them. */
final class RetargetDialog {
    private static final String[] ANSWERS = {"Add clips", "Open it instead", "Cancel"};

    private RetargetDialog() {}

    static void show(EditorState editor, Path file, ClipOffer offer, Runnable openInstead) {
        JList<String> clips = Widgets.list(
                "offered clips", new DefaultComboBoxModel<>(offer.names().toArray(String[]::new)));
        clips.setSelectionMode(ListSelectionModel.MULTIPLE_INTERVAL_SELECTION);
        clips.setSelectionInterval(0, offer.names().size() - 1);
        clips.setVisibleRowCount(Math.min(12, offer.names().size() + 1));
        JLabel question = Widgets.plain(
                new JLabel("Which clips of " + file.getFileName() + " should be retargeted to this model?"));
        int answer = JOptionPane.showOptionDialog(
                editor.window,
                new Object[] {question, new JScrollPane(clips)},
                "Add another humanoid's clips",
                JOptionPane.DEFAULT_OPTION,
                JOptionPane.PLAIN_MESSAGE,
                null,
                ANSWERS,
                ANSWERS[0]);
        if (answer == 1) openInstead.run();
        List<String> chosen = clips.getSelectedValuesList();
        if (answer != 0 || chosen.isEmpty()) return;
        History history = editor.history;
        editor.say("Retargeting…");
        editor.inBackground("The clips cannot be retargeted", () -> offer.retarget(chosen), retargeted -> {
            int first = editor.document().animations().size();
            if (!history.equals(editor.history)
                    || !editor.edit("Add clips", document -> ClipOffer.add(document, retargeted))) return;
            editor.preview.setClip(0, editor.document().animations().get(first).name(), 0);
            editor.refresh();
            editor.say("Added " + chosen.size() + (chosen.size() == 1 ? " clip." : " clips."));
        });
    }
}
