package vblank.cartridge.assets.audio;

import com.github.trilarion.sound.vorbis.jcraft.jogg.Packet;
import com.github.trilarion.sound.vorbis.jcraft.jogg.Page;
import com.github.trilarion.sound.vorbis.jcraft.jogg.StreamState;
import com.github.trilarion.sound.vorbis.jcraft.jogg.SyncState;
import com.github.trilarion.sound.vorbis.jcraft.jorbis.Block;
import com.github.trilarion.sound.vorbis.jcraft.jorbis.Comment;
import com.github.trilarion.sound.vorbis.jcraft.jorbis.DspState;
import com.github.trilarion.sound.vorbis.jcraft.jorbis.Info;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.Bytes;
import vblank.machine.sound.Recording;

/**
 * An Ogg Vorbis file, split into its packets. A packet's size in samples shows in its first bits, so decoding can start
 * anywhere: the packet before is decoded first, because each overlaps the next.
 */
final class OggFile implements Recording {
    private static final int HEADERS = 3;
    private static final int MAX_PACKETS = 1 << 20;

    /** Stands in for the file's own comments, for which the decoder would take as much memory as they claim. */
    private static final byte[] NO_COMMENTS = {3, 'v', 'o', 'r', 'b', 'i', 's', 0, 0, 0, 0, 0, 0, 0, 0, 1};

    private final String name;
    private final List<byte[]> packets = new ArrayList<>();

    /** For each packet, the samples that have come out once it is decoded. */
    private final int[] ends;

    private final int rate;
    private final int skipped;
    private final int samples;

    /** Checks every page, and decodes nothing. */
    OggFile(byte[] file, String name) throws AssetException {
        this.name = name;
        List<Long> positions = new ArrayList<>();
        try {
            split(file, positions);
            VorbisLimits.check(packets.get(0), packets.get(2), name);
            Info info = new PacketDecoder().info;
            rate = info.rate;
            ends = new int[packets.size()];
            int before = info.blocksize(packet(HEADERS));
            for (int i = HEADERS + 1; i < ends.length; i++) {
                int size = info.blocksize(packet(i));
                if (Math.min(before, size) <= 0) {
                    throw AssetException.damaged(name, "a packet holds no sound");
                }
                ends[i] = Math.addExact(ends[i - 1], (before + size) / 4);
                before = size;
            }
        } catch (RuntimeException e) {
            throw AssetException.damaged(name, "it cannot be decoded");
        }
        // The first page's position tells how much to drop from the start, and the last page's from the end.
        int last = ends.length - 1;
        int first = HEADERS;
        while (first < last && positions.get(first) < 0) {
            first++;
        }
        long start = first == last ? 0 : positions.get(first) - ends[first];
        skipped = (int) Math.max(0, -start);
        samples = (int) Math.max(0, Math.min(ends[last], positions.get(last) - start) - skipped);
    }

    @Override
    public int rate() {
        return rate;
    }

    @Override
    public int samples() {
        return samples;
    }

    @Override
    public Decoder open() {
        return new PacketDecoder();
    }

    private void split(byte[] file, List<Long> positions) throws AssetException {
        var sync = new SyncState();
        int at = sync.buffer(file.length);
        System.arraycopy(file, 0, sync.data, at, file.length);
        sync.wrote(file.length);
        var stream = new StreamState();
        var page = new Page();
        var packet = new Packet();
        // The last page need not be marked as the last, and a label may follow it.
        for (int read = 0;
                read < file.length && stream.eof() == 0 && !Bytes.hasTag(file, read, "TAG");
                read += page.header_len + page.body_len) {
            int found = sync.pageout(page);
            if (found != 1) {
                throw AssetException.damaged(name, found == 0 ? "it ends too soon" : "a checksum is wrong");
            }
            if (read == 0) {
                stream.init(page.serialno());
            }
            if (stream.pagein(page) < 0) {
                throw severalStreams();
            }
            for (int got = stream.packetout(packet); got != 0; got = stream.packetout(packet)) {
                if (got < 0 || packets.size() == MAX_PACKETS) {
                    throw AssetException.damaged(name, got < 0 ? "a page is missing" : "it has too many packets");
                }
                if (packet.bytes > 0) {
                    packets.add(Arrays.copyOfRange(packet.packet_base, packet.packet, packet.packet + packet.bytes));
                    positions.add(packet.granulepos);
                } else if (packet.granulepos >= 0) {
                    positions.set(positions.size() - 1, packet.granulepos);
                }
            }
            if (!Bytes.hasTag(packets.get(0), 1, "vorbis")) {
                throw new AssetException(name + " holds "
                        + (Bytes.hasTag(packets.get(0), 0, "Opus") ? "Opus" : "something other than Vorbis")
                        + ", which is not supported. Export it as Ogg Vorbis.");
            }
        }
        if (sync.pageout(page) == 1) {
            throw severalStreams();
        }
        packets.set(1, NO_COMMENTS);
    }

    private AssetException severalStreams() {
        return new AssetException(
                name + " holds several streams, which is not supported. Export it as one Ogg Vorbis track.");
    }

    private Packet packet(int index) {
        var packet = new Packet();
        packet.packet_base = packets.get(index);
        packet.bytes = packet.packet_base.length;
        packet.b_o_s = index == 0 ? 1 : 0;
        packet.granulepos = -1;
        return packet;
    }

    private final class PacketDecoder implements Decoder {
        private final Info info = new Info();
        private final DspState state = new DspState();
        private final Block block;
        private final float[][][] channels = new float[1][][];
        private final int[] offsets;

        /** The samples of the packet last decoded. */
        private final short[] decoded = new short[4096];

        private int current = -1;

        PacketDecoder() {
            info.init();
            var comment = new Comment();
            comment.init();
            for (int i = 0; i < HEADERS; i++) {
                if (info.synthesis_headerin(comment, packet(i)) < 0) {
                    throw new IllegalArgumentException("A Vorbis header is wrong");
                }
            }
            state.synthesis_init(info);
            block = new Block(state);
            offsets = new int[info.channels];
        }

        @Override
        public void read(int first, short[] into, int count) {
            for (int done = 0; done < count; ) {
                int position = skipped + first + done;
                int found = Arrays.binarySearch(ends, HEADERS, ends.length, position + 1);
                int wanted = found < 0 ? -found - 1 : found;
                if (current != wanted) {
                    if (current != wanted - 1) {
                        decode(wanted - 1);
                    }
                    decode(wanted);
                }
                int length = Math.min(count - done, ends[wanted] - position);
                System.arraycopy(decoded, position - ends[wanted - 1], into, done, length);
                done += length;
            }
        }

        /** A packet that passed its checksum and still makes no sense is silent, as the Vorbis specification allows. */
        private void decode(int index) {
            current = index;
            Arrays.fill(decoded, (short) 0);
            try {
                if (block.synthesis(packet(index)) != 0) {
                    return;
                }
            } catch (RuntimeException nonsense) {
                return;
            }
            state.synthesis_blockin(block);
            int count = state.synthesis_pcmout(channels, offsets);
            for (int i = 0; i < Math.min(count, decoded.length); i++) {
                double sum = 0;
                for (int channel = 0; channel < offsets.length; channel++) {
                    sum += Math.max(-1, Math.min(1, channels[0][channel][offsets[channel] + i]));
                }
                decoded[i] = (short) Math.min(32_767, Math.floor(sum / offsets.length * 32_768 + 0.5));
            }
            state.synthesis_read(count);
        }
    }
}
