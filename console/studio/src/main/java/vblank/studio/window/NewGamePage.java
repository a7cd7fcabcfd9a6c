package vblank.studio.window;

import com.formdev.flatlaf.util.ScaledEmptyBorder;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.GridBagLayout;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.swing.BorderFactory;
import javax.swing.Box;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JFileChooser;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.ListSelectionModel;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import vblank.api.Screen;
import vblank.cartridge.rom.LoadException;
import vblank.desktop.app.Workbench;
import vblank.desktop.ui.Theme;
import vblank.desktop.ui.Widgets;
import vblank.project.start.Template;
import vblank.studio.code.CodeColours;
import vblank.studio.code.TextWatcher;

/** Asks what to start from and what to call it, and then makes the project and opens it. */
final class NewGamePage extends JPanel implements Workbench {
    private static final String GAMES = "studio.games";
    private static final int COLUMNS = 4;

    private final Host host;
    private final JList<Template> templates;
    private final JTextField name = Furniture.styled(Furniture.field("game-name", "My Game", 20), "font: +3");
    private final JLabel place = Furniture.named(Furniture.quiet(" "), "game-place", "Where it will be");
    private final JButton start =
            Furniture.styled(new JButton("Start"), Theme.ACCENT_BUTTON + "; font: +3 bold; margin: 3,28,3,28");
    private final Map<Template, Optional<BufferedImage>> covers = new HashMap<>();
    private Path games;
    private int coverWidth = Screen.WIDTH;

    NewGamePage(Host host, String first) throws IOException {
        super(new GridBagLayout());
        this.host = host;
        games = host.session().preferences.get(GAMES).map(Path::of).orElseGet(Template::usualFolder);
        List<Template> all = Template.all();
        templates = Furniture.named(new JList<>(all.toArray(Template[]::new)), "templates", "What to start from");
        Furniture.styled(templates, "background: $Panel.background");
        templates.setLayoutOrientation(JList.HORIZONTAL_WRAP);
        templates.setVisibleRowCount((all.size() + COLUMNS - 1) / COLUMNS);
        templates.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        templates.setCellRenderer((list, template, index, selected, focused) -> card(template, selected));
        templates.setSelectedIndex(
                Math.max(0, all.stream().map(Template::name).toList().indexOf(first)));
        // A click chooses a picture and leaves the keys with the name.
        templates.setRequestFocusEnabled(false);
        templates.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent mouse) {
                if (mouse.getClickCount() == 2) {
                    start();
                }
            }
        });
        Furniture.onKey(name, Widgets.key(KeyEvent.VK_DOWN), () -> step(1));
        Furniture.onKey(name, Widgets.key(KeyEvent.VK_UP), () -> step(-1));
        Furniture.onKey(this, Widgets.key(KeyEvent.VK_ENTER), this::start);
        name.getDocument().addDocumentListener(new TextWatcher(this::showPlace));
        start.setName("start-game");
        start.addActionListener(event -> start());
        JButton elsewhere =
                Furniture.flat(Widgets.button("Choose another folder\u2026", "Where new games go", this::chooseFolder));
        place.setPreferredSize(new Dimension(1, place.getPreferredSize().height));
        place.setMaximumSize(new Dimension(Short.MAX_VALUE, Short.MAX_VALUE));
        add(Furniture.column(
                8,
                Furniture.padded(
                        Furniture.row(
                                Furniture.heading("New game", "h1"),
                                Box.createHorizontalGlue(),
                                Furniture.flat(Widgets.button("Back to the shelf", "Esc", host.leave()))),
                        0,
                        10),
                templates,
                Furniture.padded(Furniture.row(Furniture.heading("Its name  ", "h3"), name, start), 2, 10),
                Furniture.padded(Furniture.row(place, elsewhere), 0, 10)));
        showPlace();
    }

    @Override
    public void doLayout() {
        int high = (getHeight() - UIScale.scale(270)) / templates.getVisibleRowCount();
        int width = Math.min(getWidth() / COLUMNS - UIScale.scale(40), high * Screen.WIDTH / Screen.HEIGHT);
        // A whole or half multiple keeps the pixels even.
        coverWidth = Math.max(Screen.WIDTH, Math.min(UIScale.scale(2 * Screen.WIDTH), width) / 80 * 80);
        templates.setFixedCellWidth(Math.max(coverWidth, UIScale.scale(240)) + UIScale.scale(24));
        templates.setFixedCellHeight(coverWidth * Screen.HEIGHT / Screen.WIDTH + UIScale.scale(64));
        super.doLayout();
    }

    private JComponent card(Template template, boolean selected) {
        JLabel cover = new JLabel(new CoverIcon(
                covers.computeIfAbsent(template, each -> each.cover().image()), coverWidth));
        JPanel card = Furniture.column(
                2, cover, Furniture.heading(template.title(), "h4"), Furniture.quiet(template.about()));
        card.setBackground(selected ? CodeColours.SELECTED.get() : getBackground());
        card.setBorder(BorderFactory.createCompoundBorder(
                BorderFactory.createLineBorder(
                        selected ? UIManager.getColor("Component.accentColor") : getBackground(), 2),
                new ScaledEmptyBorder(8, 8, 0, 8)));
        return card;
    }

    private void step(int by) {
        templates.setSelectedIndex(Math.floorMod(
                templates.getSelectedIndex() + by, templates.getModel().getSize()));
    }

    private String title() {
        return name.getText().isBlank() ? "My Game" : name.getText();
    }

    private void showPlace() {
        place.setForeground(Theme.quiet());
        place.setText("Its files will be in " + Template.folderFor(title(), games));
    }

    private void chooseFolder() {
        JFileChooser chooser = new JFileChooser(games.toFile());
        chooser.setFileSelectionMode(JFileChooser.DIRECTORIES_ONLY);
        if (chooser.showDialog(this, "Put new games here") == JFileChooser.APPROVE_OPTION) {
            games = chooser.getSelectedFile().toPath();
            host.session().preferences.put(GAMES, games);
            showPlace();
        }
    }

    private void start() {
        if (!start.isEnabled()) {
            return;
        }
        start.setEnabled(false);
        Template template = templates.getModel().getElementAt(Math.max(0, templates.getSelectedIndex()));
        String title = title();
        Path into = games;
        Furniture.inBackground(() -> {
            try {
                Path folder = template.start(title, into);
                SwingUtilities.invokeLater(() -> host.edit().accept(folder));
            } catch (IOException | LoadException e) {
                SwingUtilities.invokeLater(() -> {
                    place.setForeground(CodeColours.WRONG.get());
                    place.setText(e.getMessage());
                    start.setEnabled(true);
                });
            }
        });
    }

    @Override
    public JComponent view(JComponent game) {
        return this;
    }

    @Override
    public void focus() {
        name.requestFocusInWindow();
    }

    @Override
    public void escape() {
        host.leave().run();
    }
}
