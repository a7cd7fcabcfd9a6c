package vblank.course;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A Java file and the types at its top level. They are found without the compiler, so that broken code has them too. */
public final class JavaSource {
    private static final Pattern NOT_CODE = Pattern.compile(
            "(?s)//[^\n]*+|/\\*.*?\\*/|\"\"\".*?\"\"\"|\"(?:[^\"\\\\\n]++|\\\\.){0,200}+\"|'(?:[^'\\\\\n]|\\\\.\\w*+)'");
    private static final Pattern TOKEN = Pattern.compile("[{};]|\\p{javaJavaIdentifierPart}++");
    private static final Set<String> KINDS = Set.of("class", "interface", "enum", "record");

    /**
     * A top-level type, and where it is in the text.
     *
     * @param heading the words before its brace
     */
    public record Declared(String name, List<String> heading, int from, int to) {
        public Optional<String> superclass() {
            int at = heading.indexOf("extends");
            return at < 0 ? Optional.empty() : heading.stream().skip(at + 1L).findFirst();
        }

        public boolean implementsCartridge() {
            return heading.contains("Cartridge") || heading.contains("OwnLoop");
        }
    }

    private final String name;
    private final String text;
    private final Set<String> words = new HashSet<>();
    private final Set<String> nested = new HashSet<>();
    private final List<Declared> types = new ArrayList<>();

    public JavaSource(String name, String text) {
        this.name = name;
        this.text = text;
        Matcher token = TOKEN.matcher(NOT_CODE.matcher(text).replaceAll(found -> blank(found.group())));
        List<String> heading = new ArrayList<>();
        int from = 0;
        int depth = 0;
        for (String last = ""; token.find(); last = token.group()) {
            String word = token.group();
            words.add(word);
            if (depth > 0 && KINDS.contains(last)) {
                nested.add(word);
            }
            if (word.equals("{")) {
                depth++;
            } else if (word.equals("}") ? --depth == 0 : depth == 0 && word.equals(";")) {
                from = declare(heading, from, token.end());
            } else if (depth == 0) {
                heading.add(word);
            }
        }
        declare(heading, from, text.length());
    }

    private int declare(List<String> heading, int from, int to) {
        heading.stream()
                .dropWhile(word -> !KINDS.contains(word))
                .skip(1)
                .findFirst()
                .ifPresent(type -> types.add(new Declared(type, List.copyOf(heading), from, to)));
        heading.clear();
        return to;
    }

    /** Spaces in place of all but the line ends, so that line numbers stay true. */
    private static String blank(String text) {
        StringBuilder blank = new StringBuilder();
        text.chars().forEach(letter -> blank.append(letter == '\n' ? '\n' : ' '));
        return blank.toString();
    }

    public String name() {
        return name;
    }

    public String text() {
        return text;
    }

    public List<Declared> types() {
        return types;
    }

    public Set<String> typeNames() {
        return types.stream().map(Declared::name).collect(Collectors.toSet());
    }

    public static Set<String> typeNames(Collection<JavaSource> sources) {
        return sources.stream().flatMap(source -> source.typeNames().stream()).collect(Collectors.toSet());
    }

    public boolean declaresAny(Set<String> names) {
        return !Collections.disjoint(typeNames(), names);
    }

    /** Whether the code has one of these words, other than as the name of a nested type of its own. */
    public boolean mentionsAny(Set<String> names) {
        return names.stream().anyMatch(word -> words.contains(word) && !nested.contains(word));
    }

    public Optional<String> publicType() {
        return types.stream()
                .filter(type -> type.heading.contains("public"))
                .map(Declared::name)
                .findFirst();
    }

    public JavaSource without(Set<String> typeNames) {
        StringBuilder rest = new StringBuilder(text);
        for (Declared type : types) {
            if (typeNames.contains(type.name)) {
                rest.replace(type.from, type.to, blank(text.substring(type.from, type.to)));
            }
        }
        return new JavaSource(name, rest.toString());
    }

    /** Platforms and students rename files, but javac wants the name of the public class. */
    public static SortedMap<String, byte[]> files(Collection<JavaSource> sources) {
        SortedMap<String, byte[]> files = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (JavaSource source : sources.stream()
                .sorted(Comparator.comparing(each -> each.publicType().isEmpty()))
                .toList()) {
            String stem = source.publicType()
                    .orElse(source.name
                            .replaceAll("(?i)(\\.java|\\.txt|\\s)+$", "")
                            .replaceAll("[^\\w-]", "_"));
            String file = stem + (files.containsKey(stem + ".java") ? "-" + files.size() : "") + ".java";
            files.put(file, source.text.getBytes(UTF_8));
        }
        return files;
    }

    /** The first block of {@code //} comments that start their lines, without the slashes. */
    public String firstComment() {
        return text.lines()
                .dropWhile(line -> !line.startsWith("//"))
                .takeWhile(line -> line.startsWith("//"))
                .map(line -> line.substring("//".length()).strip())
                .collect(Collectors.joining("\n"));
    }
}
