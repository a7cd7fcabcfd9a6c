package vblank.host.capture;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import vblank.host.files.AtomicFile;
import vblank.machine.sound.AudioSink;
import vblank.machine.threads.AudioThread;

/** Streams the mix into a WAV file: 16 bits, one channel, 44.1 kHz. {@link AudioThread} shows its use. */
public final class WavRecorder implements AudioSink, Closeable {
    private static final int HEADER = 44;

    /** The most that the header can state. It stands for "until the end" in a pipe, which cannot be patched. */
    private static final long MAX_BYTES = 0xFFFF_FFFEL - HEADER;

    private final Path path;
    private final AtomicFile file;
    private final ByteBuffer bytes = ByteBuffer.allocate(2 * BLOCK).order(ByteOrder.LITTLE_ENDIAN);
    private long written;
    private @Nullable IOException failure;

    private WavRecorder(Path path, AtomicFile file) {
        this.path = path;
        this.file = file;
    }

    /** Starts a recording. A file already there stays as it is until {@link #commit}. */
    public static WavRecorder open(Path path) throws IOException {
        var recorder = new WavRecorder(path, AtomicFile.open(path));
        recorder.write(header(MAX_BYTES));
        return recorder;
    }

    @Override
    public void accept(long refresh, short[] samples) {
        bytes.asShortBuffer().put(samples);
        write(bytes.array());
        written += bytes.capacity();
    }

    @Override
    public boolean needsEveryRefresh() {
        return true;
    }

    /** Finishes the file, or says why it could not be written. Close the audio thread first. */
    public void commit() throws IOException {
        if (failure != null) throw failure;
        if (written > MAX_BYTES) {
            throw new IOException("Cannot write " + path + ": a WAV file holds 13 hours. Record fewer refreshes");
        }
        file.patch(0, header(written));
        file.commit();
    }

    /** Throws the recording away unless it has been committed. */
    @Override
    public void close() throws IOException {
        file.close();
    }

    private void write(byte[] data) {
        if (failure != null || written > MAX_BYTES) return;
        try {
            file.stream().write(data);
        } catch (IOException e) {
            failure = e;
        }
    }

    private static byte[] header(long dataBytes) {
        ByteBuffer header = ByteBuffer.allocate(HEADER).order(ByteOrder.LITTLE_ENDIAN);
        header.put("RIFF".getBytes(US_ASCII)).putInt((int) (dataBytes + HEADER - 8));
        header.put("WAVEfmt ".getBytes(US_ASCII)).putInt(16);
        header.putShort((short) 1).putShort((short) 1); // PCM, one channel
        header.putInt(SAMPLE_RATE).putInt(2 * SAMPLE_RATE); // samples and bytes a second
        header.putShort((short) 2).putShort((short) 16); // bytes and bits a sample
        header.put("data".getBytes(US_ASCII)).putInt((int) dataBytes);
        return header.array();
    }
}
