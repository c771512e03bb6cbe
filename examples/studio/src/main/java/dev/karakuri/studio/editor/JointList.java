package dev.karakuri.studio.editor;

import dev.karakuri.rig.Rig;
import dev.karakuri.studio.document.JointGroup;
import java.awt.Component;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.Transferable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.DropMode;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JTree;
import javax.swing.TransferHandler;
import javax.swing.tree.DefaultMutableTreeNode;
import javax.swing.tree.DefaultTreeCellRenderer;
import javax.swing.tree.DefaultTreeModel;
import javax.swing.tree.TreeNode;
import javax.swing.tree.TreePath;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** The tree of joints. Dragging some onto another hangs them there. */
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
        JointActions actions = new JointActions(editor);
        tree.addTreeSelectionListener(event -> {
            if (!refreshing && !tree.isSelectionEmpty()) editor.select(chosen());
        });
        Widgets.contextMenu(tree, (menu, point) -> {
            TreePath path = tree.getClosestPathForLocation(point.x, point.y);
            if (path != null) actions.offer(menu, nameOf(path));
        });
        PlainKeys.editJointsIn(tree);
        tree.setDragEnabled(true);
        tree.setDropMode(DropMode.ON);
        tree.setTransferHandler(new Reparenting());
        List<JButton> buttons = List.of(
                Widgets.iconButton(MaterialDesignP.PLUS, "Add", "a joint under the selected one", actions::add),
                Widgets.iconButton(
                        MaterialDesignP.PENCIL_OUTLINE, "Rename", "motions and animations follow", actions::rename),
                Widgets.iconButton(
                        MaterialDesignC.CONTENT_COPY,
                        "Duplicate",
                        "the selected joints and all below them",
                        actions::duplicate),
                Widgets.iconButton(
                        MaterialDesignD.DELETE_OUTLINE,
                        "Remove",
                        "the selected joints and all below them",
                        actions::remove));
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
        List<String> selected = editor.selection().joints();
        if (!Set.copyOf(selected).equals(Set.copyOf(chosen().joints()))) {
            tree.setSelectionPaths(selected.stream().map(paths::get).toArray(TreePath[]::new));
            tree.scrollPathToVisible(paths.get(editor.joint()));
        }
        refreshing = false;
    }

    private JointGroup chosen() {
        return new JointGroup(Stream.of(tree.getSelectionModel().getSelectionPaths())
                .map(JointList::nameOf)
                .toList());
    }

    private static String nameOf(TreePath path) {
        return path.getLastPathComponent().toString();
    }

    @SuppressWarnings("serial") // It is never serialised.
    private final class Reparenting extends TransferHandler {
        private @Nullable JointGroup dragged;

        @Override
        public int getSourceActions(JComponent source) {
            return editor.isFlat() ? MOVE : NONE;
        }

        @Override
        protected Transferable createTransferable(JComponent source) {
            dragged = editor.selection();
            return new StringSelection(String.join("\n", dragged.joints()));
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
            JointGroup joints = dragged;
            if (joints == null || !support.isDrop()) return false;
            TreePath onto = ((JTree.DropLocation) support.getDropLocation()).getPath();
            return editor.edit("Reparent", document -> joints.reparent(document, onto == null ? null : nameOf(onto)));
        }
    }
}
