package dev.karakuri.studio.editor;

import dev.karakuri.rig.Rig;
import dev.karakuri.studio.document.JointGroup;
import dev.karakuri.studio.document.RigEdits;
import javax.swing.JPopupMenu;

/** What the tree, the stage and the Edit menu do to the selected joints. */
final class JointActions {
    private final EditorState editor;

    JointActions(EditorState editor) {
        this.editor = editor;
    }

    /** Selects a joint, and fills a context menu for it and any that were selected with it. */
    void offer(JPopupMenu menu, String joint) {
        editor.select(editor.selection().pointedAt(joint));
        if (!editor.isFlat()) return;
        menu.add(Widgets.menuItem("Add a joint under it…", this::add));
        menu.add(Widgets.menuItem("Rename…", this::rename));
        menu.add(Widgets.menuItem("Duplicate", this::duplicate));
        menu.add(Widgets.menuItem("Remove", this::remove));
    }

    void add() {
        Dialogs.prompt(
                        editor.window,
                        "Add a joint",
                        "Name",
                        RigEdits.freeName("joint", editor.document().flat()))
                .ifPresent(name -> {
                    if (editor.edit("Add a joint", document -> RigEdits.addJoint(document, name, editor.joint())))
                        editor.select(name);
                });
    }

    void rename() {
        Dialogs.prompt(editor.window, "Rename the joint", "Name", editor.joint())
                .ifPresent(name -> rename(editor.joint(), name));
    }

    void rename(String from, String to) {
        boolean selected = from.equals(editor.joint);
        if (!from.equals(to)
                && editor.edit("Rename the joint", document -> RigEdits.renameJoint(document, from, to))
                && selected) editor.select(to);
    }

    void duplicate() {
        Rig before = editor.document().rig();
        if (!editor.edit(named("Duplicate"), editor.selection()::duplicate)) return;
        editor.select(JointGroup.added(before, editor.document().rig()));
        editor.say("The copy is selected, and lies on the original. Drag it to its place.");
    }

    void remove() {
        editor.edit(named("Remove"), editor.selection()::remove);
    }

    void selectAll() {
        editor.select(new JointGroup(editor.document().rig().jointNames()));
    }

    private String named(String verb) {
        return verb + (editor.selection().joints().size() == 1 ? " the joint" : " the joints");
    }
}
