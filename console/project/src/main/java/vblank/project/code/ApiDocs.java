package vblank.project.code;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.tools.ToolProvider;
import vblank.cartridge.assets.Names;
import vblank.cartridge.assets.TypedText;

/** The names and comments in the API's source, which Vblank's jar holds, and in the JDK's if that is installed. */
public final class ApiDocs {
    private static final List<String> PACKAGES = List.of("vblank.api", "vblank.kit", "vblank.parts");

    /**
     * A public class or member.
     *
     * @param owner the qualified name of the class, or of the class that it is in
     * @param key tells it from the others in that class; empty for the class itself
     * @param title such as {@code Screen.clear(int colour)}
     */
    public record Topic(String owner, String key, String title, List<String> parameters, String html) {}

    private final List<Path> roots = new ArrayList<>();
    private final Map<String, List<Topic>> byFile = new HashMap<>();
    private final List<Topic> api = new ArrayList<>();

    /** Reads the API from whichever of these jars and folders hold its source. */
    public ApiDocs(Collection<Path> places) throws IOException {
        for (Path place : places) {
            roots.add(
                    Files.isDirectory(place)
                            ? place
                            : FileSystems.newFileSystem(place).getPath("/"));
        }
        for (String name : PACKAGES) {
            for (Path root : roots) {
                Path folder = root.resolve(name.replace('.', '/'));
                try (Stream<Path> files = Files.isDirectory(folder) ? Files.list(folder) : Stream.empty()) {
                    files.map(file -> String.valueOf(file.getFileName()))
                            .filter(file -> file.matches("\\w+\\.java"))
                            .sorted()
                            .forEach(file -> api.addAll(topicsIn(name + "." + Names.stem(file))));
                }
            }
        }
        Path jdk = Path.of(System.getProperty("java.home"), "lib", "src.zip");
        if (Files.isRegularFile(jdk)) {
            roots.add(FileSystems.newFileSystem(jdk).getPath("/java.base"));
        }
    }

    /** The API's classes, in order, each followed by its members. */
    public List<Topic> all() {
        return api;
    }

    /** What has all of these words in its title or its text. Those with them in the title come first. */
    public List<Topic> search(String query) {
        List<String> words = List.of(query.toLowerCase(Locale.ROOT).strip().split("\\s+", -1));
        return api.stream()
                .filter(topic -> query.isBlank() ? topic.key.isEmpty() : has(topic.title + " " + topic.html, words))
                .sorted(Comparator.comparing(topic -> !has(topic.title.split("\\(", 2)[0], words)))
                .toList();
    }

    private static boolean has(String text, List<String> words) {
        return words.stream().allMatch(text.toLowerCase(Locale.ROOT)::contains);
    }

    Optional<Topic> find(String owner, String key) {
        return topicsIn(owner.replaceFirst("(\\.[A-Z]\\w*)\\..*", "$1")).stream()
                .filter(topic -> topic.owner.equals(owner) && topic.key.equals(key))
                .findFirst();
    }

    /** The key of a method, from its parameters' types as either the source or the compiler spells them. */
    static String key(String name, Stream<?> types) {
        return types.map(type -> type.toString()
                        .replaceAll("<.*>|@\\S+ |\\w+\\.(?=\\w)", "")
                        .replace("...", "[]")
                        .replaceAll("\\w+\\.(?=\\w)", ""))
                .collect(Collectors.joining(",", name + "(", ")"));
    }

    private List<Topic> topicsIn(String topLevelClass) {
        return byFile.computeIfAbsent(
                topLevelClass,
                name -> roots.stream()
                        .map(root -> root.resolve(name.replace('.', '/') + ".java"))
                        .filter(Files::exists)
                        .findFirst()
                        .map(ApiDocs::parse)
                        .orElse(List.of()));
    }

    private static List<Topic> parse(Path file) {
        try {
            var source = new MemoryPath.Entry(file, TypedText.decode(Files.readAllBytes(file)));
            JavacTask task = (JavacTask) ToolProvider.getSystemJavaCompiler()
                    .getTask(null, null, problem -> {}, List.of("-proc:none"), null, List.of(source));
            CompilationUnitTree unit = task.parse().iterator().next();
            List<Topic> topics = new ArrayList<>();
            for (Tree type : unit.getTypeDecls()) {
                add(
                        new TreePath(new TreePath(unit), type),
                        String.valueOf(unit.getPackageName()),
                        Trees.instance(task),
                        topics);
            }
            return topics;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void add(TreePath path, String owner, Trees trees, List<Topic> topics) {
        String html = Javadoc.html(Objects.toString(trees.getDocComment(path), ""));
        String simple = owner.replaceFirst("^([a-z]\\w*\\.?)+", "");
        if (path.getLeaf() instanceof ClassTree type && isPublic(type.getModifiers(), path)) {
            String name = owner + "." + type.getSimpleName();
            topics.add(new Topic(
                    name,
                    "",
                    name.substring(owner.length() - simple.length()).replaceFirst("^\\.", ""),
                    List.of(),
                    html));
            type.getMembers().forEach(member -> add(new TreePath(path, member), name, trees, topics));
        } else if (path.getLeaf() instanceof MethodTree method && isPublic(method.getModifiers(), path)) {
            List<? extends VariableTree> parameters = method.getParameters();
            String list = parameters.stream()
                    .map(each -> each.getType() + " " + each.getName())
                    .collect(Collectors.joining(", ", "(", ")"));
            Tree result = method.getReturnType();
            topics.add(new Topic(
                    owner,
                    key(method.getName().toString(), parameters.stream().map(VariableTree::getType)),
                    result == null
                            ? "new " + simple + list
                            : simple + "." + method.getName() + list
                                    + (result.toString().equals("void") ? "" : ": " + result),
                    parameters.stream().map(each -> each.getName().toString()).toList(),
                    html));
        } else if (path.getLeaf() instanceof VariableTree field
                && (isPublic(field.getModifiers(), path)
                        || (path.getParentPath().getLeaf().getKind() == Tree.Kind.RECORD
                                && !field.getModifiers().getFlags().contains(Modifier.STATIC)))) {
            topics.add(new Topic(owner, field.getName().toString(), simple + "." + field.getName(), List.of(), html));
        }
    }

    private static boolean isPublic(ModifiersTree modifiers, TreePath path) {
        return modifiers.getFlags().contains(Modifier.PUBLIC)
                || modifiers.getFlags().contains(Modifier.PROTECTED)
                || (path.getParentPath().getLeaf().getKind() == Tree.Kind.INTERFACE
                        && !modifiers.getFlags().contains(Modifier.PRIVATE));
    }
}
