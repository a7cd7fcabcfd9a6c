package vblank.project.code;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import javax.tools.JavaFileManager;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;
import vblank.cartridge.rewrite.Usable;

/** javac's view of one file, which need not compile: its tree, with a type for every name that has one. */
final class Analysis {
    private static final List<String> OPTIONS = List.of(
            "-proc:none",
            "-implicit:none",
            "-Xlint:none",
            "--should-stop=ifError=ATTR",
            "--should-stop=ifNoError=ATTR");

    final Trees trees;
    final Elements elements;
    final Types types;
    final CompilationUnitTree unit;

    /** The first of the files is the one to look at. */
    Analysis(JavaFileManager path, List<MemoryPath.Entry> files) throws IOException {
        JavacTask task = (JavacTask)
                ToolProvider.getSystemJavaCompiler().getTask(null, path, problem -> {}, OPTIONS, null, files);
        unit = task.parse().iterator().next();
        task.analyze();
        trees = Trees.instance(task);
        elements = task.getElements();
        types = task.getTypes();
    }

    /** The name that ends at this place. */
    Optional<TreePath> nameEndingAt(int place) {
        List<TreePath> found = new ArrayList<>();
        new TreePathScanner<@Nullable Void, @Nullable Void>() {
            @Override
            public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
                if ((tree instanceof IdentifierTree
                                || tree instanceof MemberSelectTree
                                || tree instanceof MemberReferenceTree)
                        && trees.getSourcePositions().getEndPosition(unit, tree) == place) {
                    found.add(new TreePath(getCurrentPath(), tree));
                }
                return super.scan(tree, null);
            }
        }.scan(unit, null);
        return found.stream().findFirst();
    }

    /** Whether the console would let a cartridge use a member through a value of this class. */
    boolean isUsable(Element member, TypeElement through) {
        if (member instanceof TypeElement type) {
            return !isConsoleOrJdk(type) || Usable.type(binaryName(type));
        }
        TypeElement owner = !isConsoleOrJdk(through) && member.getEnclosingElement() instanceof TypeElement declaring
                ? declaring
                : through;
        String descriptor = member instanceof ExecutableElement method
                ? method.getParameters().stream()
                                .map(parameter -> descriptor(parameter.asType()))
                                .collect(Collectors.joining("", "(", ")"))
                        + descriptor(method.getReturnType())
                : descriptor(member.asType());
        return !isConsoleOrJdk(owner)
                || Usable.member(binaryName(owner), member.getSimpleName().toString(), descriptor);
    }

    private boolean isConsoleOrJdk(TypeElement type) {
        return binaryName(type).matches("(javax?|jdk|sun|com\\.sun|vblank(?!\\.(parts|games)\\.))\\..*");
    }

    private String binaryName(TypeElement type) {
        return elements.getBinaryName(type).toString();
    }

    private String descriptor(TypeMirror type) {
        TypeMirror erased = types.erasure(type);
        return switch (erased.getKind()) {
            case ARRAY -> "[" + descriptor(((ArrayType) erased).getComponentType());
            case DECLARED ->
                "L"
                        + binaryName((TypeElement) ((DeclaredType) erased).asElement())
                                .replace('.', '/') + ";";
            // Which primitive it is makes no difference to the check.
            default -> "I";
        };
    }
}
