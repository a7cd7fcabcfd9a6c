package vblank.cli;

import java.io.IOException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.Rom;
import vblank.cartridge.source.Cartridges;
import vblank.desktop.app.Desktop;
import vblank.desktop.app.NoDisplayException;
import vblank.desktop.friends.Friends;
import vblank.host.driving.Launch;
import vblank.host.driving.Options;
import vblank.machine.model.Words;
import vblank.net.Hosting;
import vblank.net.QrCode;
import vblank.net.ServedPage;
import vblank.net.sockets.Addresses;
import vblank.net.sockets.Link;
import vblank.net.sockets.LinkServer;

@Command(name = "host", description = "Play a cartridge with friends, and print the link that they join by.")
final class HostCommand extends NetplayCommand {
    @Parameters(paramLabel = "CART", description = "The cartridge.")
    String cart = "";

    @Option(
            names = "--bind",
            order = 1,
            paramLabel = "ADDRESS",
            description = "Listen at this address of this computer (default: the one on the local network).")
    @Nullable
    String bind;

    @Option(
            names = "--port",
            order = 2,
            paramLabel = "N",
            description =
                    "Listen on this port, or with 0 on any (default: " + LinkServer.USUAL_PORT + ", if it is free).")
    @Nullable
    String port;

    @Option(names = "--refreshes", order = 3, paramLabel = "N", description = "End the game for all after N refreshes.")
    @Nullable
    String refreshes;

    @Mixin
    MachineOptions machine = new MachineOptions();

    @Override
    public Integer call() throws IOException, LoadException, NoDisplayException {
        Optional<Desktop> desktop = headless ? Optional.empty() : Optional.of(new Desktop(main.out, main.err));
        Options options = machine.read();
        OptionalLong last = number("--refreshes", refreshes, 1, Integer.MAX_VALUE);
        OptionalInt wantedPort = number("--port", port, 0, 0xFFFF).stream()
                .mapToInt(Math::toIntExact)
                .findAny();
        Optional<Path> source = Cartridges.path(cart);
        Rom rom = load(cart, options);
        main.targets.cartridge(source).reading("the input script", machine.inputFile());
        claimOutputs();
        if (desktop.isPresent()) {
            desktop.get().requireDisplay();
        }
        Hosting hosting = new Hosting(address(), wantedPort, last, Friends.pages());
        var unused = hosting.link().thenAccept(link -> announce(link, hosting));
        if (desktop.isPresent()) {
            desktop.get()
                    .playWithFriends(
                            Optional.of(new Launch(rom, source, options)),
                            friends -> friends.host(hosting, listener()));
        } else {
            playHeadless(options.setup(rom), player -> hosting.share(rom, true, player, listener()));
        }
        return status;
    }

    private OptionalLong number(String option, @Nullable String value, long least, long most) {
        try {
            return value == null ? OptionalLong.empty() : OptionalLong.of(Words.number(option, value, least, most));
        } catch (IllegalArgumentException e) {
            throw mistake(String.valueOf(e.getMessage()));
        }
    }

    private InetAddress address() {
        if (bind == null) {
            InetAddress best = Addresses.choices().get(0);
            if (best.isLoopbackAddress()) {
                main.err.println(
                        "No local network was found, so the link works only on this computer or through a tunnel.");
            }
            return best;
        }
        // Anything else would be looked up as a name.
        if (bind.strip()
                .matches(
                        "(?i)localhost|(1?\\d?\\d|2[0-4]\\d|25[0-5])(\\.(1?\\d?\\d|2[0-4]\\d|25[0-5])){3}|\\[?[0-9a-f]*:[0-9a-f]*:[0-9a-f:.]*(%\\w+)?]?")) {
            try {
                return InetAddress.getByName(bind.strip());
            } catch (UnknownHostException notAnAddress) {
                // The sentence below says it better.
            }
        }
        throw mistake(
                "--bind takes an address of this computer, such as 192.168.1.5 or 127.0.0.1, not " + Words.quote(bind));
    }

    private void announce(Link link, Hosting hosting) {
        main.out.println(link);
        main.out.flush();
        if (headless
                && ProgressLine.onTerminal()
                && Charset.defaultCharset().newEncoder().canEncode('\u2588')) {
            main.err.print(QrCode.asText(link));
        }
        if (!hosting.admitsBrowsers()) {
            main.err.println(ServedPage.CONSOLES_ONLY);
        }
        if (headless) {
            main.err.println("The game starts when a guest has joined. Ctrl+C ends it.");
        }
    }
}
