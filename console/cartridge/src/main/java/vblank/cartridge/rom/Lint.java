package vblank.cartridge.rom;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.Names;
import vblank.cartridge.assets.TypedText;
import vblank.cartridge.assets.audio.NotesFile;
import vblank.cartridge.assets.palette.Colours;
import vblank.cartridge.profile.Profile;
import vblank.cartridge.profile.SourceLine;
import vblank.cartridge.rewrite.CodeUses;
import vblank.cartridge.rewrite.ColourConstants;
import vblank.cartridge.rewrite.RefusedException;
import vblank.cartridge.rewrite.VersionRisks;
import vblank.cartridge.rewrite.WrittenMethods;

/** Finds what loads and runs, but probably not as its author meant. */
public final class Lint {
    private Lint() {}

    /** Sentences about wrong notes, a palette that is not in use, and the files that have been read as text so far. */
    public static List<String> assets(Rom rom) {
        List<String> warnings = new ArrayList<>(notes(rom));
        try {
            var uses = look(rom, CodeUses::new);
            if (rom.colours().equals(Colours.DEFAULT)) {
                warnings.addAll(unusedPalettes(rom.assets, uses.strings()));
            }
            for (String name : rom.readAsText) {
                text(name, rom.assets.read(name), uses).ifPresent(warnings::add);
            }
        } catch (AssetException e) {
            warnings.add(String.valueOf(e.getMessage()));
        }
        return warnings;
    }

    /** The first mistake in each effect and tune. It would crash the game, but only when that is first played. */
    public static List<String> notes(Rom rom) {
        List<String> mistakes = new ArrayList<>();
        for (String name : rom.packedAssets().stream().filter(NotesFile::is).toList()) {
            try {
                var unused = NotesFile.music(rom.assets.read(name), name);
            } catch (AssetException e) {
                mistakes.add(String.valueOf(e.getMessage()));
            }
        }
        return mistakes;
    }

    /** The places in the code that give a drawing call 0xRRGGBB for a colour. */
    public static List<String> colours(Rom rom) {
        return look(rom, ColourConstants::in);
    }

    /** The places in the code that may run differently on another version of Java. */
    public static List<String> versionRisks(Rom rom) {
        return look(rom, VersionRisks::in);
    }

    /** The author's methods that have no line in the profile of a run. */
    public static List<SourceLine> neverRan(Rom rom, Profile run) {
        Set<SourceLine> ran = run.lines().stream().map(Profile.Cost::source).collect(Collectors.toSet());
        return look(rom, WrittenMethods::in).stream()
                .filter(method -> !ran.contains(method))
                .toList();
    }

    private interface Search<T> {
        T in(Map<String, byte[]> classes) throws RefusedException;
    }

    private static <T> T look(Rom rom, Search<T> search) {
        try {
            return search.in(rom.classes);
        } catch (RefusedException e) {
            throw new IllegalStateException("these classes have been admitted", e);
        }
    }

    /** The files beside a lone Java file that its source does not mention, and that a ROM therefore leaves out. */
    public static List<String> leftOut(Rom rom) {
        Set<String> packed = Set.copyOf(rom.packedAssets());
        return rom.assets.names().stream()
                .filter(name -> !packed.contains(name))
                .toList();
    }

    /** Files that look like a palette. One that the code names is the code's own business. */
    private static List<String> unusedPalettes(AssetStore assets, Set<String> strings) {
        List<String> warnings = new ArrayList<>();
        for (String name : assets.names()) {
            String key = Names.key(name);
            boolean likely = List.of(".hex", ".gpl", ".pal").contains(Names.ending(key))
                    || key.matches(".*palette[^/]*\\.(txt|ase|aseprite)")
                    || (key.endsWith(".txt") && assets instanceof PackedAssets packed && isPaintNet(packed.read(name)));
            if (likely
                    && strings.stream()
                            .map(Names::key)
                            .noneMatch(text -> text.endsWith(key) || text.equals(Names.stem(key)))) {
                try {
                    var unused = Colours.of(assets, name);
                    warnings.add(name + " is a palette that is not in use. To use it, "
                            + (assets instanceof PackedAssets
                                    ? "add palette=" + name + " to " + ManifestFile.NAME
                                    : "rename it palette.hex")
                            + ".");
                } catch (AssetException noPalette) {
                    // Then it is some other kind of file.
                }
            }
        }
        return warnings;
    }

    /** About a file that the cartridge has read as text. */
    private static Optional<String> text(String name, byte[] file, CodeUses code) {
        String text = TypedText.decode(file);
        if (text.chars().anyMatch(c -> c < '\t')) {
            return Optional.of(name + " is not text, and assets().text mangles it. Read it with assets().bytes.");
        }
        // What goes to TileMap.art or Sprite.art holds nothing but blanks and the characters of a legend.
        int[] used = text.codePoints()
                .distinct()
                .filter(c -> c != '.' && c != ' ' && c != '\n')
                .toArray();
        boolean isArt = (code.calls("vblank/api/TileMap", "art") || code.calls("vblank/api/Sprite", "art"))
                && code.strings().stream().anyMatch(legend -> isLegend(legend, used));
        return isArt ? strayBlanks(name, text) : Optional.empty();
    }

    private static boolean isLegend(String legend, int[] used) {
        return used.length > 0 && Arrays.stream(used).allMatch(c -> legend.indexOf(c) >= 0);
    }

    private static Optional<String> strayBlanks(String name, String text) {
        List<String> rows = text.lines().toList();
        List<String> meant =
                text.stripTrailing().lines().map(String::stripTrailing).toList();
        int width = rows.stream().mapToInt(Lint::length).max().orElse(0);
        int meantWidth = meant.stream().mapToInt(Lint::length).max().orElse(0);
        List<String> causes = new ArrayList<>();
        if (width > meantWidth) {
            causes.add("spaces at the end of line "
                    + (rows.stream().map(Lint::length).toList().indexOf(width) + 1));
        }
        if (rows.size() > meant.size()) {
            causes.add("blank lines after line " + meant.size());
        }
        return causes.isEmpty()
                ? Optional.empty()
                : Optional.of(name + ": " + String.join(" and ", causes) + " make its grid " + width + "x" + rows.size()
                        + ", not " + meantWidth + "x" + meant.size() + ". Remove them, or write dots for empty cells.");
    }

    private static int length(String row) {
        return row.codePointCount(0, row.length());
    }

    private static boolean isPaintNet(byte[] file) {
        return TypedText.decode(Arrays.copyOf(file, Math.min(file.length, 64))).matches("(?is)\\s*;\\s*paint\\.net.*");
    }
}
