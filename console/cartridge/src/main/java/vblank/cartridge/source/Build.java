package vblank.cartridge.source;

import java.nio.ByteBuffer;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import vblank.cartridge.jvm.Agent;
import vblank.cartridge.rewrite.Redefinition;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.Manifest;
import vblank.cartridge.rom.Rom;

/** One build of a cartridge that is being edited. It decides how the next build can reach the running game. */
public final class Build {
    private final Rom rom;

    /** Read now, because the files beside a lone Java file will have changed by the time that they are compared. */
    private final Map<String, ByteBuffer> assets = new TreeMap<>();

    public Build(Rom rom) {
        this.rom = rom;
        for (String name : rom.packedAssets()) {
            try {
                assets.put(name, ByteBuffer.wrap(rom.asset(name)));
            } catch (LoadException unreadable) {
                // The game says so if it asks for the file.
            }
        }
    }

    /** Whether the next build is this one again, as it is after a mistake has been taken back. */
    public boolean isSameAs(Build next) {
        return rom.manifest().equals(next.rom.manifest())
                && assets.equals(next.assets)
                && Redefinition.isNeedless(rom.code(), next.rom.code());
    }

    /** Why the input has to be replayed under the next build; empty if redefining its methods is enough. */
    public Optional<String> whyReplay(Build next) {
        Manifest was = rom.manifest();
        Manifest now = next.rom.manifest();
        if (!was.id().equals(now.id())
                || !was.main().equals(now.main())
                || was.players() != now.players()
                || !was.palette().equals(now.palette())
                || !was.settings().equals(now.settings())) {
            return Optional.of("the game's settings changed");
        }
        return Stream.concat(next.assets.keySet().stream(), assets.keySet().stream())
                .filter(name -> !Objects.equals(assets.get(name), next.assets.get(name)))
                .findFirst()
                .map(name -> name + " changed")
                .or(() -> Redefinition.obstacle(rom.code(), next.rom.code()))
                .or(() -> Agent.isLoaded() ? Optional.empty() : Optional.of("Vblank was not started from its jar"));
    }
}
