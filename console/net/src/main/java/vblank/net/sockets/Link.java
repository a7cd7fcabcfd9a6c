package vblank.net.sockets;

import java.io.IOException;
import java.net.Inet6Address;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A game's link, such as {@code http://192.168.1.5:7160/} and 32 hex digits. The page is there, the ROM is at
 * {@code /rom} after it, and the WebSocket at {@code /play}.
 *
 * @param site all that comes before the secret, which a tunnel replaces with its own
 */
public record Link(URI site, String secret) {
    static final String ROM = "/rom";
    static final String PLAY = "/play";

    /** The HTTP header in which a host states its release. */
    static final String VERSION = "Vblank-Version";

    private static final int SECRET_BYTES = 16;
    private static final int LONGEST = 500;

    /** What a chat program puts round a link, or after it, is no part of it. */
    private static final Pattern PASTED =
            Pattern.compile("(?i)[\\W_&&[^\\[]]*(https?://)?([^\\s?#]+?/)([0-9a-f]{32})(?:[\\W_]*|/?[?#].*)");

    /** 128 random bits, in hex digits. */
    public static String newSecret() {
        byte[] bits = new byte[SECRET_BYTES];
        new SecureRandom().nextBytes(bits);
        return HexFormat.of().formatHex(bits);
    }

    static Link to(InetSocketAddress place, String secret) {
        String host = place.getAddress().getHostAddress().replaceFirst("%.*", "");
        String written = place.getAddress() instanceof Inet6Address ? "[" + host + "]" : host;
        return new Link(URI.create("http://" + written + ":" + place.getPort() + "/"), secret);
    }

    public static Link parse(String text) throws IOException {
        Matcher parts = PASTED.matcher(text);
        try {
            if (text.length() <= LONGEST && parts.matches()) {
                String scheme =
                        parts.group(1) == null ? "http://" : parts.group(1).toLowerCase(Locale.ROOT);
                URI site = new URI(scheme + parts.group(2));
                if (site.getHost() != null
                        && !site.getRawPath().startsWith("//")
                        && site.getUserInfo() == null
                        && site.getPort() <= 0xFFFF) {
                    return new Link(site, parts.group(3).toLowerCase(Locale.ROOT));
                }
            }
        } catch (URISyntaxException notAnAddress) {
            // The sentence below says it better.
        }
        throw new IOException("That is not a whole link to a game. A link starts with http:// or https://, "
                + "and ends in 32 letters and digits. Copy it from the host again.");
    }

    /** The same game at a tunnel's address, or this link if that is no address. */
    public Link through(String tunnel) {
        try {
            return parse(tunnel.strip().replaceFirst("/*$", "/") + secret);
        } catch (IOException notYet) {
            return this;
        }
    }

    /** Whether it leads to the computer that opens it. */
    public boolean isLocal() {
        return host().matches("(127\\.[0-9.]+|localhost|\\[[0:]+1]):\\d+");
    }

    /** The host's name or address, and its port. */
    public String host() {
        return site.getAuthority();
    }

    @Override
    public String toString() {
        return site + secret;
    }
}
