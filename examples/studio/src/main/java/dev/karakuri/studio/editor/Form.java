package dev.karakuri.studio.editor;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.GridLayout;
import java.awt.Insets;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSlider;
import javax.swing.JTextField;
import javax.swing.JToolBar;
import javax.swing.UIManager;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Rows of labelled fields, each of which reads its value anew on a refresh and reports only what a user changed. */
final class Form {
    final JPanel panel = new JPanel(new GridBagLayout());

    private final EditorState editor;
    private final List<Runnable> readers = new ArrayList<>();
    private int rows;
    private boolean reading;

    Form(EditorState editor) {
        this.editor = editor;
        panel.setBorder(Widgets.padding());
    }

    void clear() {
        panel.removeAll();
        readers.clear();
        rows = 0;
    }

    void refresh() {
        reading = true;
        readers.forEach(Runnable::run);
        reading = false;
    }

    void heading(String title, JComponent... buttons) {
        JLabel label = Widgets.plain(new JLabel());
        label.setText(title);
        label.setFont(label.getFont().deriveFont(Font.BOLD));
        JToolBar bar = Widgets.bar(label, javax.swing.Box.createHorizontalGlue());
        for (JComponent button : buttons) bar.add(button);
        bar.setBorder(BorderFactory.createMatteBorder(0, 0, 1, 0, UIManager.getColor("Separator.foreground")));
        place(bar, 0, 2, rows == 0 ? 0 : 2 * Widgets.GAP);
        rows++;
    }

    /** Adds a row whose fields share its width. */
    void row(String label, JComponent... fields) {
        JPanel cells = new JPanel(new GridLayout(1, 0, Widgets.scaled(Widgets.GAP), 0));
        for (int i = 0; i < fields.length; i++) {
            if (fields[i].getName() == null) Widgets.named(i == 0 ? label : label + " " + (i + 1), fields[i]);
            cells.add(fields[i]);
        }
        // A long name must not widen the panel.
        cells.setPreferredSize(new Dimension(0, cells.getPreferredSize().height));
        JLabel title = Widgets.plain(new JLabel());
        title.setText(label + "  ");
        place(title, 0, 1, 3);
        place(cells, 1, 1, 3);
        rows++;
    }

    private void place(JComponent component, int column, int columns, int above) {
        panel.add(
                component,
                new GridBagConstraints(
                        column,
                        rows,
                        columns,
                        1,
                        column,
                        0,
                        GridBagConstraints.WEST,
                        GridBagConstraints.HORIZONTAL,
                        new Insets(Widgets.scaled(above), 0, 0, 0),
                        0,
                        0));
    }

    /** A field that reports its text on Enter, or when it is left. */
    JTextField text(Supplier<String> value, Consumer<String> changed) {
        JTextField field = new JTextField();
        String[] shown = {""};
        readers.add(() -> {
            if (!value.get().equals(shown[0])) {
                shown[0] = value.get();
                field.setText(shown[0]);
            }
        });
        Runnable commit = () -> {
            String typed = field.getText().strip();
            if (field.getText().equals(shown[0])) return;
            field.setText(shown[0]);
            changed.accept(typed);
        };
        field.addActionListener(event -> commit.run());
        field.addFocusListener(new FocusAdapter() {
            @Override
            public void focusLost(FocusEvent event) {
                commit.run();
            }
        });
        return field;
    }

    JTextField number(DoubleSupplier value, Consumer<Float> changed) {
        return text(() -> text((float) value.getAsDouble()), typed -> {
            Optional<Float> number = parse(typed);
            if (number.isEmpty()) editor.complain("Not done: \"" + typed + "\" is not a number");
            number.ifPresent(changed);
        });
    }

    /** Reads a number with a decimal point or a decimal comma. */
    static Optional<Float> parse(String typed) {
        return Optional.of(typed.replace(',', '.'))
                .filter(text -> text.matches("[-+]?(\\d+\\.?\\d*|\\.\\d+)"))
                .map(Float::valueOf);
    }

    static String text(float number) {
        return new BigDecimal(Float.toString(number)).stripTrailingZeros().toPlainString();
    }

    JCheckBox flag(String label, BooleanSupplier value, Consumer<Boolean> changed) {
        JCheckBox box = Widgets.checkBox(label, false, changed);
        readers.add(() -> box.setSelected(value.getAsBoolean()));
        return box;
    }

    JSlider fraction(DoubleSupplier value, Consumer<Float> changed) {
        JSlider slider = new JSlider(0, 100);
        readers.add(() -> slider.setValue((int) Math.round(100 * value.getAsDouble())));
        slider.addChangeListener(event -> {
            if (!reading) changed.accept(slider.getValue() / 100f);
        });
        return slider;
    }

    /** A choice among some names and, first, none. */
    JComboBox<String> optional(
            List<String> names, Supplier<@Nullable String> value, Consumer<@Nullable String> changed) {
        return choice(
                Stream.concat(Stream.of("(none)"), names.stream()).toList(),
                () -> value.get() == null ? 0 : names.indexOf(value.get()) + 1,
                index -> changed.accept(index == 0 ? null : names.get(index - 1)));
    }

    <E extends Enum<E>> JComboBox<String> constant(Class<E> type, Supplier<E> value, Consumer<E> changed) {
        List<E> all = List.of(type.getEnumConstants());
        return choice(
                all.stream()
                        .map(each -> each.name().toLowerCase(Locale.ROOT).replace('_', ' '))
                        .toList(),
                () -> all.indexOf(value.get()),
                index -> changed.accept(all.get(index)));
    }

    JComboBox<String> choice(List<String> labels, IntSupplier value, IntConsumer changed) {
        JComboBox<String> box = new JComboBox<>();
        box.setRenderer(Widgets.plain(new DefaultListCellRenderer()));
        labels.forEach(box::addItem);
        readers.add(() -> box.setSelectedIndex(value.getAsInt()));
        box.addActionListener(event -> {
            if (!reading && box.getSelectedIndex() != value.getAsInt()) changed.accept(box.getSelectedIndex());
        });
        return box;
    }

    /** A colour as {@code #rrggbb}, which is empty for null. */
    JTextField color(Supplier<@Nullable Vector3f> value, Consumer<Vector3f> changed) {
        return text(
                () -> {
                    Vector3f rgb = value.get();
                    return rgb == null
                            ? ""
                            : String.format("#%06x", new Color(rgb.x, rgb.y, rgb.z).getRGB() & 0xFFFFFF);
                },
                typed -> {
                    if (typed.matches("#?\\p{XDigit}{6}"))
                        changed.accept(new Vector3f(
                                Color.decode("#" + typed.replace("#", "")).getRGBColorComponents(null)));
                    else editor.complain("Not done: a colour is written like #ff8000");
                });
    }
}
