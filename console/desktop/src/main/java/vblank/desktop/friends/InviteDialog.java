package vblank.desktop.friends;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.datatransfer.StringSelection;
import java.util.List;
import javax.swing.ImageIcon;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.ListSelectionModel;
import javax.swing.SwingUtilities;
import vblank.net.Hosting;
import vblank.net.QrCode;
import vblank.net.protocol.Party;
import vblank.net.sockets.Link;

/** A hosted game's link, its QR code and its guests. Closing it leaves the game open. */
final class InviteDialog extends FriendsDialog {
    private static final int SQUARE = 5;

    private final JTextField shownLink = new JTextField();
    private final JLabel code = new JLabel();
    private final JList<String> names = new JList<>();
    private final JButton remove = new JButton("Remove this guest");
    private final JTextArea how;
    private final boolean admitsBrowsers;
    private List<Party.Guest> guests = List.of();

    InviteDialog(Friends friends, Hosting hosting) {
        super(friends, "Invite a friend");
        how = words("invite-how", "");
        admitsBrowsers = hosting.admitsBrowsers();
        shownLink.setName("invite-link");
        shownLink.setEditable(false);
        shownLink.setColumns(1);
        JButton copy = new JButton("Copy");
        copy.addActionListener(event -> {
            getToolkit().getSystemClipboard().setContents(new StringSelection(shownLink.getText()), null);
            friends.session.notices.tell("The link is copied.");
        });
        row(pair(shownLink, copy, BorderLayout.EAST));

        names.setName("invite-guests");
        names.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        names.addListSelectionListener(event -> remove.setEnabled(!names.isSelectionEmpty()));
        remove.setName("invite-remove");
        remove.setEnabled(false);
        remove.addActionListener(event -> hosting.remove(guests.get(names.getSelectedIndex())));
        JScrollPane list = new JScrollPane(names);
        list.setPreferredSize(new Dimension(1, 1));
        JPanel who = pair(list, remove, BorderLayout.SOUTH);
        who.add(new JLabel("Guests"), BorderLayout.NORTH);
        row(pair(who, code, BorderLayout.WEST));

        JTextField tunnel = new JTextField(1);
        tunnel.setName("invite-tunnel");
        row(pair(tunnel, new JLabel("Tunnel"), BorderLayout.WEST));
        button("invite-stop", "Stop hosting", friends.session.player.sharing()::leave);
        button("invite-close", "Back to the game", this::dispose);
        var unused = hosting.link()
                .thenAcceptAsync(
                        link -> {
                            tunnel.putClientProperty(
                                    "JTextField.placeholderText",
                                    "For the internet: the address of a tunnel to port "
                                            + link.site().getPort());
                            tunnel.addCaretListener(event -> show(link.through(tunnel.getText())));
                            show(link);
                            open();
                        },
                        SwingUtilities::invokeLater);
    }

    void show(Party party) {
        String chosen = names.isSelectionEmpty()
                ? ""
                : guests.get(names.getSelectedIndex()).ticket();
        boolean same = tickets(party.guests()).equals(tickets(guests));
        guests = party.guests();
        if (!same) {
            names.setListData(guests.stream()
                    .map(guest -> guest.name() + ", " + (guest.inBrowser() ? "browser" : "console") + " at "
                            + guest.address())
                    .toArray(String[]::new));
            names.setSelectedIndex(tickets(guests).indexOf(chosen));
        }
    }

    private static List<String> tickets(List<Party.Guest> guests) {
        return guests.stream().map(Party.Guest::ticket).toList();
    }

    private void show(Link link) {
        how.setText(
                (link.isLocal()
                                ? "This link works only on this computer, until you give a tunnel's address. "
                                : "Send this link to your friends. ")
                        + (admitsBrowsers
                                ? "It opens in a browser, on a phone, or with Friends > Join a friend."
                                : "Only consoles can join, with Friends > Join a friend: this copy cannot make a page for browsers."));
        shownLink.setText(link.toString());
        shownLink.setCaretPosition(0);
        code.setIcon(new ImageIcon(QrCode.of(link, UIScale.scale(SQUARE))));
        if (isVisible()) {
            pack();
        }
    }

    private static JPanel pair(Component middle, Component beside, String side) {
        JPanel pair = new JPanel(new BorderLayout(10, 6));
        pair.add(middle, BorderLayout.CENTER);
        pair.add(beside, side);
        return pair;
    }
}
