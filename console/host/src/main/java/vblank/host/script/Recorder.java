package vblank.host.script;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import vblank.machine.Setup;
import vblank.machine.model.Probe;
import vblank.machine.model.Stamped;

/** Keeps all that decided a run, from power-on, so that it can be played back to the same hash. */
public final class Recorder implements Probe {
    private static final int SAVE_BYTES_PER_LINE = 32;

    private final StringBuilder header = new StringBuilder();
    private final List<Stamped> events = new ArrayList<>();
    private long refreshes;

    /** The id is empty where the cartridge has none. */
    public Recorder(String cartridgeId, Setup setup) {
        byte[] saveRam = setup.saveRam();

        header.append(cartridgeId.isEmpty() ? "" : "cartridge " + cartridgeId + "\n");
        header.append("seed " + setup.seed() + "\n");
        for (String key : setup.settings().keysInForce()) {
            header.append(key + " " + setup.settings().get(key) + "\n");
        }
        int used = saveRam.length;
        while (used > 0 && saveRam[used - 1] == 0) {
            used--;
        }
        // One line even for empty save RAM, so that a replay never falls back on the player's own.
        for (int at = 0; at == 0 || at < used; at += SAVE_BYTES_PER_LINE) {
            int end = Math.min(Math.max(used, 1), at + SAVE_BYTES_PER_LINE);
            header.append("save " + (used == 0 ? "00" : HexFormat.of().formatHex(saveRam, at, end)) + "\n");
        }
    }

    @Override
    public void eventEntered(Stamped event) {
        events.add(event);
    }

    @Override
    public void refreshEnded(long refresh) {
        refreshes = refresh + 1;
    }

    /** The events so far. Ask while the machine stands still. */
    public List<Stamped> events() {
        return List.copyOf(events);
    }

    /** The recording as an input script. Ask while the machine stands still. */
    public String text() {
        int format = events.stream()
                .mapToInt(stamped -> stamped.event().format())
                .max()
                .orElse(1);
        StringBuilder text = new StringBuilder(
                        "# A Vblank recording\n# Its last line is the hash of the run\nformat " + format + "\n")
                .append(header)
                .append("refreshes " + refreshes + "\n\n");
        events.forEach(event -> text.append(event).append('\n'));
        return text.toString();
    }
}
