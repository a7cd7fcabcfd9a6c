package vblank.studio.window;

import java.io.IOException;
import vblank.cartridge.rom.LoadException;
import vblank.desktop.app.Workbench;
import vblank.project.documents.GameFolder;

/** The way into the studio, which the window finds as a service. */
public final class StudioMaker implements Workbench.Maker {
    @Override
    public Workbench newGame(Workbench.Host host, String template) throws IOException {
        return new NewGamePage(host, template);
    }

    @Override
    public Workbench edit(Workbench.Host host, GameFolder game) throws IOException, LoadException {
        return new Workspace(host, game);
    }
}
