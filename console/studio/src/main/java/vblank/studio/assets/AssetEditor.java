package vblank.studio.assets;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.datatransfer.StringSelection;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.Names;
import vblank.desktop.ui.Theme;
import vblank.desktop.ui.WrappingRow;
import vblank.project.art.AssetFolder;
import vblank.studio.Editor;
import vblank.studio.Studio;

/** The frame of every editor of an asset: tools on top, the work, panels on its right, and below it the code that uses it. */
public abstract class AssetEditor implements Editor {
    /** Something that stays on show until it is put right, and the button that does so, if it has a name. */
    public record Banner(String text, String button, Controls.Job remedy) {
        public Banner(String text) {
            this(text, "", () -> {});
        }
    }

    private static final int SIDE_WIDTH = 208;

    protected final StudioAssets assets;
    protected final String name;
    protected final Controls controls;
    protected final WrappingRow tools = new WrappingRow(8);

    private final JPanel view = new JPanel(new BorderLayout());
    private final JLabel status = Panels.quiet(" ");
    private int codeLine;

    protected AssetEditor(Path file, Studio studio) {
        assets = new StudioAssets(studio);
        name = assets.name(file);
        controls = new Controls(view, studio.session().notices);
    }

    /** Reads the files again, and keeps the user's place in them if it can. */
    protected abstract void read() throws AssetException, IOException;

    /** Lines of Java that use the asset, the most useful first. */
    protected abstract List<String> code();

    protected abstract Optional<Banner> banner();

    @Override
    public JComponent view() {
        return view;
    }

    @Override
    public Set<Path> files() {
        return Set.of(assets.path(name));
    }

    @Override
    public void reload() throws IOException {
        try {
            read();
            controls.refresh();
        } catch (AssetException damaged) {
            throw new IOException(damaged.getMessage(), damaged);
        }
    }

    @Override
    public void focus() {
        Controls.takeKeys(view);
    }

    @Override
    public void finish() {
        controls.run(() -> {});
    }

    /** Says what is under the mouse, or what it can do there. */
    public void status(String text) {
        status.setText(text);
    }

    protected void write(String label, Map<String, byte[]> files) {
        assets.write(Optional.of(this), label, files);
    }

    /** For a file that the studio cannot write. */
    protected Banner offerCopy(String why, String ending, StudioAssets.Maker copy) {
        return new Banner(
                why, "Edit a copy", () -> assets.ask(view, "Edit a copy", Names.stem(name), ending, form -> copy));
    }

    /** The name that the game asks for, as Java source. */
    protected String literal() {
        return AssetFolder.literal(new AssetFolder(assets, "").gameName(name));
    }

    /** Puts the parts in their places. The keys go to {@code work}, which is somewhere in {@code middle}. */
    protected void layOut(JComponent work, JComponent middle, JComponent side) {
        controls.keysGoTo(work);
        int gap = UIScale.scale(8);
        side.setBorder(BorderFactory.createEmptyBorder(0, gap, 0, gap));
        side.setPreferredSize(new Dimension(UIScale.scale(SIDE_WIDTH), 0));
        status.setBorder(BorderFactory.createEmptyBorder(0, gap, 0, 0));
        status.setPreferredSize(UIScale.scale(new Dimension(0, 18)));
        var top = new JPanel(new BorderLayout());
        top.add(tools);
        top.add(bannerRow(), BorderLayout.SOUTH);
        view.add(top, BorderLayout.NORTH);
        view.add(Panels.below(middle, status));
        view.add(side, BorderLayout.EAST);
        view.add(codeRow(), BorderLayout.SOUTH);
    }

    private JComponent bannerRow() {
        var text = new JTextArea() {
            @Override
            public Color getForeground() {
                return Theme.warning();
            }
        };
        text.setEditable(false);
        text.setFocusable(false);
        text.setLineWrap(true);
        text.setWrapStyleWord(true);
        JButton remedy =
                controls.button("", "", "", () -> banner().orElseThrow().remedy.run());
        remedy.setToolTipText(null);
        JPanel row = strip(new JLabel(), text, Panels.row(remedy));
        controls.follow(() -> {
            Banner banner = banner().orElse(new Banner(""));
            row.setVisible(!banner.text.isEmpty());
            if (!text.getText().equals(banner.text)) text.setText(banner.text);
            remedy.setText(banner.button);
            remedy.setVisible(!banner.button.isEmpty());
        });
        return row;
    }

    private JComponent codeRow() {
        JComboBox<String> lines = controls.choice(this::code, () -> codeLine, chosen -> codeLine = (int) chosen);
        lines.setPrototypeDisplayValue(null); // So that the open list is as wide as its longest line.
        lines.putClientProperty(FlatClientProperties.STYLE_CLASS, "monospaced");
        JButton copy = controls.button("Copy", "Copy this line, to paste it into your code", "", () -> {
            view.getToolkit()
                    .getSystemClipboard()
                    .setContents(new StringSelection(String.valueOf(lines.getSelectedItem())), null);
            assets.studio().session().notices.tell("Copied. Paste it into your code.");
        });
        return controls.shown(() -> !Names.escapes(name), strip(Panels.quiet("In code"), lines, copy));
    }

    private static JPanel strip(JComponent left, JComponent middle, JComponent right) {
        int gap = UIScale.scale(4);
        var row = new JPanel(new BorderLayout(2 * gap, 0));
        row.setBorder(BorderFactory.createEmptyBorder(gap, 2 * gap, gap, 2 * gap));
        row.add(left, BorderLayout.WEST);
        row.add(middle);
        row.add(right, BorderLayout.EAST);
        return row;
    }
}
