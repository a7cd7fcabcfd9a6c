package vblank.cartridge.rewrite;

import static vblank.cartridge.rewrite.Bytecode.call;

import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;
import vblank.cartridge.rewrite.Bytecode.Operands;
import vblank.cartridge.runtime.Hashes;
import vblank.cartridge.runtime.OrderedCollections;
import vblank.cartridge.runtime.Output;
import vblank.cartridge.runtime.OwnErrors;
import vblank.cartridge.runtime.PortableText;
import vblank.cartridge.runtime.SeededRandom;

/** Swaps the parts of the JDK that vary between runs or computers for ones that do not. It costs no cycles. */
final class Substitution {
    private static final Type OBJECT = Type.getType(Object.class);
    private static final Type STRING = Type.getType(String.class);
    private static final Map<String, String> SUBCLASSES = Map.of(
            "java/util/HashMap",
            "java/util/LinkedHashMap",
            "java/util/HashSet",
            "java/util/LinkedHashSet",
            "java/lang/OutOfMemoryError",
            Type.getInternalName(OwnErrors.OutOfMemoryError.class),
            "java/lang/StackOverflowError",
            Type.getInternalName(OwnErrors.StackOverflowError.class));

    /** The functions of {@code Math} whose last bit may depend on the processor. */
    private static final Set<String> INEXACT = Set.of(
            "sin cos tan asin acos atan atan2 sinh cosh tanh exp expm1 log log10 log1p pow cbrt hypot".split(" "));

    private final InsnList code;
    private final int spareSlot;

    private Substitution(MethodNode method) {
        code = method.instructions;
        spareSlot = method.maxLocals;
    }

