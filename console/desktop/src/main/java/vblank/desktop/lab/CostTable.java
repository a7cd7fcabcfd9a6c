package vblank.desktop.lab;

import com.formdev.flatlaf.util.ColorFunctions;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javax.swing.BorderFactory;
import javax.swing.JTable;
import javax.swing.ListSelectionModel;
import javax.swing.SwingConstants;
import javax.swing.table.AbstractTableModel;
import javax.swing.table.DefaultTableCellRenderer;
import vblank.cartridge.profile.Profile;
import vblank.cartridge.profile.SourceLine;

/** The rows of a profile, dearest first, with the console's own share among them. */
final class CostTable extends JTable {
    private static final List<String> HEADINGS = List.of("Share", "Cycles", "Line", "Method");
    private static final List<Integer> WIDTHS = List.of(60, 110, 150, 190);

    /** The console's row has no source. */
    private record Row(Optional<SourceLine> source, long cycles, double percent) {}

    private final List<Row> rows = new ArrayList<>();
    private final Rows model = new Rows();

    CostTable() {
        setModel(model);
        setName("lab-costs");
        getAccessibleContext().setAccessibleName("Cycles by line");
        setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        // A click leaves the keys with the game.
        setRequestFocusEnabled(false);
        getTableHeader().setReorderingAllowed(false);
        setDefaultRenderer(Object.class, new Cell());
        for (int column = 0; column < WIDTHS.size(); column++) {
            getColumnModel().getColumn(column).setPreferredWidth(UIScale.scale(WIDTHS.get(column)));
        }
    }

    /** Shows a profile's lines or methods, and selects the row of this line, or else the cartridge's dearest. */
    void show(Profile profile, boolean byMethod, Optional<SourceLine> chosen) {
        rows.clear();
        for (Profile.Cost cost : byMethod ? profile.methods() : profile.lines()) {
            rows.add(new Row(Optional.of(cost.source()), cost.cycles(), profile.percent(cost.cycles())));
        }
        Optional<Row> selected = rows.stream()
                .filter(row -> byMethod
                        ? row.source.map(SourceLine::shortName).equals(chosen.map(SourceLine::shortName))
                        : row.source.equals(chosen))
                .findFirst()
                .or(() -> rows.stream().findFirst());
        long console = profile.consoleCycles();
        rows.add(
                (int) rows.stream().filter(row -> row.cycles >= console).count(),
                new Row(Optional.empty(), console, profile.percent(console)));
        model.fireTableDataChanged();
        selected.map(rows::indexOf).ifPresent(row -> setRowSelectionInterval(row, row));
    }

    Optional<SourceLine> selected() {
        return getSelectedRow() < 0 ? Optional.empty() : rows.get(getSelectedRow()).source;
    }

    /** The colour of cost, from 0 for none to 1 for the most. */
    static Color heat(double amount) {
        return ColorFunctions.mix(LabColours.TORN.colour(), LabColours.PAPER.colour(), (float) (0.45 * amount));
    }

    private final class Rows extends AbstractTableModel {
        @Override
        public int getRowCount() {
            return rows.size();
        }

        @Override
        public int getColumnCount() {
            return HEADINGS.size();
        }

        @Override
        public String getColumnName(int column) {
            return HEADINGS.get(column);
        }

        @Override
        public String getValueAt(int index, int column) {
            Row row = rows.get(index);
            return switch (column) {
                case 0 -> String.format(Locale.ROOT, "%.1f%%", row.percent);
                case 1 -> String.format(Locale.ROOT, "%,d", row.cycles);
                case 2 -> row.source.map(SourceLine::place).orElse("The console");
                default -> row.source.map(SourceLine::shortName).orElse("input, copying, extra load");
            };
        }
    }

    /** Numbers stand on the right, and a share has a bar under it. */
    private final class Cell extends DefaultTableCellRenderer {
        private double bar;

        Cell() {
            putClientProperty("html.disable", true);
        }

        @Override
        public Component getTableCellRendererComponent(
                JTable table, Object value, boolean selected, boolean focused, int row, int column) {
            setHorizontalAlignment(column < 2 ? SwingConstants.RIGHT : SwingConstants.LEFT);
            bar = column == 0 ? rows.get(row).percent / 100 : 0;
            super.getTableCellRendererComponent(table, value, selected, focused, row, column);
            setBorder(BorderFactory.createEmptyBorder(0, UIScale.scale(6), 0, UIScale.scale(6)));
            return this;
        }

        @Override
        protected void paintComponent(Graphics g) {
            super.paintComponent(g);
            int thickness = UIScale.scale(3);
            g.setColor(LabColours.TORN.colour());
            g.fillRect(0, getHeight() - thickness, (int) Math.round(bar * getWidth()), thickness);
        }
    }
}
