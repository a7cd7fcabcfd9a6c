package vblank.cartridge.source;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static vblank.cartridge.rom.Fixtures.ballWith;
import static vblank.cartridge.rom.Fixtures.write;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vblank.api.Palette;
import vblank.cartridge.assets.TestFiles;
import vblank.cartridge.rom.Lint;
import vblank.cartridge.rom.Rom;
import vblank.cartridge.rom.RomFile;
import vblank.cartridge.rom.Zip;

class EditorFilesTest {
    private static final String JASC = "JASC-PAL\n0100\n1\n1 2 3\n";

    @TempDir
    Path folder;

    @Test
    void whatAMapRefersToIsFoundPackedAndWatchedThoughTheSourceNeverNamesIt() throws Exception {
        TestFiles files = new TestFiles()
                .edit("map.tmx", "set.tsx", "parts/set.tsx")
                .edit("bat.tx", "set.tsx", "parts/set.tsx")
                .edit("set.tsx", "sheet.png", "../gfx/sheet.png");
        write(folder.resolve("cave.tmx"), files.read("map.tmx"));
        write(folder.resolve("bat.tx"), files.read("bat.tx"));
        write(folder.resolve("parts/set.tsx"), files.read("set.tsx"));
        Path sheet = write(folder.resolve("gfx/sheet.png"), files.read("sheet.png"));
        write(folder.resolve("gfx/other.png"), files.read("sheet.png"));
        Rom rom = packed(lone("String name = \"cave\";"));
        assertEquals(List.of("bat.tx", "cave.tmx", "gfx/sheet.png", "parts/set.tsx"), rom.packedAssets());
        assertEquals(6, rom.assets().level("cave").width());

        var stamps = new FileStamps(folder.resolve("Ball.java"));
        var before = stamps.take();
        write(sheet, "changed");
        assertNotEquals(before, stamps.take());
    }

    @Test
    void aFileOfAnyKindLoadsIfTheSourceMentionsIt() throws Exception {
        for (String name :
                List.of("level.tmj", "a.tsx", "a.ldtk", "a.fnt", "song.mod", "notes.docx", "level.txt", "level")) {
            write(folder.resolve(name), name);
        }
        Rom rom = lone("String[] names = {\"level\", \"song.mod\", \"notes\"};");
        for (String name : List.of("level.tmj", "a.tsx", "a.ldtk", "a.fnt", "song.mod")) {
            assertEquals(name, rom.assets().text(name));
        }
        assertEquals("level.txt", rom.assets().text("level"));
        assertEquals(List.of("level.tmj", "level.txt", "song.mod"), rom.packedAssets());
    }

    @Test
    void aPaletteThatIsNotInUseChangesNothingAndTheWarningSaysHowToUseIt() throws Exception {
        write(folder.resolve("assets/palette.pal"), JASC);
        assertEquals(
                List.of("palette.pal is a palette that is not in use. To use it, rename it palette.hex."),
                Lint.assets(lone("")));
        Rom project = Cartridges.load(folder);
        assertEquals(Palette.rgb(0), project.palette()[0]);
        assertTrue(Lint.assets(project).get(0).endsWith("add palette=palette.pal to cartridge.properties."));

        write(folder.resolve("cartridge.properties"), "Palette = assets\\Palette.pal");
        Rom chosen = packed(Cartridges.load(folder));
        assertEquals(0x010203, chosen.palette()[0]);
        assertEquals(List.of(), Lint.assets(chosen));
    }

    @Test
    void binaryReadAsTextAndStrayBlanksInAMapAreWarnedOf() throws Exception {
        write(folder.resolve("assets/level.txt"), "####\n#o.# \n####\n\n");
        write(folder.resolve("assets/clean.txt"), "####\n#o \n####\n");
        write(folder.resolve("assets/credits.txt"), "By me \n\n");
        write(folder.resolve("song.mod"), new byte[] {'M', 0, 1});
        Rom rom = lone(
                "Object map(String text) { return TileMap.art(java.util.List.of(), text + \"\", \"#o\"); } String s = \"song.mod\";");
        assertEquals(List.of(), Lint.assets(rom));
        List.of("level", "clean", "credits", "song.mod").forEach(rom.assets()::text);
        assertEquals(
                List.of(
                        "level.txt: spaces at the end of line 2 and blank lines after line 3 make its grid 5x4, not 4x3. Remove them, or write dots for empty cells.",
                        "song.mod is not text, and assets().text mangles it. Read it with assets().bytes."),
                Lint.assets(rom));
    }

    private Rom lone(String member) throws Exception {
        return Cartridges.load(write(folder.resolve("Ball.java"), ballWith(member)));
    }

    private static Rom packed(Rom rom) throws Exception {
        return new RomFile(Zip.readOwn(rom.toBytes()), "a.rom").load();
    }
}