    static void apply(MethodNode method, Hierarchy hierarchy) {
        Substitution substitution = new Substitution(method);
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            if (instruction instanceof MethodInsnNode call) {
                hierarchy.callee(call).ifPresent(callee -> substitution.libraryCall(call, callee));
            } else if (instruction instanceof TypeInsnNode type && type.getOpcode() == Opcodes.NEW) {
                type.desc = SUBCLASSES.getOrDefault(type.desc, type.desc);
            } else if (instruction instanceof FieldInsnNode field && field.owner.equals("java/lang/System")) {
                method.instructions.set(field, call(Output.class, "stream"));
            } else if (instruction instanceof InvokeDynamicInsnNode site
                    && site.bsm.getOwner().equals(Bytecode.CONCATENATION)) {
                site.desc = substitution.passAsText(site, site.desc);
            }
        }
    }

    /** Gives a class an ordered superclass, and a repeatable hash code for the JDK's own code to call. */
    static void apply(ClassNode node, Hierarchy hierarchy) {
        boolean inherits = hierarchy.source(node.name, "hashCode", "()I").equals(Optional.of(node.superName));
        if (inherits
                && !Bytecode.isInterface(node)
                && Hierarchy.library(node.superName)
                        .filter(Substitution::hashesByIdentity)
                        .isPresent()) {
            MethodNode hashCode =
                    new MethodNode(Opcodes.ACC_PUBLIC | Opcodes.ACC_SYNTHETIC, "hashCode", "()I", null, null);
            hashCode.instructions = Bytecode.of(
                    new VarInsnNode(Opcodes.ALOAD, 0),
                    call(Hashes.class, "identityHashCode"),
                    new InsnNode(Opcodes.IRETURN));
            node.methods.add(hashCode);
        }
        node.superName = SUBCLASSES.getOrDefault(node.superName, node.superName);
    }

    private static boolean hashesByIdentity(Class<?> type) {
        return Stream.of(type.getMethods())
                .anyMatch(method -> method.getName().equals("hashCode") && method.getDeclaringClass() == Object.class);
    }

    private void libraryCall(MethodInsnNode call, Class<?> callee) {
        String signature = call.name + call.desc;
        boolean isSuper = call.getOpcode() == Opcodes.INVOKESPECIAL;
        if (call.name.equals("<init>")) {
            constructor(call);
        } else if (isSuper && (signature.equals("hashCode()I") || call.name.equals("toString"))) {
            // The stand-ins would call the overriding method again.
            if (call.name.equals("hashCode") && hashesByIdentity(callee)) {
                code.set(call, call(Hashes.class, "identityHashCode"));
            }
        } else if (callee == Math.class && INEXACT.contains(call.name)) {
            call.owner = "java/lang/StrictMath";
        } else if ((callee == Set.class || callee == Map.class) && call.name.equals("of") && !signature.contains("[")) {
            Operands operands = new Operands(call.desc, spareSlot);
            code.insertBefore(call, operands.store());
            code.insertBefore(call, operands.loadAsArray(new TypeInsnNode(Opcodes.ANEWARRAY, "java/lang/Object")));
            code.set(call, call(OrderedCollections.class, callee == Set.class ? "setOf" : "mapOf"));
        } else if (callee == String.class && signature.equals("getBytes()[B")) {
            addArgument(call, call(PortableText.class, "charset"));
        } else if (callee == StreamSupport.class) {
            // The last argument asks for a parallel stream, and a sequential one gives the same results.
            code.insertBefore(call, Bytecode.of(new InsnNode(Opcodes.POP), new InsnNode(Opcodes.ICONST_0)));
        } else if (writesItsArgument(call, callee)) {
            call.desc = passAsText(call, call.desc);
        } else {
            StandIn.find(call, callee).ifPresent(standIn -> code.set(call, call(standIn.method())));
        }
    }

    private void constructor(MethodInsnNode call) {
        switch (call.owner + call.desc) {
            case "java/util/Random()V", "java/util/SplittableRandom()V" ->
                addArgument(call, call(SeededRandom.class, "seed"));
            case "java/lang/String([B)V",
                    "java/lang/String([BII)V",
                    "java/io/InputStreamReader(Ljava/io/InputStream;)V",
                    "java/util/Scanner(Ljava/io/InputStream;)V" ->
                addArgument(call, call(PortableText.class, "charset"));
            default -> call.owner = SUBCLASSES.getOrDefault(call.owner, call.owner);
        }
        if (call.owner.equals("java/util/Scanner")) {
            code.insert(call, call(PortableText.class, "reset"));
        }
    }

    /** Calls the overload that takes one more argument. */
    private void addArgument(MethodInsnNode call, MethodInsnNode argument) {
        code.insertBefore(call, argument);
        call.desc = call.desc.replace(")", Type.getReturnType(argument.desc).getDescriptor() + ")");
    }

    private static boolean writesItsArgument(MethodInsnNode call, Class<?> callee) {
        boolean writer = callee == StringBuilder.class || callee == StringBuffer.class || callee == PrintStream.class;
        return writer
                && call.name.matches("append|insert|print|println")
                && call.desc.matches("\\(I?(D|F|Ljava/lang/Object;)\\).*");
    }

    /** Turns an instruction's objects and floating-point numbers into strings first; returns its new descriptor. */
    private String passAsText(AbstractInsnNode instruction, String descriptor) {
        Operands operands = new Operands(descriptor, spareSlot);
        List<Type> passed = new ArrayList<>();
        InsnList conversion = operands.store();
        for (Type type : operands.types()) {
            conversion.add(operands.load(passed.size()));
            boolean isObject = type.getSort() >= Type.ARRAY && !type.equals(STRING);
            boolean converted = isObject || type.equals(Type.DOUBLE_TYPE) || type.equals(Type.FLOAT_TYPE);
            if (converted) {
                String valueOf = Type.getMethodDescriptor(STRING, isObject ? OBJECT : type);
                conversion.add(new MethodInsnNode(
                        Opcodes.INVOKESTATIC, Type.getInternalName(PortableText.class), "valueOf", valueOf));
            }
            passed.add(converted ? STRING : type);
        }
        if (!passed.equals(operands.types())) {
            code.insertBefore(instruction, conversion);
        }
        return Type.getMethodDescriptor(Type.getReturnType(descriptor), passed.toArray(Type[]::new));
    }
}
