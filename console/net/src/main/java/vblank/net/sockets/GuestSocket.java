package vblank.net.sockets;

import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.websocketx.CloseWebSocketFrame;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketServerProtocolHandler;
import java.net.InetSocketAddress;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import vblank.net.protocol.Connection;

/** The host's end of one guest's WebSocket. What comes in is handed to the game's thread. */
@SuppressWarnings("FutureReturnValueIgnored") // A write that fails closes the channel, and that is heard of.
final class GuestSocket extends SimpleChannelInboundHandler<WebSocketFrame> implements Connection {
    /** The texts that may be waiting for the game's thread. */
    private static final int MOST_WAITING = 2000;

    /** The bytes that may be waiting for a guest who does not read: room for the input of a very long game. */
    private static final int MOST_UNSENT = 32 << 20;

    private final Channel channel;
    private final LinkServer.Site site;
    private final Executor game;
    private final Semaphore room = new Semaphore(MOST_WAITING);
    private boolean open;

    /** The game's thread's own. */
    private Connection.@Nullable Listener listener;

    GuestSocket(Channel channel, LinkServer.Site site, Executor game) {
        this.channel = channel;
        this.site = site;
        this.game = game;
        channel.config().setWriteBufferHighWaterMark(MOST_UNSENT);
    }

    @Override
    public void send(String text) {
        if (channel.isWritable()) {
            channel.writeAndFlush(new TextWebSocketFrame(text));
        } else {
            channel.close();
        }
    }

    /** The guest closes in answer. To close at once, with its input unread, could lose it the last messages. */
    @Override
    public void close() {
        channel.writeAndFlush(new CloseWebSocketFrame(WebSocketCloseStatus.NORMAL_CLOSURE));
        channel.eventLoop().schedule(() -> channel.close(), LinkServer.SECONDS_TO_CLOSE, TimeUnit.SECONDS);
    }

    @Override
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
        if (event instanceof WebSocketServerProtocolHandler.HandshakeComplete) {
            open = true;
            String address =
                    ((InetSocketAddress) channel.remoteAddress()).getAddress().getHostAddress();
            game.execute(() -> listener = site.accept(this, address));
        }
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, WebSocketFrame frame) {
        if (frame instanceof TextWebSocketFrame text && room.tryAcquire()) {
            String words = text.text();
            game.execute(() -> {
                room.release();
                if (listener != null) {
                    listener.received(words);
                }
            });
        } else {
            channel.close();
        }
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        if (open) {
            game.execute(() -> {
                if (listener != null) {
                    listener.closed();
                }
            });
        }
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        channel.close();
    }
}
