package vblank.host.speaker;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import javax.sound.sampled.SourceDataLine;

/** A sound card whose clock the test turns. Its buffer is larger than was asked for, as real ones can be. */
final class FakeLine implements InvocationHandler {
    private static final int BUFFER_BYTES = 16_384;

    final SourceDataLine line = (SourceDataLine)
            Proxy.newProxyInstance(getClass().getClassLoader(), new Class<?>[] {SourceDataLine.class}, this);

    volatile boolean unplugged;
    volatile boolean closed;
    volatile Thread user;
    int mostQueued;
    int starved;

    private short[] samples = new short[1 << 16];
    private int written;
    private int played;

    /** Plays so many samples, counting those it had to do without. */
    synchronized void advance(int count) {
        starved += Math.max(0, played + count - written);
        played = Math.min(written, played + count);
    }

    synchronized short[] written() {
        return Arrays.copyOf(samples, written);
    }

    synchronized void awaitWritten(int count) throws InterruptedException {
        while (written < count) wait();
    }

    @Override
    public synchronized Object invoke(Object proxy, Method method, Object[] arguments) {
        user = Thread.currentThread();
        closed |= method.getName().equals("close");
        return switch (method.getName()) {
            case "getBufferSize" -> BUFFER_BYTES;
            case "available" -> BUFFER_BYTES - 2 * (written - played);
            case "write" -> unplugged ? 0 : write((byte[]) arguments[0], (int) arguments[2]);
            default -> null;
        };
    }

    private synchronized int write(byte[] bytes, int length) {
        if (written + length > samples.length) samples = Arrays.copyOf(samples, 2 * samples.length);
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer().get(samples, written, length / 2);
        written += length / 2;
        mostQueued = Math.max(mostQueued, written - played);
        notifyAll();
        return length;
    }
}
