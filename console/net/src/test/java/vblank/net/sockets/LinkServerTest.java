package vblank.net.sockets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.function.Executable;
import vblank.cartridge.rom.LoadException;
import vblank.host.Version;
import vblank.net.Visit;
import vblank.net.protocol.Connection;
import vblank.net.protocol.NetLimits;

/** Real sockets, on the loopback, to a site that only echoes. */
@Tag("slow")
@Timeout(60)
class LinkServerTest implements LinkServer.Site {
    private static final InetAddress HERE = InetAddress.getLoopbackAddress();

    private final BlockingQueue<String> heard = new LinkedBlockingQueue<>();
    private final CompletableFuture<Connection> accepted = new CompletableFuture<>();
    private final CompletableFuture<Void> guestGone = new CompletableFuture<>();
    private volatile Executor game = Runnable::run;
    private final LinkServer server = new LinkServer(HERE, OptionalInt.of(0), this, action -> game.execute(action));
    private final Link link = server.link();

    LinkServerTest() throws IOException {}

    @AfterEach
    void close() {
        server.close();
    }

    @Override
    public byte[] page() {
        return "the page".getBytes(UTF_8);
    }

    @Override
    public byte[] rom() {
        return "the ROM".getBytes(UTF_8);
    }

    @Override
    public Connection.Listener accept(Connection guest, String address) {
        accepted.complete(guest);
        return new Connection.Listener() {
            @Override
            public void received(String text) {
                guest.send(text);
            }

            @Override
            public void closed() {
                guestGone.complete(null);
            }
        };
    }

    private Socket call() throws IOException {
        return new Socket(HERE, link.site().getPort());
    }

    private String get(String path) throws IOException {
        try (Socket socket = call()) {
            socket.getOutputStream().write(("GET " + path + " HTTP/1.1\r\nHost: here\r\n\r\n").getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }

    private Connection dial(Link to, Executor thread) {
        return new LinkClient(to)
                .dial(
                        new Connection.Listener() {
                            @Override
                            public void received(String text) {
                                heard.add(text);
                            }

                            @Override
                            public void closed() {
                                heard.add("(closed)");
                            }
                        },
                        thread);
    }

    private static void says(String words, Executable failing) {
        String message = assertThrows(IOException.class, failing).getMessage();
        assertTrue(message.contains(words), message);
    }

    @Test
    void onePortServesThePageTheRomAndTheSocket() throws Exception {
        assertTrue(get("/" + link.secret()).endsWith("the page"));
        assertTrue(get("/" + link.secret() + "/?from=chat").contains("no-referrer"));
        assertArrayEquals(rom(), new LinkClient(link).rom());
        Connection host = dial(link, Runnable::run);
        host.send("one");
        host.send("tw\u00f6");
        assertEquals(List.of("one", "tw\u00f6"), List.of(heard.take(), heard.take()));
        accepted.join().send("last words");
        accepted.join().close();
        assertEquals(List.of("last words", "(closed)"), List.of(heard.take(), heard.take()));
    }

    @Test
    void withoutTheSecretNothingIsServed() throws Exception {
        String cut = "/" + link.secret().substring(0, 31);
        for (String path :
                List.of("/", "/rom", "/play", cut, cut + "x/rom", "//" + link.secret(), "/x/../" + link.secret())) {
            String answer = get(path);
            assertTrue(answer.startsWith("HTTP/1.1 404") && answer.contains("no game at this link"), answer);
            assertFalse(answer.contains(Link.VERSION) || answer.contains(link.secret()), answer);
        }
        Link wrong = new Link(link.site(), Link.newSecret());
        says("no game at this link", () -> new LinkClient(wrong).rom());
        dial(wrong, Runnable::run).send("hello");
        assertEquals("(closed)", heard.take());
        assertFalse(accepted.isDone());
    }

    @Test
    void aTextOverTheLimitEndsTheConnectionEitherWay() throws Exception {
        Connection host = dial(link, Runnable::run);
        host.send("a".repeat(NetLimits.GUEST_TEXT));
        assertEquals(NetLimits.GUEST_TEXT, heard.take().length());
        accepted.join().send("a".repeat(NetLimits.HOST_TEXT + 1));
        assertEquals("(closed)", heard.take());
        dial(link, Runnable::run).send("a".repeat(NetLimits.GUEST_TEXT + 1));
        assertEquals("(closed)", heard.take());
    }

    @Test
    void textsDoNotPileUpForAGameThatIsBusy() throws Exception {
        game = action -> {};
        Connection host = dial(link, Runnable::run);
        for (int i = 0; i <= 2000; i++) {
            host.send("pong 1");
        }
        assertEquals("(closed)", heard.take());
    }

    @Test
    void textsDoNotPileUpForAGuestWhoDoesNotRead() {
        dial(link, action -> {});
        String text = "a".repeat(NetLimits.HOST_TEXT);
        for (int i = 0; i < 1000 && !guestGone.isDone(); i++) {
            accepted.join().send(text);
        }
        guestGone.join();
    }

    @Test
    void connectionsAreLimitedAndThoseThatAskNothingAreClosed() throws IOException {
        List<Socket> idle = new ArrayList<>();
        for (int i = 0; i < NetLimits.CONNECTIONS; i++) {
            idle.add(call());
        }
        try (Socket tooMany = call()) {
            tooMany.setSoTimeout(1000 * HttpRequests.SECONDS_TO_ASK / 2);
            assertEquals(-1, tooMany.getInputStream().read());
        }
        for (Socket socket : idle) {
            assertEquals(-1, socket.getInputStream().read());
            socket.close();
        }
        assertTrue(get("/" + link.secret()).endsWith("the page"));
    }

    @Test
    void aPortInUseIsNamed() {
        int port = link.site().getPort();
        says("Port " + port + " is in use", () -> new LinkServer(HERE, OptionalInt.of(port), this, game));
    }

    @Test
    void aGuestIsToldOfAnotherReleaseAndOfAHostThatHasGone() throws IOException {
        Link old;
        try (ServerSocket host = new ServerSocket(0, 1, HERE)) {
            old = Link.parse("127.0.0.1:" + host.getLocalPort() + "/" + link.secret());
            var answered = CompletableFuture.runAsync(() -> {
                try (Socket guest = host.accept()) {
                    guest.getOutputStream()
                            .write("HTTP/1.1 200 OK\r\nVblank-Version: 9.9\r\nContent-Length: 1\r\n\r\nx"
                                    .getBytes(UTF_8));
                    guest.shutdownOutput();
                    guest.getInputStream().read(new byte[4096]);
                } catch (IOException e) {
                    throw new AssertionError(e);
                }
            });
            says("has Vblank 9.9, and this is " + Version.current(), () -> new LinkClient(old).rom());
            answered.join();
        }
        says("Nobody answers at " + old.host(), () -> new LinkClient(old).rom());
    }

    @Test
    void aHostsRomIsCheckedLikeAnyOther() {
        String message = assertThrows(LoadException.class, () -> new Visit(link.toString()))
                .getMessage();
        assertTrue(message.contains("has not run") && message.contains("Its ROM is not a ROM"), message);
    }
}
