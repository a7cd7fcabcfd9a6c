package vblank.project.code;

import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Scope;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import vblank.project.code.ApiDocs.Topic;
import vblank.project.code.Suggestion.Kind;

/** Lists the variables and members that could stand in place of one name in an analysed file. */
final class Completer {
    private final Analysis java;
    private final ApiDocs docs;
    private final TreePath name;
    private final Scope scope;
    private final List<Suggestion> found = new ArrayList<>();

    Completer(Analysis java, ApiDocs docs, TreePath name) {
        this.java = java;
        this.docs = docs;
        this.name = name;
        scope = java.trees.getScope(name);
    }

    /** What can follow the dot, or the two colons, before the name. */
    List<Suggestion> members() {
        Tree receiver = name.getLeaf() instanceof MemberSelectTree select
                ? select.getExpression()
                : name.getLeaf() instanceof MemberReferenceTree reference
                        ? reference.getQualifierExpression()
                        : name.getLeaf();
        TreePath path = new TreePath(name, receiver);
        TypeMirror type = java.trees.getTypeMirror(path);
        while (type instanceof TypeVariable variable) {
            type = variable.getUpperBound();
        }
        if (type != null && type.getKind() == TypeKind.ARRAY) {
            found.add(Suggestion.word(Kind.FIELD, "length", "int"));
            found.add(Suggestion.word(Kind.METHOD, "clone", simple(type)));
        } else if (type != null && type.getKind() == TypeKind.DECLARED) {
            boolean isClass = java.trees.getElement(path) instanceof TypeElement;
            addMembers((DeclaredType) type, isClass, !isClass || name.getLeaf() instanceof MemberReferenceTree);
        }
        return found;
    }

    /** The local variables, the members of the classes around, and what is imported statically. */
    List<Suggestion> inScope() {
        Set<String> locals = new HashSet<>(Set.of("this", "super"));
        for (Scope each = scope; each != null; each = each.getEnclosingScope()) {
            for (Element element : each.getLocalElements()) {
                String word = element.getSimpleName().toString();
                if (element instanceof TypeElement || word.contains("$")) {
                    continue;
                }
                if (each.getEnclosingClass() == null && element.getEnclosingElement() instanceof TypeElement owner) {
                    add(element, (DeclaredType) owner.asType());
                } else if (element instanceof VariableElement && locals.add(word)) {
                    found.add(Suggestion.word(Kind.VARIABLE, word, simple(element.asType())));
                }
            }
        }
        boolean hasThis = scope.getEnclosingMethod() == null || !isStatic(scope.getEnclosingMethod());
        for (Element around = scope.getEnclosingClass(); around != null; around = around.getEnclosingElement()) {
            if (around instanceof TypeElement type) {
                addMembers((DeclaredType) type.asType(), true, hasThis);
            }
            hasThis &= !isStatic(around);
        }
        return found;
    }

    /** The constructors of the class that the name stands for. */
    List<Suggestion> constructors() {
        if (java.trees.getElement(name) instanceof TypeElement type && type.asType() instanceof DeclaredType declared) {
            type.getEnclosedElements().stream()
                    .filter(member -> member.getKind() == ElementKind.CONSTRUCTOR)
                    .forEach(member -> add(member, declared));
        }
        return found;
    }

    private void addMembers(DeclaredType type, boolean statics, boolean instance) {
        for (Element member : java.elements.getAllMembers((TypeElement) type.asElement())) {
            if (member.getKind() != ElementKind.CONSTRUCTOR
                    && ((isStatic(member) || member instanceof TypeElement) ? statics : instance)) {
                add(member, type);
            }
        }
    }

    private void add(Element member, DeclaredType through) {
        String word = member.getSimpleName().toString();
        if (word.contains("$")
                || word.isEmpty()
                || word.equals("<clinit>")
                || !(member.getEnclosingElement() instanceof TypeElement owner)
                || !java.trees.isAccessible(scope, member, through)
                || !java.isUsable(member, (TypeElement) through.asElement())) {
            return;
        }
        Optional<Topic> topic = topic(member, docs);
        String html = topic.map(Topic::html)
                .orElseGet(() -> Javadoc.html(Objects.toString(java.elements.getDocComment(member), "")));
        String className = owner.getQualifiedName().toString();
        if (member instanceof ExecutableElement method
                && java.types.asMemberOf(through, method) instanceof ExecutableType signature) {
            List<String> parameters = new ArrayList<>();
            for (int i = 0; i < method.getParameters().size(); i++) {
                // A class file has no names for them, only arg0 and so on.
                String given = topic.isPresent() && !topic.get().parameters().isEmpty()
                        ? topic.get().parameters().get(i)
                        : method.getParameters()
                                .get(i)
                                .getSimpleName()
                                .toString()
                                .replaceFirst("^arg\\d+$", "");
                parameters.add((simple(signature.getParameterTypes().get(i)) + " " + given).strip());
            }
            boolean makes = method.getKind() == ElementKind.CONSTRUCTOR;
            found.add(new Suggestion(
                    makes ? Kind.CONSTRUCTOR : Kind.METHOD,
                    makes ? owner.getSimpleName().toString() : word,
                    parameters,
                    makes ? "" : simple(signature.getReturnType()),
                    className,
                    html));
        } else if (member instanceof TypeElement) {
            found.add(new Suggestion(
                    Kind.CLASS, word, List.of(), owner.getSimpleName().toString(), "", html));
        } else {
            found.add(new Suggestion(
                    Kind.FIELD, word, List.of(), simple(java.types.asMemberOf(through, member)), className, html));
        }
    }

    /** What the API's source, or the JDK's, says of a class or a member. */
    static Optional<Topic> topic(Element element, ApiDocs docs) {
        if (element instanceof TypeElement type) {
            return docs.find(type.getQualifiedName().toString(), "");
        } else if (element.getEnclosingElement() instanceof TypeElement owner) {
            String word = element.getSimpleName().toString();
            return docs.find(
                    owner.getQualifiedName().toString(),
                    element instanceof ExecutableElement method
                            ? ApiDocs.key(word, method.getParameters().stream().map(Element::asType))
                            : word);
        }
        return Optional.empty();
    }

    private static boolean isStatic(Element element) {
        return element.getModifiers().contains(Modifier.STATIC);
    }

    private static String simple(TypeMirror type) {
        return type.toString().replaceAll("@\\S+ |capture#\\d+ of |\\b[a-z]\\w*\\.(?=[\\w@])", "");
    }
}
