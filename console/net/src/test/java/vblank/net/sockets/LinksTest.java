package vblank.net.sockets;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.zxing.BinaryBitmap;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.ReaderException;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import vblank.net.QrCode;

/** Nothing here opens a socket. */
class LinksTest {
    private static final String SECRET = "0123456789abcdef0123456789abcdef";
    private static final String LINK = "http://127.0.0.1:7160/" + SECRET;

    @ParameterizedTest
    @ValueSource(strings = {"%s", " %s\r\n", "<%s>", "\"%s\".", "%s/", "%s?from=chat", "\ufeff%s\u00a0"})
    void aLinkIsReadAsPeoplePasteIt(String pasted) throws IOException {
        assertEquals(LINK, Link.parse(pasted.formatted(LINK)).toString());
        assertEquals(
                LINK,
                Link.parse(pasted.formatted(LINK.substring(7).toUpperCase(Locale.ROOT)))
                        .toString());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "slap-ring",
                "http://127.0.0.1:7160/",
                "http://127.0.0.1/0123abcd",
                "http://127.0.0.1:99999/" + SECRET,
                "file:///" + SECRET,
                "ftp://127.0.0.1/" + SECRET,
                "http://trusted.example@127.0.0.1/" + SECRET,
                LINK + "0"
            })
    void whatIsNoLinkIsRefusedInWords(String text) {
        assertTrue(assertThrows(IOException.class, () -> Link.parse(text))
                .getMessage()
                .contains("not a whole link"));
    }

    @Test
    void aTunnelReplacesTheStartOfALink() throws IOException {
        Link link = Link.parse(LINK);
        assertEquals(
                "https://tunnel.example/" + SECRET,
                link.through(" https://tunnel.example/ ").toString());
        assertEquals(link, link.through(""));
        assertTrue(link.isLocal() && !link.through("127.0.0.1.example:80").isLocal());
        Link six = Link.to(new InetSocketAddress(InetAddress.getAllByName("::1")[0], 80), SECRET);
        assertEquals(six, Link.parse(six.toString()));
    }

    @Test
    void aSecretHas128BitsAndIsNewEachTime() {
        assertTrue(Link.newSecret().matches("[0-9a-f]{32}"));
        assertNotEquals(Link.newSecret(), Link.newSecret());
    }

    @Test
    void theQrCodeReadsAsTheLink() throws IOException, ReaderException {
        BufferedImage image = QrCode.of(Link.parse(LINK), 5);
        int side = image.getWidth();
        var light = new RGBLuminanceSource(side, side, image.getRGB(0, 0, side, side, null, 0, side));
        assertEquals(
                LINK,
                new QRCodeReader()
                        .decode(new BinaryBitmap(new HybridBinarizer(light)))
                        .getText());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            lo=127.0.0.1 docker0=172.17.0.1 wlan0=192.168.1.5 | 192.168.1.5 172.17.0.1
            VirtualBox=192.168.56.1 Wi-Fi=10.0.0.7            | 10.0.0.7 192.168.56.1
            eth0=203.0.113.9 eth0=2001:db8::1 eth1=169.254.3.3 | ''
            """)
    void aHostChoosesTheLocalNetworkAndNeverAPublicAddress(String adapters, String chosen) throws IOException {
        List<Addresses.Adapter> all = new ArrayList<>();
        for (String adapter : adapters.split(" ", -1)) {
            String[] parts = adapter.split("=", -1);
            all.add(new Addresses.Adapter(parts[0], InetAddress.getByName(parts[1])));
        }
        assertEquals(
                (chosen + " " + InetAddress.getLoopbackAddress().getHostAddress()).strip(),
                Addresses.inOrder(all).stream().map(InetAddress::getHostAddress).collect(Collectors.joining(" ")));
    }
}
