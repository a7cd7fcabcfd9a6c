package vblank.cartridge.rom;

import java.net.Socket;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import vblank.api.Assets;
import vblank.api.Cartridge;
import vblank.cartridge.profile.LineTable;
import vblank.cartridge.profile.Profile;
import vblank.cartridge.profile.Profiler;
import vblank.cartridge.rewrite.Code;
import vblank.cartridge.rewrite.RefusedException;
import vblank.machine.Machine;
import vblank.machine.model.Program;

/** A cartridge that gives the same cycles and pixels as its ROM, and counts them by line. It is for one machine. */
public final class ProfiledRom implements Program {
    private final Rom rom;
    private final Code code;
    private final Profiler profiler;
    private @Nullable Machine machine;

    /** Rewrites the cartridge again, which fails only if that makes a method too long. */
    public ProfiledRom(Rom rom) throws LoadException {
        this.rom = rom;
        LineTable table = new LineTable();
        try {
            code = rom.code().profiled(table);
        } catch (RefusedException e) {
            throw LoadException.refused("This cartridge cannot be profiled. " + e.getMessage());
        }
        profiler = new Profiler(table);
    }

    /** Comes before the machine that has this as its program first runs. */
    public void attachTo(Machine running) {
        machine = running;
        running.attach(profiler);
    }

    /** Ask while the machine stands still. */
    public Profile wholeRun() {
        return profiler.wholeRun(Objects.requireNonNull(machine).cycle());
    }

    /** Ask while the machine stands still. */
    public Profile heaviestFrame() {
        return profiler.heaviestFrame(Objects.requireNonNull(machine).cycle());
    }

    @Override
    public Cartridge insert(Socket socket) {
        return code.reportingTo(profiler).insert(socket);
    }

    @Override
    public Assets assets() {
        return rom.assets();
    }

    @Override
    public int[] palette() {
        return rom.palette();
    }

    @Override
    public boolean ownsLoop() {
        return rom.ownsLoop();
    }

    @Override
    public boolean owns(StackTraceElement frame) {
        return rom.owns(frame);
    }
}
