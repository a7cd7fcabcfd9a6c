package vblank.cartridge.assets;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;

/** File names, compared in the same way on every operating system. */
public final class Names {
    private static final int MOST_SUGGESTED = 3;

    private Names() {}

    /** What is left of a name when case, the kind of slash and the way accents are stored make no difference. */
    public static String key(String name) {
        return tidy(name).toLowerCase(Locale.ROOT);
    }

    /** The name with forward slashes and composed accents: macOS may hand out an accent apart from its letter. */
    public static String tidy(String name) {
        return Normalizer.normalize(name.replace('\\', '/'), Normalizer.Form.NFC);
    }

    /** The ending in lower case with its dot, or nothing. */
    public static String ending(String name) {
        int dot = name.lastIndexOf('.');
        return dot > name.lastIndexOf('/') + 1 ? name.substring(dot).toLowerCase(Locale.ROOT) : "";
    }

    /** The name without its ending. */
    public static String stem(String name) {
        return ending(name).isEmpty() ? name : name.substring(0, name.lastIndexOf('.'));
    }

    /** Whether a path with forward slashes starts at a root or climbs out of its folder. */
    public static boolean escapes(String name) {
        return name.startsWith("/") || name.matches("(?s)[A-Za-z]:.*") || ("/" + name + "/").contains("/../");
    }

    /** Where a relative path leads from the folder of a file, with each step of "." and ".." taken if it can be. */
    public static String beside(String file, String path) {
        String tidy = tidy(path);
        if (tidy.startsWith("/") || tidy.matches("(?s)[A-Za-z]:.*")) {
            return tidy;
        }
        List<String> steps = new ArrayList<>();
        for (String step : (file.substring(0, file.lastIndexOf('/') + 1) + tidy).split("/", -1)) {
            if (step.equals("..")
                    && !steps.isEmpty()
                    && !steps.get(steps.size() - 1).equals("..")) {
                steps.remove(steps.size() - 1);
            } else if (!step.isEmpty() && !step.equals(".")) {
                steps.add(step);
            }
        }
        return String.join("/", steps).replaceFirst("(?i)^\\.\\./assets/", "");
    }

    /**
     * Where to look, in turn, for a file that another refers to. The path may be from another computer, so the second
     * place is beside the one that refers to it. None is outside the cartridge.
     */
    public static List<String> places(String file, String path) {
        String tidy = tidy(path);
        return Stream.of(beside(file, tidy), beside(file, tidy.substring(tidy.lastIndexOf('/') + 1)))
                .filter(place -> !escapes(place))
                .distinct()
                .toList();
    }

    /** The first choice with this name, or else with it in another case. The complaint starts the error if there is none. */
    public static <T> T choose(List<T> choices, Function<T, String> nameOf, String name, String complaint)
            throws AssetException {
        List<String> names = choices.stream().map(nameOf).toList();
        int found = names.contains(name)
                ? names.indexOf(name)
                : names.stream().map(Names::key).toList().indexOf(key(name));
        if (found < 0) {
            throw new AssetException(complaint + " called " + TypedText.quote(name) + ". It has "
                    + (names.isEmpty() ? "none" : String.join(", ", names.subList(0, Math.min(names.size(), 20))))
                    + (names.size() > 20 ? " and more." : "."));
        }
        return choices.get(found);
    }

    /** A sentence, after a space, that offers the names nearest to a wrong one. Empty if none is near. */
    public static String didYouMean(String wrong, Collection<String> names) {
        record Scored(String name, int distance) {}
        String wanted = bare(wrong);
        int allowed = Math.min(4, 1 + wanted.length() / 4);
        List<String> near = names.stream()
                .map(name -> new Scored(name, distance(wanted, bare(name), allowed)))
                .filter(scored -> scored.distance() <= allowed)
                .sorted(Comparator.comparingInt(Scored::distance))
                .limit(MOST_SUGGESTED)
                .map(Scored::name)
                .toList();
        return near.isEmpty() ? "" : " Did you mean " + String.join(" or ", near) + "?";
    }

    private static String bare(String name) {
        String stem = stem(key(name));
        return stem.substring(stem.lastIndexOf('/') + 1);
    }

    /** Edits between two words, a swap of neighbours being one. A word inside the other is as far as is allowed. */
    private static int distance(String a, String b, int allowed) {
        boolean inside = Math.min(a.length(), b.length()) >= 3 && (a.contains(b) || b.contains(a));
        int most = inside ? allowed : allowed + 1;
        if (Math.abs(a.length() - b.length()) > allowed) {
            return most;
        }
        int[][] edits = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    edits[i][j] = i + j;
                    continue;
                }
                int replace = edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                edits[i][j] = Math.min(replace, 1 + Math.min(edits[i - 1][j], edits[i][j - 1]));
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
                }
            }
        }
        return Math.min(most, edits[a.length()][b.length()]);
    }
}
