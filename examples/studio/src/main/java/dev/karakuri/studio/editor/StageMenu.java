package dev.karakuri.studio.editor;

import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import javax.swing.JPopupMenu;

/** The stage's context menu. It waits for the button's release, since a drag with that button pans. */
final class StageMenu extends MouseAdapter {
    private final EditorState editor;
    private final StagePanel panel;
    private final StageMouseListener mouse;
    private boolean asked;

    StageMenu(EditorState editor, StagePanel panel, StageMouseListener mouse) {
        this.editor = editor;
        this.panel = panel;
        this.mouse = mouse;
    }

    @Override
    public void mousePressed(MouseEvent event) {
        asked = event.isPopupTrigger();
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        if (!(asked || event.isPopupTrigger()) || mouse.hasLeft(event.getPoint())) return;
        JPopupMenu menu = new JPopupMenu();
        if (editor.isFlat()) {
            JointActions joints = new JointActions(editor);
            String joint = mouse.jointToHold();
            if (joint != null) {
                joints.offer(menu, joint);
                menu.addSeparator();
            }
            menu.add(Widgets.menuItem("Select all joints", joints::selectAll));
            menu.add(Widgets.menuItem("Add images…", panel::chooseImages));
            menu.addSeparator();
        }
        panel.gizmos.offer(menu);
        menu.add(Widgets.menuItem("Zoom to fit", panel.stage::fit));
        menu.show(panel.stage, event.getX(), event.getY());
    }
}
