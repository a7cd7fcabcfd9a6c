package vblank.net.sockets;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpVersion;
import java.io.IOException;
import java.security.MessageDigest;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import vblank.host.Version;

/** Answers the one request of a connection. Only a request for the WebSocket that has the secret gets any further. */
final class HttpRequests extends SimpleChannelInboundHandler<FullHttpRequest> {
    static final int SECONDS_TO_ASK = 5;

    private static final String TEXT = "text/plain; charset=utf-8";
    private static final String WRONG_LINK =
            "There is no game at this link. It may be cut short or old: ask the host for it again.\n";

    private final String start;
    private final LinkServer.Site site;
    private boolean asked;

    HttpRequests(String secret, LinkServer.Site site) {
        start = "/" + secret;
        this.site = site;
    }

    @Override
    public void handlerAdded(ChannelHandlerContext context) {
        Runnable hangUpOnSilence = () -> {
            if (!asked) {
                var unused = context.close();
            }
        };
        var unused = context.executor().schedule(hangUpOnSilence, SECONDS_TO_ASK, TimeUnit.SECONDS);
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, FullHttpRequest request) {
        if (asked) {
            return;
        }
        asked = true;
        String path = request.uri().replaceFirst("/?(\\?.*)?$", "").toLowerCase(Locale.ROOT);
        int cut = Math.min(path.length(), start.length());
        // This comparison takes as long for a near miss as for any other.
        boolean invited = request.decoderResult().isSuccess()
                && MessageDigest.isEqual(
                        start.getBytes(UTF_8), path.substring(0, cut).getBytes(UTF_8));
        String rest = path.substring(cut);
        if (invited && rest.equals(Link.PLAY) && request.headers().contains("Upgrade")) {
            context.fireChannelRead(request.retain().setUri(start + Link.PLAY));
            return;
        }
        FullHttpResponse answer = answer(invited ? rest : "none");
        if (invited) {
            answer.headers().set(Link.VERSION, Version.current());
        }
        var unused = context.writeAndFlush(answer).addListener(ChannelFutureListener.CLOSE);
    }

    private FullHttpResponse answer(String rest) {
        try {
            return switch (rest) {
                case "" -> response(HttpResponseStatus.OK, "text/html; charset=utf-8", site.page());
                case Link.ROM -> response(HttpResponseStatus.OK, "application/zip", site.rom());
                default -> response(HttpResponseStatus.NOT_FOUND, TEXT, WRONG_LINK.getBytes(UTF_8));
            };
        } catch (IOException e) {
            return response(HttpResponseStatus.SERVICE_UNAVAILABLE, TEXT, "The game cannot be sent.\n".getBytes(UTF_8));
        }
    }

    private static FullHttpResponse response(HttpResponseStatus status, String type, byte[] body) {
        FullHttpResponse response =
                new DefaultFullHttpResponse(HttpVersion.HTTP_1_1, status, Unpooled.wrappedBuffer(body));
        response.headers()
                .set("Content-Type", type)
                .setInt("Content-Length", body.length)
                .set("Connection", "close")
                .set("Cache-Control", "no-store")
                .set("Referrer-Policy", "no-referrer")
                .set("X-Content-Type-Options", "nosniff");
        return response;
    }
}
