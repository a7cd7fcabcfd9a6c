package vblank.studio.window;

import com.formdev.flatlaf.util.ScaledEmptyBorder;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.GridLayout;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.Box;
import javax.swing.ButtonGroup;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.JRadioButton;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import vblank.cartridge.rom.LoadException;
import vblank.desktop.ui.PresentingSize;
import vblank.desktop.ui.Theme;
import vblank.desktop.ui.Widgets;
import vblank.project.code.Mistake;
import vblank.project.documents.GameFolder;
import vblank.project.export.Share;
import vblank.studio.code.CodeColours;
import vblank.studio.code.CodeHost;

/** The game's details beside the forms that it can be shared in. The game plays on, so that it can pose for its cover. */
final class SharePage extends JPanel {
    final DetailsForm details;

    private final CodeHost studio;
    private final GameFolder game;
    private final JCheckBox controls = new JCheckBox("Keep the console's controls, such as the modes");
    private final JButton make;
    private final JProgressBar progress = new JProgressBar();
    private final JTextArea result = Furniture.named(Furniture.paragraph(""), "share-result", "Result");
    private final JTextArea advice = Furniture.paragraph("");
    private final JButton tryIt =
            Furniture.named(new JButton("Play it in the browser"), "share-try", "Play it in the browser");
    private final JButton folder = new JButton("Show the folder");
    private Share form = Share.PAGE;
    private Path made;

    SharePage(CodeHost studio, GameFolder game) {
        super(new BorderLayout());
        this.studio = studio;
        this.game = game;
        made = game.folder();
        details = new DetailsForm(studio);
        make = Furniture.named(
                Furniture.styled(new JButton("Make it"), Theme.ACCENT_BUTTON + "; margin: 5,24,5,24"),
                "share-make",
                "Make it");
        make.addActionListener(event -> make());
        Furniture.onKey(make, Widgets.key(KeyEvent.VK_ENTER), make::doClick);
        tryIt.addActionListener(event -> Furniture.showOutside(made, studio.session().notices));
        folder.addActionListener(event -> Furniture.showOutside(made.resolveSibling(""), studio.session().notices));
        advice.setFocusable(true);
        Furniture.styled(result, "margin: 0,0,0,0; font: bold");
        progress.setIndeterminate(true);
        Stream.of(progress, tryIt, folder).forEach(part -> part.setVisible(false));

        List<Component> choices = new ArrayList<>(List.of(Furniture.heading("Share it as", "h2")));
        ButtonGroup group = new ButtonGroup();
        for (Share each : Share.values()) {
            JRadioButton choice = Furniture.styled(new JRadioButton(each.title, each == form), "font: bold");
            choice.setName("share-" + each.title);
            choice.addActionListener(event -> {
                form = each;
                controls.setEnabled(each != Share.ROM);
            });
            group.add(choice);
            JLabel about = Furniture.quiet(each.about);
            about.setBorder(new ScaledEmptyBorder(0, 21, 0, 0));
            choices.add(Furniture.column(0, choice, about));
        }
        choices.addAll(List.of(
                controls,
                Furniture.row(make, Box.createHorizontalGlue()),
                progress,
                result,
                Furniture.row(tryIt, folder, Box.createHorizontalGlue()),
                advice));

        JComponent about = game.isProject()
                ? details
                : Furniture.paragraph(
                        "A lone Java file takes its title from its class, and has no cover. A project, which New game makes, has both.");
        JPanel both = Furniture.padded(new JPanel(new GridLayout(1, 2, UIScale.scale(28), 0)), 16, 22);
        both.add(Furniture.column(12, Furniture.heading("Your game", "h2"), about));
        both.add(Furniture.column(7, choices.toArray(Component[]::new)));
        PresentingSize.keep(both, () -> UIScale.scale(new Dimension(700, 580)));
        add(Furniture.scrolling(both));
    }

    void focus() {
        make.requestFocusInWindow();
    }

    private void make() {
        if (progress.isVisible()) {
            return;
        }
        details.finish();
        Share chosen = form;
        boolean withControls = controls.isSelected();
        Stream.of(tryIt, folder).forEach(part -> part.setVisible(false));
        advice.setText("");
        progress.setVisible(true);
        result.setForeground(getForeground());
        Furniture.inBackground(() -> {
            try {
                Optional<String> unsaved = studio.save();
                if (unsaved.isPresent()) {
                    throw new IOException(unsaved.get());
                }
                Share.Result done =
                        chosen.make(game, withControls, step -> SwingUtilities.invokeLater(() -> result.setText(step)));
                SwingUtilities.invokeLater(() -> {
                    made = done.file();
                    result.setText("Made " + game.name(made));
                    advice.setText("Its folder is " + made.getParent() + "\n" + done.advice());
                    tryIt.setVisible(chosen == Share.PAGE);
                    folder.setVisible(true);
                });
            } catch (IOException | LoadException e) {
                SwingUtilities.invokeLater(() -> {
                    result.setForeground(CodeColours.WRONG.get());
                    Mistake first = Mistake.ofBuild(String.valueOf(e.getMessage()), studio.files()).stream()
                            .findFirst()
                            .orElse(new Mistake(Optional.empty(), 0, -1, ""));
                    result.setText(
                            "Nothing was made. " + (first.line() > 0 ? first.place() + ": " : "") + first.message());
                });
            } finally {
                SwingUtilities.invokeLater(() -> progress.setVisible(false));
            }
        });
    }
}
