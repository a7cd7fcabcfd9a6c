package vblank.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import vblank.cartridge.rom.LoadException;
import vblank.desktop.app.Desktop;
import vblank.desktop.app.NoDisplayException;
import vblank.host.script.ScriptFile;
import vblank.machine.Setup;
import vblank.machine.model.Stamped;
import vblank.net.Visit;

@Command(name = "join", description = "Join a friend's game. The host's cartridge runs on this computer.")
final class JoinCommand extends NetplayCommand {
    @Parameters(paramLabel = "LINK", description = "The link that the host has sent.")
    String link = "";

    @Option(
            names = "--input",
            order = 7,
            paramLabel = "FILE",
            description = "Play an input script. It names player 1's buttons, and drives the pad that you are given.")
    @Nullable
    Path input;

    @Override
    public Integer call() throws IOException, LoadException, NoDisplayException {
        Optional<Desktop> desktop = headless ? Optional.empty() : Optional.of(new Desktop(main.out, main.err));
        List<Stamped> script =
                input == null ? List.of() : ScriptFile.read(input).events();
        main.targets.reading("the input script", Optional.ofNullable(input));
        claimOutputs();
        Visit visit = new Visit(link);
        main.err.println(visit.whose());
        if (desktop.isPresent()) {
            desktop.get().playWithFriends(Optional.empty(), friends -> friends.join(visit, script, listener()));
        } else {
            playHeadless(new Setup(visit.rom()), player -> visit.join(script, player, listener()));
        }
        return status;
    }
}
