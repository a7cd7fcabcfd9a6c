package vblank.cartridge.rewrite;

import java.util.Comparator;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Holds one desugared class against the allow-list, and finds every problem with its source line. */
final class Checker {
    private static final String UNLISTED = "is not on the console's list; use the classes in docs/java.md instead";
    private static final String NEWER =
            "is newer than Java 17, and not among the newer methods in docs/java.md; use an older one instead";
    private static final String MISSING =
            "is missing; build the cartridge again, with all its classes, for this console";

    /** A line of 0 is unknown. The method is a name and a descriptor, or empty for the class as a whole. */
    record Problem(String file, int line, String text, String className, String method) {
        static final Comparator<Problem> IN_SOURCE_ORDER = Comparator.comparing(Problem::file)
                .thenComparingInt(Problem::line)
                .thenComparing(Problem::text);

        @Override
        public String toString() {
            return file + (line > 0 ? ":" + line : "") + ": " + text;
        }
    }

    private final ClassNode node;
    private final Hierarchy hierarchy;
    private final Set<Problem> problems = new TreeSet<>(Problem.IN_SOURCE_ORDER);
    private int line;
    private String inMethod = "";

    private Checker(ClassNode node, Hierarchy hierarchy) {
        this.node = node;
        this.hierarchy = hierarchy;
    }

    static Set<Problem> check(ClassNode node, Hierarchy hierarchy) {
        Checker checker = new Checker(node, hierarchy);
        checker.checkClass();
        return checker.problems;
    }

    private void checkClass() {
        // A class has no line of its own. Its first method is usually the constructor, at or near the top.
        int top = node.methods.isEmpty() ? 0 : firstLine(node.methods.get(0));
        line = top;
        checkUse(node.superName);
        node.interfaces.forEach(this::checkUse);
        // A call through the cartridge's own interface may land in a method inherited from the JDK.
        for (ClassNode face : hierarchy.ownInterfaces(node)) {
            for (MethodNode method : face.methods) {
                for (String supertype : hierarchy.lineage(node.name)) {
                    if (!hierarchy.owns(supertype)
                            && hierarchy
                                    .source(supertype, method.name, method.desc)
                                    .isPresent()) {
                        checkMember(supertype, method.name, method.desc);
                    }
                }
            }
        }
        for (MethodNode method : node.methods) {
            line = firstLine(method) > 0 ? firstLine(method) : top;
            inMethod = method.name + method.desc;
            checkMethod(method);
        }
    }

    private static int firstLine(MethodNode method) {
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof LineNumberNode number) {
                return number.line;
            }
        }
        return 0;
    }

    private void checkMethod(MethodNode method) {
        if ((method.access & Opcodes.ACC_NATIVE) != 0) {
            report("the method " + method.name + " is native code; use plain Java instead");
        }
        if (method.name.equals("finalize") && method.desc.equals("()V")) {
            report("finalize() would run on another thread; use a method that you call yourself instead");
        }
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof LineNumberNode number) {
                line = number.line;
            } else if (instruction instanceof MethodInsnNode call) {
                checkMember(call.owner, call.name, call.desc);
            } else if (instruction instanceof FieldInsnNode field) {
                checkMember(field.owner, field.name, field.desc);
            } else if (instruction instanceof TypeInsnNode type) {
                checkMention(Type.getObjectType(type.desc));
            } else if (instruction instanceof MultiANewArrayInsnNode array) {
                checkMention(Type.getType(array.desc));
            } else if (instruction instanceof LdcInsnNode constant) {
                checkConstant(constant.cst);
            } else if (instruction instanceof InvokeDynamicInsnNode site) {
                checkDynamic(site);
            }
        }
    }

    /** Desugaring has pointed every lambda at one of the cartridge's own methods. */
    private void checkDynamic(InvokeDynamicInsnNode site) {
        boolean isLambda = site.bsm.getOwner().equals(Bytecode.LAMBDAS);
        if (isLambda) {
            checkUse(Type.getReturnType(site.desc).getInternalName());
        } else if (!site.bsm.getOwner().equals(Bytecode.CONCATENATION)) {
            refuse(site.bsm.getOwner().replace('/', '.'), UNLISTED);
            return;
        }
        for (Object argument : site.bsmArgs) {
            if (!isLambda || argument instanceof ConstantDynamic) {
                checkConstant(argument);
            }
        }
    }

    private void checkConstant(Object constant) {
        if (constant instanceof Type type && type.getSort() != Type.METHOD) {
            checkMention(type);
        } else if (constant instanceof Type || constant instanceof Handle || constant instanceof ConstantDynamic) {
            refuse("java.lang.invoke.MethodHandle", UNLISTED);
        }
    }

    /** Naming a class of the JDK in a cast does nothing, and javac does so unasked ({@code Constable}, for one). */
    private void checkMention(Type type) {
        Type element = type.getSort() == Type.ARRAY ? type.getElementType() : type;
        if (element.getSort() == Type.OBJECT
                && Hierarchy.library(element.getInternalName()).isEmpty()) {
            checkUse(element.getInternalName());
        }
    }

    private boolean checkUse(String name) {
        Optional<Class<?>> type = Hierarchy.library(name);
        if (hierarchy.owns(name) || type.filter(AllowList::allows).isPresent()) {
            return true;
        }
        refuse(name.replace('/', '.'), type.isPresent() || name.matches("javax?/.*") ? UNLISTED : MISSING);
        return false;
    }

    private void checkMember(String owner, String name, String descriptor) {
        if (!owner.startsWith("[") && !checkUse(owner)) {
            return;
        }
        Optional<String> source = hierarchy.source(owner, name, descriptor);
        if (source.isEmpty()) {
            // If a superclass is refused, that says it all.
            if (hierarchy.lineage(owner).stream()
                    .allMatch(each ->
                            hierarchy.owns(each) || Hierarchy.library(each).isPresent())) {
                report(subject(owner.replace('/', '.'), name) + " " + (owner.startsWith("java/") ? NEWER : MISSING));
            }
            return;
        }
        Class<?> type = Hierarchy.library(source.get()).orElse(null);
        if (type != null && checkUse(source.get()) && !AllowList.allows(type, name, descriptor)) {
            String advice = Advice.about(type.getName() + "." + name).orElse(UNLISTED);
            report(subject(type.getName(), name) + " " + advice);
        }
    }

    private static String subject(String className, String member) {
        String simple = className.substring(className.lastIndexOf('.') + 1);
        return member.equals("<init>") ? "this constructor of " + simple : simple + "." + member;
    }

    private void refuse(String className, String otherwise) {
        report(className + " " + Advice.about(className).orElse(otherwise));
    }

    private void report(String text) {
        problems.add(new Problem(ClassFiles.sourceFile(node), line, text, node.name, inMethod));
    }
}
