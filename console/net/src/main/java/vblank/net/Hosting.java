package vblank.net;

import java.io.IOException;
import java.net.InetAddress;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.Rom;
import vblank.host.driving.Company;
import vblank.host.timeline.Timeline;
import vblank.net.protocol.Connection;
import vblank.net.protocol.HostPeer;
import vblank.net.protocol.Party;
import vblank.net.sockets.Link;
import vblank.net.sockets.LinkServer;

/** One game that is open to guests: a port, and the host's side of the protocol behind it. The port closes when it ends. */
public final class Hosting {
    private record Game(Rom rom, HostPeer peer, Executor thread, Party.Listener listener) {}

    private final OptionalLong refreshes;
    private final ServedPage page;
    private final LinkServer server;

    /** The link is told only once this is there, so a caller who has the link never waits for it. */
    private final CompletableFuture<Game> game = new CompletableFuture<>();

    /**
     * Starts to listen.
     *
     * @param port empty for any that is free
     * @param refreshes where the game ends by itself
     */
    public Hosting(InetAddress address, OptionalInt port, OptionalLong refreshes, Optional<ServedPage.Maker> pages)
            throws IOException {
        this.refreshes = refreshes;
        page = new ServedPage(pages, sentence -> game.join().listener().news(sentence));
        server = new LinkServer(address, port, new Served(), this::onGameThread);
    }

    /** Completes when there is a game at it. */
    public CompletableFuture<Link> link() {
        return game.thenApply(shared -> server.link());
    }

    public boolean admitsBrowsers() {
        return page.canBeMade();
    }

    public boolean endsByItself() {
        return refreshes.isPresent();
    }

    /**
     * The company for a run of this cartridge.
     *
     * @param unattended whether the game stands still until its first guest is ready, and a page is made only on demand
     * @param thread the one that drives the game
     */
    public Company share(Rom rom, boolean unattended, Executor thread, Party.Listener listener) {
        Party.Listener closer = new Party.Listener() {
            @Override
            public void ended(String sentence, boolean asPlanned, Timeline timeline) {
                server.close();
            }
        };
        HostPeer peer =
                new HostPeer(rom.manifest().players(), unattended, refreshes, Visit::millis, closer.and(listener));
        game.complete(new Game(rom, peer, thread, listener));
        if (!unattended) {
            page.begin(rom);
        }
        return peer;
    }

    /** Sends a guest away for good. Any thread may call it. */
    public void remove(Party.Guest guest) {
        onGameThread(() -> game.join().peer().remove(guest.ticket()));
    }

    private void onGameThread(Runnable action) {
        game.join().thread().execute(action);
    }

    private final class Served implements LinkServer.Site {
        private byte @Nullable [] packed;

        @Override
        public byte[] page() {
            page.begin(game.join().rom());
            return page.html();
        }

        @Override
        public byte[] rom() throws IOException {
            try {
                if (packed == null) {
                    packed = game.join().rom().toBytes();
                }
                return packed;
            } catch (LoadException e) {
                game.join().listener().news("The game cannot be sent to a guest: " + e.getMessage());
                throw new IOException(e);
            }
        }

        @Override
        public Connection.Listener accept(Connection guest, String address) {
            return game.join().peer().accept(guest, address);
        }
    }
}
