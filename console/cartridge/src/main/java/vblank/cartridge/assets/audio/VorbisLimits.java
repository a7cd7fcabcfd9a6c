package vblank.cartridge.assets.audio;

import com.github.trilarion.sound.vorbis.jcraft.jogg.Buffer;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.Bytes;

/**
 * Walks the headers of a Vorbis stream ahead of the decoder, which takes as much memory and time as they ask for. The
 * fields are those of sections 4.2, 3.2.1, 6.2.1, 7.2.2 and 8.6.1 of the Vorbis I specification.
 */
final class VorbisLimits {
    private final Buffer bits = new Buffer();
    private final String name;

    private VorbisLimits(String name) {
        this.name = name;
    }

    static void check(byte[] identification, byte[] setup, String name) throws AssetException {
        int channels = identification[11] & 0xFF;
        int rate = Bytes.littleEndian(identification).getInt(12);
        if (channels > 8 || rate < 1000 || rate > 192_000) {
            throw new AssetException(name + " has " + channels + " channels at " + rate + " samples a second. Export it"
                    + " as mono or stereo at 44,100.");
        }
        var limits = new VorbisLimits(name);
        limits.require((identification[28] >> 4 & 15) <= 13 && (identification[28] & 15) >= 6);
        limits.bits.readinit(setup, 7, setup.length - 7);
        limits.setup();
    }

    private void setup() throws AssetException {
        int[] dimensions = new int[read(8) + 1];
        long values = 0;
        for (int book = 0; book < dimensions.length; book++) {
            read(24);
            dimensions[book] = read(16);
            int entries = read(24);
            values += (long) entries * dimensions[book];
            require(dimensions[book] > 0 && entries > 0 && entries <= 1 << 18 && values <= 1 << 22);
            codebook(dimensions[book], entries);
        }
        bits.adv(16 * (read(6) + 1));
        for (int floors = read(6) + 1; floors > 0; floors--) {
            floor();
        }
        for (int residues = read(6) + 1; residues > 0; residues--) {
            read(16);
            int begin = read(24);
            int end = read(24);
            require(Math.max(begin, end) <= 1 << 16);
            read(24);
            int classes = read(6) + 1;
            int dimension = dimensions[read(8)];
            require(Math.pow(classes, dimension) * dimension <= 1 << 18);
            int books = 0;
            for (int i = 0; i < classes; i++) {
                books += Integer.bitCount(read(3)) + (read(1) == 1 ? Integer.bitCount(read(5)) : 0);
            }
            bits.adv(8 * books);
        }
    }

    private void codebook(int dimensions, int entries) throws AssetException {
        if (read(1) == 1) {
            read(5);
            for (int done = 0; done < entries; ) {
                done += read(Buffer.ilog(entries - done));
            }
        } else {
            boolean sparse = read(1) == 1;
            for (int i = 0; i < entries; i++) {
                bits.adv(!sparse || read(1) == 1 ? 5 : 0);
            }
        }
        int lookup = read(4);
        if (lookup > 0) {
            require(dimensions <= 24);
            bits.adv(64);
            int width = read(4) + 1;
            int root = (int) (Math.pow(entries, 1.0 / dimensions) + 1e-7);
            bits.adv(1 + width * (lookup == 1 ? root : entries * dimensions));
        }
    }

    private void floor() throws AssetException {
        if (read(16) == 0) {
            bits.adv(54);
            bits.adv(8 * (read(4) + 1));
            return;
        }
        int[] partitions = new int[read(5)];
        int classes = 0;
        for (int i = 0; i < partitions.length; i++) {
            partitions[i] = read(4);
            classes = Math.max(classes, partitions[i] + 1);
        }
        int[] points = new int[classes];
        for (int i = 0; i < classes; i++) {
            points[i] = read(3) + 1;
            int subclasses = read(2);
            bits.adv((subclasses > 0 ? 8 : 0) + (8 << subclasses));
        }
        read(2);
        int width = read(4);
        for (int partition : partitions) {
            bits.adv(points[partition] * width);
        }
    }

    private int read(int count) throws AssetException {
        int value = bits.read(count);
        require(value >= 0);
        return value;
    }

    private void require(boolean sound) throws AssetException {
        if (!sound) {
            throw AssetException.damaged(name, "its header is wrong");
        }
    }
}
