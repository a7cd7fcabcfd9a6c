package vblank.studio.window;

import java.awt.BorderLayout;
import javax.swing.Box;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JTextArea;

/** Tells, over the editors, of work that is not where its author thinks it is. It stays until that is settled. */
final class Banner extends JPanel {
    private final JTextArea text = Furniture.named(Furniture.paragraph(""), "banner", "Warning");
    private final JPanel buttons = Furniture.row();

    Banner() {
        super(new BorderLayout(12, 0));
        Furniture.padded(Furniture.styled(this, "[dark]background: #54421A; [light]background: #FFF1C7"), 6, 12);
        add(text, BorderLayout.CENTER);
        add(buttons, BorderLayout.EAST);
        setVisible(false);
    }

    void show(String message, JButton... answers) {
        text.setText(message);
        buttons.removeAll();
        for (JButton answer : answers) {
            answer.setName("banner-" + answer.getText());
            answer.setMnemonic(answer.getText().charAt(0));
            answer.addActionListener(event -> setVisible(false));
            buttons.add(Box.createHorizontalStrut(6));
            buttons.add(answer);
        }
        setVisible(true);
        revalidate();
    }
}
