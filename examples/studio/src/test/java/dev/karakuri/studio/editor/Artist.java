package dev.karakuri.studio.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.formats.Assets;
import java.awt.Component;
import java.awt.Container;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Window;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.geom.Point2D;
import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JFileChooser;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JTabbedPane;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import javax.swing.TransferHandler;

/** Works the studio with a real mouse and keyboard. */
final class Artist {
    final Studio studio;
    final Hands hands = new Hands();

    Artist(Path file, Path home) throws Exception {
        studio = Studio.open(file, Assets.reader(), home);
        await(() -> studio.editor.document().rig().jointCount() > 1);
    }

    static <T> T read(Callable<T> reading) throws Exception {
        FutureTask<T> task = new FutureTask<>(reading);
        SwingUtilities.invokeLater(task);
        return task.get(20, TimeUnit.SECONDS);
    }

    static void await(Callable<Boolean> condition) throws Exception {
        for (int tries = 0; tries < 600 && !read(condition); tries++) Thread.sleep(50);
        assertThat(read(condition)).as("what was waited for").isTrue();
    }

    private static Stream<Component> componentsOf(Component top) {
        Component[] children = top instanceof JMenu menu
                ? menu.getMenuComponents()
                : top instanceof Container container ? container.getComponents() : new Component[0];
        return Stream.concat(Stream.of(top), Stream.of(children).flatMap(Artist::componentsOf));
    }

    /** Waits for a component of a name, or a button of that text; with an empty name, for any of its type. */
    <C extends Component> C find(Class<C> type, String name) throws Exception {
        Callable<Optional<C>> search = () -> Stream.of(Window.getWindows())
                .filter(Window::isShowing)
                .flatMap(Artist::componentsOf)
                .filter(type::isInstance)
                .map(type::cast)
                .filter(each -> each.isShowing() || each instanceof JMenuItem)
                .filter(each -> name.isEmpty()
                        || name.equals(each.getName())
                        || (each instanceof AbstractButton button && name.equals(button.getText())))
                .findFirst();
        await(() -> search.call().isPresent());
        return read(search).orElseThrow();
    }

    private void moveTo(Component component, Point2D point) throws Exception {
        Point corner = read(component::getLocationOnScreen);
        hands.mouseMove(corner.x + (int) point.getX(), corner.y + (int) point.getY());
    }

    void drag(Component component, Point2D from, int dx, int dy) throws Exception {
        hands.settle();
        moveTo(component, from);
        hands.mousePress(InputEvent.BUTTON1_DOWN_MASK);
        for (int step = 1; step <= 5; step++)
            moveTo(component, new Point2D.Double(from.getX() + dx * step / 5.0, from.getY() + dy * step / 5.0));
        hands.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
        hands.settle();
    }

    void click(Component component, Point2D point) throws Exception {
        drag(component, point, 0, 0);
    }

    void rightClick(Component component, Point2D point) throws Exception {
        moveTo(component, point);
        hands.mousePress(InputEvent.BUTTON3_DOWN_MASK);
        hands.mouseRelease(InputEvent.BUTTON3_DOWN_MASK);
        hands.settle();
    }

    void press(String button) throws Exception {
        click(find(AbstractButton.class, button), new Point(9, 9));
    }

    void choose(String menuItem) throws Exception {
        JMenuItem item = find(JMenuItem.class, menuItem);
        SwingUtilities.invokeLater(item::doClick);
        hands.settle();
    }

    void showTab(int index) throws Exception {
        JTabbedPane tabs = find(JTabbedPane.class, "tabs");
        Rectangle tab = read(() -> tabs.getBoundsAt(index));
        click(tabs, new Point2D.Double(tab.getCenterX(), tab.getCenterY()));
    }

    /** With no window manager, a click does not give a window the keyboard. */
    void focus(Component component) throws Exception {
        await(() -> {
            component.requestFocus();
            return component.isFocusOwner();
        });
    }

    void keys(int... codes) {
        for (int code : codes) hands.keyPress(code);
        for (int i = codes.length - 1; i >= 0; i--) hands.keyRelease(codes[i]);
    }

    void type(String text) throws Exception {
        text.chars().forEach(c -> keys(KeyEvent.getExtendedKeyCodeForChar(c)));
        hands.settle();
    }

    void chooseFile(Path... files) throws Exception {
        JFileChooser chooser = find(JFileChooser.class, "");
        read(() -> {
            chooser.setSelectedFiles(Stream.of(files).map(Path::toFile).toArray(File[]::new));
            chooser.approveSelection();
            return true;
        });
    }

    void drop(Path... dropped) throws Exception {
        Stage stage = find(Stage.class, "stage");
        Transferable files = new Transferable() {
            @Override
            public DataFlavor[] getTransferDataFlavors() {
                return new DataFlavor[] {DataFlavor.javaFileListFlavor};
            }

            @Override
            public boolean isDataFlavorSupported(DataFlavor flavor) {
                return flavor.isFlavorJavaFileListType();
            }

            @Override
            public Object getTransferData(DataFlavor flavor) {
                return Stream.of(dropped).map(Path::toFile).toList();
            }
        };
        assertThat(read(() -> stage.getTransferHandler().importData(new TransferHandler.TransferSupport(stage, files))))
                .isTrue();
    }

    void quit() throws Exception {
        choose("Quit");
        if (read(studio.editor.history::isUnsaved)) press("Don't save");
        await(() -> !studio.editor.window.isShowing());
    }

    void doubleClick(Component component, Point2D point) throws Exception {
        hands.settle();
        moveTo(component, point);
        for (int click = 0; click < 2; click++) {
            hands.mousePress(InputEvent.BUTTON1_DOWN_MASK);
            hands.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
        }
    }

    /** Turns the wheel, toward the artist for positive notches, with some keys held. */
    void wheel(Component component, Point2D point, int notches, int... held) throws Exception {
        moveTo(component, point);
        for (int key : held) hands.keyPress(key);
        hands.mouseWheel(notches);
        for (int key : held) hands.keyRelease(key);
        hands.settle();
    }

    /** Types over what a field holds. */
    void fill(String field, String text) throws Exception {
        focus(find(JTextField.class, field));
        keys(KeyEvent.VK_CONTROL, KeyEvent.VK_A);
        type(text);
    }
}
