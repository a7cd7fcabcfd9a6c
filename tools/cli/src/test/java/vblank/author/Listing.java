package vblank.author;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** A class as a reader of the manual builds it up, one block of code after another. */
record Listing(String text) {
    private static final Pattern BLOCK = Pattern.compile("(?s)```java\n(.*?)```");

    private record Method(String name, int start, int end) {}

    /** The blocks of Java on a page of the manual. */
    static List<String> blocks(String page) throws IOException {
        return BLOCK.matcher(Files.readString(Desk.CHECKOUT.resolve("docs").resolve(page)))
                .results()
                .map(block -> block.group(1))
                .toList();
    }

    /** Adds members to the class. A method replaces the one of the same name. */
    Listing with(String members) throws IOException {
        List<String> replaced = new Listing("class Block {" + members + "}")
                .methods().stream().map(Method::name).toList();
        StringBuilder result = new StringBuilder(text).insert(text.lastIndexOf('}'), members);
        List<Method> old = methods();
        for (int i = old.size() - 1; i >= 0; i--) {
            if (replaced.contains(old.get(i).name())) {
                result.delete(old.get(i).start(), old.get(i).end());
            }
        }
        return new Listing(result.toString());
    }

    private List<Method> methods() throws IOException {
        JavaFileObject file = new SimpleJavaFileObject(URI.create("memory:///Block.java"), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                return text;
            }
        };
        JavacTask task =
                (JavacTask) ToolProvider.getSystemJavaCompiler().getTask(null, null, null, null, null, List.of(file));
        CompilationUnitTree unit = task.parse().iterator().next();
        SourcePositions places = Trees.instance(task).getSourcePositions();
        List<? extends Tree> members = ((ClassTree) unit.getTypeDecls().get(0)).getMembers();
        return members.stream()
                .filter(MethodTree.class::isInstance)
                .map(MethodTree.class::cast)
                .map(method ->
                        new Method(method.getName().toString(), (int) places.getStartPosition(unit, method), (int)
                                places.getEndPosition(unit, method)))
                .toList();
    }
}
