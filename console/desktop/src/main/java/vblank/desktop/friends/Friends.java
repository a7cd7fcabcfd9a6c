package vblank.desktop.friends;

import java.awt.Dimension;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;
import vblank.desktop.screen.CartridgeOpener;
import vblank.desktop.screen.Session;
import vblank.desktop.screen.Session.Role;
import vblank.desktop.ui.Theme;
import vblank.desktop.ui.Widgets;
import vblank.host.driving.Sharing;
import vblank.host.timeline.Timeline;
import vblank.machine.model.Stamped;
import vblank.net.Hosting;
import vblank.net.KeptRecording;
import vblank.net.ServedPage;
import vblank.net.Visit;
import vblank.net.protocol.Party;
import vblank.project.export.GuestPage;

/** A window's game with friends: its menu, and its line under the status bar. It belongs to the Swing thread. */
public final class Friends {
    private static final int FAREWELL_MILLIS = 8000;

    final Session session;
    final JFrame frame;
    final boolean hasToolchain;

    /** For coming back to a game. It holds a secret, so it is not stored. */
    String lastLink = "";

    private final CartridgeOpener opener;
    private final IntConsumer makeRoom;
    private final Runnable quit;
    private final JLabel line = new JLabel(" ");

    /** Runs for as long as the reason for a game's end has to stay in sight. */
    private final Timer farewell = new Timer(FAREWELL_MILLIS, event -> clearFarewell());

    private @Nullable InviteDialog invitation;

    /**
     * Starts with no friends.
     *
     * @param hasToolchain false in a shipped game, which cannot make a page
     * @param makeRoom gets the height of the line when it comes, and 0 when it goes
     */
    public Friends(
            Session session,
            JFrame frame,
            CartridgeOpener opener,
            boolean hasToolchain,
            IntConsumer makeRoom,
            Runnable quit) {
        this.session = session;
        this.frame = frame;
        this.opener = opener;
        this.hasToolchain = hasToolchain;
        this.makeRoom = makeRoom;
        this.quit = quit;
        line.setName("party");
        // What a host says is text, and must not be read as HTML.
        line.putClientProperty("html.disable", true);
        line.setBorder(BorderFactory.createEmptyBorder(0, 12, 5, 12));
        line.setPreferredSize(new Dimension(1, line.getPreferredSize().height));
        line.setVisible(false);
        farewell.setRepeats(false);
        session.onChange(status -> clearFarewell());
    }

    /** What makes a page for guests in browsers, if this Vblank can. */
    public static Optional<ServedPage.Maker> pages() {
        return GuestPage.canBeMade() ? Optional.of(GuestPage::of) : Optional.empty();
    }

    public JComponent line() {
        return line;
    }

    public JMenu menu() {
        JMenu menu = Widgets.menu("Friends");
        JMenuItem invite = Widgets.item(menu, "Invite", Widgets.command(KeyEvent.VK_I), this::invite);
        Widgets.item(menu, "Join a friend\u2026", null, () -> new JoinDialog(this));
        JMenuItem leave = Widgets.item(menu, "Leave", null, session.player.sharing()::leave);
        session.watch(status -> {
            invite.setText(
                    session.role() == Role.HOST ? "Show the link and the guests\u2026" : "Invite a friend\u2026");
            invite.setEnabled(status.cartridge().isPresent() && session.role() != Role.GUEST);
            leave.setText(session.role() == Role.HOST ? "Stop hosting" : "Leave the game");
            leave.setEnabled(session.role() != Role.ALONE);
        });
        return menu;
    }

    /** Opens the game that is playing to guests, and shows its link. */
    public void host(Hosting hosting, Party.Listener also) {
        InviteDialog dialog = new InviteDialog(this, hosting);
        invitation = dialog;
        Runnable atEnd = () -> {
            dialog.dispose();
            invitation = null;
            if (hosting.endsByItself()) {
                quit.run();
            }
        };
        Sharing sharing = session.player.sharing();
        sharing.host(rom -> hosting.share(rom, false, sharing, new Shown(Role.HOST, dialog::show, atEnd).and(also)));
    }

    /** Plays a host's game in place of the one that is in. */
    public void join(Visit visit, List<Stamped> script, Party.Listener also) {
        opener.eject();
        Sharing sharing = session.player.sharing();
        sharing.join(visit.rom(), visit.join(script, sharing, new Shown(Role.GUEST, party -> {}, () -> {}).and(also)));
    }

    private void invite() {
        if (invitation == null) {
            new AddressDialog(this);
        } else {
            invitation.setVisible(true);
        }
    }

    private void clearFarewell() {
        if (session.role() == Role.ALONE && !session.status().paused() && !farewell.isRunning()) {
            showLine("", false);
        }
    }

    private void showLine(String text, boolean warning) {
        line.setText(text);
        line.setToolTipText(text);
        line.setForeground(warning ? Theme.warning() : UIManager.getColor("Label.foreground"));
        if (line.isVisible() == text.isEmpty()) {
            line.setVisible(!text.isEmpty());
            makeRoom.accept(text.isEmpty() ? 0 : line.getPreferredSize().height);
        }
    }

    private final class Shown implements Party.Listener {
        private final Role role;
        private final Consumer<Party> onChange;
        private final Runnable atEnd;

        Shown(Role role, Consumer<Party> onChange, Runnable atEnd) {
            this.role = role;
            this.onChange = onChange;
            this.atEnd = atEnd;
        }

        @Override
        public void changed(Party party) {
            SwingUtilities.invokeLater(() -> {
                session.role(role);
                showLine(
                        party.trouble().orElse(party.summary()), party.trouble().isPresent());
                onChange.accept(party);
            });
        }

        @Override
        public void news(String sentence) {
            session.notices.tell(sentence);
            session.notices.log(sentence);
        }

        @Override
        public void differed(String sentence, String recording) {
            session.notices.warn(sentence + " " + KeptRecording.keep(session.dataFolder, recording));
        }

        @Override
        public void ended(String sentence, boolean asPlanned, Timeline timeline) {
            session.notices.log(sentence);
            if (role == Role.GUEST) {
                session.notices.tell("Press P to play on alone. Nothing will be saved.");
            }
            SwingUtilities.invokeLater(() -> {
                farewell.restart();
                session.role(Role.ALONE);
                showLine(sentence, true);
                atEnd.run();
            });
        }
    }
}
