package vblank.net;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Executor;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.Manifest;
import vblank.cartridge.rom.Rom;
import vblank.cartridge.rom.RomFile;
import vblank.host.driving.Company;
import vblank.machine.model.Stamped;
import vblank.net.protocol.GuestPeer;
import vblank.net.protocol.Party;
import vblank.net.sockets.Link;
import vblank.net.sockets.LinkClient;

/** A host's game that has been fetched and checked. None of its code has run yet. */
public final class Visit {
    private static final long START = System.nanoTime();

    private final Link link;
    private final LinkClient client;
    private final Rom rom;

    /** Calls the host, and waits for the ROM. */
    public Visit(String pastedLink) throws IOException, LoadException {
        link = Link.parse(pastedLink);
        client = new LinkClient(link);
        byte[] bytes = client.rom();
        // A zip from a stranger is judged by its directory, which the JDK reads only from a file.
        Path file = Files.createTempFile("vblank", ".rom");
        try {
            rom = RomFile.open(Files.write(file, bytes)).load();
        } catch (LoadException e) {
            throw LoadException.refused("The host's game was refused, and has not run.\n"
                    + String.valueOf(e.getMessage()).replace(file.toString(), "Its ROM"));
        } finally {
            Files.delete(file);
        }
    }

    /** The protocol's clock. It starts near 0, because its readings are sent. */
    static long millis() {
        return (System.nanoTime() - START) / 1_000_000;
    }

    public Rom rom() {
        return rom;
    }

    /** Says whose code is about to run. */
    public String whose() {
        Manifest game = rom.manifest();
        String author = game.credits().getOrDefault("author", "");
        String words =
                "\"" + game.title() + "\"" + (author.isEmpty() ? "" : ", which names " + author + " as its author,")
                        + " comes from " + link.host() + ". Its code will run on this computer.";
        return words.replaceAll("\\p{Cc}", " ");
    }

    /**
     * The company for a run of the {@link #rom}.
     *
     * @param game the thread that drives the game
     */
    public Company join(List<Stamped> script, Executor game, Party.Listener listener) {
        return new GuestPeer(hears -> client.dial(hears, game), Link.newSecret(), script, Visit::millis, listener);
    }
}
