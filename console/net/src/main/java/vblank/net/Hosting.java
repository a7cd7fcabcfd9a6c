package vblank.net;

import java.io.IOException;
import java.net.InetAddress;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.Rom;
import vblank.host.driving.Company;
import vblank.net.protocol.Connection;
import vblank.net.protocol.HostPeer;
import vblank.net.protocol.Party;
import vblank.net.sockets.Link;
import vblank.net.sockets.LinkServer;

/** One game that is open to guests: a port, and the host's side of the protocol behind it. The port closes when it ends. */
public final class Hosting {
    /**
     * Where to listen, and for how long.
     *
     * @param port empty for any that is free
     * @param refreshes where the game ends by itself
     */
    public record Plan(InetAddress address, OptionalInt port, OptionalLong refreshes) {}

    private final Plan plan;
    private final Executor game;
    private final Party.Listener listener;
    private final ServedPage page;
    private final LinkServer server;

    // Set on the game's thread, before any guest can be accepted there.
    private volatile @Nullable Rom rom;
    private @Nullable HostPeer peer;

    /**
     * Starts to listen. The caller then gives {@link #share} to its driver at once, and only after that shows the link.
     *
     * @param game the thread that drives the game
     */
    public Hosting(Plan plan, Optional<ServedPage.Maker> pages, Executor game, Party.Listener listener)
            throws IOException {
        this.plan = plan;
        this.game = game;
        this.listener = listener;
        page = new ServedPage(pages, listener::news);
        server = new LinkServer(plan.address(), plan.port(), new Served(), game);
    }

    public Link link() {
        return server.link();
    }

    /**
     * On the game's thread: the company for a run of this cartridge.
     *
     * @param unattended whether the game stands still until its first guest is ready, and a page is made only on demand
     */
    public Company share(Rom cartridge, boolean unattended) {
        rom = cartridge;
        if (!unattended) {
            page.begin(cartridge);
        }
        int players = cartridge.manifest().players();
        peer = new HostPeer(players, unattended, plan.refreshes(), Visit::millis, new Party.Listener() {
            @Override
            public void changed(Party party) {
                listener.changed(party);
            }

            @Override
            public void news(String sentence) {
                listener.news(sentence);
            }

            @Override
            public void differed(String sentence, String recording) {
                listener.differed(sentence, recording);
            }

            @Override
            public void ended(String sentence, boolean asPlanned) {
                server.close();
                listener.ended(sentence, asPlanned);
            }
        });
        return peer;
    }

    /** Sends a guest away for good. Any thread may call it. */
    public void remove(Party.Guest guest) {
        game.execute(() -> Objects.requireNonNull(peer).remove(guest.ticket()));
    }

    private final class Served implements LinkServer.Site {
        private byte @Nullable [] packed;

        @Override
        public byte[] page() {
            Optional.ofNullable(rom).ifPresent(page::begin);
            return page.html();
        }

        @Override
        public byte[] rom() throws IOException {
            try {
                if (packed == null) {
                    packed = Optional.ofNullable(rom).orElseThrow(IOException::new).toBytes();
                }
                return packed;
            } catch (LoadException e) {
                listener.news("The game cannot be sent to a guest: " + e.getMessage());
                throw new IOException(e);
            }
        }

        @Override
        public Connection.Listener accept(Connection guest, String address) {
            return Objects.requireNonNull(peer).accept(guest, address);
        }
    }
}
