package vblank.course.exercises;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import vblank.cartridge.source.SourceCompiler;

/** Asks javac what the names in some files mean, so that neither a comment nor an idle import counts as a use. */
final class NamesUsed extends TreePathScanner<Void, Void> {
    private final JavacTask javac;
    private final Trees trees;
    private final Map<String, String> uses = new HashMap<>();

    private NamesUsed(JavacTask javac) {
        this.javac = javac;
        trees = Trees.instance(javac);
    }

    /** From a qualified name, such as {@code java.util.Collection}, to a use: {@code Ring.java:7: ArrayDeque}. */
    static Map<String, String> in(Path folder, Set<String> files, Set<String> ownFiles) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        try (StandardJavaFileManager manager = compiler.getStandardFileManager(null, Locale.ROOT, UTF_8)) {
            manager.setLocationFromPaths(StandardLocation.CLASS_PATH, SourceCompiler.classPath());
            manager.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
            var units = manager.getJavaFileObjectsFromPaths(
                    files.stream().map(folder::resolve).toList());
            NamesUsed scanner = new NamesUsed(
                    (JavacTask) compiler.getTask(null, manager, problem -> {}, List.of("-proc:none"), null, units));
            var parsed = scanner.javac.parse();
            scanner.javac.analyze();
            for (CompilationUnitTree unit : parsed) {
                if (ownFiles.contains(file(unit))) {
                    unit.getTypeDecls().forEach(type -> scanner.scan(new TreePath(new TreePath(unit), type), null));
                }
            }
            return scanner.uses;
        }
    }

    private static String file(CompilationUnitTree unit) {
        return new File(unit.getSourceFile().getName()).getName();
    }

    @Override
    public Void visitIdentifier(IdentifierTree name, Void nothing) {
        note();
        return super.visitIdentifier(name, null);
    }

    @Override
    public Void visitMemberSelect(MemberSelectTree name, Void nothing) {
        note();
        return super.visitMemberSelect(name, null);
    }

    @Override
    public Void visitMemberReference(MemberReferenceTree name, Void nothing) {
        note();
        return super.visitMemberReference(name, null);
    }

    private void note() {
        Element named = trees.getElement(getCurrentPath());
        if (named == null || named instanceof PackageElement) {
            return;
        }
        CompilationUnitTree unit = getCurrentPath().getCompilationUnit();
        long start = trees.getSourcePositions()
                .getStartPosition(unit, getCurrentPath().getLeaf());
        String use =
                file(unit) + ":" + unit.getLineMap().getLineNumber(Math.max(0, start)) + ": " + named.getSimpleName();
        if (named instanceof TypeElement type) {
            note(type, "", use);
        } else if (named.getEnclosingElement() instanceof TypeElement owner) {
            note(owner, "." + named.getSimpleName(), use);
        }
    }

    private void note(TypeElement type, String member, String use) {
        uses.putIfAbsent(javac.getElements().getPackageOf(type).toString(), use);
        uses.putIfAbsent(type.toString(), use);
        uses.putIfAbsent(type + member, use);
        for (TypeMirror above : javac.getTypes().directSupertypes(type.asType())) {
            if (javac.getTypes().asElement(above) instanceof TypeElement supertype) {
                note(supertype, member, use);
            }
        }
    }
}
