package vblank.net.sockets;

import java.io.IOException;
import java.io.InputStream;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpTimeoutException;
import java.net.http.WebSocket;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import vblank.cartridge.rom.Limits;
import vblank.host.Version;
import vblank.net.protocol.Connection;
import vblank.net.protocol.NetLimits;

/** A guest's calls to a link. */
public final class LinkClient {
    private static final Duration PATIENCE = Duration.ofSeconds(10);
    private static final int MINUTES_FOR_A_ROM = 5;

    private final Link link;
    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(PATIENCE)
            .build();

    public LinkClient(Link link) {
        this.link = link;
    }

    /** The bytes of the host's ROM, unchecked. One that is too large is cut just after the limit. */
    public byte[] rom() throws IOException {
        HttpResponse<InputStream> response = fetch(URI.create(link + Link.ROM));
        try (InputStream body = response.body()) {
            Optional<String> version = response.headers().firstValue(Link.VERSION);
            if (version.isEmpty()) {
                throw new IOException("There is no game at this link, although " + link.host()
                        + " answers. The link may be mistyped or old: ask the host for it again.");
            } else if (!version.get().equals(Version.current())) {
                throw new IOException(
                        "The host has Vblank " + version.get().replaceAll("[^\\w.-]", "") + ", and this is "
                                + Version.current() + ". Use the same release, or open the link in a browser.");
            } else if (response.statusCode() != 200) {
                throw new IOException("The host could not send its game. Its own window or terminal says why.");
            }
            return read(body);
        }
    }

    private HttpResponse<InputStream> fetch(URI what) throws IOException {
        try {
            return http.send(
                    HttpRequest.newBuilder(what).timeout(PATIENCE).build(), HttpResponse.BodyHandlers.ofInputStream());
        } catch (ConnectException | HttpTimeoutException e) {
            throw new IOException(
                    "Nobody answers at " + link.host() + ". The game may have ended, the host may be on "
                            + "another network, or a firewall may be in the way.",
                    e);
        } catch (IOException | InterruptedException e) {
            throw new IOException("The call to " + link.host() + " failed: " + e.getMessage(), e);
        }
    }

    private byte[] read(InputStream body) throws IOException {
        FutureTask<byte[]> reading = new FutureTask<>(() -> body.readNBytes(Limits.MAX_ROM_BYTES + 1));
        ForkJoinPool.commonPool().execute(reading);
        try {
            return reading.get(MINUTES_FOR_A_ROM, TimeUnit.MINUTES);
        } catch (ExecutionException | TimeoutException | InterruptedException e) {
            throw new IOException("The game stopped coming from " + link.host() + ". Try again.", e);
        }
    }

    /** Starts to open the WebSocket. The listener is called on the game's thread. */
    public Connection dial(Connection.Listener listener, Executor game) {
        return new HostSocket(listener, game);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A failure comes to onError, or is heard of as silence.
    private final class HostSocket implements Connection, WebSocket.Listener {
        private final Connection.Listener listener;
        private final Executor game;
        private final StringBuilder text = new StringBuilder();
        private final CompletableFuture<WebSocket> opened;

        /** The JDK's client sends one text at a time, so each waits for the one before. */
        private CompletableFuture<WebSocket> sent;

        HostSocket(Connection.Listener listener, Executor game) {
            this.listener = listener;
            this.game = game;
            URI socket = URI.create("ws" + link.toString().substring("http".length()) + Link.PLAY);
            opened = http.newWebSocketBuilder().connectTimeout(PATIENCE).buildAsync(socket, this);
            opened.whenComplete(
                    (open, failure) -> Optional.ofNullable(failure).ifPresent(any -> game.execute(listener::closed)));
            sent = opened;
        }

        @Override
        public void send(String words) {
            sent = sent.thenCompose(socket -> socket.sendText(words, true));
        }

        @Override
        public void close() {
            sent.thenCompose(socket -> socket.sendClose(WebSocket.NORMAL_CLOSURE, ""));
            opened.thenAcceptAsync(
                    WebSocket::abort, CompletableFuture.delayedExecutor(LinkServer.SECONDS_TO_CLOSE, TimeUnit.SECONDS));
        }

        /** The next text is asked for only when the game has had this one, so none pile up here. */
        @Override
        public @Nullable CompletionStage<?> onText(WebSocket socket, CharSequence part, boolean last) {
            if (text.append(part).length() > NetLimits.HOST_TEXT) {
                socket.abort();
                game.execute(listener::closed);
            } else if (last) {
                String whole = text.toString();
                text.setLength(0);
                game.execute(() -> {
                    socket.request(1);
                    listener.received(whole);
                });
            } else {
                socket.request(1);
            }
            return null;
        }

        @Override
        public @Nullable CompletionStage<?> onClose(WebSocket socket, int status, String reason) {
            game.execute(listener::closed);
            return null;
        }

        @Override
        public void onError(WebSocket socket, Throwable error) {
            game.execute(listener::closed);
        }
    }
}
