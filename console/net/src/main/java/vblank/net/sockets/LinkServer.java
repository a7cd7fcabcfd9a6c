package vblank.net.sockets;

import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.group.ChannelGroup;
import io.netty.channel.group.DefaultChannelGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.handler.codec.http.websocketx.WebSocketFrameAggregator;
import io.netty.handler.codec.http.websocketx.WebSocketServerProtocolConfig;
import io.netty.handler.codec.http.websocketx.WebSocketServerProtocolHandler;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.OptionalInt;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import vblank.net.protocol.Connection;
import vblank.net.protocol.NetLimits;

/** One port that serves a game's page, its ROM and its WebSocket, to those who have the link and to nobody else. */
public final class LinkServer implements AutoCloseable {
    /** For 160 pixels. A firewall or a tunnel is easier to set up for a port that stays the same. */
    public static final int USUAL_PORT = 7160;

    static final int SECONDS_TO_CLOSE = 2;

    /** What is served. */
    public interface Site {
        /** On the server's thread. */
        byte[] page();

        /** On the server's thread. */
        byte[] rom() throws IOException;

        /** On the game's thread. */
        Connection.Listener accept(Connection guest, String address);
    }

    private final EventLoopGroup thread =
            new MultiThreadIoEventLoopGroup(1, new DefaultThreadFactory("vblank-net", true), NioIoHandler.newFactory());
    private final ChannelGroup ports = new DefaultChannelGroup(thread.next());
    private final ChannelGroup callers = new DefaultChannelGroup(thread.next());
    private final String secret = Link.newSecret();
    private final ServerBootstrap netty;
    private final Link link;

    /**
     * Listens at an address, and on the loopback as well, which is where a tunnel calls.
     *
     * @param port empty for the usual one, or any other if that is taken
     * @param game the thread that drives the game
     */
    public LinkServer(InetAddress address, OptionalInt port, Site site, Executor game) throws IOException {
        netty = new ServerBootstrap()
                .group(thread)
                .channel(NioServerSocketChannel.class)
                .childOption(ChannelOption.TCP_NODELAY, true)
                .childHandler(new ChannelInitializer<>() {
                    @Override
                    protected void initChannel(Channel caller) {
                        if (callers.size() >= NetLimits.CONNECTIONS) {
                            var unused = caller.close();
                        } else {
                            callers.add(caller);
                            answer(caller, site, game);
                        }
                    }
                });
        try {
            int open = port.isPresent() ? listen(address, port.getAsInt()) : listenAnywhere(address);
            InetAddress shown =
                    address.isAnyLocalAddress() ? Addresses.choices().get(0) : address;
            link = Link.to(new InetSocketAddress(shown, open), secret);
        } catch (IOException e) {
            close();
            throw e;
        }
    }

    public Link link() {
        return link;
    }

    /** Stops listening, and waits a moment for the last messages to reach the guests. */
    @Override
    public void close() {
        ports.close().awaitUninterruptibly();
        callers.newCloseFuture().awaitUninterruptibly(SECONDS_TO_CLOSE, TimeUnit.SECONDS);
        var unused = thread.shutdownGracefully(0, 0, TimeUnit.SECONDS);
    }

    private void answer(Channel caller, Site site, Executor game) {
        WebSocketServerProtocolConfig socket = WebSocketServerProtocolConfig.newBuilder()
                .websocketPath("/" + secret + Link.PLAY)
                .maxFramePayloadLength(NetLimits.GUEST_TEXT)
                .build();
        caller.pipeline()
                .addLast(new HttpServerCodec(), new HttpObjectAggregator(0), new HttpRequests(secret, site))
                .addLast(new WebSocketServerProtocolHandler(socket), new WebSocketFrameAggregator(NetLimits.GUEST_TEXT))
                .addLast(new GuestSocket(caller, site, game));
    }

    private int listenAnywhere(InetAddress address) throws IOException {
        try {
            return listen(address, USUAL_PORT);
        } catch (IOException taken) {
            ports.close().awaitUninterruptibly();
            return listen(address, 0);
        }
    }

    private int listen(InetAddress address, int port) throws IOException {
        ChannelFuture bound = netty.bind(address, port).awaitUninterruptibly();
        if (!bound.isSuccess()) {
            String why = String.valueOf(bound.cause().getMessage());
            throw new IOException(
                    bound.cause() instanceof BindException && why.contains("in use")
                            ? "Port " + port + " is in use by another program. Close that, or choose another port."
                            : "Vblank cannot listen at " + address.getHostAddress()
                                    + (port == 0 ? "" : ", port " + port) + ": " + why
                                    + ". Give an address of this computer, and a port above 1023.");
        }
        ports.add(bound.channel());
        int open = ((InetSocketAddress) bound.channel().localAddress()).getPort();
        boolean reachesLoopback = address.isLoopbackAddress() || address.isAnyLocalAddress();
        return reachesLoopback ? open : listen(InetAddress.getLoopbackAddress(), open);
    }
}
