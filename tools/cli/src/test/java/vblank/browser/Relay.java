package vblank.browser;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.LockSupport;

/** A port on the loopback that passes everything on to another, with a round trip of 100 ms and 20 ms of jitter. */
final class Relay implements AutoCloseable {
    private final ServerSocket door = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<Socket> sockets = new CopyOnWriteArrayList<>();
    private final Random random = new Random(1);

    Relay(int to) throws IOException {
        var unused = threads.submit(() -> {
            while (true) {
                Socket guest = door.accept();
                try {
                    Socket host = new Socket(InetAddress.getLoopbackAddress(), to);
                    carry(guest, host);
                    carry(host, guest);
                } catch (IOException hostHasGone) {
                    guest.close();
                }
            }
        });
    }

    int port() {
        return door.getLocalPort();
    }

    /** Breaks every connection that is open. */
    void cut() throws IOException {
        for (Socket socket : sockets) {
            socket.close();
        }
    }

    @Override
    public void close() throws IOException {
        door.close();
        cut();
        threads.shutdownNow();
    }

    private void carry(Socket from, Socket to) throws IOException {
        sockets.add(from);
        to.setTcpNoDelay(true);
        ExecutorService inOrder = Executors.newSingleThreadExecutor();
        var unused = threads.submit(() -> {
            try {
                byte[] buffer = new byte[1 << 16];
                for (int count = 0; count >= 0; ) {
                    count = from.getInputStream().read(buffer);
                    byte[] bytes = Arrays.copyOf(buffer, Math.max(0, count));
                    long due = System.nanoTime() + 40_000_000 + random.nextInt(20_000_000);
                    var unusedToo = inOrder.submit(() -> deliver(bytes, due, to));
                }
                return null;
            } finally {
                inOrder.shutdown();
            }
        });
    }

    private static Socket deliver(byte[] bytes, long due, Socket to) throws IOException {
        LockSupport.parkNanos(due - System.nanoTime());
        if (bytes.length == 0) {
            to.shutdownOutput();
        } else {
            to.getOutputStream().write(bytes);
        }
        return to;
    }
}
