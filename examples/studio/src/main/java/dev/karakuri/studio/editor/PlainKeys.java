package dev.karakuri.studio.editor;

import java.awt.Component;
import java.awt.KeyEventDispatcher;
import java.awt.KeyboardFocusManager;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JMenuItem;
import javax.swing.KeyStroke;
import javax.swing.MenuSelectionManager;
import javax.swing.text.JTextComponent;

/**
 * Works the menu items whose shortcut is a key on its own. Left to Swing, such a key would go to the focused button
 * first, and would also act while a text is being typed.
 */
final class PlainKeys implements KeyEventDispatcher {
    private static final String EDITS_JOINTS = "karakuri.editsJoints";

    private final JFrame window;
    private final Map<KeyStroke, Binding> bindings = new HashMap<>();

    private record Binding(JMenuItem item, Predicate<Component> acceptsFocus) {}

    PlainKeys(JFrame window) {
        this.window = window;
        KeyboardFocusManager keyboard = KeyboardFocusManager.getCurrentKeyboardFocusManager();
        keyboard.addKeyEventDispatcher(this);
        window.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosed(WindowEvent event) {
                keyboard.removeKeyEventDispatcher(PlainKeys.this);
            }
        });
    }

    /** Marks a component as one in which keys act on the selected joints. */
    static void editJointsIn(JComponent component) {
        component.putClientProperty(EDITS_JOINTS, true);
    }

    /** Gives an item a key that works wherever the focus is, except in a text. */
    void outsideText(JMenuItem item, String key) {
        bind(item, key, focus -> !(focus instanceof JTextComponent text && text.isEditable()));
    }

    /** Gives an item a key that works in the components that edit joints, since others have their own use for it. */
    void onJoints(JMenuItem item, String key) {
        bind(
                item,
                key,
                focus -> focus instanceof JComponent component && component.getClientProperty(EDITS_JOINTS) != null);
    }

    private void bind(JMenuItem item, String key, Predicate<Component> acceptsFocus) {
        KeyStroke stroke = KeyStroke.getKeyStroke(key);
        item.setAccelerator(stroke);
        // The menu shows the key, but must not act on it.
        item.getInputMap(JComponent.WHEN_IN_FOCUSED_WINDOW).put(stroke, "none");
        bindings.put(stroke, new Binding(item, acceptsFocus));
    }

    @Override
    public boolean dispatchKeyEvent(KeyEvent event) {
        Binding binding = bindings.get(KeyStroke.getKeyStroke(event.getKeyCode(), event.getModifiersEx()));
        if (binding == null
                || !window.isFocused()
                || !binding.acceptsFocus().test(event.getComponent())
                || MenuSelectionManager.defaultManager().getSelectedPath().length > 0) return false;
        if (event.getID() == KeyEvent.KEY_PRESSED) binding.item().doClick(0);
        return true;
    }
}
