package vblank.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vblank.api.Assets;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.cache.AssetCache;
import vblank.cartridge.assets.cache.ReferredFiles;
import vblank.cartridge.assets.palette.Colours;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.PackedAssets;
import vblank.machine.model.CartridgeFault;

/** Damages each kind of file that an editor saves, as {@link FuzzIT} does. */
@Tag("fuzz")
class ReadersFuzzIT {
    private static final Path SAMPLES = Path.of("../../console/cartridge/src/test/resources/vblank/cartridge/assets");
    private static final Path HERO =
            Path.of("../../console/project/src/main/resources/vblank/project/start/template/platformer/hero.aseprite");

    @ParameterizedTest
    @CsvSource({
        "map.tmx,map.tmx",
        "set.tsx,map.tmx",
        "bat.tx,map.tmx",
        "endless.tmj,endless.tmj",
        "town.tmx,town.tmx",
        "isometric.tmx,isometric.tmx",
        "hexagonal.tmx,hexagonal.tmx",
        "town.tiled-project,town.tmx",
        "keep.ldtk,keep.ldtk",
        "world.ldtk,world.ldtk",
        "cave.ldtkl,b-1",
        "hero.aseprite,hero.aseprite",
        "sheet.json,sheet.json",
        "font.fnt,font.fnt",
        "binary.fnt,binary.fnt",
        "a.gif,a.gif",
        "a.bmp,a.bmp",
        "a.jpg,a.jpg",
        "a.tga,a.tga",
        "tone.ogg,tone.ogg",
        "nested.json,nested.json",
        "channels.fnt,channels.fnt",
        "a.hex,a.hex",
        "a.pal,a.pal"
    })
    void aDamagedFileLoadsOrIsAFaultThatNamesAFile(String damaged, String asked) throws IOException {
        Map<String, byte[]> files = samples();
        byte[] valid = files.get(damaged);
        FuzzIT.Parser parser = input -> {
            files.put(damaged, damaged.endsWith(".ogg") ? withChecksumsMended(input) : input);
            try {
                assertTrue(ReferredFiles.in(input, damaged).stream()
                        .flatMap(List::stream)
                        .noneMatch(name -> name.startsWith("../")));
                load(new PackedAssets(files), asked);
                return Optional.empty();
            } catch (CartridgeFault | AssetException | LoadException refusal) {
                String message = refusal.getMessage();
                assertTrue(files.keySet().stream().anyMatch(message::contains), message);
                return Optional.of(message);
            }
        };
        FuzzIT.fuzz(damaged, valid, parser);
        FuzzIT.tryExtremes(valid, parser);
    }

    private static Object load(PackedAssets files, String name) throws AssetException {
        Assets assets = new AssetCache(files, Colours.DEFAULT);
        return switch (name.substring(name.indexOf('.') + 1)) {
            case "tmx", "tmj", "ldtk" -> assets.level(name);
            case "aseprite" -> assets.frames(name, "run");
            case "json" -> assets.frames(name, "back");
            case "fnt" -> assets.font(name);
            case "gif", "bmp", "jpg", "tga" -> assets.sprite(name);
            case "ogg" -> List.of(assets.music(name), assets.sound(name));
            case "pal", "hex" -> Colours.of(files, name);
            default -> assets.level("world", name);
        };
    }

    private static Map<String, byte[]> samples() throws IOException {
        Map<String, byte[]> files = new TreeMap<>();
        files.put("hero.aseprite", Files.readAllBytes(HERO));
        try (Stream<Path> samples = Files.list(SAMPLES)) {
            for (Path file : samples.toList()) {
                files.put(file.getFileName().toString(), Files.readAllBytes(file));
            }
        }
        for (String kind : List.of("gif", "bmp", "jpg")) {
            var out = new ByteArrayOutputStream();
            ImageIO.write(new BufferedImage(9, 5, BufferedImage.TYPE_BYTE_BINARY), kind, out);
            files.put("a." + kind, out.toByteArray());
        }
        ByteBuffer font = ByteBuffer.allocate(64).order(ByteOrder.LITTLE_ENDIAN).put("BMF\3".getBytes(UTF_8));
        font.put((byte) 2).putInt(15).putShort((short) 5).put(new byte[13]);
        font.put((byte) 3).putInt(10).put("sheet.png\0".getBytes(UTF_8));
        font.put((byte) 4).putInt(20).putInt('A').putInt(0x10001).putInt(0x20002);
        files.put("binary.fnt", font.array());
        files.put("a.pal", "JASC-PAL\r\n0100\r\n2\r\n1 2 3\r\n255 0 16\r\n".getBytes(UTF_8));
        files.put("a.tga", HexFormat.of().parseHex("00000a00000000000000000002000200182083010203"));
        files.put("a.hex", "; mine\n#f80\n255,136,0 orange\n102030ff\n".getBytes(UTF_8));
        edit(files, "town.tmx", "isometric.tmx", "orthogonal", "isometric");
        edit(files, "town.tmx", "hexagonal.tmx", "orthogonal", "hexagonal\" hexsidelength=\"1");
        edit(files, "font.fnt", "channels.fnt", "packed=0", "packed=1 alphaChnl=2 redChnl=1 greenChnl=3 blueChnl=4");
        edit(files, "sheet.json", "nested.json", "}] }", "}, {\"name\":\"in\", \"from\":1, \"to\":1, \"repeat\":3}] }");
        return files;
    }

    private static void edit(Map<String, byte[]> files, String from, String to, String old, String replacement) {
        files.put(
                to, new String(files.get(from), UTF_8).replace(old, replacement).getBytes(UTF_8));
    }

    /** So that the damage reaches the Vorbis decoder. A page has 27 bytes of header, its packets' sizes, and its packets. */
    private static byte[] withChecksumsMended(byte[] input) {
        ByteBuffer ogg = ByteBuffer.wrap(input.clone()).order(ByteOrder.LITTLE_ENDIAN);
        for (int start = 0, end; start + 27 <= input.length; start = end) {
            int sizes = input[start + 26] & 0xFF;
            end = start + 27 + sizes;
            for (int i = start + 27; i < Math.min(input.length, start + 27 + sizes); i++) {
                end += input[i] & 0xFF;
            }
            ogg.putInt(start + 22, 0);
            int crc = 0;
            for (int i = start; i < Math.min(input.length, end); i++) {
                crc ^= ogg.get(i) << 24;
                for (int bit = 0; bit < 8; bit++) {
                    crc = crc << 1 ^ (crc < 0 ? 0x04C11DB7 : 0);
                }
            }
            ogg.putInt(start + 22, crc);
        }
        return ogg.array();
    }
}
