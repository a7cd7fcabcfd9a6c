package vblank.net.sockets;

import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Chooses where a host listens: on the local network, and never on an address that the internet can reach. */
public final class Addresses {
    /** An address of this computer, and the name of its network adapter. */
    record Adapter(String name, InetAddress address) {}

    /** Adapters that lead to containers, virtual machines and VPNs, where no friend is. */
    private static final Pattern VIRTUAL =
            Pattern.compile("(?i)^(br-|bridge|tun|utun|tap|wg|cni)|docker|veth|virbr|vmnet|vmware|vbox|virtual|vpn");

    private Addresses() {}

    /** The best first. The last is the loopback, which only this computer and its tunnels reach. */
    public static List<InetAddress> choices() {
        List<Adapter> adapters = new ArrayList<>();
        try {
            for (NetworkInterface each : NetworkInterface.networkInterfaces().toList()) {
                if (each.isUp()) {
                    each.inetAddresses().forEach(address -> adapters.add(new Adapter(each.getDisplayName(), address)));
                }
            }
        } catch (SocketException noNetwork) {
            // The loopback is left.
        }
        return inOrder(adapters);
    }

    static List<InetAddress> inOrder(List<Adapter> adapters) {
        Stream<InetAddress> local = adapters.stream()
                .filter(adapter -> adapter.address() instanceof Inet4Address
                        && adapter.address().isSiteLocalAddress())
                .sorted(Comparator.comparing(adapter ->
                        VIRTUAL.matcher(String.valueOf(adapter.name())).find()))
                .map(Adapter::address);
        return Stream.concat(local, Stream.of(InetAddress.getLoopbackAddress())).toList();
    }
}
