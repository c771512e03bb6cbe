package dev.karakuri.studio.editor;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Component;
import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javax.swing.AbstractButton;
import javax.swing.BorderFactory;
import javax.swing.DefaultListCellRenderer;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.JMenuItem;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JScrollPane;
import javax.swing.JToggleButton;
import javax.swing.JToolBar;
import javax.swing.ListModel;
import javax.swing.ListSelectionModel;
import javax.swing.UIManager;
import javax.swing.border.Border;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.swing.FontIcon;

/** Small components, made alike. Each is named by its label, for screen readers and tests. */
final class Widgets {
    static final Color TROUBLE = new Color(0xFF6B68);
    static final int GAP = 6;
    private static final int ICON_SIZE = 18;

    private Widgets() {}

    /** Keeps a component from taking a user's text for HTML. */
    static <C extends JComponent> C plain(C component) {
        component.putClientProperty("html.disable", true);
        return component;
    }

    static <C extends Component> C named(String name, C component) {
        component.setName(name);
        // A bare JComponent has no accessible context.
        if (component.getAccessibleContext() != null)
            component.getAccessibleContext().setAccessibleName(name);
        return component;
    }

    static <B extends AbstractButton> B button(B button, String label, @Nullable String tip, Runnable action) {
        named(label, plain(button)).setText(label);
        button.setToolTipText(tip);
        button.addActionListener(event -> action.run());
        return button;
    }

    static JButton button(String label, String tip, Runnable action) {
        return button(new JButton(), label, tip, action);
    }

    static Icon icon(Ikon picture) {
        return icon(picture, UIManager.getColor("Label.foreground"));
    }

    static Icon icon(Ikon picture, Color color) {
        return FontIcon.of(picture, scaled(ICON_SIZE), color);
    }

    /** Makes a button that shows an icon alone. Its tooltip says its name, and then the tip. */
    static JButton iconButton(Ikon picture, String name, String tip, Runnable action) {
        return pictured(button(new JButton(), name, name + ": " + tip, action), picture);
    }

    /** Makes an icon button that stays down while it is on. */
    static JToggleButton iconToggle(Ikon picture, String name, String tip, boolean on, Consumer<Boolean> action) {
        JToggleButton toggle = new JToggleButton("", on);
        return pictured(button(toggle, name, name + ": " + tip, () -> action.accept(toggle.isSelected())), picture);
    }

    /** Shows an icon on a button, in place of its text or of the icon that it had. */
    static <B extends AbstractButton> B pictured(B button, Ikon picture) {
        button.setText(null);
        button.setIcon(icon(picture));
        button.setDisabledIcon(icon(picture, UIManager.getColor("Label.disabledForeground")));
        button.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
        return button;
    }

    static JMenuItem menuItem(String label, Runnable action) {
        return button(new JMenuItem(), label, null, action);
    }

    /** Gives a component a context menu, which is filled anew for the point of each click and shown unless empty. */
    static void contextMenu(JComponent component, BiConsumer<JPopupMenu, Point> fill) {
        component.addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                if (!event.isPopupTrigger()) return;
                JPopupMenu menu = new JPopupMenu();
                fill.accept(menu, event.getPoint());
                if (menu.getComponentCount() > 0) menu.show(component, event.getX(), event.getY());
            }

            @Override
            public void mouseReleased(MouseEvent event) {
                mousePressed(event);
            }
        });
    }

    static JCheckBox checkBox(String label, boolean on, Consumer<Boolean> action) {
        JCheckBox box = new JCheckBox("", on);
        return button(box, label, null, () -> action.accept(box.isSelected()));
    }

    static <T> JList<T> list(String name, ListModel<T> model) {
        JList<T> list = named(name, new JList<>(model));
        list.setCellRenderer(plain(new DefaultListCellRenderer()));
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        return list;
    }

    static <T> void onClick(JList<T> list, int clicks, Consumer<T> action) {
        list.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                if (event.getClickCount() == clicks && !list.isSelectionEmpty()) action.accept(list.getSelectedValue());
            }
        });
    }

    static JToolBar bar(Component... components) {
        JToolBar bar = new JToolBar();
        for (Component component : components) bar.add(component);
        return bar;
    }

    static JPanel stack(@Nullable Component top, Component middle, @Nullable Component bottom) {
        JPanel panel = new JPanel(new BorderLayout());
        if (top != null) panel.add(top, BorderLayout.NORTH);
        panel.add(middle);
        if (bottom != null) panel.add(bottom, BorderLayout.SOUTH);
        return panel;
    }

    static JScrollPane scrolling(Component view) {
        JScrollPane pane = new JScrollPane(view);
        pane.setBorder(BorderFactory.createEmptyBorder());
        pane.getVerticalScrollBar().setUnitIncrement(16);
        return pane;
    }

    static int scaled(int pixels) {
        return UIScale.scale(pixels);
    }

    static Border padding() {
        return BorderFactory.createEmptyBorder(scaled(GAP), scaled(GAP), scaled(GAP), scaled(GAP));
    }
}
