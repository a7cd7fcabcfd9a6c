package vblank.project.start;

import java.security.SecureRandom;
import java.text.Normalizer;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import vblank.cartridge.source.Cartridges;

/**
 * What a new game is called, worked out from the name of its folder.
 *
 * @param title for people, in the folder's own letters
 * @param stem starts the id and names the files that are built; it is never that of a built-in game
 * @param className plain ASCII, which every disk and compiler reads alike
 */
public record GameName(String title, String stem, String className) {
    private static final int LONGEST = 48;
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}\\p{N}'\u2019]+");
    private static final List<String> PACKAGES = List.of("java.lang.", "vblank.api.", "vblank.kit.", "vblank.harness.");

    /** Windows has no file of these names, whatever its ending. */
    private static final Pattern DEVICE = Pattern.compile("(?i)con|prn|aux|nul|(com|lpt)\\d");

    /** The Latin letters that are not another letter with an accent. */
    private static final Map<String, String> SPELLINGS = Map.of(
            "\u00df", "ss", "\u00e6", "ae", "\u0153", "oe", "\u00f8", "o", "\u0142", "l", "\u0111", "d", "\u00f0", "d",
            "\u00fe", "th", "\u0131", "i");

    /** The test says which class names the new source already uses for something else. */
    static GameName of(String folder, Predicate<String> used) {
        String spaced = Normalizer.normalize(folder, Normalizer.Form.NFC).replaceAll("(?<=\\p{Ll})(?=\\p{Lu})", " ");
        List<String> words =
                WORD.matcher(spaced).results().map(MatchResult::group).toList();
        String spelt = spell(String.join(" ", words));
        String plain = spelt.replaceAll("[^a-z0-9 ]", "").replaceAll(" +", " ").strip();
        plain = plain.substring(0, Math.min(plain.length(), LONGEST)).strip();

        String stem = plain.isEmpty() ? "game" : plain.replace(' ', '-');
        String className = plain.isEmpty() ? "MyGame" : capitalised(List.of(plain.split(" ")), "");
        if (Character.isDigit(className.charAt(0))) {
            className = "Game" + className;
        }
        while (used.test(className) || DEVICE.matcher(className).matches() || isLibraryClass(className)) {
            className += "Game";
        }
        return new GameName(
                words.isEmpty() ? "My Game" : capitalised(words, " "),
                Cartridges.BUILT_IN.contains(stem) ? "my-" + stem : stem,
                className);
    }

    /** An id that no other game will have, so that no other game shares its save: the stem and twelve random digits. */
    String newId() {
        return stem + "." + HexFormat.of().toHexDigits(new SecureRandom().nextLong(), 12);
    }

    /** An id without the digits that {@link #newId} adds. */
    public static String stemOf(String id) {
        return id.replaceFirst("\\.[0-9a-f]{12}$", "");
    }

    private static String spell(String words) {
        String spelt = Normalizer.normalize(words.toLowerCase(Locale.ROOT), Normalizer.Form.NFD)
                .replaceAll("[\\p{M}'\u2019]", "");
        for (Map.Entry<String, String> letter : SPELLINGS.entrySet()) {
            spelt = spelt.replace(letter.getKey(), letter.getValue());
        }
        return spelt;
    }

    private static String capitalised(List<String> words, String between) {
        return words.stream()
                .map(word -> Character.toString(Character.toTitleCase(word.codePointAt(0)))
                        + word.substring(word.offsetByCodePoints(0, 1)))
                .collect(Collectors.joining(between));
    }

    /** A game called Sound would compile today, and get in its author's way at the first beep. */
    private static boolean isLibraryClass(String name) {
        return PACKAGES.stream()
                .anyMatch(prefix ->
                        GameName.class.getResource("/" + (prefix + name).replace('.', '/') + ".class") != null);
    }
}
