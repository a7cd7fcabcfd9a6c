package vblank.project.code;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import vblank.api.Palette;

/** Finds the palette indexes that a file's lines name: through {@link Palette}, or a constant that is set from it. */
public final class ColourNames {
    private static final String COLOUR =
            "Palette\\.(?:[A-Z]+\\b|cube\\([0-5], *[0-5], *[0-5]\\)|grey\\((?:1?\\d|2[0-3])\\))";
    private static final Pattern CONSTANT = Pattern.compile("\\b([A-Z][A-Z_\\d]*) *= *(" + COLOUR + ") *[;,]");
    private static final Pattern USE = Pattern.compile(COLOUR + "|(?<![\\w.])[A-Z][A-Z_\\d]*\\b(?! *=[^=])");

    private final Map<String, Integer> constants = new HashMap<>();

    public ColourNames(String source) {
        CONSTANT.matcher(source)
                .results()
                .forEach(found -> index(found.group(2)).ifPresent(index -> constants.put(found.group(1), index)));
    }

    /** Each colour that has a name, as code writes it. */
    public static List<String> named() {
        return Stream.of(Palette.class.getFields())
                .map(field -> "Palette." + field.getName())
                .filter(name -> !name.equals("Palette.SIZE"))
                .toList();
    }

    public List<Integer> in(String line) {
        List<Integer> indexes = new ArrayList<>();
        for (Matcher found = USE.matcher(JavaText.codeOnly(line)); found.find(); ) {
            index(found.group()).ifPresent(indexes::add);
        }
        return indexes;
    }

    /** The index that an expression such as {@code Palette.RED} or {@code SKY} stands for. */
    public Optional<Integer> index(String expression) {
        int[] levels = Pattern.compile("\\d+")
                .matcher(expression.substring(expression.endsWith(")") ? 0 : expression.length()))
                .results()
                .mapToInt(digits -> Integer.parseInt(digits.group()))
                .toArray();
        if (levels.length > 0) {
            return Optional.of(
                    levels.length == 3 ? Palette.cube(levels[0], levels[1], levels[2]) : Palette.grey(levels[0]));
        }
        for (Field field : Palette.class.getFields()) {
            if (expression.equals("Palette." + field.getName())) {
                try {
                    return Optional.of(field.getInt(null)).filter(index -> index < Palette.SIZE);
                } catch (IllegalAccessException e) {
                    throw new IllegalStateException(e);
                }
            }
        }
        return Optional.ofNullable(constants.get(expression));
    }
}
