package vblank.studio.window;

import com.formdev.flatlaf.util.UIScale;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.Insets;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.Box;
import javax.swing.DefaultComboBoxModel;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;
import vblank.api.Screen;
import vblank.cartridge.rom.Cover;
import vblank.cartridge.rom.Disk;
import vblank.cartridge.rom.ManifestFile;
import vblank.desktop.screen.Picture;
import vblank.desktop.ui.Widgets;
import vblank.host.capture.Png;
import vblank.kit.ReadContext;
import vblank.project.documents.PropertiesText;
import vblank.studio.code.CodeHost;
import vblank.studio.code.TextWatcher;

/** A form over {@code cartridge.properties} and the cover. Each change is an edit of those files. */
final class DetailsForm extends JPanel {
    private static final String USUAL_PALETTE = "The usual one";

    private final CodeHost studio;
    private final Path properties;
    private final Path coverFile;
    private final Map<String, JTextField> fields = new LinkedHashMap<>();
    private final JComboBox<String> players = new JComboBox<>(new String[] {"1", "2", "3", "4"});
    private final JComboBox<String> palette = new JComboBox<>();
    private final JLabel cover = new JLabel();
    private boolean busy;

    DetailsForm(CodeHost studio) {
        super(new GridBagLayout());
        this.studio = studio;
        properties = existing(ManifestFile.NAME);
        coverFile = existing(Cover.FILE);
        addField("title", "Title", "");
        addField("description", "About", "One sentence for its players");
        addField("controls", "Controls", "Such as: Arrows run, Z jumps");
        addField("id", "Id", "").setToolTipText("It names the saved game. Under a new id, players start afresh.");
        players.addActionListener(event -> set("players", String.valueOf(players.getSelectedItem())));
        addRow("Players", Furniture.named(players, "players", "Players"));
        palette.setToolTipText("To add one, drop a .hex or .gpl file on the window.");
        palette.addActionListener(event ->
                set("palette", palette.getSelectedIndex() <= 0 ? "" : String.valueOf(palette.getSelectedItem())));
        addRow("Palette", Furniture.named(palette, "palette", "Palette"));
        JButton take = Widgets.button("Take it from the screen", "Play to a good moment first", this::takeCover);
        addRow("Cover", Furniture.row(cover, Box.createHorizontalGlue()));
        addRow(
                "",
                Furniture.row(
                        Furniture.named(take, "take-cover", "Take the cover from the screen"),
                        Box.createHorizontalGlue()));
        follow();
    }

    private Path existing(String name) {
        List<Path> children = studio.files().stream()
                .filter(file -> studio.folder().equals(file.getParent()))
                .toList();
        return Disk.child(children, name).orElse(studio.folder().resolve(name));
    }

    private JTextField addField(String key, String label, String hint) {
        JTextField field = Furniture.named(Furniture.field(key, hint, 10), key, label);
        fields.put(key, field);
        if (!key.equals("id")) {
            field.getDocument().addDocumentListener(new TextWatcher(() -> set(key, field.getText())));
        }
        // Each letter of an id would be a game of its own, with a save of its own.
        field.addActionListener(event -> finish());
        field.addFocusListener(new FocusAdapter() {
            @Override
            public void focusLost(FocusEvent event) {
                finish();
            }
        });
        addRow(label, field);
        return field;
    }

    /** Writes what has been typed and not yet written. */
    void finish() {
        fields.forEach((key, field) -> set(key, field.getText()));
    }

    private void addRow(String label, JComponent control) {
        GridBagConstraints place = new GridBagConstraints();
        place.gridx = 0;
        place.anchor = label.equals("Cover") ? GridBagConstraints.FIRST_LINE_START : GridBagConstraints.LINE_START;
        place.insets = new Insets(0, 0, UIScale.scale(8), UIScale.scale(10));
        add(new JLabel(label), place);
        place.gridx = 1;
        place.weightx = 1;
        place.fill = GridBagConstraints.HORIZONTAL;
        add(control, place);
    }

    private void set(String key, String value) {
        if (busy) {
            return;
        }
        busy = true;
        try {
            String text = studio.documents().text(properties);
            if (!PropertiesText.get(text, key).equals(value.strip())) {
                byte[] bytes = studio.documents().encode(properties, PropertiesText.with(text, key, value.strip()));
                studio.edit(Optional.empty(), "Change the " + key, Map.of(properties, bytes), true, false);
            }
        } catch (IOException e) {
            studio.session().notices.warn(String.valueOf(e.getMessage()));
        } finally {
            busy = false;
        }
    }

    private void takeCover() {
        byte[] png;
        try (ReadContext<Picture> read = studio.session().feed.read()) {
            png = Png.encode(read.page().colours(), 1);
        }
        studio.edit(Optional.empty(), "Take the cover", Map.of(coverFile, png));
    }

    /** Shows what the files hold now. */
    void follow() {
        if (busy) {
            return;
        }
        busy = true;
        try {
            String text = studio.documents().text(properties);
            fields.forEach((key, field) -> {
                if (!field.getText().strip().equals(PropertiesText.get(text, key))) {
                    field.setText(PropertiesText.get(text, key));
                    field.setCaretPosition(0);
                }
            });
            players.setSelectedItem(
                    PropertiesText.get(text, "players").isEmpty()
                            ? "1"
                            : PropertiesText.get(text, "players").strip());
            String chosen = PropertiesText.get(text, "palette");
            Stream<String> found = studio.files().stream()
                    .filter(file -> file.startsWith(studio.assetFolder())
                            && Disk.name(file).matches("(?i)[^<]*\\.(hex|gpl)|palette\\.png"))
                    .map(file ->
                            studio.assetFolder().relativize(file).toString().replace('\\', '/'));
            String first = chosen.isEmpty() ? USUAL_PALETTE : chosen;
            palette.setModel(new DefaultComboBoxModel<>(Stream.concat(Stream.of(USUAL_PALETTE, first), found)
                    .distinct()
                    .toArray(String[]::new)));
            palette.setSelectedItem(first);
            var image = new Cover(studio.documents().read(coverFile).orElse(new byte[0])).image();
            cover.setIcon(new CoverIcon(image, UIScale.scale(Screen.WIDTH)));
            cover.setText(image.isPresent() ? "" : "None yet");
        } catch (IOException e) {
            studio.session().notices.warn(String.valueOf(e.getMessage()));
        } finally {
            busy = false;
        }
    }
}
