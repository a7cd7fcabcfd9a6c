package vblank.project.code;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.util.TreePath;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import vblank.cartridge.assets.Names;
import vblank.cartridge.rewrite.Usable;
import vblank.cartridge.source.SourceCompiler;
import vblank.project.code.ApiDocs.Topic;
import vblank.project.code.MemoryPath.Entry;
import vblank.project.code.Suggestion.Kind;

/** Answers the code editor's questions with javac. It belongs to one thread, which is not Swing's. */
public final class CodeModel {
    /** javac reads a half-typed {@code screen.fi} as a type. It reads a call as what it is, so one is put in its place. */
    private static final String MARKER = "$$here";

    private static final String KEYWORDS =
            "boolean break case class continue default double else enum extends false final "
                    + "float for if implements import instanceof int interface long new null private public record return static "
                    + "super switch this throw true var void while";
    private static final Pattern NAMES_SOMETHING = Pattern.compile(
            "(?s).*(?:\\b(?:int|long|double|float|boolean|char|byte|short|void|var|class|record|enum|interface|[A-Z]\\w*[a-z]\\w*)|\\[]|\\w>)[ \t]+");
    private static final Pattern ASSET_CALL = Pattern.compile(
            "(?:\\.(sprite|frames|level|sound|music|font|json)|(?i:assets)(?:\\(\\))?\\.(text|bytes))\\(\\s*\"$");
    private static final Pattern TOP_LEVEL_CLASS =
            Pattern.compile("(?m)^(?:(?:public|final|abstract|sealed) )*(?:class|record|enum|interface) (\\w+)");
    private static final Map<String, String> ASSET_ENDINGS = Map.of(
            "sprite", "png|gif|bmp|ase|aseprite",
            "frames", "json|ase|aseprite",
            "level", "tmx|tmj|ldtk",
            "sound", "sfx|wav|ogg",
            "music", "tune|ogg|wav",
            "font", "fnt|png",
            "json", "json");

    /**
     * A project at one moment.
     *
     * @param libraries class files by binary name
     * @param assets by their names from the assets folder
     */
    public record Sources(Map<Path, String> texts, Map<String, byte[]> libraries, List<String> assets) {}

    /** Where something is declared: in the project, or in the API. */
    public sealed interface Definition {
        record InFile(Path file, int place) implements Definition {}

        record InApi(Topic topic) implements Definition {}
    }

    public final ApiDocs docs;

    // It keeps the class path open from one question to the next.
    private final StandardJavaFileManager standard =
            ToolProvider.getSystemJavaCompiler().getStandardFileManager(null, Locale.ROOT, UTF_8);

    public CodeModel(ApiDocs docs) throws IOException {
        this.docs = docs;
        standard.setLocationFromPaths(StandardLocation.CLASS_PATH, SourceCompiler.classPath());
        standard.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
    }

    /** Does the slow part of the first question ahead of time. */
    public ApiDocs warmUp() throws IOException {
        Path file = Path.of("Warm.java");
        String text = "class Warm { void up(vblank.api.Screen screen) { screen. } }";
        suggestions(new Sources(Map.of(file, text), Map.of(), List.of()), file, text.lastIndexOf('.') + 1);
        return docs;
    }

    /** Where the word, or the asset's name, that is being typed at the caret starts. */
    public static int startOf(String text, int caret) {
        int quote = text.lastIndexOf('"', caret - 1);
        return quote >= 0
                        && text.lastIndexOf('\n', caret - 1) < quote
                        && assetCall(text, quote + 1).find()
                ? quote + 1
                : JavaText.wordStart(text, caret);
    }

