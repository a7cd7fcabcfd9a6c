package vblank.desktop.friends;

import java.io.IOException;
import java.net.InetAddress;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import javax.swing.JComboBox;
import javax.swing.JTextArea;
import vblank.desktop.ui.Theme;
import vblank.net.Hosting;
import vblank.net.protocol.Party;
import vblank.net.sockets.Addresses;

/** Asks who should be able to reach the game. Nothing listens until it is answered. */
final class AddressDialog extends FriendsDialog {
    private static final String CHOICE = "invite.address";

    private final List<InetAddress> addresses = Addresses.choices();
    private final JComboBox<String> choice = new JComboBox<>();
    private final JTextArea trouble;

    AddressDialog(Friends friends) {
        super(friends, "Invite a friend");
        setModal(true);
        int pads = friends.session.status().cartridge().orElseThrow().players() - 1;
        words(
                "invite-about",
                "You get a link to the game as it is now. "
                        + (pads == 0
                                ? "It is for one player, so friends who open the link watch you play."
                                : (pads == 1
                                                ? "The first friend who opens it gets a pad"
                                                : "The first " + pads + " friends who open it get a pad")
                                        + ", and the others watch.")
                        + " They all get a copy of the game and of its saved game.");
        for (InetAddress address : addresses) {
            choice.addItem(
                    address.isLoopbackAddress()
                            ? "Only this computer, or a tunnel that runs on it"
                            : "Friends on this network (" + address.getHostAddress() + ")");
            if (friends.session.preferences.get(CHOICE).equals(Optional.of(address.getHostAddress()))) {
                choice.setSelectedIndex(choice.getItemCount() - 1);
            }
        }
        row(choice).setName("invite-address");
        choice.getAccessibleContext().setAccessibleName("Who can reach the game");
        trouble = words("invite-trouble", "");
        trouble.setForeground(Theme.warning());
        button("invite-cancel", "Cancel", this::dispose);
        button("invite-start", "Make the link", this::start);
        open();
    }

    private void start() {
        InetAddress address = addresses.get(choice.getSelectedIndex());
        try {
            Hosting hosting = new Hosting(
                    address,
                    OptionalInt.empty(),
                    OptionalLong.empty(),
                    friends.hasToolchain ? Friends.pages() : Optional.empty());
            if (addresses.size() > 1) {
                friends.session.preferences.put(CHOICE, address.getHostAddress());
            }
            dispose();
            friends.host(hosting, new Party.Listener() {});
        } catch (IOException e) {
            trouble.setText(e.getMessage());
            pack();
        }
    }
}
