package dev.karakuri.studio.editor;

import dev.karakuri.rig.Rig;
import dev.karakuri.studio.document.RigEdits;
import java.awt.Component;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.Transferable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import javax.swing.DropMode;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JTree;
import javax.swing.KeyStroke;
import javax.swing.TransferHandler;
import javax.swing.tree.DefaultMutableTreeNode;
import javax.swing.tree.DefaultTreeCellRenderer;
import javax.swing.tree.DefaultTreeModel;
import javax.swing.tree.TreeNode;
import javax.swing.tree.TreePath;
import javax.swing.tree.TreeSelectionModel;
import org.jspecify.annotations.Nullable;

/** The tree of joints. Dragging one onto another hangs it there. */
final class JointList {
    final JComponent panel;

    private final EditorState editor;
    private final JTree tree = Widgets.named("joints", new JTree());
    private final Map<String, TreePath> paths = new HashMap<>();
    private List<Object> madeFor = List.of();
    private boolean refreshing;

    JointList(EditorState editor) {
        this.editor = editor;
        tree.setRootVisible(false);
        tree.setShowsRootHandles(true);
        tree.setCellRenderer(Widgets.plain(new DefaultTreeCellRenderer()));
        tree.getSelectionModel().setSelectionMode(TreeSelectionModel.SINGLE_TREE_SELECTION);
        tree.addTreeSelectionListener(event -> {
            if (!refreshing && event.isAddedPath())
                editor.select(event.getPath().getLastPathComponent().toString());
        });
        tree.registerKeyboardAction(event -> remove(), KeyStroke.getKeyStroke("DELETE"), JComponent.WHEN_FOCUSED);
        tree.registerKeyboardAction(event -> rename(), KeyStroke.getKeyStroke("F2"), JComponent.WHEN_FOCUSED);
        tree.setDragEnabled(true);
        tree.setDropMode(DropMode.ON);
        tree.setTransferHandler(new Reparenting());
        List<JButton> buttons = List.of(
                Widgets.button("Add", "Add a joint under the selected one", this::add),
                Widgets.button("Rename", "Motions and animations follow (F2)", this::rename),
                Widgets.button("Remove", "Remove the joint and all below it (Delete)", this::remove));
        panel = Widgets.stack(Widgets.bar(buttons.toArray(Component[]::new)), Widgets.scrolling(tree), null);
        editor.onRefresh(() -> {
            buttons.forEach(button -> button.setEnabled(editor.isFlat()));
            refresh();
        });
    }

    private void refresh() {
        refreshing = true;
        Rig rig = editor.document().rig();
        List<Object> shape = List.of(
                rig.jointNames(),
                IntStream.range(0, rig.jointCount()).mapToObj(rig::parent).toList());
        if (!shape.equals(madeFor)) {
            madeFor = shape;
            paths.clear();
            TreePath top = new TreePath(new DefaultMutableTreeNode());
            for (int joint = 0; joint < rig.jointCount(); joint++) {
                TreePath above = rig.parent(joint) == Rig.NONE
                        ? top
                        : Objects.requireNonNull(paths.get(rig.jointNames().get(rig.parent(joint))));
                DefaultMutableTreeNode node =
                        new DefaultMutableTreeNode(rig.jointNames().get(joint));
                ((DefaultMutableTreeNode) above.getLastPathComponent()).add(node);
                paths.put(node.toString(), above.pathByAddingChild(node));
            }
            tree.setModel(new DefaultTreeModel((TreeNode) top.getLastPathComponent()));
            for (int row = 0; row < Math.min(tree.getRowCount(), 500); row++) tree.expandRow(row);
        }
        TreePath selected = paths.get(editor.joint());
        if (!Objects.equals(selected, tree.getSelectionPath())) {
            tree.setSelectionPath(selected);
            tree.scrollPathToVisible(selected);
        }
        refreshing = false;
    }

    private void add() {
        Dialogs.prompt(
                        panel,
                        "Add a joint",
                        "Name",
                        RigEdits.freeName("joint", editor.document().flat()))
                .ifPresent(name -> {
                    if (editor.edit("Add a joint", document -> RigEdits.addJoint(document, name, editor.joint())))
                        editor.select(name);
                });
    }

    private void rename() {
        Dialogs.prompt(panel, "Rename the joint", "Name", editor.joint())
                .ifPresent(name -> rename(editor, editor.joint(), name));
    }

    static void rename(EditorState editor, String from, String to) {
        boolean selected = from.equals(editor.joint);
        if (!from.equals(to)
                && editor.edit("Rename the joint", document -> RigEdits.renameJoint(document, from, to))
                && selected) editor.select(to);
    }

    private void remove() {
        editor.edit("Remove the joint", document -> RigEdits.remove(document, editor.joint()));
    }

    @SuppressWarnings("serial") // It is never serialised.
    private final class Reparenting extends TransferHandler {
        private @Nullable String dragged;

        @Override
        public int getSourceActions(JComponent source) {
            return editor.isFlat() ? MOVE : NONE;
        }

        @Override
        protected Transferable createTransferable(JComponent source) {
            dragged = editor.joint();
            return new StringSelection(dragged);
        }

        @Override
        protected void exportDone(JComponent source, Transferable data, int action) {
            dragged = null;
        }

        @Override
        public boolean canImport(TransferSupport support) {
            return dragged != null && support.isDrop();
        }

        @Override
        public boolean importData(TransferSupport support) {
            String joint = dragged;
            if (joint == null || !support.isDrop()) return false;
            TreePath onto = ((JTree.DropLocation) support.getDropLocation()).getPath();
            return editor.edit(
                    "Reparent",
                    document -> RigEdits.reparent(
                            document,
                            joint,
                            onto == null ? null : onto.getLastPathComponent().toString()));
        }
    }
}
