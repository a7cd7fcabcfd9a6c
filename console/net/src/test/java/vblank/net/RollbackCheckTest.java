package vblank.net;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vblank.api.Assets;
import vblank.api.Cartridge;
import vblank.api.Console;
import vblank.api.Screen;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.Rom;
import vblank.cartridge.source.Cartridges;
import vblank.host.script.RandomInput;
import vblank.machine.Setup;
import vblank.machine.model.Program;

class RollbackCheckTest {
    @TempDir
    Path folder;

    private Rom game(int bytes) throws IOException, LoadException {
        return Cartridges.load(Files.writeString(folder.resolve("Held.java"), """
                import vblank.api.*;
                class Held implements Cartridge {
                    byte[] weight = new byte[%d];
                    int n;
                    public void update(Console c) { for (Button b : Button.values()) if (c.input().held(b)) n++; }
                    public void draw(Screen s) { s.clear(n); }
                }
                """.formatted(bytes)));
    }

    @Test
    void anOrdinaryGamePassesAndOneThatHoldsTooMuchIsNamed() throws IOException, LoadException {
        RollbackCheck small = RollbackCheck.of(new Setup(game(1)).script(RandomInput.events(1, 90)), 90);
        assertEquals("With input 8 refreshes late, 90 rollbacks showed the same pictures.", small.verdict());
        assertTrue(RollbackCheck.of(new Setup(game(13 << 20)), 90).verdict().contains("holds too much"));
    }

    @Test
    void aGameThatRemembersWhatWasRolledBackFails() throws IOException, LoadException {
        Rom ordinary = game(1);
        int[] updates = {0};
        Program leaky = new Program() {
            @Override
            public Cartridge insert(Socket socket) {
                return new Cartridge() {
                    @Override
                    public void update(Console console) {
                        updates[0]++;
                    }

                    @Override
                    public void draw(Screen screen) {
                        screen.clear(updates[0] > 20 ? 1 : 0);
                    }
                };
            }

            @Override
            public Assets assets() {
                return ordinary.assets();
            }

            @Override
            public int[] palette() {
                return ordinary.palette();
            }

            @Override
            public boolean owns(StackTraceElement frame) {
                return false;
            }
        };
        assertTrue(RollbackCheck.of(new Setup(leaky), 30).differsAt().isPresent());
    }
}
