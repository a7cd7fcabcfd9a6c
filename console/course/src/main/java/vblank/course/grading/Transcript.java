package vblank.course.grading;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.zip.CRC32C;
import vblank.host.timeline.Run;
import vblank.machine.Setup;
import vblank.machine.judges.Counts;
import vblank.machine.model.Beam;
import vblank.machine.model.Fault;
import vblank.machine.threads.ThreadedMachine;

/** All that is compared of a run. It goes on a little past its length, so that a steady delay loses nothing. */
final class Transcript {
    static final int LONGEST_DELAY = 2;
    private static final int MOST_PRINTED = 16 << 20;

    /** A checksum of each refresh's colours. */
    final int[] pictures;

    final Counts counts;
    final String printed;
    final String printedWithDelay;
    final Optional<Fault> fault;

    Transcript(Setup setup, int refreshes) {
        pictures = new int[refreshes + LONGEST_DELAY];
        ByteArrayOutputStream text = new ByteArrayOutputStream() {
            @Override
            public synchronized void write(byte[] bytes, int offset, int length) {
                super.write(bytes, offset, Math.min(length, Math.max(0, MOST_PRINTED - size())));
            }
        };
        ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES * Beam.PIXELS);
        try (Run run = new Run(setup.out(new PrintStream(text, true, StandardCharsets.UTF_8)))) {
            ThreadedMachine machine = run.machine();
            machine.addPictureListener((refresh, colours) -> {
                if (refresh < pictures.length) {
                    bytes.clear().asIntBuffer().put(colours);
                    CRC32C checksum = new CRC32C();
                    checksum.update(bytes);
                    pictures[(int) refresh] = (int) checksum.getValue();
                }
            });
            machine.run(refreshes);
            counts = machine.counts();
            printed = text.toString(StandardCharsets.UTF_8);
            machine.run(LONGEST_DELAY);
            printedWithDelay = text.toString(StandardCharsets.UTF_8);
            if (machine.stuckAt().isPresent()) {
                // An endless loop may not have lasted long enough to be a fault yet.
                machine.finishCall();
            }
            fault = machine.fault();
        }
    }

    /** Runs a cartridge again for one of its pictures, which would be too large to keep. */
    static int[] picture(Setup setup, int refresh) {
        try (Run run = new Run(setup)) {
            run.machine().run(refresh + 1L);
            return run.machine().colours().clone();
        }
    }
}