    /** Those that fit what has been typed, best first. */
    public static List<Suggestion> matching(List<Suggestion> all, String typed) {
        return all.stream()
                .filter(each -> each.fit(typed) > 0)
                .sorted(Comparator.comparing((Suggestion each) -> !each.name().equals(typed))
                        .thenComparing(each -> -each.fit(typed))
                        .thenComparing(each -> each.className().equals("java.lang.Object"))
                        .thenComparing(Suggestion::kind)
                        .thenComparing(each -> each.className().startsWith("java."))
                        .thenComparing(Suggestion::name, String.CASE_INSENSITIVE_ORDER)
                        .thenComparing(each -> each.parameters().size()))
                .toList();
    }

    /** Everything that a cartridge could have at the start of a word, whatever has been typed of it. */
    public List<Suggestion> suggestions(Sources sources, Path file, int start) throws IOException {
        String text = sources.texts.getOrDefault(file, "");
        Matcher asset = assetCall(text, start);
        if (asset.find()) {
            return assets(sources.assets, ASSET_ENDINGS.getOrDefault(String.valueOf(asset.group(1)), ".*"));
        }
        String before = JavaText.codeOnly(text.substring(0, start));
        String line = before.substring(before.lastIndexOf('\n') + 1);
        if (!JavaText.isCode(text, start) || NAMES_SOMETHING.matcher(line).matches() || line.matches(".*\\b\\d+\\.")) {
            return List.of();
        } else if (line.matches("\\s*import\\s+[a-z.]*")) {
            return importable(sources, line.replaceFirst("\\s*import\\s+", ""));
        }
        String after = text.substring(JavaText.wordEnd(text, start));
        String rest = after.split("\n", 2)[0];
        String call = line.endsWith("::") || rest.startsWith("(") ? "" : "()";
        long unclosed = line.chars().map(c -> c == '(' ? 1 : c == ')' ? -1 : 0).sum();
        String ending = rest.isBlank() ? ")".repeat((int) Math.max(0, unclosed)) + ";" : "";
        Analysis java = analyse(
                sources, file, JavaText.onlyMethodAt(text.substring(0, start) + MARKER + call + ending + after, start));
        Optional<Completer> here =
                java.nameEndingAt(start + MARKER.length()).map(name -> new Completer(java, docs, name));
        if (before.stripTrailing().endsWith(".") || line.endsWith("::")) {
            return here.map(Completer::members).orElse(List.of());
        }
        List<Suggestion> all = new ArrayList<>(here.map(Completer::inScope).orElse(List.of()));
        if (line.matches(".*\\bnew\\s+")) {
            all.removeIf(each -> each.kind() != Kind.CLASS);
        } else {
            Stream.of(KEYWORDS.split(" ", -1)).forEach(word -> all.add(Suggestion.word(Kind.KEYWORD, word, "")));
        }
        all.addAll(classes(sources));
        return all;
    }

    /** The methods or constructors that a call may be to. */
    public List<Suggestion> overloads(Sources sources, Path file, JavaText.Call call) throws IOException {
        String text = sources.texts.getOrDefault(file, "");
        if (text.substring(0, call.nameStart()).stripTrailing().endsWith("new")) {
            Analysis java = analyse(sources, file, text);
            return java.nameEndingAt(call.nameStart() + call.name().length())
                    .map(name -> new Completer(java, docs, name).constructors())
                    .orElse(List.of());
        }
        return matching(suggestions(sources, file, call.nameStart()), call.name()).stream()
                .filter(each -> each.isCall() && each.name().equals(call.name()))
                .toList();
    }

