package vblank.desktop.friends;

import java.io.IOException;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import vblank.cartridge.rom.LoadException;
import vblank.desktop.ui.Theme;
import vblank.net.Visit;
import vblank.net.protocol.Party;

/** Takes a link, fetches the host's game, says whose it is, and only then runs it. */
final class JoinDialog extends FriendsDialog {
    private final JTextField link = new JTextField(1);
    private final JTextArea answer;
    private final JButton next;
    private @Nullable Visit visit;

    JoinDialog(Friends friends) {
        super(friends, "Join a friend");
        setModal(true);
        words("join-about", "Paste the link that your friend has sent.");
        row(link).setName("join-link");
        link.setText(friends.lastLink);
        link.selectAll();
        answer = words("join-answer", "");
        button("join-cancel", "Cancel", this::dispose);
        next = button("join-next", "Next", this::next);
        open();
    }

    private void next() {
        if (visit != null) {
            friends.lastLink = link.getText();
            dispose();
            friends.join(visit, List.of(), new Party.Listener() {});
            return;
        }
        String pasted = link.getText();
        link.setEditable(false);
        next.setEnabled(false);
        say("Calling the host\u2026", false);
        Thread calling = new Thread(() -> SwingUtilities.invokeLater(call(pasted)), "vblank-join");
        calling.setDaemon(true);
        calling.start();
    }

    /** Gives what the Swing thread is to do with the outcome. */
    private Runnable call(String pasted) {
        try {
            Visit found = new Visit(pasted);
            return () -> {
                visit = found;
                next.setText("Join");
                next.setEnabled(true);
                say(
                        found.whose() + " Vblank has checked it like any cartridge, but join only people you trust. "
                                + "Your own saved games are left alone.",
                        false);
            };
        } catch (IOException | LoadException e) {
            return () -> {
                link.setEditable(true);
                next.setEnabled(true);
                say(String.valueOf(e.getMessage()), true);
            };
        }
    }

    private void say(String text, boolean warning) {
        answer.setText(text.length() > 800 ? text.substring(0, 800) + "\u2026" : text);
        answer.setForeground(warning ? Theme.warning() : link.getForeground());
        if (isDisplayable()) {
            pack();
        }
    }
}
