package vblank.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.typedarrays.Int16Array;
import org.teavm.jso.typedarrays.Int32Array;
import vblank.machine.Machine;
import vblank.machine.Setup;
import vblank.machine.input.Script;
import vblank.machine.judges.Counts;
import vblank.machine.judges.RunHash;
import vblank.machine.judges.RunReport;
import vblank.machine.model.Event;
import vblank.machine.model.Fault;
import vblank.machine.model.Probe;
import vblank.machine.model.Settings;
import vblank.machine.model.Stamped;
import vblank.machine.sound.AudioSink;
import vblank.machine.sound.Mixer;

/** A machine with its wires led out to the browser. */
final class PageMachine extends Machine {
    private static final long USUAL_LENGTH = 600;

    private final Browser browser;
    private final Script script;
    private final Setup setup;
    private final RunHash hash = new RunHash();
    private long length = Long.MAX_VALUE;
    private String report = "";

    /** A host's input that has not entered yet, once this machine follows one. */
    private @Nullable List<Stamped> coming;

    private Settings chosen = settings();

    PageMachine(Browser browser, Script script, boolean watched) {
        this(browser, script, watched, setup(browser, script, watched));
    }

    private PageMachine(Browser browser, Script script, boolean watched, Setup setup) {
        super(setup);
        this.browser = browser;
        this.script = script;
        this.setup = setup;
        attach(new Wires());
        addPictureListener(
                watched ? (refresh, colours) -> browser.picture(Int32Array.copyFromJavaArray(colours)) : hash);
    }

    private static Setup setup(Browser browser, Script script, boolean watched) {
        Settings wished = Settings.DEFAULT.with(PageProgram.wishes().settings());
        Setup setup = new Setup(new PageProgram())
                .settings(watched ? wished.untorn() : wished)
                .script(script)
                .out(new PrintStream(new PrintedLines(browser), false, UTF_8));
        return watched ? setup.sound(new Mixer(List.of(new Loudspeaker(browser)))) : setup;
    }

    @Override
    public void send(Event event) {
        choose(event);
        super.send(event);
    }

    void follow(List<Stamped> events) {
        if (coming == null) {
            coming = new ArrayList<>();
            addPictureListener(hash);
            addPictureListener((refresh, colours) -> browser.hashed((double) refresh, hash.hex()));
        }
        coming.removeIf(event -> event.refresh() < nextRefresh());
        coming.addAll(events);
        replaceScript(coming);
    }

    private void choose(Event event) {
        if (event instanceof Event.Setting setting) {
            chosen = chosen.with(setting.key(), setting.value());
        }
    }

    /** The settings with the changes that are still on their way, as they are while the page is paused. */
    Settings chosen() {
        return chosen;
    }

    String describe(Throwable thrown) {
        return Fault.of(thrown, setup.program(), nextRefresh()).describe();
    }

    void stopAfter(long refreshes) {
        length = refreshes > 0 ? refreshes : script.refreshes().orElse(USUAL_LENGTH);
    }

    String report() {
        return report;
    }

    /** A pass cannot be left in the middle, so the totals are taken on the way and the rest of it is cut off. */
    private void finish() {
        Counts counts = counts();
        String id = PageProgram.wishes().cartridge().orElseThrow();
        report = json(RunReport.of(id, setup.seed(), setup.settings(), counts, hash.hex(counts.refreshes()), fault()));
        powerOff();
    }

    private static String json(Object value) {
        if (value instanceof Map<?, ?> map) {
            return map.entrySet().stream()
                    .map(entry -> json(entry.getKey()) + ":" + json(entry.getValue()))
                    .collect(Collectors.joining(",", "{", "}"));
        }
        return value instanceof String text ? quoted(text) : value.toString();
    }

    @JSBody(params = "text", script = "return JSON.stringify(text);")
    private static native String quoted(String text);

    private final class Wires implements Probe {
        @Override
        public void eventEntered(Stamped entered) {
            choose(entered.event());
        }

        @Override
        public void refreshEnded(long refresh) {
            if (refresh + 1 >= length) {
                finish();
            }
        }

        @Override
        public void saveChanged(byte[] saveRam) {
            browser.saved(HexFormat.of().formatHex(saveRam));
        }

        @Override
        public void faulted(Fault fault) {
            browser.faulted(fault.describe());
            finish();
        }
    }

    private record Loudspeaker(Browser browser) implements AudioSink {
        @Override
        public void accept(long refresh, short[] samples) {
            browser.samples(Int16Array.copyFromJavaArray(samples));
        }

        @Override
        public boolean needsEveryRefresh() {
            return true;
        }
    }

    private static final class PrintedLines extends OutputStream {
        private final Browser browser;
        private final ByteArrayOutputStream line = new ByteArrayOutputStream();

        PrintedLines(Browser browser) {
            this.browser = browser;
        }

        @Override
        public void write(int next) {
            if (next == '\n') {
                browser.printed(new String(line.toByteArray(), UTF_8));
                line.reset();
            } else {
                line.write(next);
            }
        }
    }
}