    public Optional<Definition> definition(Sources sources, Path file, int caret) throws IOException {
        String text = sources.texts.getOrDefault(file, "");
        Analysis java = analyse(sources, file, text);
        Element element = java.nameEndingAt(JavaText.wordEnd(text, caret))
                .map(java.trees::getElement)
                .orElse(null);
        if (element == null) {
            return Optional.empty();
        }
        // A record's accessor has no declaration of its own, so its record stands for it.
        for (Element declared = element; declared != null; declared = declared.getEnclosingElement()) {
            TreePath path = java.trees.getPath(declared);
            if (path != null) {
                Path home = Path.of(path.getCompilationUnit().getSourceFile().getName());
                int start = (int)
                        java.trees.getSourcePositions().getStartPosition(path.getCompilationUnit(), path.getLeaf());
                Matcher name = Pattern.compile(
                                "\\b" + Pattern.quote(element.getSimpleName().toString()) + "\\b")
                        .matcher(JavaText.codeOnly(sources.texts.getOrDefault(home, "")));
                return Optional.of(new Definition.InFile(home, name.find(Math.max(0, start)) ? name.start() : 0));
            } else if (declared.getKind().isClass() || declared.getKind().isInterface()) {
                break;
            }
        }
        return Completer.topic(element, docs).map(Definition.InApi::new);
    }

    /** Every class that a cartridge can name. Where two share a name, its own wins, and then the API's. */
    public List<Suggestion> classes(Sources sources) {
        Map<String, Suggestion> byName = new LinkedHashMap<>();
        sources.texts
                .values()
                .forEach(text -> TOP_LEVEL_CLASS
                        .matcher(text)
                        .results()
                        .forEach(found -> addClass(JavaText.packageOf(text) + "." + found.group(1), "", byName)));
        docs.all().stream()
                .filter(topic -> topic.key().isEmpty() && !topic.title().contains("."))
                .forEach(topic -> addClass(topic.owner(), topic.html(), byName));
        Stream.concat(sources.libraries.keySet().stream(), Usable.jdkClasses().stream())
                .filter(name -> !name.contains("$"))
                .forEach(name -> addClass(name, "", byName));
        return List.copyOf(byName.values());
    }

    private static void addClass(String qualified, String html, Map<String, Suggestion> byName) {
        int dot = qualified.lastIndexOf('.');
        String name = qualified.substring(dot + 1);
        byName.putIfAbsent(
                name,
                new Suggestion(Kind.CLASS, name, List.of(), qualified.substring(0, Math.max(0, dot)), qualified, html));
    }

    private List<Suggestion> importable(Sources sources, String typed) {
        return classes(sources).stream()
                .map(Suggestion::className)
                .filter(name -> name.startsWith(typed) && !name.startsWith("."))
                .map(name -> name.substring(typed.length()).split("\\.", 2)[0])
                .distinct()
                .map(word -> Suggestion.word(Kind.KEYWORD, word, ""))
                .toList();
    }

    private static Matcher assetCall(String text, int start) {
        return ASSET_CALL.matcher(text.substring(Math.max(0, start - 40), start));
    }

    /** A name leaves out its ending, unless another file of the kind would then answer to it. */
    private static List<Suggestion> assets(List<String> all, String endings) {
        List<String> fitting = all.stream()
                .filter(name -> Names.ending(name).matches("\\.?(" + endings + ")"))
                .toList();
        return fitting.stream()
                .map(name -> {
                    long alike = fitting.stream()
                            .map(Names::stem)
                            .filter(Names.stem(name)::equals)
                            .count();
                    return Suggestion.word(
                            Kind.ASSET, alike > 1 || endings.equals(".*") ? name : Names.stem(name), name);
                })
                .toList();
    }

    private Analysis analyse(Sources sources, Path file, String text) throws IOException {
        List<Entry> units = new ArrayList<>(List.of(new Entry(file, text)));
        List<Entry> path = new ArrayList<>();
        sources.libraries.forEach((name, bytes) -> path.add(new Entry(name, bytes)));
        sources.texts.forEach((other, source) -> {
            if (!other.equals(file)) {
                // javac looks for a class in the file of its name, so it has to be handed any file that holds others.
                Entry entry = new Entry(other, source);
                boolean findable = TOP_LEVEL_CLASS
                        .matcher(source)
                        .results()
                        .allMatch(found -> ("." + entry.className).endsWith("." + found.group(1)));
                (findable ? path : units).add(entry);
            }
        });
        return new Analysis(new MemoryPath(standard, path), units);
    }
}
